"""Small writes that share one commit, and so one sync of the disk.

PostgreSQL does this by itself. SQLite has one writer at a time, and would sync for each in turn.
"""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager
from typing import Any, TypeVar

import sqlalchemy as sa

from server.engine.refusals import Unavailable

T = TypeVar("T")
_Write = tuple[Callable[[sa.Connection], Any], Future[Any]]


class GroupCommit:
    def __init__(self, transaction: Callable[[], AbstractContextManager[sa.Connection]]) -> None:
        self._transaction = transaction
        self._waiting: deque[_Write] = deque()
        self._writer = ThreadPoolExecutor(1, "group-commit")

    def run(self, work: Callable[[sa.Connection], T]) -> T:
        """Returns once `work` is durably committed. After a rollback, it may be run again."""
        committed: Future[T] = Future()
        self._waiting.append((work, committed))
        self._writer.submit(self._commit_those_waiting)
        return committed.result()

    def _commit_those_waiting(self) -> None:
        if self._waiting:
            self._commit(self._take_all)

    def _commit(self, take: Callable[[], list[_Write]]) -> None:
        """The group is taken once the turn to write has come, so that it is as large as can be."""
        group: list[_Write] = []
        try:
            with self._transaction() as tx:
                group = take()
                results = [work(tx) for work, _ in group]
        except Exception as error:
            self._fail(group or take(), error)
        else:
            for (_, committed), result in zip(group, results, strict=True):
                committed.set_result(result)

    def _fail(self, group: list[_Write], error: Exception) -> None:
        """An outage is everyone's. Any other error is one write's, so each is tried alone."""
        for write in group:
            if len(group) == 1 or isinstance(error, Unavailable):
                write[1].set_exception(error)
            else:
                self._commit([write].copy)

    def _take_all(self) -> list[_Write]:
        return [self._waiting.popleft() for _ in range(len(self._waiting))]
