"""Ids of games, matches, trials and players."""

import re
import secrets
from datetime import datetime

_ID = re.compile(r"[A-Za-z0-9_-]{1,64}")


def new_id(now: datetime) -> str:
    """128 random bits after the second of birth, which keeps new rows together in an index."""
    return f"{int(now.timestamp()):x}{secrets.token_urlsafe(16)}"


def could_be_id(text: str) -> bool:
    """Other text names nothing, and some of it (NUL, surrogates) a database cannot be asked."""
    return _ID.fullmatch(text) is not None
