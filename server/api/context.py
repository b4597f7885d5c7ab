"""What a handler has at hand: the process's resources, and the caller."""

import socket
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from flask import Flask, current_app, g, has_app_context, request

from server.api.schemas.inputs import MAX_TEXT
from server.engine.game import Game
from server.engine.ids import could_be_id
from server.engine.refusals import NotFound, Unauthorized, missing
from server.runtime.scheduler import Scheduler
from server.runtime.waiting_room import T, WaitingRoom
from server.services import access, clients, moves
from server.services.access import NOBODY, Caller
from server.store.database import Database
from server.store.queries.versions import Watchable

EXTENSION = "codebreaker"


@dataclass(frozen=True, slots=True)
class Resources:
    db: Database
    waiting_room: WaitingRoom
    scheduler: Scheduler | None = None

    def wind_down(self) -> None:
        """Answer those who wait, and stop the scheduler, as a server does that is stopping."""
        self.waiting_room.close()
        if self.scheduler:
            self.scheduler.stop()


def resources(app: Flask = current_app) -> Resources:
    found: Resources = app.extensions[EXTENSION]
    return found


def db() -> Database:
    return resources().db


def caller() -> Caller:
    """Return whom the request's token stands for. Outside a request, that is nobody."""
    found: Caller = g.get("caller", NOBODY) if has_app_context() else NOBODY
    return found


def token() -> str:
    """Return the request's token as it was sent, or nothing."""
    sent: str = g.get("token", "")
    return sent


def may_play(game: Game) -> bool:
    """Tell whether the caller is one who plays a game."""
    if caller() == NOBODY:  # As in the spec's examples, which have no database.
        return game.player_id is None and not game.mode_rules.played_by_seats
    return moves.may_play(db(), caller(), game)


def in_v1() -> bool:
    return request.path.startswith("/v1/")


def wait_for(
    kind: Watchable, read: Callable[[], T], query: dict[str, Any]
) -> tuple[T, dict[str, str]]:
    """Wait as a `WaitQuery` asks. Return what `read` then gives, and the headers to send."""
    room = resources().waiting_room
    state, turned_away = room.read_after(
        kind, read, query.get("after"), query.get("wait", 0), _has_hung_up
    )
    return state, {"Retry-After": "1"} if turned_away else {}


def _has_hung_up() -> bool:
    """Tell whether the client has closed its connection. Only gunicorn shows us that."""
    if connection := request.environ.get("gunicorn.socket"):
        try:
            return not connection.recv(1, socket.MSG_PEEK | socket.MSG_DONTWAIT)
        except OSError as error:
            return isinstance(error, ConnectionError)
    return False


def install(app: Flask, database: Database) -> None:
    app.extensions[EXTENSION] = Resources(database, WaitingRoom(database), Scheduler(database))
    app.before_request(lambda: start_scheduler(app))
    app.before_request(_check_request)


def start_scheduler(app: Flask) -> None:
    """Start taking due turns. A request does this, since by then any server has forked."""
    if scheduler := resources(app).scheduler:
        scheduler.start()


def _check_request() -> None:
    """Note who is calling, and answer 404 to a part of the path that can name nothing.

    Every route refuses a bad token, or else a typo would play as nobody.
    """
    sent = request.environ.get
    clients.current.set(clients.name_of(sent("HTTP_ORIGIN", ""), sent("HTTP_USER_AGENT", "")))
    header = sent("HTTP_AUTHORIZATION")
    if header is not None and in_v1():
        words = header.split()
        if len(words) != 2 or words[0].lower() != "bearer":
            raise Unauthorized("Send a token as 'Authorization: Bearer TOKEN', or no such header.")
        g.caller, g.token = access.identify(db(), words[1]), words[1]
    for name, value in (request.view_args or {}).items():
        if name.endswith("_id") and not could_be_id(str(value)):
            raise missing(name.removesuffix("_id"))
        if len(str(value)) > MAX_TEXT:
            raise NotFound(f"A part of a path may be {MAX_TEXT} characters at most.")
