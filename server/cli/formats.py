"""Print rows as JSON or CSV, escaping users' text so that it cannot run as a formula or code."""

import csv
import json
import sys
import unicodedata
from collections.abc import Iterable
from typing import Any

import click

from server.engine.names import choice_key, printable
from server.store.maintenance.statistics import Table

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "\n")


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
    # Quote all text, so that a spreadsheet that splits on semicolons keeps a name in one cell.
    writer = csv.DictWriter(sys.stdout, list(columns), quoting=csv.QUOTE_NONNUMERIC)
    writer.writeheader()
    writer.writerows({key: _csv_cell(value) for key, value in row.items()} for row in rows)


def _csv_cell(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    is_formula = unicodedata.normalize("NFKC", value).lstrip(" ").startswith(_FORMULA_STARTS)
    return "'" * is_formula + printable(value)
