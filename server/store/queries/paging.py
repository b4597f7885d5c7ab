"""Keyset pagination for lists that are sorted from newest to oldest."""

from datetime import datetime
from typing import Any, NamedTuple, TypeVar

import sqlalchemy as sa

Query = TypeVar("Query", bound=sa.Select[*tuple[Any, ...]])


class Span(NamedTuple):
    """One page of a list: up to `limit` rows that follow the (created_at, id) key in `after`."""

    after: tuple[datetime, str] | None
    limit: int

    def of(self, table: sa.FromClause, query: Query) -> Query:
        """Add the filter, ordering and limit that restrict a query on `table` to this page."""
        if self.after:
            query = query.where(sa.tuple_(table.c.created_at, table.c.id) < self.after)
        return query.order_by(table.c.created_at.desc(), table.c.id.desc()).limit(self.limit)
