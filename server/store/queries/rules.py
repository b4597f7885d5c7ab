"""Converting `Rules` to and from the columns that store them, which several tables share."""

from collections.abc import Mapping
from dataclasses import fields
from functools import lru_cache
from operator import attrgetter, itemgetter
from typing import Any

from server.engine.palettes import Palette
from server.engine.rules import Blanks, Rules

RULE_COLUMNS = [field.name for field in fields(Rules)]
_attributes, _columns = attrgetter(*RULE_COLUMNS), itemgetter(*RULE_COLUMNS)


def rules_record(rules: Rules) -> dict[str, Any]:
    record = dict(zip(RULE_COLUMNS, _attributes(rules), strict=True))
    return record | {"blanks": rules.blanks.value, "palette": rules.palette.value}


def rules_from(row: Mapping[Any, Any]) -> Rules:
    return _rules(*_columns(row))


@lru_cache(maxsize=256)
def _rules(*columns: Any) -> Rules:
    values = dict(zip(RULE_COLUMNS, columns, strict=True))
    values |= {"blanks": Blanks(values["blanks"]), "palette": Palette(values["palette"])}
    return Rules(**values)
