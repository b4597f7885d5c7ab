"""Settings, read once from the environment."""

import os
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

import limits

DEFAULT_RATE_LIMIT = "3000/minute"
_ON = {"on", "1", "true", "yes"}
_OFF = {"off", "0", "false", "no"}


class BadSetting(Exception):
    """One line for an operator. It never repeats a URL, which may hold a password."""


@dataclass(frozen=True, repr=False)
class Settings:
    database_url: str = "sqlite:///codebreaker.db"
    cors_origins: frozenset[str] = frozenset({"*"})
    rate_limit: str | None = DEFAULT_RATE_LIMIT
    limit_loopback: bool = False
    rate_limit_storage: str = "memory://"
    trusted_proxies: int = 0
    metrics: bool = False
    path_prefix: str = ""
    trust_local_proxy: bool = True
    """With no `trusted_proxies`, whether a proxy on this machine may name its client."""

    @classmethod
    def read(cls, environ: Mapping[str, str] = os.environ) -> "Settings":
        """A variable that is empty counts as not set."""
        found: dict[str, Any] = {}
        for field, parse in _PARSERS.items():
            variable = f"CODEBREAKER_{field.upper()}"
            if text := environ.get(variable, "").strip():
                try:
                    found[field] = parse(text)
                except ValueError as error:
                    raise BadSetting(f"{variable} {error}.") from None
        if url := environ.get("DATABASE_URL", "").strip():
            found.setdefault("database_url", url)
        prefix = environ.get("SCRIPT_NAME", "").strip().rstrip("/")
        if not is_prefix(prefix):
            raise BadSetting("SCRIPT_NAME must be a path such as /games.")
        return cls(
            **found,
            limit_loopback="rate_limit" in found,
            trust_local_proxy="trusted_proxies" not in found,
            path_prefix=prefix,
        )


def is_prefix(text: str) -> bool:
    """Say whether this is a plain path, which needs no escaping and cannot lead to another host."""
    return len(text) <= 200 and bool(re.fullmatch(r"(/[\w~-][\w.~-]*)*", text, re.ASCII))


def _origins(text: str) -> frozenset[str]:
    origins = frozenset(origin.lower().rstrip("/") for origin in text.replace(",", " ").split())
    for origin in origins or {text}:
        if not re.fullmatch(r"\*|null|[a-z][a-z0-9+.-]*://[a-z0-9.:\[\]_-]+", origin):
            raise ValueError(f"must be * or origins such as https://example.com, not {origin!r}")
    # A browser leaves its scheme's default port out of `Origin`.
    return frozenset(re.sub(r"^(http://.+):80$|^(https://.+):443$", r"\1\2", o) for o in origins)


def _rate_limit(text: str) -> str | None:
    if text.lower() in _OFF:
        return None
    try:
        sizes = [min(limit.amount, limit.get_expiry()) for limit in limits.parse_many(text)]
    except ValueError:
        sizes = [0]
    if min(sizes) < 1:
        raise ValueError(f"must be off or a rate such as {DEFAULT_RATE_LIMIT}, not {text!r}")
    return text


def _storage(text: str) -> str:
    if text.lower() in ("memory", "memory://"):
        return "memory://"
    with suppress(ValueError):
        if _names_a_store(text):
            return text
    raise ValueError(
        "must be memory or a URL such as redis://localhost:6379, valkey://localhost:6379"
        " or redis+unix:///run/redis.sock"
    )


def _names_a_store(text: str) -> bool:
    """Say whether this is a whole URL, of a kind that `limits` takes for Redis or Valkey."""
    scheme = re.match(r"(?:redis|valkey)(.*?)://", text)
    url = urlsplit(text)
    nodes = (urlsplit(f"//{node}") for node in url.netloc.rpartition("@")[2].split(","))
    match scheme and scheme[1]:
        case "" | "s":
            return bool(url.hostname) and url.port != 0
        case "+unix":
            return bool(url.path)
        case "+cluster":
            return all(node.hostname and node.port for node in nodes)
        case "+sentinel":
            return all(node.hostname and node.port for node in nodes) and bool(url.path.strip("/"))
    return False


def _hops(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,2}", text):
        raise ValueError(f"must be the number of proxies in front of the server, not {text!r}")
    return int(text)


def _switch(text: str) -> bool:
    if text.lower() not in _ON | _OFF:
        raise ValueError(f"must be on or off, not {text!r}")
    return text.lower() in _ON


_PARSERS: dict[str, Callable[[str], Any]] = {
    "database_url": str,
    "cors_origins": _origins,
    "rate_limit": _rate_limit,
    "rate_limit_storage": _storage,
    "trusted_proxies": _hops,
    "metrics": _switch,
}
