"""Rows as a table in a terminal. Imported late, since rich is slow to load."""

from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table as Grid
from rich.text import Text

from server.engine.names import printable
from server.store.maintenance.statistics import Table

NAME_WIDTH = 32
"""In cells. A name of wide characters takes twice as many, and so two lines."""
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
