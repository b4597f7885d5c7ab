import random
from statistics import mean

import pytest

from benchmarks.solver_totals import play_every_code
from server.engine.dealing import deal
from server.engine.match.seats import Level
from server.engine.rules import Blanks, Rules
from server.engine.scoring import Clue, score
from server.engine.variants import set_up
from server.solver.computers import computer_guess


def crack(level, rules, secret, clues=(), seed="seed"):
    """Return the clues of a game, up to its win or its 50th row. Each guess must be legal."""
    clues = list(clues)
    while len(clues) < 50 and not (clues and clues[-1].guess == secret):
        guess = computer_guess(level, rules, clues, seed)
        rules.check_guess(guess, last_row=True)
        assert guess not in [clue.guess for clue in clues]
        heeded = {Level.EASY: clues[-1:], Level.NORMAL: clues, Level.BEST: []}[level]
        assert all(score(guess, clue.guess) == clue[1:] for clue in heeded)
        clues.append(Clue(guess, *score(secret, guess)))
    return clues


def test_over_50_classic_codes_the_levels_are_in_order():
    rules = set_up("classic", {"max_guesses": 50})
    secrets = deal(rules, 50, "levels")
    easy, normal, best = (mean(len(crack(each, rules, code)) for code in secrets) for each in Level)
    assert easy > normal > best


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize(
    "rules",
    [
        set_up("easy"),
        set_up("bulls-and-cows-3"),
        Rules(3, 3, 9, 2, blanks=Blanks.COLOR),
        Rules(2, 2, 4),
    ],
)
def test_a_guess_is_legal_and_follows_from_the_seed_and_scores_after_any_teammates_row(
    level, rules
):
    chance = random.Random(1)
    for secret in deal(rules, 8, "legal"):
        teammate = (None, *chance.sample(rules.values[:-1], rules.pegs - 1))
        first = [Clue(teammate, *score(secret, teammate))] if teammate != secret else []
        assert crack(level, rules, secret, first) == crack(level, rules, secret, first)


@pytest.mark.parametrize("secret", [(4, 4, 2, 1), (1, 1, 1, 1), (1, 2, 3, 4)])
def test_no_code_always_takes_the_best_computer_long(secret):
    games = (crack(Level.BEST, set_up("classic"), secret, seed=str(game)) for game in range(200))
    assert mean(map(len, games)) < 4.9


@pytest.mark.parametrize(("rows", "total", "longest"), [(10, 5625, 6), (5, 5626, 5)])
def test_with_its_own_colours_and_places_the_best_computer_is_still_optimal(rows, total, longest):
    rules = set_up("classic", {"max_guesses": rows})
    lengths = list(
        play_every_code(rules, lambda clues, _: computer_guess(Level.BEST, rules, clues, "seed"))
    )
    assert (sum(lengths), max(lengths)) == (total, longest)


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("name", ["classic", "bulls-and-cows-no-leading-zero"])
def test_over_many_games_an_opening_has_each_value_but_zero_in_every_place(name, level):
    rules = set_up(name)
    openings = [computer_guess(level, rules, [], str(game)) for game in range(120)]
    places = [set(place) for place in zip(*openings, strict=True)]
    assert 0 not in places[0]
    assert all(place >= set(rules.values) - {0} for place in places)
