import json
import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from math import comb

import pytest

from server.engine.dealing import count_codes, nth_code
from server.engine.palettes import Palette
from server.engine.rules import Blanks, Rules
from server.engine.scoring import Clue
from server.engine.variants import VARIANTS, set_up
from server.solver.board import Board, to_code, to_rows
from server.solver.counting import joining
from server.solver.counting.candidates import Candidates
from server.solver.hints import Hint, Known, hint, solve
from server.solver.strategies import Strategy
from tests.solver import plain

LARGEST = Rules(10, 10, 50)
NO_ZERO = Rules(10, 10, 50, palette=Palette.DIGITS, leading_zero=False)


def plain_hint(rules, clues, limit):
    codes = plain.candidates(rules, clues)
    held = [{code[place] for code in codes} for place in range(rules.pegs)]
    possible = [[value for value in rules.values if value in values] for values in held]
    known = [Known(at + 1, codes[0][at]) for at in range(rules.pegs) if len(held[at]) == 1]
    code = codes[0] if len(codes) == 1 else None
    return Hint(len(codes), code, known, possible, codes[:limit], None)


@pytest.mark.parametrize("product_speed", [1, 8, 10**9], ids=["look-ups", "mixed", "products"])
def test_a_hint_agrees_with_a_plain_filter(monkeypatch, product_speed):
    monkeypatch.setattr(joining, "_PRODUCT_SPEED", product_speed)
    monkeypatch.setattr(joining, "_PAIRS_AT_ONCE", 50)
    rng = random.Random(product_speed)
    for _ in range(150):
        rules = plain.any_rules(rng, 4096)
        clues = plain.any_clues(rng, rules, plain.any_code(rng, rules), rng.randint(0, 4))
        if clues and rng.random() < 0.2:
            clues[0] = plain.misscored(rng, rules, clues[0])
        limit = rng.choice([0, 1, 10, 1000])
        assert hint(rules, clues, limit=limit) == plain_hint(rules, clues, limit), (rules, clues)


@pytest.mark.parametrize("idle", [0, 17, 18, 35, 36, 48])
def test_each_of_fifty_clues_counts_wherever_it_stands(idle):
    rules, secret = set_up("super"), (1, 2, 3, 4, 5)
    first, second, third = plain.scored(secret, (1, 3, 2, 6, 6), (1, 2, 4, 5, 3), (2, 1, 3, 7, 5))
    clues = [*[first] * idle, second, *[first] * (48 - idle), third]
    assert hint(rules, clues) == hint(rules, [first, second, third])


@pytest.mark.parametrize("rules", [*(v.rules for v in VARIANTS.values()), LARGEST, NO_ZERO])
def test_before_any_clue_every_code_is_a_candidate(rules):
    found = hint(rules, [], limit=50)
    assert found.remaining == count_codes(rules)
    assert found.candidates == [nth_code(rules, index) for index in range(50)]


@pytest.mark.parametrize("black", [0, 3, 10])
def test_counts_on_the_largest_board_match_the_closed_form(black):
    found = hint(LARGEST, [Clue((1,) * 10, black, 0)])
    assert found.remaining == comb(10, black) * 9 ** (10 - black)


@pytest.mark.parametrize("black", [0, 3, 9, 10])
def test_counts_on_the_largest_board_with_no_leading_zero_match_the_closed_form(black):
    found = hint(NO_ZERO, [Clue((0,) * 10, black, 0)])
    assert found.remaining == comb(9, black) * 9 ** (10 - black)
    assert 0 not in found.possible[0]


def test_the_scores_of_one_more_guess_share_out_the_candidates_of_the_largest_board():
    rng = random.Random(1)
    secret, *guesses, last = (plain.any_code(rng, LARGEST) for _ in range(6))
    clues = plain.scored(secret, *guesses)
    scores = [(black, white) for black in range(11) for white in range(11 - black)]
    parts = [hint(LARGEST, [*clues, Clue(last, *score)]) for score in scores]
    assert sum(part.remaining for part in parts) == hint(LARGEST, clues).remaining
    assert all(plain.fits(code, clues) for part in parts for code in part.candidates)


def test_a_blank_that_is_a_colour_is_known_like_any_other_and_sorts_last():
    rules = Rules(2, 2, 10, blanks=Blanks.COLOR)
    assert hint(rules, []).possible == [[1, 2, None]] * 2
    assert hint(rules, [Clue((None, 1), 1, 0), Clue((1, 1), 0, 0)]).known == [Known(1, None)]


def test_a_sample_holds_only_candidates_and_favours_none():
    rules = set_up("extreme")
    clues = plain.scored((1, 2, 3, 4, 5, 6, 7), (8, 8, 8, 9, 9, 9, 9))
    sample = Candidates(Board.of(rules), to_rows(rules, clues)).sample(4000)
    codes = [to_code(rules, colours) for colours in sample]
    assert all(plain.fits(code, clues) for code in codes)
    for place in zip(*codes, strict=True):
        counts = Counter(place)
        assert len(counts) == 8
        assert all(420 < count < 580 for count in counts.values())


def test_an_answer_holds_only_plain_values():
    answer = asdict(solve(set_up("hard"), plain.scored((1, 2, 3, 4, 5, 6), (1, 1, 2, 2, 3, 3))))
    assert json.loads(json.dumps(answer))["remaining"] == answer["remaining"]


def test_threads_get_the_answers_that_one_thread_gets():
    def ask(colors):
        rules = Rules(7, colors, 10)
        return hint(rules, [Clue((1, 1, 2, 2, 3, 3, 4), 1, 2)], strategy=Strategy.BEST)

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(ask, [5, 5, 6, 6] * 2)) == [ask(5), ask(5), ask(6), ask(6)] * 2
