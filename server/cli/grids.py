"""Print tables and histograms in a terminal. Import this lazily, because rich is slow to load."""

from itertools import groupby
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table as Grid
from rich.text import Text

from server.engine.contest import RankBy
from server.engine.names import printable
from server.store.maintenance.statistics import COLUMNS, Table

NAME_WIDTH = 32
"""The widest a column may be, in terminal cells. A name in double-width characters may wrap."""
BAR_WIDTH = 40
DAYS_SHOWN = 14
_FIGURES = ["games", "won", "win_rate", "mean_guesses", "hint_rate"]
_TEXT = {"variant", "mode", "player_id", "player_name", "bot", "guest", "client", "day", "code"}
_TEXT |= {"name", "ticket_name"}
_SCORES = {"adjusted_score", "adjusted_error", "score", "standard_error"}
# Short column headings, so that a table fits a terminal that is 80 characters wide.
_HEADINGS = {
    "player_id": "id",
    "player_name": "player",
    "playing": "live",
    "resigned": "gave\nup",
    "win_rate": "win\nrate",
    "mean_guesses": "mean\nrows",
    "ranked_mean_guesses": "ranked\nmean",
    "hint_rate": "hint\nrate",
    "ticket_name": "ticket\nname",
    "attempt": "try",
    "adjusted_score": "adjusted\nscore",
    "adjusted_error": "error",
    "standard_error": "error",
}


def _print(table: Grid) -> None:
    """Print a table at its full width, so that a narrow terminal never truncates a number."""
    console = Console()
    table.width = console.measure(table, options=console.options.update_width(1000)).maximum
    Console(highlight=False, width=max(console.width, table.width)).print(table, "")


def _titled(title: str) -> Grid:
    return Grid(
        title=Text(printable(title), "bold"),
        title_justify="left",
        box=box.SIMPLE_HEAD,
        show_edge=False,
        padding=0,
        min_width=len(title),
    )


def print_rows(title: str, rows: Table, columns: list[str]) -> None:
    table = _titled(title)
    for column in columns:
        table.add_column(
            _HEADINGS.get(column, column),
            justify="left" if column in _TEXT else "right",
            max_width=NAME_WIDTH,
            overflow="fold",
        )
    for row in rows:
        # Wrap each cell in `Text`. Given a str, rich would treat a name such as [red] as markup.
        table.add_row(*(Text(_cell(column, row[column])) for column in columns))
    _print(table)


def _cell(column: str, value: Any) -> str:
    if value is None:
        return "-"
    if isinstance(value, bool):
        return "yes" if value else "no"
    if column in _SCORES:
        return f"{value:.4f}"  # With fewer places, entries with different ranks would look tied.
    if isinstance(value, float):
        return f"{value:.0%}" if column.endswith("_rate") else f"{value:.2f}"
    return f"{value:,}" if isinstance(value, int) else printable(value)


def print_statistics(tables: dict[str, Table]) -> None:
    print_rows("Games", tables["variants"], COLUMNS["variants"])
    for kind, bars in groupby(tables["histogram"], lambda bar: (bar["variant"], bar["mode"])):
        _print_histogram(f"Guesses to win: {', '.join(kind)}", list(bars))
    if refusals := tables["refusals"]:
        print_rows("Refused guesses", refusals, COLUMNS["refusals"])
    if days := tables["days"][-DAYS_SHOWN:]:
        print_rows("The latest days with play", days, ["day", "players", "guests", *_FIGURES])
        print_rows("Top clients", tables["clients"], ["client", *_FIGURES])
    if players := tables["top_players"]:
        print_rows("Most active players", players, ["player_name", "bot", "guest", *_FIGURES])


def print_standings(rows: Table) -> None:
    """Print a contest's entries, with the score that ranks them and that score's error."""
    best = rows[0]
    title = f"{best['contest_label'] or 'Standings'}, ranked by {best['rank_by']}"
    tickets = ["ticket", "ticket_name"] if best["ticket"] else []
    error = "adjusted_error" if best["rank_by"] == RankBy.ADJUSTED_SCORE else "standard_error"
    figures = [best["rank_by"], error, "won", "playing", "refusals"]
    print_rows(title, rows, ["rank", "name", *tickets, "attempt", *figures])


def _print_histogram(title: str, bars: Table) -> None:
    table = _titled(title)
    table.add_column("guesses", justify="right")
    table.add_column("games", justify="right")
    table.add_column("", width=BAR_WIDTH)
    block = "#" if Console().options.ascii_only else "█"
    tallest = max(bar["games"] for bar in bars)
    for bar in bars:
        length = max(1, round(BAR_WIDTH * bar["games"] / tallest))
        table.add_row(str(bar["guesses"]), f"{bar['games']:,}", Text(block * length, "cyan"))
    _print(table)
