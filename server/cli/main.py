"""The `codebreaker` command group, and the error handling that all its commands share."""

from importlib.metadata import version
from typing import Any

import click

from server.cli.agents import mcp
from server.cli.database import backup, copy, migrate, prune
from server.cli.openapi import openapi
from server.cli.players import players
from server.cli.serve import serve
from server.cli.stats import stats
from server.engine.refusals import Refusal, Unavailable
from server.settings import BadSetting
from server.store.backends.urls import UnusableDatabase
from server.store.database import cause_of


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (BadSetting, UnusableDatabase) as error:
            raise click.ClickException(str(error)) from None
        except Unavailable as error:
            cause = cause_of(error.__cause__ or error)
            raise click.ClickException(f"The database stopped answering: {cause}") from None
        except Refusal as error:
            raise click.ClickException(error.detail) from None


@click.group(
    cls=_Commands, commands=[serve, migrate, openapi, stats, players, backup, copy, prune, mcp]
)
@click.version_option(version("codebreaker-server"))
def main() -> None:
    """A server for Mastermind and Bulls and Cows.

    CODEBREAKER_DATABASE_URL names the database; the default is sqlite:///codebreaker.db.
    """
