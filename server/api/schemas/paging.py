"""Cursor pagination for lists and leaderboards. Clients treat a cursor as opaque."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Any, Generic, Protocol, TypeVar

from marshmallow import fields

from server.api.schemas import inputs
from server.api.schemas.outputs import Shown
from server.api.schemas.short import str_or_null
from server.engine.ids import could_be_id
from server.store.queries.paging import Span

T = TypeVar("T")

DEFAULT_SIZE = 20
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_TICK = timedelta(microseconds=1)
_NOT_A_CURSOR = "Must be a next_cursor that this route gave."


@dataclass(frozen=True)
class Page(Generic[T]):
    """One page of a list, with the cursor of the next page (None on the last page)."""

    items: Sequence[T]
    next_cursor: str | None = None

    def shown(self, show: Callable[[T], Shown]) -> "Page[Shown]":
        """Return a copy of the page with `show` applied to each item, ready to be serialized."""
        return Page([show(item) for item in self.items], self.next_cursor)


class Dated(Protocol):
    """An item that can be listed by creation time, with its id to break ties."""

    @property
    def id(self) -> str: ...
    @property
    def created_at(self) -> datetime: ...


D = TypeVar("D", bound=Dated)


def page_of(items: Sequence[T], size: int, cursor_after: Callable[[T], str]) -> Page[T]:
    """Return the first `size` items as a page.

    Callers fetch one item more than `size`. If that extra item exists, the page gets a next cursor,
    which `cursor_after` builds from the page's last item.
    """
    return Page(items[:size], cursor_after(items[size - 1]) if len(items) > size else None)


def newest_first(fetch: Callable[[Span], Sequence[D]], query: dict[str, Any]) -> Page[D]:
    """Fetch and return one page of a list that is sorted newest first.

    `query` has the request's `cursor` and `limit`. `fetch` is a function that loads the rows of a
    `Span`, which is a starting point in the list and a number of rows.
    """
    return dated_page(fetch(span_of(query)), query)


def span_of(query: dict[str, Any]) -> Span:
    """Return the range of rows to fetch for a `PageQuery`, with one extra to detect a next page."""
    return Span(query.get("cursor"), query.get("limit", DEFAULT_SIZE) + 1)


def dated_page(items: Sequence[D], query: dict[str, Any]) -> Page[D]:
    """Build one page of a newest-first list, with the cursor of the next page if there is one.

    `items` are the rows fetched for the page, and should include one more than the query's `limit`
    if the list continues.
    """
    return page_of(items, query.get("limit", DEFAULT_SIZE), write_place)


def places_of(query: dict[str, Any], default_size: int = DEFAULT_SIZE) -> range:
    """Return the offsets (from 0) of the leaderboard entries on the page that `query` asks for.

    The range includes one extra entry, which shows whether there is a next page.
    """
    first = query.get("cursor", 0)
    return range(first, first + query.get("limit", default_size) + 1)


def board_page(entries: Sequence[T], places: range) -> Page[T]:
    """Build one page of a leaderboard, with the cursor of the next page if there is one.

    `places` is the range of offsets that was requested, and `entries` is what was found there. The
    last offset is not part of the page: an entry there only shows that there is a next page.
    """
    return page_of(entries, len(places) - 1, lambda _: f"p{places[-1]}")


def size_field(largest: int = 100, default: int = DEFAULT_SIZE) -> fields.Integer:
    return inputs.query_whole(1, largest, f"The most items per page. The default is {default}.")


def cursor_field(read: Callable[[str], object]) -> fields.String:
    """Build the `cursor` query field, which `read` parses.

    The OpenAPI spec gives the field no maximum length, because clients only send cursors back.
    """
    description = "The previous page's `next_cursor`. Omit it to get the first page."
    return inputs.text(description, read, spec={})


def next_cursor_field() -> fields.Field[Any]:
    return str_or_null("Send this as `cursor` to get the next page. Null on the last page.")


def read_offset(cursor: str) -> int:
    """Parse a leaderboard cursor such as "p20" into an offset. Raise ValueError if malformed."""
    if not re.fullmatch(r"p[0-9]{1,9}", cursor):
        raise ValueError(_NOT_A_CURSOR)
    return int(cursor[1:])


def write_place(last: Dated) -> str:
    """Encode the last item's time and id as a cursor, so that new rows do not shift the pages."""
    return f"{(last.created_at - _EPOCH) // _TICK}.{last.id}"


def read_place(cursor: str) -> tuple[datetime, str]:
    """Parse a list's cursor into a creation time and an id. Raise ValueError if malformed."""
    ticks, _, last_id = cursor.partition(".")
    if not re.fullmatch(r"[0-9]{1,17}", ticks) or not could_be_id(last_id):
        raise ValueError(_NOT_A_CURSOR)
    return _EPOCH + int(ticks) * _TICK, last_id


class PageQuery(inputs.Query):
    limit = size_field()
    cursor = cursor_field(read_place)
