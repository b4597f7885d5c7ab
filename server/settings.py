"""Settings, read once from the environment."""

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

import limits
import marshmallow as ma
from marshmallow import fields, validate

DEFAULT_RATE_LIMIT = "3000/minute"
_PROXIES = "must be the number of proxies in front of the server"


class BadSetting(Exception):
    """An environment variable has an invalid value.

    The message is one line for the operator. It never quotes a database or Redis URL, which may
    hold a password.
    """


@dataclass(frozen=True, repr=False)
class Settings:
    """The server's configuration. Build it directly, or from environment variables with `read`.

    >>> Settings(database_url="sqlite:///games.db").rate_limit
    '3000/minute'
    >>> Settings.read({"CODEBREAKER_METRICS": "on"}).metrics
    True
    """

    database_url: str = "sqlite:///codebreaker.db"
    cors_origins: frozenset[str] = frozenset({"*"})
    rate_limit: str | None = DEFAULT_RATE_LIMIT
    limit_loopback: bool = False
    rate_limit_storage: str = "memory://"
    trusted_proxies: int = 0
    metrics: bool = False
    path_prefix: str = ""
    trust_local_proxy: bool = True
    """Whether to trust `X-Forwarded-For` from this machine when `trusted_proxies` is 0."""

    @classmethod
    def read(cls, environ: Mapping[str, str] = os.environ) -> "Settings":
        """Read the settings, or raise `BadSetting`. A variable that is empty counts as not set."""
        try:
            given = {k: v.strip() for k, v in environ.items() if v.strip()}
            found = _Variables().load(given, unknown=ma.EXCLUDE)
        except ma.ValidationError as error:
            variable, [why, *_] = next(iter(error.messages_dict.items()))
            raise BadSetting(f"{variable} {why}.") from None
        if url := found.pop("hosts_database_url", None):
            found.setdefault("database_url", url)
        return cls(
            **found,
            limit_loopback="rate_limit" in found,
            trust_local_proxy="trusted_proxies" not in found,
        )


def is_prefix(text: str) -> bool:
    """Return whether `text` is a safe URL prefix: no escaping needed, and no other host named."""
    return len(text) <= 200 and bool(re.fullmatch(r"(/[\w~-][\w.~-]*)*", text, re.ASCII))


def _origins(text: str) -> frozenset[str]:
    origins = frozenset(origin.lower().rstrip("/") for origin in text.replace(",", " ").split())
    for origin in origins or {text}:
        if not re.fullmatch(r"\*|null|[a-z][a-z0-9+.-]*://[a-z0-9.:\[\]_-]+", origin):
            raise ma.ValidationError(
                f"must be * or origins such as https://example.com, not {origin!r}"
            )
    # A browser leaves its scheme's default port out of `Origin`.
    return frozenset(re.sub(r"^(http://.+):80$|^(https://.+):443$", r"\1\2", o) for o in origins)


def _rate_limit(text: str) -> str | None:
    if text.lower() in fields.Boolean.falsy:
        return None
    try:
        sizes = [min(limit.amount, limit.get_expiry()) for limit in limits.parse_many(text)]
    except ValueError:
        sizes = [0]
    if min(sizes) < 1:
        raise ma.ValidationError(
            f"must be off or a rate such as {DEFAULT_RATE_LIMIT}, not {text!r}"
        )
    return text


def _storage(text: str) -> str:
    if text.lower() in ("memory", "memory://"):
        return "memory://"
    with suppress(ValueError):
        if _names_a_store(text):
            return text
    raise ma.ValidationError(
        "must be memory or a URL such as redis://localhost:6379, valkey://localhost:6379"
        " or redis+unix:///run/redis.sock"
    )


def _names_a_store(text: str) -> bool:
    """Return whether `text` is a complete Redis or Valkey URL that `limits` can use."""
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


def _prefix(text: str) -> str:
    if not is_prefix(text.rstrip("/")):
        raise ma.ValidationError("must be a path such as /games")
    return text.rstrip("/")


class _Variables(ma.Schema):
    database_url = fields.String()
    hosts_database_url = fields.String(data_key="DATABASE_URL")
    cors_origins = fields.Function(deserialize=_origins)
    rate_limit = fields.Function(deserialize=_rate_limit)
    rate_limit_storage = fields.Function(deserialize=_storage)
    trusted_proxies = fields.Integer(
        validate=validate.Range(0, 99, error=_PROXIES), error_messages={"invalid": _PROXIES}
    )
    metrics = fields.Boolean(pre_load=str.lower, error_messages={"invalid": "must be on or off"})
    path_prefix = fields.Function(deserialize=_prefix, data_key="SCRIPT_NAME")

    def on_bind_field(self, field_name: str, field_obj: fields.Field[Any]) -> None:
        field_obj.data_key = field_obj.data_key or f"CODEBREAKER_{field_name.upper()}"
