"""Pages of a list that runs from newest to oldest."""

from datetime import datetime
from typing import Any, NamedTuple, TypeVar

import sqlalchemy as sa

Query = TypeVar("Query", bound=sa.Select[*tuple[Any, ...]])


class Span(NamedTuple):
    """Which part of a list to read: so many things, from after the one with this time and id."""

    after: tuple[datetime, str] | None
    limit: int

    def of(self, table: sa.FromClause, query: Query) -> Query:
        """Narrow a query of `table` to this part."""
        if self.after:
            query = query.where(sa.tuple_(table.c.created_at, table.c.id) < self.after)
        return query.order_by(table.c.created_at.desc(), table.c.id.desc()).limit(self.limit)
