"""Statistics as tables in a terminal, as JSON and as CSV. In each, a name stays text."""

import csv
import json
import sys
import unicodedata
from itertools import groupby
from typing import Any

import click
from rich import box
from rich.console import Console
from rich.table import Table as Grid
from rich.text import Text

from server.engine.names import printable
from server.store.statistics import COLUMNS, Table

BAR_WIDTH = 40
NAME_WIDTH = 32
"""In cells. A name of wide characters takes twice as many, and so two lines."""
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "\n")
_WORDS = {"variant", "mode", "player_name", "bot"}
# Short, so that a table fits 80 columns.
_HEADINGS = {
    "player_name": "player",
    "playing": "live",
    "resigned": "gave\nup",
    "win_rate": "win\nrate",
    "mean_guesses": "mean\nrows",
    "ranked_mean_guesses": "ranked\nmean",
    "hint_rate": "hint\nrate",
}
_PLAYER_COLUMNS = [
    "player_name",
    "bot",
    "mode",
    "games",
    "won",
    "win_rate",
    "mean_guesses",
    "hint_rate",
]


def as_json(tables: dict[str, Table]) -> None:
    click.echo(json.dumps(tables, indent=2))


def as_csv(tables: dict[str, Table]) -> None:
    """One sheet, whose first column says which table a row is from."""
    columns = dict.fromkeys(column for names in COLUMNS.values() for column in names)
    # Text is quoted, so that a spreadsheet that splits on semicolons cannot cut a name in two.
    writer = csv.DictWriter(sys.stdout, ["table", *columns], quoting=csv.QUOTE_NONNUMERIC)
    writer.writeheader()
    for name, rows in tables.items():
        for row in rows:
            writer.writerow({"table": name} | {key: _csv_cell(value) for key, value in row.items()})


def _csv_cell(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    runs = unicodedata.normalize("NFKC", value).lstrip(" ").startswith(_FORMULA_STARTS)
    return "'" * runs + printable(value)


def as_tables(tables: dict[str, Table]) -> None:
    console = Console(highlight=False)
    if tables["variants"]:
        _print(console, _grid("Games", tables["variants"], COLUMNS["variants"]))
    for kind, bars in groupby(tables["histogram"], lambda bar: (bar["variant"], bar["mode"])):
        _print(console, _histogram(f"Guesses to win: {', '.join(kind)}", list(bars), console))
    if tables["players"]:
        _print(console, _grid("Most active players", tables["players"], _PLAYER_COLUMNS))


def _print(console: Console, grid: Grid) -> None:
    """At its full width: a line that wraps is better than a figure cut short."""
    grid.width = console.measure(grid, options=console.options.update_width(1000)).maximum
    Console(highlight=False, width=max(console.width, grid.width)).print(grid, "")


def _titled(title: str) -> Grid:
    return Grid(
        title=Text(printable(title), "bold"),
        title_justify="left",
        box=box.SIMPLE_HEAD,
        show_edge=False,
        padding=0,
        min_width=len(title),
    )


def _grid(title: str, rows: Table, columns: list[str]) -> Grid:
    grid = _titled(title)
    for column in columns:
        grid.add_column(
            _HEADINGS.get(column, column),
            justify="left" if column in _WORDS else "right",
            max_width=NAME_WIDTH,
            overflow="fold",
        )
    for row in rows:
        # Text, not str, or rich would read a name such as [red] as markup.
        grid.add_row(*(Text(_cell(column, row[column])) for column in columns))
    return grid


def _histogram(title: str, bars: Table, console: Console) -> Grid:
    grid = _titled(title)
    grid.add_column("guesses", justify="right")
    grid.add_column("games", justify="right")
    grid.add_column("", width=BAR_WIDTH)
    block = "#" if console.options.ascii_only else "█"
    tallest = max(bar["games"] for bar in bars)
    for bar in bars:
        length = max(1, round(BAR_WIDTH * bar["games"] / tallest))
        grid.add_row(str(bar["guesses"]), f"{bar['games']:,}", Text(block * length, "cyan"))
    return grid


def _cell(column: str, value: Any) -> str:
    if value is None:
        return "-"
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return f"{value:.0%}" if column.endswith("_rate") else f"{value:.2f}"
    return f"{value:,}" if isinstance(value, int) else printable(value)


FORMATS = {"table": as_tables, "json": as_json, "csv": as_csv}
