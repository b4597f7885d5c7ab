"""Commands that look after the database: `migrate`, `backup`, `copy` and `prune`."""

import re
import signal
import sys
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from datetime import timedelta
from pathlib import Path

import click

from server.services.admin import pruning
from server.settings import Settings
from server.store import migrate as migrations
from server.store.backends.urls import UnusableDatabase
from server.store.database import Database
from server.store.maintenance import backup as backups
from server.store.maintenance import copying

# There is no "m" unit. If a user meant months and got minutes, almost everything would be pruned.
_UNITS = {"h": "hours", "d": "days", "w": "weeks"}


@contextmanager
def configured_database() -> Iterator[Database]:
    """Open the database that the settings name, and turn its errors into readable messages."""
    with closing(Database(Settings.read().database_url)) as db, migrations.explained(db):
        yield db


def _clean_up_on_signals() -> None:
    """Treat SIGTERM and SIGHUP (unless ignored) as Ctrl-C, so that a partial copy is deleted."""
    for number in (signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, signal.default_int_handler)


@click.command()
def migrate() -> None:
    """Create the database's tables, or migrate them to this release."""
    with configured_database() as db:
        changed = migrations.migrate(db)
    click.echo(f"Migrated {db.name}." if changed else f"Nothing to do: {db.name} is up to date.")


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
def backup(file: Path) -> None:
    """Back up the SQLite database to FILE, which must not exist. The server can keep running."""
    _clean_up_on_signals()
    with configured_database() as db:
        backups.back_up(db, file)
    click.echo(f"Copied {db.name} to {click.format_filename(file)}.")


@click.command()
@click.argument("url")
@click.option(
    "--live",
    is_flag=True,
    help="Rehearse while the server is running. The copy omits anything played after it starts.",
)
def copy(url: str, live: bool) -> None:
    """Copy the database into the empty one at URL, which may be SQLite or PostgreSQL.

    Stop the server first. The command copies one snapshot and would miss later games, so without
    --live it fails if the database is in use or changes during the copy.
    """
    _clean_up_on_signals()
    try:
        target = Database(url)
    except UnusableDatabase as error:
        raise UnusableDatabase(re.sub(r"^The database URL( \(.*?\))?", "URL", str(error))) from None
    with configured_database() as db, closing(target):
        try:
            counts = copying.copy(db, target, _with_progress, live=live)
        except KeyboardInterrupt:
            raise click.ClickException(
                "Stopped. Nothing was kept, so you can run it again."
            ) from None
    copied = f"{counts['games']:,} games, and {sum(counts.values()):,} rows in all"
    click.echo(f"Copied {copied}, from {db.name} to {target.name}.")


def _with_progress(
    table: str, count: int, batches: Iterator[copying.Rows]
) -> Iterator[copying.Rows]:
    with click.progressbar(length=count, label=f"{table} ({count:,})", file=sys.stderr) as bar:
        for batch in batches:
            yield batch
            bar.update(len(batch))


def _age(text: str) -> timedelta:
    typed = re.fullmatch(r"([0-9]{1,4}) *([a-z]+)", text.strip().lower())
    unit = typed and _UNITS.get(typed[2][0])
    if not typed or not unit or not unit.startswith(typed[2]):
        raise ValueError(f"{text!r} is not an age such as 30d. The units are h, d and w.")
    return timedelta(**{unit: int(typed[1])})


@click.command()
@click.option(
    "--older-than",
    "age",
    required=True,
    type=_age,
    metavar="AGE",
    help="Prune only what has not changed for this long, such as 30d or 12h.",
)
@click.option(
    "--trials",
    is_flag=True,
    help="Also remove trials that are finished, or have an owner, a label or metadata.",
)
@click.option("--guests", is_flag=True, help="Also erase guests who have been idle for AGE.")
@click.option("--yes", is_flag=True, help="Make the changes. Without this, only report them.")
def prune(age: timedelta, trials: bool, guests: bool, yes: bool) -> None:
    """Remove abandoned games, matches and trials, and unused contests and challenges.

    This removes unfinished anonymous games and matches, matches in which no round began, and
    unfinished trials with no owner, label or metadata. It also removes the unused tickets of closed
    contests, and closed contests and challenges that nobody entered.

    Solo and daily games that belong to a player are never removed, but --guests resigns the
    unfinished games of each guest that it erases. An idle match is ended and kept, instead of
    removed, if it has a scored round, or if a round has begun and a seat belongs to a player. A
    match whose turn clock is running is left alone.
    """
    with configured_database() as db:
        if not migrations.is_in_use(db):
            click.echo(f"Nothing to prune: {db.name} has not been set up.")
            return
        counts, games = pruning.prune(db, age, all_trials=trials, dry_run=not yes)
        ended = {
            "have a scored round": pruning.end_idle_matches(db, age, dry_run=not yes),
            "a player has begun": pruning.end_unscored_matches_of_players(db, age, dry_run=not yes),
        }
        unused = pruning.prune_competitions(db, age, dry_run=not yes)
        erased = pruning.erase_idle_guests(db, age, dry_run=not yes) if guests else 0
    listed = _listed(counts)
    click.echo(f"Removed {listed}." if yes else f"Would remove {listed}. Add --yes to do it.")
    if games:
        by_mode = ", ".join(f"{mode} {count:,}" for mode, count in sorted(games.items()))
        # Scripts parse the output of --yes, so in that case print this line on standard error.
        click.echo(
            f"Games that {'left' if yes else 'will leave'} the statistics: {by_mode}.", err=yes
        )
    for which, count in ended.items():
        if count:
            done = "Ended and kept" if yes else "Would end and keep"
            click.echo(f"{done} matches that {which}: {count:,}.")
    if any(unused.values()):
        click.echo(f"{'Also removed' if yes else 'Would also remove'} {_listed(unused)}.")
    if guests:
        click.echo(f"{'Erased' if yes else 'Would erase'} guests: {erased:,}. Their games stay.")


def _listed(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{kind}: {count:,}" for kind, count in counts.items())
