"""Rows as a table in a terminal, as JSON and as CSV. In each, a user's text stays text."""

import csv
import json
import sys
import unicodedata
from collections.abc import Iterable
from typing import Any

import click
from rich import box
from rich.console import Console
from rich.table import Table as Grid
from rich.text import Text

from server.engine.names import choice_key, printable
from server.store.maintenance.statistics import Table

NAME_WIDTH = 32
"""In cells. A name of wide characters takes twice as many, and so two lines."""
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "\n")
_WORDS = {"variant", "mode", "player_id", "player_name", "bot", "guest", "client", "day"}
# Short, so that a table fits 80 columns.
_HEADINGS = {
    "player_id": "id",
    "player_name": "player",
    "playing": "live",
    "resigned": "gave\nup",
    "win_rate": "win\nrate",
    "mean_guesses": "mean\nrows",
    "ranked_mean_guesses": "ranked\nmean",
    "hint_rate": "hint\nrate",
}


class Choice(click.Choice[str]):
    """An option's choices, which match as they do in the API."""

    def __init__(self, names: Iterable[str]) -> None:
        super().__init__([str(name) for name in names])

    def normalize_choice(self, choice: object, ctx: click.Context | None) -> str:
        return choice_key(str(choice))


format_option = click.option(
    "--format", "form", type=Choice(["table", "json", "csv"]), default="table", show_default=True
)


def print_json(tables: dict[str, Table]) -> None:
    click.echo(json.dumps(tables, indent=2))


def print_csv(rows: Table, columns: Iterable[str]) -> None:
    # Text is quoted, so that a spreadsheet that splits on semicolons cannot cut a name in two.
    writer = csv.DictWriter(sys.stdout, list(columns), quoting=csv.QUOTE_NONNUMERIC)
    writer.writeheader()
    writer.writerows({key: _csv_cell(value) for key, value in row.items()} for row in rows)


def _csv_cell(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    runs = unicodedata.normalize("NFKC", value).lstrip(" ").startswith(_FORMULA_STARTS)
    return "'" * runs + printable(value)


def print_grid(table: Grid) -> None:
    """Print at full width, since a line that wraps is better than a figure cut short."""
    console = Console()
    table.width = console.measure(table, options=console.options.update_width(1000)).maximum
    Console(highlight=False, width=max(console.width, table.width)).print(table, "")


def titled(title: str) -> Grid:
    return Grid(
        title=Text(printable(title), "bold"),
        title_justify="left",
        box=box.SIMPLE_HEAD,
        show_edge=False,
        padding=0,
        min_width=len(title),
    )


def grid(title: str, rows: Table, columns: list[str]) -> Grid:
    table = titled(title)
    for column in columns:
        table.add_column(
            _HEADINGS.get(column, column),
            justify="left" if column in _WORDS else "right",
            max_width=NAME_WIDTH,
            overflow="fold",
        )
    for row in rows:
        # Text, not str, or rich would read a name such as [red] as markup.
        table.add_row(*(Text(_cell(column, row[column])) for column in columns))
    return table


def _cell(column: str, value: Any) -> str:
    if value is None:
        return "-"
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return f"{value:.0%}" if column.endswith("_rate") else f"{value:.2f}"
    return f"{value:,}" if isinstance(value, int) else printable(value)
