"""Helpers that give a route the worker's shared resources and the current caller."""

import socket
from collections.abc import Callable
from typing import Any

from flask import Flask, current_app, g, request

from server.fairness.limiter import Limiter
from server.runtime.scheduler import Scheduler
from server.runtime.waiting_room import T, WaitingRoom
from server.services import erasure, retries
from server.services.access import Caller
from server.services.turns import take_due_turn
from server.settings import Settings
from server.store.database import Database
from server.store.queries.versions import Watchable

EXTENSION = "codebreaker"


class Resources:
    """The objects that all requests in one worker process share.

    These are the database, the rate limiter, the waiting room for long polling, and the scheduler
    of background jobs.
    """

    def __init__(self, db: Database, settings: Settings) -> None:
        self.db = db
        self.limiter = Limiter(settings)
        self.waiting_room = WaitingRoom(db)
        self.scheduler = Scheduler(db, take_due_turn, erasure.continue_due)

    def wind_down(self) -> None:
        """At shutdown, answer every long-polling request and stop the scheduler."""
        self.waiting_room.close()
        self.scheduler.stop()


def resources(app: Flask = current_app) -> Resources:
    found: Resources = app.extensions[EXTENSION]
    return found


def db() -> Database:
    return resources().db


def caller() -> Caller:
    """Return the caller that the request's bearer token identifies."""
    found: Caller = g.caller
    return found


def token() -> str:
    """Return the request's bearer token, or an empty string if it has none."""
    sent: str = g.get("token", "")
    return sent


def retry_id(guesses: object) -> str | None:
    """Return an id that is the same for a request that makes `guesses` and for its retries.

    The id is a hash of the request's token, its `Idempotency-Key` and `guesses`. It is None if the
    request has no idempotency key.
    """
    return retries.retry_id(token(), g.key, guesses) if "key" in g else None


def wait_for(
    kind: Watchable, read: Callable[[], T], query: dict[str, Any]
) -> tuple[T, dict[str, str]]:
    """Long-poll: wait until the resource that `read()` loads, such as a game, has changed.

    In `query`, `after` is the version that the client already has, and `wait` is the most seconds
    to wait.

    Return the result of `read()` and the headers to add to the response. The headers include
    `Retry-After` if the server was too full to wait, or is shutting down.
    """
    room = resources().waiting_room
    state, turned_away = room.read_after(
        kind, read, query.get("after"), query.get("wait", 0), _has_hung_up
    )
    return state, {"Retry-After": "1"} if turned_away else {}


def _has_hung_up() -> bool:
    """Return whether the client has closed its connection.

    Only gunicorn exposes the socket, so on any other server this always returns False.
    """
    if connection := request.environ.get("gunicorn.socket"):
        try:
            return not connection.recv(1, socket.MSG_PEEK | socket.MSG_DONTWAIT)
        except OSError as error:
            return isinstance(error, ConnectionError)
    return False
