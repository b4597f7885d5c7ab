import math
import random
import tracemalloc
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import product

import pytest

from server.engine.palettes import Palette
from server.engine.rules import Blanks, Rules
from server.engine.scoring import Clue, score
from server.engine.variants import VARIANTS
from server.solver import luck
from server.solver.luck import has_luck, measure_rows
from server.solver.review import review
from tests.solver import plain

CLASSIC = VARIANTS["classic"].rules
EACH_RULE = {
    "repeats": Rules(4, 4, 10),
    "blank as a colour": Rules(3, 4, 10, blanks=Blanks.COLOR),
    "partial rows": Rules(3, 5, 10, blanks=Blanks.PARTIAL),
    "capped copies": Rules(5, 3, 10, max_copies=2),
    "distinct guesses": Rules(3, 6, 10, max_copies=1, distinct_guesses=True),
    "no leading zero": Rules(3, 5, 10, palette=Palette.DIGITS, leading_zero=False),
    "hard mode": Rules(4, 4, 10, consistent_guesses=True),
    "few rows": Rules(4, 4, 3),
    "one row": Rules(3, 3, 1),
}
each_rule = pytest.mark.parametrize("rules", EACH_RULE.values(), ids=EACH_RULE)


def row_lucks(rules, histories):
    """The luck of every guess in several games, as one list for each game."""
    return [[row.luck for row in measure_rows(rules, clues)] for clues in histories]


def plain_rows(rules, clues):
    """Apply the manual's formula to a list of codes, with the engine's scoring."""
    codes = plain.all_codes(rules)
    for number, (guess, *came) in enumerate(clues, 1):
        parts = Counter(score(code, guess) for code in codes)
        to_go = {
            result: min(1 + 0.75 * math.log(size) ** 0.8, rules.max_guesses - number + 1)
            for result, size in parts.items()
        } | {(rules.pegs, 0): 0}
        average = sum(size / len(codes) * to_go[result] for result, size in parts.items())
        yield average - to_go[tuple(came)], guess in codes, parts[tuple(came)]
        codes = [code for code in codes if list(score(code, guess)) == came]


def any_guess(rng, rules, codes):
    if rules.consistent_guesses or rng.random() < 0.5:
        return rng.choice(codes)
    guess = rng.choice(plain.full_guesses(rules))
    blanks = 0.3 if rules.blanks is Blanks.PARTIAL else 0
    return tuple(None if rng.random() < blanks else peg for peg in guess)


def any_game(rng, rules):
    secret, clues, codes = plain.any_code(rng, rules), [], plain.all_codes(rules)
    while len(clues) < rules.max_guesses and not (clues and clues[-1].guess == secret):
        clues += plain.scored(secret, any_guess(rng, rules, codes))
        codes = [code for code in codes if plain.fits(code, clues[-1:])]
    return clues


def assert_agrees_with_the_plain_formula(rules, clues):
    expected = [(pytest.approx(row[0], abs=1e-9), *row[1:]) for row in plain_rows(rules, clues)]
    assert [tuple(row) for row in measure_rows(rules, clues)] == expected


def test_the_manuals_games_have_the_luck_that_it_gives():
    three_rows = plain.scored((1, 1, 1, 3), (1, 1, 2, 2), (1, 3, 4, 4), (1, 1, 1, 3))
    one_row = plain.scored((2, 1, 1, 4), (2, 1, 1, 4))
    games = row_lucks(CLASSIC, [three_rows, one_row, []])
    rounded = [[round(row, 4) for row in game] for game in games]
    assert rounded == [[0.1817, -0.1783, 1.778], [3.7367], []]


@each_rule
def test_luck_agrees_with_the_plain_formula_under_each_rule(rules):
    rng = random.Random(1)
    for _ in range(15):
        assert_agrees_with_the_plain_formula(rules, any_game(rng, rules))


def test_luck_agrees_with_the_plain_formula_under_any_mix_of_rules():
    rng = random.Random(2)
    for _ in range(80):
        rules = replace(plain.any_rules(rng, 1100), max_guesses=rng.choice([1, 2, 3, 4, 10]))
        assert_agrees_with_the_plain_formula(rules, any_game(rng, rules))


def test_the_newest_rows_have_the_same_luck_when_measured_alone():
    clues = plain.scored((6, 5, 4, 3), (1, 1, 2, 2), (3, 3, 4, 4), (5, 5, 4, 3), (6, 5, 4, 3))
    for start in range(5):
        assert measure_rows(CLASSIC, clues, start) == measure_rows(CLASSIC, clues)[start:]


def games_of_a_fixed_strategy(rules, gives_up):
    """Play every code. The same clues always get the same guess, which is often a poor one."""
    rng, positions = random.Random(3), [([], plain.all_codes(rules))]
    while positions:
        clues, codes = positions.pop()
        won = clues and clues[-1].black == rules.pegs
        behind = sum(row.luck for row in measure_rows(rules, clues)) < 0
        if won or len(clues) == rules.max_guesses or (gives_up and behind):
            yield from [clues] * len(codes)
            continue
        guess, parts = any_guess(rng, rules, codes), defaultdict(list)
        for code in codes:
            parts[Clue(guess, *score(code, guess))].append(code)
        positions += [([*clues, clue], part) for clue, part in parts.items()]


@each_rule
@pytest.mark.parametrize("gives_up", [False, True], ids=["plays on", "gives up when behind"])
def test_the_luck_of_a_fixed_strategy_sums_to_zero_over_every_code(rules, gives_up):
    games = [sum(rows) for rows in row_lucks(rules, games_of_a_fixed_strategy(rules, gives_up))]
    assert len(games) == len(plain.all_codes(rules))
    assert min(games) < 0 < max(games)
    assert math.fsum(games) == pytest.approx(0, abs=1e-9)


def test_a_large_board_has_no_luck():
    assert has_luck(VARIANTS["super"].rules)
    assert not has_luck(VARIANTS["hard"].rules)
    with pytest.raises(ValueError, match="large boards"):
        measure_rows(VARIANTS["hard"].rules, [])


def test_clues_that_no_code_fits_have_no_luck():
    with pytest.raises(ValueError, match="up to clue 2"):
        measure_rows(CLASSIC, [Clue((1, 1, 1, 1), 0, 0), Clue((1, 1, 1, 1), 1, 0)])


def test_threads_that_share_the_caches_get_the_same_luck():
    rng = random.Random(4)
    boards = list(EACH_RULE.values()) * 10
    games = [any_game(rng, rules) for rules in boards]
    with ThreadPoolExecutor(8) as threads:
        together = list(threads.map(measure_rows, boards, games))
    assert together == list(map(measure_rows, boards, games))


@pytest.mark.parametrize(
    ("pegs", "colors", "guesses"), [(5, 8, 60), (9, 3, 40), (4, 6, 600), (10, 2, 400)]
)
def test_the_caches_stay_within_their_bytes(monkeypatch, request, pegs, colors, guesses):
    monkeypatch.setattr(luck, "CACHE_BYTES", 1_000_000)
    request.addfinalizer(luck._codes_and_parts.cache_clear)
    rules = Rules(pegs, colors, 10)
    codes = random.Random(5).sample(list(product(rules.values, repeat=pegs)), guesses)
    measure_rows(rules, [])
    luck._codes_and_parts.cache_clear()
    tracemalloc.start()
    request.addfinalizer(tracemalloc.stop)
    row_lucks(rules, ([Clue(code, pegs, 0)] for code in codes))
    assert luck.CACHE_BYTES / 4 < tracemalloc.get_traced_memory()[0] <= luck.CACHE_BYTES


def test_only_a_few_rules_have_a_cache_at_one_time():
    for rows in range(1, 30):
        measure_rows(Rules(2, 2, rows), [])
    assert luck._codes_and_parts.cache_info().currsize == luck.CACHED_RULES


def test_a_review_gives_each_rows_luck():
    clues = plain.scored((1, 1, 1, 3), (1, 1, 2, 2), (1, 3, 4, 4), (1, 1, 1, 3))
    assert [[row.luck for row in review(CLASSIC, clues)]] == row_lucks(CLASSIC, [clues])
