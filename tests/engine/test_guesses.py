"""Which guesses a game refuses, against the rules as the manual words them."""

import itertools
import random
from collections import Counter
from contextlib import suppress
from datetime import UTC, datetime

from server.engine.dealing import draw
from server.engine.game import Game, Source
from server.engine.palettes import Palette
from server.engine.refusals import InvalidRules, Refusal
from server.engine.rules import Blanks, Rules
from server.engine.scoring import score

NOW = datetime(2030, 1, 1, tzinfo=UTC)


def every_mix():
    palettes, yes_no = (Palette.CLASSIC, Palette.DIGITS, Palette.NUMBERS), (True, False)
    for mix in itertools.product((None, 1, 2), yes_no, Blanks, palettes, yes_no, yes_no):
        with suppress(InvalidRules):
            yield Rules(3, 4, 10, *mix)


def why_not(game, guess):
    rules, pegs = game.rules, [peg for peg in guess if peg in game.rules.values]
    misfits = [row.number for row in game.rows if score(guess, row.guess) != row[2:4]]
    reasons = {
        "duplicate_guess": any(row.guess == guess for row in game.rows),
        "blank_not_allowed": None in guess and rules.blanks is Blanks.FORBIDDEN,
        "empty_guess": not pegs,
        "leading_zero": guess[0] == 0 and not rules.leading_zero,
        "repeated_peg": rules.distinct_guesses and len(set(pegs)) < len(pegs),
        "inconsistent_guess": rules.consistent_guesses and misfits,
    }
    code = next((code for code, applies in reasons.items() if applies), None)
    return code, misfits[0] if code == "inconsistent_guess" else None


def test_a_guess_is_refused_exactly_when_a_rule_forbids_it():
    chance, seen = random.Random(25), Counter()
    for rules in every_mix():
        game = Game.start(rules, draw(rules, "seed"), Source.SEEDED, NOW)
        while game.in_play and game.guesses_used < 3:
            accepted = []
            for guess in itertools.product({*rules.values, None}, repeat=rules.pegs):
                try:
                    accepted.append((str(guess), game.guess(guess, NOW)))
                    outcome = None, None
                except Refusal as refusal:
                    is_misfit = refusal.code == "inconsistent_guess"
                    outcome = refusal.code, refusal.row if is_misfit else None
                assert outcome == why_not(game, guess), (rules, game.clues, guess)
                seen[outcome[0]] += 1
            assert str(game.secret) in dict(accepted)
            game = chance.choice(sorted(accepted))[1]
    assert len(seen) == 7
