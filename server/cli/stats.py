"""The `codebreaker stats` command, which prints statistics as tables, JSON or CSV."""

import json
import sys
from datetime import date

import click

from server import clock
from server.cli.database import configured_database
from server.cli.formats import LenientChoice, format_option, print_csv, print_json
from server.engine.modes import Mode
from server.engine.refusals import quote
from server.engine.variants import VARIANT_NAMES
from server.services.admin import statistics
from server.services.exports import StandingsLine, standings_file
from server.store.database import Database
from server.store.maintenance.statistics import COLUMNS, Filters, Table


@click.command()
@click.option(
    "--variant",
    type=LenientChoice(VARIANT_NAMES),
    multiple=True,
    help="Only this variant. Repeatable.",
)
@click.option("--mode", type=LenientChoice(Mode), multiple=True, help="Only this mode. Repeatable.")
@click.option(
    "--date",
    "day",
    type=clock.read_day,
    metavar="DAY",
    help="Only games begun that UTC day: YYYY-MM-DD or today.",
)
@click.option(
    "--since", type=clock.read_day, metavar="DAY", help="Only games begun that day or later."
)
@click.option(
    "--until", type=clock.read_day, metavar="DAY", help="Only games begun that day or earlier."
)
@click.option("--contest", metavar="ID", help="Show this contest's standings instead.")
@format_option
def stats(
    variant: tuple[str, ...],
    mode: tuple[str, ...],
    day: date | None,
    since: date | None,
    until: date | None,
    contest: str | None,
    form: str,
) -> None:
    """Show statistics about the games played.

    The report covers results by variant and mode, guesses needed to win, refused guesses, and
    activity by day, by client app and by player. The activity tables leave out trials unless you
    pass --mode trial, but they do count games played in contests.

    With --contest, it shows that contest's standings, as the contest's maker sees them.
    """
    if contest is not None:
        if variant or mode or day or since or until:
            raise click.UsageError("--contest shows a whole contest, and takes no other filter.")
        _print_contest(contest.strip(), form)
        return
    if day and (since or until):
        raise click.UsageError("Give --date, or --since and --until, but not both.")
    if since and until and since > until:
        raise click.UsageError(f"--since {since} is after --until {until}.")
    filters = Filters(variant, mode, day or since, day or until)
    with configured_database() as db:
        tables = statistics.report(db, filters)
    if not tables["variants"]:
        # With JSON or CSV output, keep this message out of the data.
        click.echo(_nothing_found(db, filters), err=form != "table")
    if form == "json":
        print_json(tables)
    elif form == "csv":
        _print_sheet(tables)
    elif tables["variants"]:
        # Imported here, so that other commands start without loading rich.
        from server.cli import grids

        grids.print_statistics(tables)


def _print_contest(contest_id: str, form: str) -> None:
    with configured_database() as db:
        rows = statistics.standings(db, contest_id)
    if not rows:
        why = f"{db.name} has no contest {quote(contest_id, 64)}, or nobody has entered it."
        click.echo(f"No entries: {why}", err=form != "table")
    lines = [StandingsLine(*(row[name] for name in StandingsLine._fields)) for row in rows]
    if form == "csv":
        # Write bytes, so that the file is the maker's standings.csv whatever the locale is.
        sys.stdout.buffer.writelines(standings_file(lines))
    elif form == "json":
        entries = [it._asdict() | {"metadata": json.loads(it.metadata or "{}")} for it in lines]
        print_json({"standings": entries})
    elif rows:
        from server.cli import grids

        grids.print_standings(rows)


def _print_sheet(tables: dict[str, Table]) -> None:
    """Print all the tables as one CSV, whose first column names each row's table."""
    columns = dict.fromkeys(column for names in COLUMNS.values() for column in names)
    # `guests` comes last, so that the other columns stay where a spreadsheet expects them.
    columns["guests"] = columns.pop("guests")
    rows = [{"table": name} | row for name, its_rows in tables.items() for row in its_rows]
    print_csv(rows, ["table", *columns])


def _nothing_found(db: Database, filters: Filters) -> str:
    if db.file and not db.file.exists():
        return f"No games: {db.name} does not exist. Set CODEBREAKER_DATABASE_URL to read another."
    return f"No games in {db.name}{' yet' if filters == Filters() else ' match those filters'}."
