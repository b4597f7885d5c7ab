"""What differs between modes is in `services/modes/`, and between formats in `formats.py`.

Any other service or query asks the mode or the format what to do, and never tests which one it has.
A query may still filter rows by mode, since the database evaluates that comparison, not Python.
"""

import ast

import pytest

from tests.structure.source import syntax_trees

ENUMS = {"Mode", "Format"}


def lines_that_branch(tree):
    """List the lines where Python compares something with a member of `Mode` or `Format`."""
    in_conditions = {node for each in _conditions(tree) for node in ast.walk(each)}
    comparisons = [
        node
        for node in ast.walk(tree)
        if isinstance(node, ast.MatchValue)
        or (isinstance(node, ast.Compare) and (node in in_conditions or not _builds_sql(node)))
    ]
    return sorted({node.lineno for node in comparisons if _names_a_member(node)})


def _conditions(tree):
    """Yield each expression that Python itself takes as true or false."""
    for node in ast.walk(tree):
        if isinstance(node, ast.If | ast.IfExp | ast.While | ast.Assert):
            yield node.test
        elif isinstance(node, ast.comprehension):
            yield from node.ifs
        elif isinstance(node, ast.BoolOp):
            yield node


def _builds_sql(comparison):
    """Tell whether the left side is a column: `games.c.mode`, or `_game.mode` for `_game = x.c`."""
    owner = ast.unparse(comparison.left).rpartition(".")[0]
    is_column = owner.endswith(".c") or owner.startswith("_")
    return is_column and isinstance(comparison.ops[0], ast.Eq | ast.NotEq)


def _names_a_member(comparison):
    return any(
        isinstance(node, ast.Attribute) and ast.unparse(node.value).rpartition(".")[2] in ENUMS
        for node in ast.walk(comparison)
    )


def test_no_service_or_query_branches_on_a_mode_or_a_format():
    branches = [
        f"{path}:{line}"
        for path, tree in syntax_trees("services", "store").items()
        if not path.startswith("services/modes/")
        for line in lines_that_branch(tree)
    ]
    assert branches == []


@pytest.mark.parametrize(
    "code",
    [
        "if game.mode is Mode.DAILY: pass",
        "if _row.mode == Mode.DAILY.value: pass",
        "is_duel = match.format == formats.Format.DUEL",
        "ranked = game.mode in (Mode.SOLO, Mode.DAILY)",
        "[game for game in games if Mode.TRIAL != game.mode]",
        "match game.mode:\n    case Mode.SOLO: pass",
    ],
)
def test_the_check_finds_a_branch(code):
    assert lines_that_branch(ast.parse(code))


@pytest.mark.parametrize(
    "code", ["query.where(games.c.mode == Mode.DAILY.value)", "Game.start(mode=Mode.DAILY)"]
)
def test_the_check_allows_a_sql_filter_and_a_plain_value(code):
    assert not lines_that_branch(ast.parse(code))
