"""`best` first wins as many candidates as it can in the rows left, and then saves guesses."""

import random
from dataclasses import replace

import pytest

from benchmarks.solver_optima import PlainSearch, optima
from benchmarks.solver_totals import hinted_outcome
from server.engine.palettes import Palette
from server.engine.rules import Rules
from server.engine.variants import set_up
from server.solver.hints import hint, solve
from server.solver.replay import replay
from server.solver.review import review
from server.solver.strategies import Strategy
from tests.solver import plain
from tests.solver.test_rules import mixes

FIVE_ROWS = set_up("classic", {"max_guesses": 5})


def suggested(rules, clues):
    return hint(rules, clues, strategy=Strategy.BEST).suggestion.guess


def follow_hints(rules, secret):
    clues = []
    while len(clues) < rules.max_guesses and not (clues and clues[-1].guess == secret):
        clues += plain.scored(secret, suggested(rules, clues))
    return clues


def positions(seed, count):
    """Yield rules of a small board, the clues of a game in play, and the two to four rows left."""
    rng = random.Random(seed)
    for _ in range(count):
        rules, rows = plain.any_rules(rng, 32), rng.randint(2, 4)
        clues = plain.any_clues(rng, rules, plain.any_code(rng, rules), rng.randint(0, 1))
        yield replace(rules, max_guesses=len(clues) + rows), clues, rows


def test_hints_win_all_of_classic_in_five_rows_and_5626_guesses():
    assert hinted_outcome(FIVE_ROWS) == (0, 5626)


def test_hints_win_48_codes_of_3_by_5_in_three_rows():
    assert hinted_outcome(Rules(3, 5, 3))[0] == 125 - 48


@pytest.mark.parametrize(
    "rules",
    [
        *mixes(3, 4),
        *mixes(2, 6),
        Rules(6, 2, 10),
        Rules(6, 2, 10, 4, palette=Palette.DIGITS, leading_zero=False),
    ],
)
def test_hints_match_a_plain_search_at_every_row_limit_that_matters(rules):
    for rows, optimum in optima(rules, splits=10**9):
        assert hinted_outcome(replace(rules, max_guesses=rows)) == optimum, rows


@pytest.mark.parametrize("rules", [*mixes(3, 3), *mixes(2, 5)])
def test_the_benchmarks_plain_search_agrees_with_one_that_skips_nothing(rules):
    codes = frozenset(plain.all_codes(rules))
    for rows in range(1, 5):
        assert PlainSearch(rules).optimum(rows) == plain.outcome(rules, codes, rows)


def test_from_any_position_of_a_small_board_the_hint_has_the_best_outcome():
    for rules, clues, rows in positions(16, 40):
        codes = frozenset(plain.candidates(rules, clues))
        split = plain.parts(codes, suggested(rules, clues))
        best = plain.outcome(rules, codes, rows)
        assert plain.outcome_after(rules, codes, split, rows) == best, (rules, clues)


def test_with_two_rows_left_and_too_many_candidates_to_search_the_hint_gets_the_most_scores():
    rules = Rules(5, 6, 2)
    codes = plain.all_codes(rules)
    openings = [(1, 1, 1, 2, 2), (1, 1, 1, 2, 3), (1, 1, 2, 2, 3), (1, 1, 2, 3, 4), (1, 2, 3, 4, 5)]
    most = max(len(plain.parts(codes, guess)) for guess in openings)
    assert len(plain.parts(codes, suggested(rules, []))) == most


@pytest.mark.parametrize("name", ["classic", "bulls-and-cows-3", "easy"])
def test_a_limit_that_loses_no_code_changes_no_hint(name):
    rules = set_up(name, {"max_guesses": {"classic": 6, "bulls-and-cows-3": 7, "easy": 5}[name]})
    for secret in plain.all_codes(rules)[::40]:
        unlimited = [row.guess for row in replay(rules, secret, Strategy.BEST).guesses]
        assert [clue.guess for clue in follow_hints(rules, secret)] == unlimited


def test_solve_and_replay_ignore_the_row_limit():
    secret = (4, 4, 2, 1)
    played = [row.guess for row in replay(FIVE_ROWS, secret, Strategy.BEST).guesses]
    assert len(played) == 6
    for made, guess in enumerate(played):
        assert solve(FIVE_ROWS, plain.scored(secret, *played[:made])).suggestion.guess == guess


@pytest.mark.parametrize("rows", [1, 2, 3, 4, 5])
@pytest.mark.parametrize("name", ["classic", "classic-strict"])
def test_following_the_hints_costs_nothing_at_any_row_limit(name, rows):
    rules = set_up(name, {"max_guesses": rows})
    for secret in [(4, 4, 2, 1), (3, 4, 5, 6)]:
        for row in review(rules, follow_hints(rules, secret)):
            assert (row.suggestion.guess, row.cost) == (row.guess, 0)


def test_a_cost_counts_a_lost_game_as_one_guess_more_than_the_limit():
    rng = random.Random(17)
    for rules, clues, rows in positions(18, 60):
        codes = frozenset(plain.candidates(rules, clues))
        guess = plain.any_code(rng, rules)
        row = review(rules, clues + plain.scored(plain.candidates(rules, clues)[0], guess))[-1]
        split = plain.parts(codes, guess)
        played = sum(plain.outcome_after(rules, codes, split, rows))
        extra = max(played - sum(plain.outcome(rules, codes, rows)), 0) / len(codes)
        assert row.cost == (1 if split == [codes] else extra), (rules, clues, guess)
