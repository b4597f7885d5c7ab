"""Generates and validates the ids of games, matches, trials and players."""

import re
import secrets
from datetime import datetime

_ID = re.compile(r"[A-Za-z0-9_-]{1,64}")


def new_id(now: datetime) -> str:
    """Return a new id: a timestamp followed by 128 random bits.

    The timestamp keeps new rows close together in a database index, which makes inserts faster.
    """
    return f"{int(now.timestamp()):x}{secrets.token_urlsafe(16)}"


def could_be_id(text: str) -> bool:
    """Return whether `text` has the format of an id.

    Check this before a query, because some text, such as a NUL character, makes the database fail.
    """
    return _ID.fullmatch(text) is not None
