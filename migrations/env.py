"""Alembic's entry point, for `codebreaker migrate` and for the `alembic` command alike."""

import logging
from contextlib import closing
from typing import Any, Literal

import sqlalchemy as sa
from alembic import context
from alembic.util import CommandError

from server.settings import BadSetting, Settings
from server.store.backends.columns import Key, Moment
from server.store.backends.urls import UnusableDatabase
from server.store.database import Database
from server.store.migrate import migrating
from server.store.models import metadata


def render_type(kind: str, item: Any, _: Any) -> str | Literal[False]:
    """Write our two column types in SQLAlchemy's terms, so that a revision imports none of ours."""
    if kind == "type" and item is Key:
        return 'sa.Text().with_variant(sa.Text(collation="C"), "postgresql")'
    if kind == "type" and item is Moment:
        return "sa.DateTime(timezone=True)"
    return False


def number_revision(_context: Any, _revision: Any, scripts: list[Any]) -> None:
    """Give a new revision the next number, unless `--rev-id` has named it."""
    if not getattr(context.config.cmd_opts, "rev_id", None):
        scripts[0].rev_id = f"{len(list(context.script.walk_revisions())) + 1:04}"


def run(connection: sa.Connection) -> None:
    context.configure(
        connection=connection,
        target_metadata=metadata,
        render_as_batch=True,
        render_item=render_type,
        process_revision_directives=number_revision,
    )
    context.run_migrations()


def run_from_the_command_line() -> None:
    if context.is_offline_mode():
        raise CommandError("--sql is not supported: the revisions must read the database.")
    logging.basicConfig(format="%(message)s")
    logging.getLogger("alembic.runtime.migration").setLevel(logging.INFO)
    logging.getLogger("alembic.autogenerate").setLevel(logging.INFO)
    try:
        with closing(Database(Settings.read().database_url)) as db, migrating(db) as connection:
            run(connection)
    except (BadSetting, UnusableDatabase) as error:
        raise CommandError(str(error)) from None


if given := context.config.attributes.get("connection"):
    run(given)
else:
    run_from_the_command_line()
