"""Refusing what does not exist."""

from typing import TypeVar

from server.engine.refusals import NotFound

T = TypeVar("T")


def missing(noun: str) -> NotFound:
    return NotFound(f"No {noun} has that id. Use the id that came back when it was created.")


def found(thing: T | None, noun: str) -> T:
    if thing is None:
        raise missing(noun)
    return thing
