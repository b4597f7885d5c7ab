"""Laying statistics out: as tables in a terminal, as JSON, and as one sheet of CSV."""

from itertools import groupby

from rich.console import Console
from rich.table import Table as Grid
from rich.text import Text

from server.cli.formats import print_csv, print_json
from server.cli.grids import grid, print_grid, titled
from server.store.maintenance.statistics import COLUMNS, Table

BAR_WIDTH = 40
DAYS_SHOWN = 14
_FIGURES = ["games", "won", "win_rate", "mean_guesses", "hint_rate"]


def as_csv(tables: dict[str, Table]) -> None:
    """Print one sheet, whose first column says which table a row is from."""
    columns = dict.fromkeys(column for names in COLUMNS.values() for column in names)
    rows = [{"table": name} | row for name, its_rows in tables.items() for row in its_rows]
    print_csv(rows, ["table", *columns])


def as_tables(tables: dict[str, Table]) -> None:
    if not tables["variants"]:
        return
    print_grid(grid("Games", tables["variants"], COLUMNS["variants"]))
    for kind, bars in groupby(tables["histogram"], lambda bar: (bar["variant"], bar["mode"])):
        print_grid(_histogram(f"Guesses to win: {', '.join(kind)}", list(bars), Console()))
    if days := tables["days"][-DAYS_SHOWN:]:
        print_grid(grid("The latest days with play", days, ["day", "players", *_FIGURES]))
        print_grid(grid("Top clients", tables["clients"], ["client", *_FIGURES]))
    if players := tables["top_players"]:
        print_grid(grid("Most active players", players, ["player_name", "bot", "guest", *_FIGURES]))


def _histogram(title: str, bars: Table, console: Console) -> Grid:
    table = titled(title)
    table.add_column("guesses", justify="right")
    table.add_column("games", justify="right")
    table.add_column("", width=BAR_WIDTH)
    block = "#" if console.options.ascii_only else "█"
    tallest = max(bar["games"] for bar in bars)
    for bar in bars:
        length = max(1, round(BAR_WIDTH * bar["games"] / tallest))
        table.add_row(str(bar["guesses"]), f"{bar['games']:,}", Text(block * length, "cyan"))
    return table


FORMATS = {"table": as_tables, "json": print_json, "csv": as_csv}
