"""What a handler has at hand: the process's resources, and the caller."""

from dataclasses import dataclass

from flask import Flask, current_app, g, request

from server.engine.ids import could_be_id
from server.engine.refusals import Unauthorized
from server.services import access
from server.services.access import NOBODY, Caller
from server.services.lookup import missing
from server.services.waiting import WaitingRoom
from server.store.database import Database

EXTENSION = "codebreaker"


@dataclass(frozen=True, slots=True)
class Resources:
    db: Database
    waiting_room: WaitingRoom


def resources(app: Flask = current_app) -> Resources:
    found: Resources = app.extensions[EXTENSION]
    return found


def db() -> Database:
    return resources().db


def caller() -> Caller:
    found: Caller = g.get("caller", NOBODY)
    return found


def in_v1() -> bool:
    return request.path.startswith("/v1/")


def install(app: Flask, database: Database) -> None:
    app.extensions[EXTENSION] = Resources(database, WaitingRoom(database))
    app.before_request(_identify)
    app.before_request(_check_path_ids)


def _identify() -> None:
    """A token that is sent must be good on every route, or a typo would play as nobody."""
    header = request.environ.get("HTTP_AUTHORIZATION")
    if header is None or not in_v1():
        return
    words = header.split()
    if len(words) != 2 or words[0].lower() != "bearer":
        raise Unauthorized("Send a token as 'Authorization: Bearer TOKEN', or no such header.")
    g.caller = access.identify(db(), words[1])


def _check_path_ids() -> None:
    for name, value in (request.view_args or {}).items():
        if name.endswith("_id") and not could_be_id(value):
            raise missing(name.removesuffix("_id"))
