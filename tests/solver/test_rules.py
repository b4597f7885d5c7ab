"""Every part of the solver obeys every mix of rules, with the engine as the judge."""

import random
from dataclasses import replace
from datetime import UTC, datetime
from itertools import product

import numpy as np
import pytest

from benchmarks.solver_optima import PlainSearch
from benchmarks.solver_totals import hinted, play_every_code
from server.engine.game import Game, Source
from server.engine.match.seats import Level
from server.engine.palettes import Palette
from server.engine.refusals import InvalidSecret
from server.engine.rules import Blanks, Rules
from server.engine.scoring import Clue
from server.engine.variants import set_up
from server.solver.board import Board, ClueRow
from server.solver.computers import computer_guess
from server.solver.hints import hint, solve
from server.solver.replay import replay
from server.solver.review import review
from server.solver.search.search import whole_table
from server.solver.strategies import Strategy
from server.solver.trees.symmetry import find_renaming
from tests.solver import plain

NOW = datetime(2026, 1, 1, tzinfo=UTC)
NO_ZERO = set_up("bulls-and-cows-no-leading-zero")


def mixes(pegs, colors):
    """Each way to set the two rules, with repeats and without."""
    return [
        Rules(pegs, colors, 50, copies, copies == 1, Blanks.FORBIDDEN, Palette.DIGITS, zero, hard)
        for copies, zero, hard in product((None, 1), (True, False), (False, True))
    ]


SMALL = [
    *mixes(3, 4),
    *(replace(rules, blanks=Blanks.COLOR) for rules in mixes(3, 3)),
    Rules(4, 3, 50, 2, blanks=Blanks.PARTIAL, palette=Palette.DIGITS, leading_zero=False),
    Rules(3, 4, 50, palette=Palette.NUMBERS, consistent_guesses=True),
]
WITH_TREES = [
    *map(set_up, ["baseball", "bulls-and-cows-1-9", "classic-strict"]),
    NO_ZERO,
]
SAMPLED = [rules for rules in mixes(6, 9) if rules.consistent_guesses == rules.leading_zero]


def play(game, guess):
    """The engine raises its refusal for a guess that is not allowed."""
    return game.guess(list(guess), NOW)


def opened(rng, rules):
    """A game with one legal row, which may have won it."""
    game = Game.start(rules, plain.any_code(rng, rules), Source.SEEDED, NOW)
    return game, play(game, plain.any_code(rng, rules))


def games(rules):
    rng = random.Random(repr(rules))
    return [opened(rng, rules) for _ in range(4 if rules in SMALL else 1)]


def is_secret(rules, code):
    try:
        rules.check_secret(code)
    except InvalidSecret:
        return False
    return True


@pytest.mark.parametrize("rules", SMALL)
def test_a_hint_tells_of_just_the_secrets_that_the_engine_takes_and_the_clues_fit(rules):
    rng = random.Random(repr(rules))
    every = [code for code in product(rules.values, repeat=rules.pegs) if is_secret(rules, code)]
    for count in [0, 1, 2, 3] * 3:
        clues = plain.any_clues(rng, rules, rng.choice(every), count)
        codes = [code for code in every if plain.fits(code, clues)]
        held = [[v for v in rules.values if v in place] for place in zip(*codes, strict=True)]
        known = [(place, values[0]) for place, values in enumerate(held, 1) if len(values) == 1]
        found = hint(rules, clues, limit=1000)
        assert (found.remaining, found.candidates, found.possible) == (len(codes), codes, held)
        assert [(peg.position, peg.value) for peg in found.known] == known


@pytest.mark.parametrize("strategy", Strategy)
@pytest.mark.parametrize("rules", SMALL + WITH_TREES + SAMPLED)
def test_the_engine_takes_every_guess_of_a_hint_and_of_a_replay(rules, strategy):
    for replayed, game in games(rules):
        while game.in_play:
            game = play(game, hint(rules, game.clues, strategy=strategy).suggestion.guess)
        for row in replay(rules, game.secret, strategy).guesses:
            replayed = play(replayed, row.guess)
        assert game.rows[-1].guess == replayed.rows[-1].guess == game.secret


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("rules", SMALL + WITH_TREES + SAMPLED)
def test_the_engine_takes_every_guess_of_a_computer(rules, level):
    for _, game in games(rules):
        while game.in_play and game.guesses_used < 8:
            game = play(game, computer_guess(level, rules, game.clues, str(game.secret)))


@pytest.mark.parametrize("rules", SMALL + WITH_TREES + SAMPLED)
def test_the_engine_would_have_taken_every_suggestion_of_a_review(rules):
    for again, game in games(rules):
        while game.in_play:
            game = play(game, computer_guess(Level.NORMAL, rules, game.clues, "seed"))
        for row in review(rules, game.clues):
            play(again, row.suggestion.guess)
            again = play(again, row.guess)


@pytest.mark.parametrize("rules", [*mixes(3, 3), *mixes(2, 4)])
def test_a_cost_is_against_the_best_play_that_the_rules_allow(rules):
    codes = frozenset(plain.all_codes(rules))
    for _, game in games(rules):
        [row] = review(rules, game.clues)
        took = len(codes) + sum(plain.fewest(rules, part) for part in plain.parts(codes, row.guess))
        assert row.cost == (took - plain.fewest(rules, codes)) / len(codes)


@pytest.mark.parametrize("strategy", Strategy)
def test_solve_takes_clues_that_broke_the_rules_and_suggests_a_legal_guess(strategy):
    rules = replace(NO_ZERO, consistent_guesses=True)
    clues = plain.scored((5, 0, 7, 1), (0, 1, 2, 3), (0, 1, 2, 4))
    found = solve(rules, clues, limit=1000, strategy=strategy)
    assert found.candidates == plain.candidates(rules, clues)
    assert found.suggestion.guess in found.candidates


def test_a_clue_that_only_a_leading_zero_fits_is_a_suspect():
    assert solve(NO_ZERO, [Clue((5, 6, 7, 8), 0, 0), Clue((0, 1, 2, 3), 4, 0)]).suspects == [2]


@pytest.mark.parametrize(
    ("guess", "alike"),
    [((7, 5, 5, 0), True), ((5, 5, 0, 7), False), ((0, 2, 2, 1), False), ((1, 2, 2, 3), False)],
)
def test_with_no_leading_zero_a_renaming_keeps_zero_and_the_first_place(guess, alike):
    board = Board.of(Rules(4, 10, 10, palette=Palette.DIGITS))
    model, game = [ClueRow((1, 0, 2, 2), 0, 0)], [ClueRow(guess, 0, 0)]
    assert find_renaming(board, model, game)
    assert bool(find_renaming(board._replace(leading_zero=False), model, game)) is alike


@pytest.mark.parametrize(("zero", "kinds"), [(True, 1), (False, 2)])
def test_openings_mirror_each_other_only_if_the_rules_treat_them_alike(zero, kinds):
    table = whole_table(Board.of(set_up("bulls-and-cows-3", {"leading_zero": zero})))
    assert len(set(table.mirrors.families(np.array(table.codes)))) == kinds


@pytest.mark.parametrize("rules", [*mixes(3, 3), *mixes(2, 5)])
def test_best_takes_what_a_plain_search_does_under_every_mix_of_rules(rules):
    optimum = plain.fewest(rules, frozenset(plain.all_codes(rules)))
    assert sum(play_every_code(rules, hinted(rules, Strategy.BEST))) == optimum
    assert PlainSearch(rules).optimum() == (0, optimum)
