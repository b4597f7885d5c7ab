"""Print rows as JSON or CSV, escaping users' text so that it cannot run as a formula or code."""

import json
import sys
from collections.abc import Iterable

import click

from server.engine.names import choice_key
from server.services.spreadsheets import to_csv
from server.store.maintenance.statistics import Table


class LenientChoice(click.Choice[str]):
    """A `click.Choice` that accepts the same alternative spellings as the API does."""

    def __init__(self, names: Iterable[str]) -> None:
        super().__init__([str(name) for name in names])

    def normalize_choice(self, choice: object, ctx: click.Context | None) -> str:
        return choice_key(str(choice))


format_option = click.option(
    "--format",
    "form",
    type=LenientChoice(["table", "json", "csv"]),
    default="table",
    show_default=True,
)


def print_json(tables: dict[str, Table]) -> None:
    click.echo(json.dumps(tables, indent=2))


def print_csv(rows: Table, columns: Iterable[str]) -> None:
    names = list(columns)
    sys.stdout.write(to_csv([names, *([row.get(name) for name in names] for row in rows)]))
