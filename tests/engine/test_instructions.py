"""The rules in words, checked against the engine by a reader that knows only the words."""

import random
import re
from collections import Counter
from contextlib import suppress
from dataclasses import fields, replace
from itertools import product

import pytest

from server.engine.dealing import draw
from server.engine.game import Game, Source
from server.engine.instructions import instructions
from server.engine.palettes import Palette
from server.engine.refusals import InvalidRules, Refusal
from server.engine.rules import Blanks, Rules
from server.engine.variants import VARIANTS
from tests.support.turns import START

CHOICES = {
    "pegs": [2, 3],
    "colors": [3, 4],
    "max_guesses": [1, 4],
    "max_copies": [None, 1, 2],
    "distinct_guesses": [False, True],
    "blanks": list(Blanks),
    "palette": [Palette.LETTERS, Palette.DIGITS],
    "leading_zero": [True, False],
    "consistent_guesses": [False, True],
}


def every_mix_of_rules():
    mixes = []
    for values in product(*CHOICES.values()):
        with suppress(InvalidRules):
            mixes.append(Rules(**dict(zip(CHOICES, values, strict=True))))
    return list(dict.fromkeys(mixes))


def counts(code, guess):
    black = sum(a == b for a, b in zip(code, guess, strict=True))
    return black, (Counter(code) & Counter(guess)).total() - black


class Reader:
    """Decides which codes and guesses are allowed, from the text alone."""

    def __init__(self, text):
        self.text = text
        self.length, self.rows = (
            self.number(r"code of (\d+) pegs"),
            self.number(r"most (\d+) guess"),
        )
        self.pegs = [int(peg) for peg in re.findall(r"\d+", re.search(r"are: (.*?)\.", text)[1])]
        self.pegs += [None] * ("is one more peg" in text)
        self.copies = self.length if "code may repeat" in text else self.number(r"most (\d+) times")
        self.copies = 1 if "code repeats no peg" in text else self.copies
        self.full_row = self.number(r"Guess number (\d+) must fill every place")
        assert self.number(r"guess as (\d+) numbers") == self.length

    def number(self, pattern):
        return (found := re.search(pattern, self.text)) and int(found[1])

    def starts_well(self, code):
        return code[0] != 0 or "Neither the code nor a guess starts with 0" not in self.text

    def allows_code(self, code):
        is_full = set(code) <= set(self.pegs)
        return is_full and self.starts_well(code) and max(map(code.count, code)) <= self.copies

    def allows_guess(self, guess, clues):
        filled = [peg for peg in guess if peg in self.pegs]
        may_be_blank = "may leave places blank" in self.text and len(clues) + 1 != self.full_row
        fits = all(counts(guess, earlier) == score for earlier, score in clues.items())
        return (
            len(clues) < self.rows
            and self.starts_well(guess)
            and set(guess) <= {*self.pegs, None}
            and (len(filled) == self.length or (may_be_blank and len(filled) > 0))
            and (len(set(filled)) == len(filled) or "A guess may repeat" in self.text)
            and (fits or "could still be the code" not in self.text)
            and (guess not in clues or "cannot be made twice" not in self.text)
        )


def check_against_the_engine(rules, rng):
    reader, secret = Reader(instructions(rules)), draw(rules, str(rng.random()))
    game, clues = Game.start(rules, secret, Source.CHOSEN, START), {}
    assert reader.allows_code(secret)
    pegs = [*range(rules.colors + 2), None, *rules.values * 3]
    for _ in range(80):
        code = tuple(rng.choices(pegs, k=rules.pegs))
        if set(code) <= {*rules.values, None}:
            assert reader.allows_code(code) == is_a_secret(rules, code), (rules, code)
        if code == secret:
            continue
        try:
            game = game.guess(" ".join("_" if peg is None else str(peg) for peg in code), START)
        except Refusal:
            assert not reader.allows_guess(code, clues), (rules, code)
        else:
            assert reader.allows_guess(code, clues), (rules, code)
            clues[code] = counts(secret, code)
            assert clues[code] == (game.rows[-1].black, game.rows[-1].white)


def is_a_secret(rules, code):
    try:
        rules.check_secret(code)
    except Refusal:
        return False
    return True


@pytest.mark.parametrize("name", VARIANTS)
def test_the_words_allow_just_what_each_variant_allows(name):
    rng = random.Random(name)
    for _ in range(5):
        check_against_the_engine(VARIANTS[name].rules, rng)


def test_the_words_allow_just_what_each_mix_of_rules_allows():
    assert set(CHOICES) == {field.name for field in fields(Rules)}
    rng = random.Random(1)
    for rules in every_mix_of_rules():
        check_against_the_engine(rules, rng)


def test_different_rules_have_different_words():
    mixes = every_mix_of_rules()
    assert len(set(map(instructions, mixes))) == len(mixes) > 200


@pytest.mark.parametrize("palette", Palette)
def test_each_peg_is_listed_with_its_name(palette):
    rules = replace(VARIANTS["classic"].rules, colors=9, palette=palette)
    listed = re.search(r"The pegs are: (.*?)\.", instructions(rules))[1].split(", ")
    names = [entry.split()[-1].strip("()") for entry in listed]
    assert names == [rules.name_of(int(entry.split()[0])) for entry in listed]
    assert len(names) == 9
