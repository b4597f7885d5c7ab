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
        error = committed.exception()
        if error is None or isinstance(error, Unavailable):
            return committed.result()
        # An outage is everyone's. Any other error is one write's, so each is tried alone.
        with self._transaction() as tx:
            return work(tx)

    def _commit_those_waiting(self) -> None:
        if not self._waiting:
            return
        group: list[_Write] = []
        try:
            with self._transaction() as tx:
                group = self._take_all()
                results = [work(tx) for work, _ in group]
        except Exception as error:
            for _, committed in group or self._take_all():
                committed.set_exception(error)
        else:
            for (_, committed), result in zip(group, results, strict=True):
                committed.set_result(result)

    def _take_all(self) -> list[_Write]:
        return [self._waiting.popleft() for _ in range(len(self._waiting))]
