"""The `codebreaker players` commands, which manage players with the same services as the API."""

from collections.abc import Iterator
from contextlib import contextmanager

import click

from server.cli import formats
from server.cli.database import configured_database
from server.engine.names import clean_player_name, printable
from server.services import erasure
from server.services import players as service
from server.services.access import Caller
from server.services.admin import statistics
from server.store.database import Database
from server.store.maintenance.statistics import PLAYER_COLUMNS
from server.store.migrate import is_in_use
from server.store.queries.players import Player


@click.group()
def players() -> None:
    """Manage players. WHO is a player's name or id. For a guest, use the id.

    Put -- before a name that starts with a dash.
    """


@players.command("list")
@click.option(
    "--search", metavar="TEXT", default="", help="Only names containing TEXT, ignoring case."
)
@formats.format_option
def list_players(search: str, form: str) -> None:
    """List the players, oldest first."""
    with configured_database() as db:
        rows = statistics.players(db, search)
    if not rows:
        # With JSON or CSV output, keep this message out of the data.
        click.echo(
            f"No players in {db.name}{' match that' if search else ''}.", err=form != "table"
        )
    if form == "json":
        formats.print_json({"players": rows})
    elif form == "csv":
        formats.print_csv(rows, PLAYER_COLUMNS)
    elif rows:
        # Imported here, so that other commands start without loading rich.
        from server.cli import grids

        grids.print_rows("Players", rows, PLAYER_COLUMNS[:5])


@players.command()
@click.argument("who")
@click.argument("name", type=clean_player_name)
def rename(who: str, name: str) -> None:
    """Change the name of the player WHO to NAME."""
    with _player(who) as (db, player):
        service.rename(db, Caller(player.id), name)
    click.echo(f"Renamed {_shown(player)} to {name}.")


@players.command()
@click.argument("who")
def new_token(who: str) -> None:
    """Print a new token for a player, and revoke their old token."""
    with _player(who) as (db, player):
        click.echo(service.replace_token(db, Caller(player.id), None))


@players.command()
@click.argument("who")
@click.option("--yes", is_flag=True, help="Erase the player. Without this, only report.")
def erase(who: str, yes: bool) -> None:
    """Erase a player, as if they had deleted their account. Their games stay, with no name."""
    with _player(who) as (db, player):
        if yes:
            erasure.erase(db, Caller(player.id))
            erasure.finish(db, player.id)
    done = "Erased" if yes else "Would erase"
    what = "their name, token, labels and places on the boards"
    click.echo(f"{done} {_shown(player)}: {what}.{'' if yes else ' Add --yes to do it.'}")


@contextmanager
def _player(who: str) -> Iterator[tuple[Database, Player]]:
    with configured_database() as db:
        if not is_in_use(db):
            raise click.ClickException(f"No players: {db.name} has not been set up.")
        yield db, service.named(db, who)


def _shown(player: Player) -> str:
    return f"{printable(player.name)} (id {player.id})"
