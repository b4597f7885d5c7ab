import random

import pytest

from server.engine.rules import Rules
from server.engine.scoring import Clue
from server.engine.variants import VARIANTS, set_up
from server.solver import budgets
from server.solver.board import Board
from server.solver.counting import joining
from server.solver.counting.halves import halves_of
from server.solver.hints import Solution, solve
from tests.solver import plain

CLASSIC = set_up("classic")
EVERY_VARIANT = pytest.mark.parametrize("rules", [v.rules for v in VARIANTS.values()], ids=VARIANTS)


def test_suspects_agree_with_leaving_each_clue_out_of_a_plain_filter():
    rng, conflicts = random.Random(5), 0
    for _ in range(150):
        rules = plain.any_rules(rng, 700)
        clues = plain.any_clues(rng, rules, plain.any_code(rng, rules), rng.randint(1, 7))
        for at in rng.choices(range(len(clues)), k=rng.randint(0, 2)):
            clues[at] = plain.misscored(rng, rules, clues[at])
        suspects = []
        if not plain.candidates(rules, clues):
            conflicts += 1
            others = (clues[:at] + clues[at + 1 :] for at in range(len(clues)))
            suspects = [n for n, rest in enumerate(others, 1) if plain.candidates(rules, rest)]
        assert solve(rules, clues).suspects == suspects, (rules, clues)
    assert conflicts > 50


@EVERY_VARIANT
def test_one_wrong_score_among_five_is_a_suspect_whenever_the_clues_conflict(rules):
    rng, conflicts = random.Random(6), 0
    while conflicts < 15:
        clues = plain.any_clues(rng, rules, plain.any_code(rng, rules), 5)
        at = rng.randrange(5)
        clues[at] = plain.misscored(rng, rules, clues[at])
        found = solve(rules, clues)
        conflicts += not found.remaining
        assert found.remaining or at + 1 in found.suspects


@EVERY_VARIANT
def test_no_clues_on_a_named_variant_can_use_up_the_budget(rules):
    """Halving 50 clues makes 99 groups at most, and a count pays one product a label at most."""
    halves = halves_of(Board.of(rules))
    lookups = len(halves.left.codes) * (halves.whole.size // joining._PRODUCT_SPEED)
    dearest = budgets.counting_work(halves, 50, lookups)
    assert 99 * dearest <= budgets.SUSPECTS


def test_suspects_are_null_past_the_budget(monkeypatch):
    monkeypatch.setattr(budgets, "SUSPECTS", 1)
    assert solve(CLASSIC, [Clue((1, 1, 1, 1), 1, 0), Clue((1, 1, 1, 1), 2, 0)]).suspects is None


def test_one_mistake_among_fifty_clues_is_found_on_the_largest_board():
    rng, rules = random.Random(7), Rules(10, 10, 50)
    secret, *guesses = (plain.any_code(rng, rules) for _ in range(51))
    clues = plain.scored(secret, *guesses)
    clues[30] = plain.misscored(rng, rules, clues[30])
    assert solve(rules, clues).suspects == [31]


def test_an_impossible_score_leaves_nothing_and_is_the_suspect():
    found = solve(CLASSIC, [Clue((1, 2, 3, 4), 3, 1)])
    assert found == Solution(0, None, [], [[]] * 4, [], None, suspects=[1])


def test_a_mistake_that_is_repeated_has_no_suspect():
    assert solve(CLASSIC, [Clue((1, 2, 3, 4), 3, 1)] * 2).suspects == []


def test_after_an_all_black_clue_there_is_no_suggestion():
    found = solve(CLASSIC, plain.scored((1, 2, 3, 4), (1, 2, 3, 4), (1, 1, 1, 1)))
    assert (found.code, found.suggestion, found.suspects) == ((1, 2, 3, 4), None, [])


@pytest.mark.parametrize(("white", "remaining"), [(0, 1296), (1, 0)])
def test_a_blank_earns_nothing_where_it_is_not_a_colour(white, remaining):
    assert solve(CLASSIC, [Clue((None,) * 4, 0, white)]).remaining == remaining
