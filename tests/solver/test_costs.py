"""What a review says that each guess cost."""

import random

import pytest

from server.engine.variants import set_up
from server.solver import budgets
from server.solver.replay import replay
from server.solver.review import review
from server.solver.strategies import Strategy
from tests.solver import plain

CLASSIC = set_up("classic")


def costs(rules, secret, *guesses):
    return [row.cost for row in review(rules, plain.scored(secret, *guesses))]


@pytest.mark.parametrize(
    ("opening", "total"),
    [
        ((1, 1, 2, 3), 5625),
        ((6, 4, 2, 4), 5625),
        ((1, 2, 3, 4), 5673),
        ((1, 1, 2, 2), 5702),
        ((1, 1, 1, 1), 6318),
    ],
)
def test_a_classic_opening_costs_its_published_total_over_the_optimum(opening, total):
    assert costs(CLASSIC, (3, 4, 5, 6), opening) == [(total - 5625) / 1296]


def test_costs_agree_with_a_plain_search_blanks_and_wasted_rows_included():
    rng = random.Random(14)
    for _ in range(40):
        rules = plain.any_rules(rng, 32)
        secret = plain.any_code(rng, rules)
        clues = plain.any_clues(rng, rules, secret, 3) + plain.scored(secret, secret)
        for made, row in enumerate(review(rules, clues)):
            codes = frozenset(plain.candidates(rules, clues[:made]))
            after = sum(plain.fewest(rules, part) for part in plain.parts(codes, row.guess))
            lost = len(codes) + after - plain.fewest(rules, codes)
            assert row.cost == max(lost, 0) / len(codes), (rules, clues)


def test_on_classic_even_the_slowest_game_has_a_cost_in_every_row():
    slow = [(1, 1, 1, 1), (1, 1, 1, 2), (2, 2, 2, 2), (2, 2, 2, 3), (3, 3, 3, 3), (3, 3, 3, 4)]
    for secret in [(4, 5, 6, 6), (1, 4, 5, 6), (4, 5, 6, 1)]:
        assert all(cost > 0 for cost in costs(CLASSIC, secret, *slow))


@pytest.mark.parametrize("name", ["classic", "bulls-and-cows", "super"])
def test_the_guesses_of_best_cost_nothing(name):
    rules = set_up(name)
    secret = plain.any_code(random.Random(15), rules)
    guesses = [row.guess for row in replay(rules, secret, Strategy.BEST).guesses]
    assert costs(rules, secret, *guesses) == [0] * len(guesses)


def test_a_large_board_has_costs_only_near_the_end_or_for_a_wasted_row():
    rules, secret = set_up("extreme"), (10, 3, 3, 7, 1, 3, 9)
    first, *rest = [row.guess for row in replay(rules, secret, Strategy.BEST).guesses]
    found = costs(rules, secret, first, first, *rest)
    assert (found[:3], found[-2:]) == ([None, 1, None], [0, 0])


def test_the_budget_goes_to_the_last_rows_and_a_sure_finish_needs_none(monkeypatch):
    guesses = (1, 1, 1, 1), (2, 2, 3, 3), (3, 4, 4, 5), (3, 4, 5, 5), (3, 4, 5, 6)
    first, *_, before_last, last = costs(CLASSIC, (3, 4, 5, 6), *guesses)
    monkeypatch.setattr(budgets, "COSTS", 2_000_000)
    cut = costs(CLASSIC, (3, 4, 5, 6), *guesses)
    assert (cut[0], cut[-2:]) == (None, [before_last, last])
    assert None not in (first, before_last, last)
    monkeypatch.setattr(budgets, "COSTS", -1)
    assert costs(CLASSIC, (3, 4, 5, 6), *guesses)[-1] == last


def test_following_the_hint_on_the_last_row_costs_nothing():
    guesses = (1, 1, 2, 3), (2, 4, 4, 5), (4, 4, 3, 6)
    assert costs(CLASSIC, (3, 4, 5, 6), *guesses)[-1] > 0
    assert costs(set_up("classic", {"max_guesses": 3}), (3, 4, 5, 6), *guesses)[-1] == 0


def test_a_guess_that_gives_up_a_certain_win_has_a_cost():
    guesses = (1, 1, 2, 3), (1, 4, 1, 5), (3, 1, 5, 5), (1, 2, 6, 4), (2, 4, 2, 1)
    assert costs(set_up("classic", {"max_guesses": 5}), (4, 4, 2, 1), *guesses)[2] > 0


def test_on_the_last_row_every_guess_that_cannot_win_costs_the_same():
    rules, first = set_up("classic", {"max_guesses": 4}), [(1, 1, 2, 3), (1, 4, 1, 5), (1, 5, 3, 6)]
    last_costs = [costs(rules, (4, 4, 2, 1), *first, (peg,) * 4)[-1] for peg in (6, 2)]
    assert last_costs == [0.5, 0.5]
