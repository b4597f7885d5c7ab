import random
from dataclasses import replace
from math import log2

import pytest

from server.engine.scoring import Clue
from server.engine.variants import set_up
from server.solver import budgets
from server.solver.hints import hint, solve
from server.solver.replay import replay
from server.solver.review import review
from server.solver.strategies import Strategy
from tests.solver import plain

CLASSIC = set_up("classic")


@pytest.mark.parametrize("strategy", Strategy)
def test_a_replay_follows_solve_until_it_wins_whatever_max_guesses_is(strategy):
    rng = random.Random(8)
    for _ in range(30):
        rules = replace(plain.any_rules(rng, 1300), max_guesses=1)
        secret, clues = plain.any_code(rng, rules), []
        played = replay(rules, secret, strategy)
        for number, row in enumerate(played.guesses, 1):
            clues += plain.scored(secret, solve(rules, clues, strategy=strategy).suggestion.guess)
            assert (row.number, Clue(row.guess, row.black, row.white)) == (number, clues[-1])
            assert row.remaining == len(plain.candidates(rules, clues))
        assert (played.strategy, played.exact, clues[-1].guess) == (strategy, True, secret)


@pytest.mark.parametrize("strategy", Strategy)
def test_a_replay_with_a_sampled_guess_is_not_exact(strategy):
    secret = (10, 3, 3, 7, 1, 3, 9)
    played = replay(set_up("extreme"), secret, strategy)
    assert (played.exact, played.guesses[-1].guess) == (False, secret)


@pytest.mark.long
def test_a_review_agrees_with_a_plain_filter_and_with_the_hints():
    rng = random.Random(9)
    for _ in range(60):
        rules = replace(plain.any_rules(rng, 1300), max_guesses=rng.randint(4, 5))
        secret = plain.any_code(rng, rules)
        clues = plain.any_clues(rng, rules, secret, 3) + plain.scored(secret, secret)
        rows = review(rules, clues)
        assert [(row.guess, row.black, row.white) for row in rows] == clues
        for made, row in enumerate(rows):
            before, after = (plain.candidates(rules, clues[:n]) for n in (made, made + 1))
            assert (row.number, row.remaining) == (made + 1, len(after))
            assert row.consistent is (row.guess in before)
            assert row.bits == log2(len(before) / len(after))
            best = hint(rules, clues[:made], strategy=Strategy.BEST)
            assert row.suggestion == best.suggestion


def test_a_review_suggests_a_candidate_for_the_last_row():
    rules = replace(set_up("easy"), max_guesses=1)
    (row,) = review(rules, plain.scored((1, 2, 3, 4), (6, 5, 4, 3)))
    assert row.suggestion.guess in plain.all_codes(rules)


def test_rows_past_the_budget_lose_only_their_suggestion(monkeypatch):
    clues = plain.scored((1, 2, 3, 4), (1, 1, 2, 2), (3, 3, 4, 4), (1, 2, 3, 4))
    first, *rest = review(CLASSIC, clues)
    monkeypatch.setattr(budgets, "REVIEW", 1)
    assert review(CLASSIC, clues) == [first, *(replace(row, suggestion=None) for row in rest)]


def test_a_game_with_no_rows_has_an_empty_review():
    assert review(CLASSIC, []) == []
