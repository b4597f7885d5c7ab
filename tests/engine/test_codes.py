import itertools
import random
from collections import Counter

import pytest

from server.engine import dealing
from server.engine.dealing import count_codes, nth_code
from server.engine.palettes import Palette
from server.engine.refusals import InvalidRules
from server.engine.rules import Blanks, Rules
from server.engine.variants import VARIANTS, Variant, _names_by_rules, set_up, variant_of

SMALL_BOARDS = [
    Rules(3, 3, 10),
    Rules(4, 3, 10, max_copies=2),
    Rules(3, 5, 10, max_copies=1, palette=Palette.DIGITS),
    Rules(5, 2, 10, max_copies=2, blanks=Blanks.COLOR),
    Rules(3, 4, 10, palette=Palette.DIGITS, leading_zero=False),
    Rules(4, 2, 10, 2, blanks=Blanks.COLOR, palette=Palette.DIGITS, leading_zero=False),
    Rules(3, 4, 10, 1, True, palette=Palette.NUMBERS, consistent_guesses=True),
]


def allowed_codes(rules):
    codes = itertools.product(rules.values, repeat=rules.pegs)
    codes = (code for code in codes if rules.leading_zero or code[0] != 0)
    return [code for code in codes if max(Counter(code).values()) <= (rules.max_copies or 10)]


@pytest.mark.parametrize(
    ("pegs", "colors", "max_copies", "codes"),
    [
        (4, 6, None, 1_296),
        (4, 8, None, 4_096),
        (5, 6, None, 7_776),
        (5, 8, None, 32_768),
        (4, 6, 1, 360),
        (4, 8, 1, 1_680),
        (5, 6, 1, 720),
        (5, 8, 1, 6_720),
        (4, 10, 1, 5_040),
        (6, 9, 2, 430_920),
        (7, 10, 3, 9_727_200),
        (10, 10, None, 10_000_000_000),
    ],
)
def test_known_counts_of_codes(pegs, colors, max_copies, codes):
    assert count_codes(Rules(pegs, colors, 10, max_copies)) == codes


@pytest.mark.parametrize("rules", SMALL_BOARDS)
def test_numbering_reaches_each_allowed_code_once_and_in_order(rules):
    assert [nth_code(rules, index) for index in range(count_codes(rules))] == allowed_codes(rules)


@pytest.mark.parametrize("rules", SMALL_BOARDS)
@pytest.mark.parametrize("seeded", [True, False])
def test_secrets_are_uniform_over_the_allowed_codes(rules, seeded, monkeypatch):
    monkeypatch.setattr(dealing.secrets, "randbits", random.Random(3).getrandbits)
    codes, each = allowed_codes(rules), 100
    seeds = [str(number) if seeded else None for number in range(each * len(codes))]
    drawn = Counter(dealing.draw(rules, seed) for seed in seeds)
    assert drawn.keys() == set(codes)
    chi_squared = sum((count - each) ** 2 / each for count in drawn.values())
    freedom = len(codes) - 1
    assert chi_squared < freedom + 4 * (2 * freedom) ** 0.5


@pytest.mark.parametrize(
    ("variant", "seed", "secret"),
    [
        ("classic", "1", (1, 4, 6, 5)),
        ("classic", "club night", (6, 2, 2, 3)),
        ("bulls-and-cows", "42", (7, 5, 9, 3)),
        ("extreme", "naïve 密码", (1, 4, 3, 7, 3, 10, 5)),
    ],
)
def test_a_seed_deals_the_same_secret_in_every_release(variant, seed, secret):
    assert dealing.draw(set_up(variant), seed) == secret


def test_a_seed_deals_the_same_trial_in_every_release():
    assert dealing.deal(set_up(), 3, "1") == [(5, 5, 6, 1), (2, 3, 6, 5), (6, 2, 4, 1)]
    assert dealing.deal_every_code(set_up(), "1")[:3] == [(2, 3, 5, 1), (1, 2, 5, 1), (1, 2, 2, 3)]


def test_a_seed_fixes_places_in_the_palette_whatever_the_other_rules():
    plain = dealing.draw(set_up("no-repeats"), "x")
    assert dealing.draw(set_up("easy", {"max_guesses": 3}), "x") == plain
    digits = dealing.draw(set_up("no-repeats", {"palette": Palette.DIGITS}), "x")
    assert tuple(digit + 1 for digit in digits) == plain


def test_a_seed_is_the_same_however_its_accents_are_encoded():
    rules = set_up("extreme")
    assert dealing.draw(rules, "caf\u00e9") == dealing.draw(rules, " cafe\u0301 ")


@pytest.mark.parametrize("typed", ["club  night", "club\u00a0night", "club\tnight\n"])
def test_a_seed_is_the_same_however_its_words_are_spaced(typed):
    rules = set_up("extreme")
    assert dealing.draw(rules, typed) == dealing.draw(rules, "club night")
    assert dealing.draw(rules, typed) != dealing.draw(rules, "clubnight")


@pytest.mark.parametrize(
    "overrides",
    [
        {"pegs": 7, "max_copies": 1},
        {"pegs": 8, "max_copies": 1, "blanks": Blanks.COLOR},
        {"distinct_guesses": True},
        {"distinct_guesses": True, "max_copies": 2},
        {"colors": 10, "blanks": Blanks.COLOR},
        {"colors": 10, "palette": Palette.NUMBERS},
        {"leading_zero": False},
        {"leading_zero": False, "palette": Palette.NUMBERS},
        {"consistent_guesses": True, "blanks": Blanks.PARTIAL},
        {"consistent_guesses": True, "max_copies": 1},
        {"consistent_guesses": True, "max_copies": 3},
    ],
)
def test_rules_that_do_not_fit_together_are_refused(overrides):
    with pytest.raises(InvalidRules):
        set_up("classic", overrides)


def test_a_blank_counts_toward_filling_the_code_where_it_is_a_colour():
    assert count_codes(Rules(7, 6, 10, max_copies=1, blanks=Blanks.COLOR)) == 5040


def test_colour_palettes_count_as_the_same_rules_and_digits_as_other_rules():
    assert variant_of(set_up("classic", {"palette": Palette.SYMBOLS, "max_copies": 4})) == "classic"
    assert variant_of(set_up("classic", {"pegs": 5, "colors": 8, "max_guesses": 12})) == "super"
    assert variant_of(set_up("classic", {"palette": Palette.DIGITS})) == "custom"
    assert variant_of(set_up("classic", {"palette": Palette.NUMBERS})) == "custom"


def test_a_new_variant_that_would_take_an_old_ones_games_is_refused():
    shapes = Variant("shapes", "", set_up("classic", {"palette": Palette.SYMBOLS}))
    with pytest.raises(ValueError, match="shapes differs from classic"):
        _names_by_rules([*VARIANTS.values(), shapes])
