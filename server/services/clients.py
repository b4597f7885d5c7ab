"""Which frontend or program a request came from, for the admin's statistics."""

import re
from contextvars import ContextVar

MAX_CLIENT = 64

current: ContextVar[str | None] = ContextVar("client_name", default=None)
"""What each game that the request makes stores as its `client`."""


def name_of(origin: str, user_agent: str) -> str | None:
    """Name a client by its `Origin`, or else by the first product in its `User-Agent`."""
    sent = origin.strip() or re.split(r"[/\s(]", user_agent.strip(), maxsplit=1)[0]
    return re.sub(r"[^!-~]", "", sent)[:MAX_CLIENT] or None
