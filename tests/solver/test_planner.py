"""`best` where no stored tree has the answer."""

import random

import pytest

from benchmarks.solver_totals import OPTIMA, hinted, play_every_code
from server.engine.rules import Rules
from server.engine.scoring import Clue
from server.engine.variants import set_up
from server.solver import budgets
from server.solver.board import Board, to_rows
from server.solver.counting.candidates import Candidates
from server.solver.hints import hint
from server.solver.search import planner
from server.solver.strategies import Strategy
from server.solver.trees.stored import par
from tests.solver import plain

CLASSIC = set_up("classic")


@pytest.fixture
def fresh_plans():
    """For a test that changes a budget, which the cache of plans knows nothing of."""
    planner.forget_plans()
    yield
    planner.forget_plans()


def plan_for(rules, clues):
    left = Candidates(Board.of(rules), to_rows(rules, clues))
    planning = planner.Planner(left.board)
    return planning.plan(left.lowest(left.count)), planning.work


@pytest.mark.parametrize("rules", OPTIMA)
def test_a_small_board_with_no_tree_is_played_at_its_optimum(rules):
    assert par(rules) is None
    assert sum(play_every_code(rules, hinted(rules, Strategy.BEST))) == OPTIMA[rules]


def test_after_1122_best_cracks_classic_in_5702():
    best = hinted(CLASSIC, Strategy.BEST)
    lengths = play_every_code(
        CLASSIC, lambda clues, codes: best(clues, codes) if clues else (1, 1, 2, 2)
    )
    assert sum(lengths) == 5702


def test_a_classic_position_whose_best_guess_has_a_poor_estimate_is_played_at_its_optimum():
    clues = [Clue((3, 5, 1, 4), 0, 2), Clue((1, 3, 1, 2), 0, 2)]
    assert plan_for(CLASSIC, clues)[0].outcome().total == 191


def test_from_any_position_of_a_small_board_best_takes_what_a_plain_search_does():
    rng = random.Random(11)
    for _ in range(60):
        rules = plain.any_rules(rng, 32)
        clues = plain.any_clues(rng, rules, plain.any_code(rng, rules), rng.randint(1, 2))
        codes = frozenset(plain.candidates(rules, clues))
        guess = hint(rules, clues, strategy=Strategy.BEST).suggestion.guess
        total = len(codes) + sum(plain.fewest(rules, part) for part in plain.parts(codes, guess))
        assert total == plain.fewest(rules, codes), (rules, clues)


def test_a_plan_is_the_same_whatever_was_asked_before(fresh_plans):
    rng = random.Random(12)
    games = [plain.any_clues(rng, CLASSIC, plain.any_code(rng, CLASSIC), 2) for _ in range(12)]

    def answers(order):
        planner.forget_plans()
        found = {at: plan_for(CLASSIC, games[at]) for at in order}
        return {
            at: (plan.guess.tolist(), plan.lengths, spent) for at, (plan, spent) in found.items()
        }

    assert answers(range(12)) == answers([*reversed(range(12)), *range(12)])


def test_a_search_stops_at_its_budget_and_best_then_looks_one_guess_ahead(fresh_plans, monkeypatch):
    monkeypatch.setattr(budgets, "SEARCH", 1_000_000)
    clues = plain.scored((3, 4, 5, 6), (1, 1, 1, 1))
    plan, spent = plan_for(CLASSIC, clues)
    assert plan is None
    assert 0 < spent <= 1_000_000
    assert hint(CLASSIC, clues, strategy=Strategy.BEST).suggestion.exact


@pytest.mark.parametrize(
    "rules", [set_up("super"), set_up("hard"), Rules(10, 3, 10), Rules(10, 10, 50)]
)
def test_a_large_board_is_searched_near_the_end_and_the_hints_keep_to_the_plan(rules):
    rng = random.Random(13)
    while True:
        secret, clues = plain.any_code(rng, rules), []
        while (found := hint(rules, clues, limit=40)).remaining > 40:
            clues += plain.scored(secret, plain.any_code(rng, rules))
        if found.remaining >= 20:
            break

    def total(clues, codes):
        guess = hint(rules, clues, strategy=Strategy.BEST).suggestion.guess
        parts = plain.parts(codes, guess)
        return len(codes) + sum(total(clues + plain.scored(min(p), guess), p) for p in parts)

    assert total(clues, found.candidates) <= plan_for(rules, clues)[0].outcome().total
