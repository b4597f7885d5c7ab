"""Pages of a list. To clients a cursor is opaque."""

import re
from collections.abc import Callable, Sequence
from datetime import UTC, datetime, timedelta
from typing import Generic, NamedTuple, TypeVar

from marshmallow import fields

from server.api.inputs import QueryWhole, Text
from server.api.outputs import about
from server.engine.game import Game
from server.engine.ids import could_be_id

T = TypeVar("T")

DEFAULT_SIZE = 20
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_TICK = timedelta(microseconds=1)
_NOT_A_CURSOR = "Must be a next_cursor that this route gave."


class Page(NamedTuple, Generic[T]):
    items: Sequence[T]
    next_cursor: str | None


def page_of(
    fetch: Callable[[int], Sequence[T]], size: int, cursor_after: Callable[[T], str]
) -> Page[T]:
    """Fetches one item too many, to learn whether another page follows."""
    items = fetch(size + 1)
    return Page(items[:size], cursor_after(items[size - 1]) if len(items) > size else None)


def size_field() -> QueryWhole:
    return QueryWhole(1, 100, f"The size of the page. The default is {DEFAULT_SIZE}.")


def next_cursor_field() -> fields.String:
    return fields.String(**about("The `cursor` of the next page; null on the last.", null=True))


class _Cursor(Text):
    def __init__(self) -> None:
        super().__init__("The `next_cursor` of the page before. By default, the first page.")


class OffsetCursor(_Cursor):
    @staticmethod
    def write(offset: int) -> str:
        return f"p{offset}"

    def read(self, value: str) -> int:
        if not re.fullmatch(r"p[0-9]{1,9}", value):
            raise ValueError(_NOT_A_CURSOR)
        return int(value[1:])


class GameCursor(_Cursor):
    """A place in time, so that games made meanwhile do not shift the pages."""

    @staticmethod
    def write(game: Game) -> str:
        return f"{(game.created_at - _EPOCH) // _TICK}.{game.id}"

    def read(self, value: str) -> tuple[datetime, str]:
        ticks, _, game_id = value.partition(".")
        if not re.fullmatch(r"[0-9]{1,17}", ticks) or not could_be_id(game_id):
            raise ValueError(_NOT_A_CURSOR)
        return _EPOCH + int(ticks) * _TICK, game_id
