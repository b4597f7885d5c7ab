"""Ids of games, matches, trials and players."""

import re
import secrets
from datetime import datetime

_ID = re.compile(r"[A-Za-z0-9_-]{1,64}")


def new_id(now: datetime) -> str:
    """Make an id of 128 random bits. It starts with the time, to keep new rows near in an index."""
    return f"{int(now.timestamp()):x}{secrets.token_urlsafe(16)}"


def could_be_id(text: str) -> bool:
    """Tell whether text has an id's form. Some other text, as with NUL, would fail in a query."""
    return _ID.fullmatch(text) is not None
