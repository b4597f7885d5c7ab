import random
from collections import Counter

import pytest

from benchmarks.solver_totals import hinted, play_every_code
from server.engine.palettes import Palette
from server.engine.rules import Blanks, Rules
from server.engine.scoring import Clue, score
from server.engine.variants import VARIANTS, set_up
from server.solver.hints import Suggestion, hint
from server.solver.seeded_random import Dice
from server.solver.strategies import Strategy
from tests.solver import plain

LARGE = [
    set_up("hard"),
    set_up("extreme"),
    Rules(8, 9, 10, max_copies=1, distinct_guesses=True),
    Rules(8, 7, 10, max_copies=1, distinct_guesses=True, blanks=Blanks.COLOR),
    Rules(7, 5, 10, palette=Palette.DIGITS, leading_zero=False),
    Rules(7, 5, 10, consistent_guesses=True),
]


def lengths(name, strategy):
    rules = set_up(name)
    return Counter(play_every_code(rules, hinted(rules, strategy)))


def test_knuth_cracks_classic_in_5801_guesses_and_five_at_most():
    assert lengths("classic", Strategy.KNUTH) == {1: 1, 2: 6, 3: 62, 4: 533, 5: 694}


@pytest.mark.parametrize(
    ("name", "strategy", "total"),
    [
        ("no-repeats", Strategy.KNUTH, 1490),
        ("bulls-and-cows-3", Strategy.KNUTH, 3713),
        ("classic", Strategy.BEST, 5625),
        ("no-repeats", Strategy.BEST, 1446),
        ("bulls-and-cows-3", Strategy.BEST, 3575),
        ("baseball", Strategy.BEST, 2337),
        ("classic-strict", Strategy.BEST, 5660),
    ],
)
def test_a_strategy_takes_its_known_total(name, strategy, total):
    assert sum(lengths(name, strategy).elements()) == total


@pytest.mark.parametrize(("name", "guess"), [("classic", (1, 1, 2, 2)), ("super", (1, 1, 2, 3, 4))])
def test_knuth_opens_as_the_rules_say(name, guess):
    found = hint(set_up(name), [], strategy=Strategy.KNUTH)
    assert found.suggestion == Suggestion(guess, Strategy.KNUTH, exact=True)


@pytest.mark.parametrize("last_row", [False, True])
def test_knuth_agrees_with_a_plain_minimax(last_row):
    rng = random.Random(2)
    for _ in range(150):
        rules = plain.any_rules(rng, 260)
        clues = plain.any_clues(rng, rules, plain.any_code(rng, rules), rng.randint(1, 3))
        codes = plain.candidates(rules, clues)
        guess = plain.knuth(codes if last_row else plain.allowed(rules, codes), codes)
        found = hint(rules, clues, strategy=Strategy.KNUTH, last_row=last_row)
        assert found.suggestion == Suggestion(guess, Strategy.KNUTH, exact=True), (rules, clues)


@pytest.mark.parametrize("strategy", Strategy)
def test_a_suggestion_is_legal_and_new_and_splits_or_wins(strategy):
    rng = random.Random(3)
    for rules in [*(plain.any_rules(rng, 8000) for _ in range(100)), *LARGE * 5]:
        clues = plain.any_clues(rng, rules, plain.any_code(rng, rules), rng.randint(0, 7))
        found = hint(rules, clues, strategy=strategy)
        guess = found.suggestion.guess
        rules.check_guess(guess, last_row=True)
        assert plain.fits(guess, clues) or not rules.consistent_guesses
        assert set(guess) <= set(rules.values)
        assert guess not in [clue.guess for clue in clues]
        after = hint(rules, clues + plain.scored(found.candidates[0], guess))
        assert after.remaining < found.remaining or guess == found.code


@pytest.mark.parametrize("strategy", Strategy)
def test_on_the_last_row_the_suggestion_is_a_candidate(strategy):
    rng = random.Random(4)
    for rules in [variant.rules for variant in VARIANTS.values()] * 3:
        clues = plain.any_clues(rng, rules, plain.any_code(rng, rules), rng.randint(0, 4))
        guess = hint(rules, clues, strategy=strategy, last_row=True).suggestion.guess
        rules.check_secret(guess)
        assert plain.fits(guess, clues)


def test_the_last_row_leaves_a_stored_tree_whose_guess_cannot_win():
    rules = set_up("easy")
    assert len(set(hint(rules, [], strategy=Strategy.BEST).suggestion.guess)) == 3
    assert len(set(hint(rules, [], strategy=Strategy.BEST, last_row=True).suggestion.guess)) == 4


@pytest.mark.parametrize("strategy", Strategy)
def test_a_guess_chosen_from_a_sample_says_so_and_is_always_the_same(strategy):
    rules, clues = set_up("extreme"), [Clue((1, 1, 2, 2, 3, 3, 4), 1, 2)]
    first, second = (hint(rules, clues, strategy=strategy).suggestion for _ in range(2))
    assert first == second
    assert not first.exact


def test_the_only_candidate_is_an_exact_suggestion_on_any_board():
    secret, guess = (1, 1, 1, 2, 2, 2, 3), (1, 1, 1, 2, 2, 2, None)
    clues = [Clue(guess, *score(secret, guess)), *plain.scored(secret, (None,) * 6 + (3,))]
    found = hint(set_up("extreme"), clues, strategy=Strategy.KNUTH)
    assert found.suggestion == Suggestion(secret, Strategy.KNUTH, exact=True)


def test_the_dice_are_splitmix64_from_seed_zero():
    sides = 10**10
    outputs = [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4, 0x06C45D188009454F]
    dice = Dice()
    assert [*dice.roll(sides, 1), *dice.roll(sides, 2)] == [bits % sides for bits in outputs]
