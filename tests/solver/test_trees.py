import json
import random
from functools import cache

import pytest

from benchmarks.solver_totals import BEST, hinted, play_every_code
from server.engine.dealing import count_codes, nth_code
from server.engine.palettes import Palette
from server.engine.rules import Blanks, Rules
from server.engine.scoring import Clue
from server.engine.variants import set_up
from server.solver import budgets
from server.solver.board import Board, to_code, to_rows
from server.solver.hints import hint
from server.solver.search.search import Search, whole_table
from server.solver.strategies import Strategy
from server.solver.trees.stored import FOLDER, file_of, par, stored_guess
from server.solver.trees.totals import total_for
from tests.solver import plain
from tools.grow_trees import RECIPES, Grower, grow


@pytest.mark.parametrize("name", RECIPES)
def test_a_stored_tree_cracks_every_code_in_its_par_and_meets_its_target(name):
    rules = RECIPES[name].rules

    def player(clues, codes):
        if len(codes) <= 2:
            return codes[0]
        return to_code(rules, stored_guess(Board.of(rules), to_rows(rules, clues)))

    lengths = list(play_every_code(rules, player))
    assert (len(lengths), sum(lengths)) == (count_codes(rules), par(rules))
    assert sum(lengths) <= BEST[name].total
    assert max(lengths) <= BEST[name].worst


def test_every_stored_tree_has_a_recipe_and_all_fit_in_600_kb():
    files = set(FOLDER.iterdir())
    assert files == {file_of(Board.of(each.rules)) for each in RECIPES.values()}
    assert sum(file.stat().st_size for file in files) < 600_000


@pytest.mark.parametrize("name", ["classic", "no-repeats", "baseball", "classic-strict"])
def test_the_generator_grows_the_stored_tree_again(name):
    board = Board.of(set_up(name))
    assert grow(board, RECIPES[name], name)._asdict() == json.loads(file_of(board).read_text())


def test_among_equal_totals_the_generator_takes_the_smallest_worst_case():
    @cache
    def rows(rules, codes):
        """The fewest rows of any strategy with the least total."""
        return 1 + min(
            max((rows(rules, part) for part in parts), default=0)
            for parts in (plain.parts(codes, guess) for guess in plain.full_guesses(rules))
            if parts != [codes]
            and len(codes) + sum(plain.fewest(rules, part) for part in parts)
            == plain.fewest(rules, codes)
        )

    for rules in [Rules(2, 5, 10), Rules(2, 6, 10, 1), Rules(3, 3, 10), Rules(5, 2, 10)]:
        search = Search(whole_table(Board.of(rules)), width=100)
        for opening, colours in enumerate(search.guesses.tolist()):
            parts = plain.parts(plain.all_codes(rules), to_code(rules, colours))
            assert Grower(search, opening).fewest_rows() == 1 + max(rows(rules, p) for p in parts)


def test_a_wide_search_finds_the_total_of_a_plain_exhaustive_one():
    rng = random.Random(10)
    for rules in {plain.any_rules(rng, 32): None for _ in range(12)}:
        search = Search(whole_table(Board.of(rules)), width=100)
        assert search.total(search.codes) == plain.fewest(rules, frozenset(plain.all_codes(rules)))


@pytest.mark.parametrize(
    ("name", "opening"),
    [("bulls-and-cows-3", (9, 4, 7)), ("classic", (5, 6, 2, 6)), ("classic-strict", (5, 6, 2, 6))],
)
def test_an_opening_that_is_the_trees_by_other_names_keeps_to_the_tree(name, opening, monkeypatch):
    rules, best = set_up(name), hinted(set_up(name), Strategy.BEST)
    monkeypatch.setattr(budgets, "SEARCH_CODES", 0)
    lengths = play_every_code(rules, lambda clues, codes: best(clues, codes) if clues else opening)
    assert sum(lengths) == par(rules)


@pytest.mark.parametrize(
    ("rules", "opening"),
    [
        (Rules(4, 6, 6, blanks=Blanks.PARTIAL, palette=Palette.SYMBOLS), (1, 1, 2, 3)),
        (Rules(4, 6, 10, palette=Palette.DIGITS), (0, 0, 1, 2)),
        (Rules(4, 5, 10, blanks=Blanks.COLOR), (1, 1, 2, 3)),
    ],
)
def test_a_tree_serves_any_rules_with_its_board(rules, opening):
    assert par(rules) == 5625
    assert hint(rules, [], strategy=Strategy.BEST).suggestion.guess == opening


def test_a_board_with_no_tree_has_no_par():
    assert par(set_up("extreme")) is None
    assert par(set_up("classic", {"max_copies": 2})) is None
    assert par(set_up("bulls-and-cows-3", {"leading_zero": False})) is None
    assert par(set_up("bulls-and-cows", {"consistent_guesses": True})) is None


def test_another_guess_with_the_same_score_is_off_the_stored_line():
    rules = set_up("classic")
    on, off = ([Clue(guess, 1, 1)] for guess in [(1, 1, 2, 3), (1, 1, 2, 4)])
    assert stored_guess(Board.of(rules), to_rows(rules, on)) is not None
    assert stored_guess(Board.of(rules), to_rows(rules, off)) is None


@pytest.mark.parametrize(
    "variant",
    [
        "classic",
        "no-repeats",
        "easy",
        "bulls-and-cows",
        "intermediate",
        "baseball",
        "bulls-and-cows-1-9",
        "bulls-and-cows-no-leading-zero",
        "classic-strict",
    ],
)
def test_the_guesses_for_each_code_add_up_to_par(variant):
    rules = set_up(variant)
    codes = [nth_code(rules, index) for index in range(count_codes(rules))]
    assert total_for(rules, codes) == par(rules) > 0
