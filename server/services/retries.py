"""Doing a request once, however often it is sent under one idempotency key.

The first reply is stored in the transaction of the request's own writes, so that neither is ever
there without the other. It may hold a token, so it is sealed with the key, which is not stored.
"""

import base64
import hashlib
import json
import secrets
import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar
from weakref import WeakValueDictionary

from server import clock
from server.engine.refusals import IdempotencyKeyReused, Refusal, RequestInProgress, Unavailable
from server.store.database import Database
from server.store.queries import replies

WAIT_SECONDS = 5
"""How long a copy of a request waits for one that is under way in the same worker."""
_SALT_BYTES = 16

T = TypeVar("T")

_guard = threading.Lock()
_under_way: "WeakValueDictionary[str, threading.Lock]" = WeakValueDictionary()


class Kept(NamedTuple):
    """What is kept of a reply: where its thing can be read, and the fields that cannot be."""

    status: int
    location: str | None
    fields: Any


@dataclass(frozen=True, repr=False)
class Attempt:
    """One sending of a request. A `key` is the caller's own, so it goes with their `token`."""

    token: str
    key: str
    request: Any
    """Its path and body."""

    @property
    def key_hash(self) -> str:
        return self._derive(b"name", 32).hex()

    @property
    def fingerprint(self) -> str:
        return hashlib.sha256(json.dumps(self.request, sort_keys=True).encode()).hexdigest()

    def seal(self, kept: Kept) -> str:
        salt, text = secrets.token_bytes(_SALT_BYTES), json.dumps([self.fingerprint, *kept])
        return base64.b64encode(salt + self._masked(salt, text.encode())).decode()

    def unseal(self, sealed: str) -> Kept:
        data = base64.b64decode(sealed)
        fingerprint, *kept = json.loads(self._masked(data[:_SALT_BYTES], data[_SALT_BYTES:]))
        if fingerprint != self.fingerprint:
            raise key_reused()
        return Kept(*kept)

    def _masked(self, salt: bytes, data: bytes) -> bytes:
        """XOR with a pad that is derived from the key and a fresh salt. Twice gives `data` back."""
        pad = self._derive(b"pad" + salt, len(data))
        return (int.from_bytes(data) ^ int.from_bytes(pad)).to_bytes(len(data))

    def _derive(self, purpose: bytes, size: int) -> bytes:
        return hashlib.shake_256(f"{self.token} {self.key} ".encode() + purpose).digest(size)


def retry_id(token: str, key: str, guesses: object) -> str:
    """Name a request of guesses. They count too, so that one key cannot excuse many mistakes."""
    return hashlib.shake_256(f"{token} {key} {guesses!r}".encode()).hexdigest(8)


def earlier_reply(db: Database, attempt: Attempt) -> Kept | None:
    with db.read(one_statement=True) as tx:
        sealed = replies.find(tx, attempt.key_hash, clock.now())
    return attempt.unseal(sealed) if sealed else None


def once(
    db: Database, attempt: Attempt, answer: Callable[[], T], keep: Callable[[T], Kept]
) -> T | Kept:
    """Return the `answer` to a request, or what was kept of an earlier one."""
    with _guard:
        turn = _under_way.setdefault(attempt.key_hash, threading.Lock())
    if not turn.acquire(timeout=WAIT_SECONDS):
        raise in_progress()
    try:
        return earlier_reply(db, attempt) or _answer_and_keep(db, attempt, answer, keep)
    except Unavailable:
        raise
    except Refusal:
        # A copy in another worker may have come first, and taken the key, the name or the seat.
        if kept := earlier_reply(db, attempt):
            return kept
        raise
    finally:
        turn.release()


def _answer_and_keep(
    db: Database, attempt: Attempt, answer: Callable[[], T], keep: Callable[[T], Kept]
) -> T:
    with db.single_commit():
        reply = answer()
        with db.write() as tx:
            if not replies.add(tx, attempt.key_hash, attempt.seal(keep(reply)), clock.now()):
                raise in_progress()
    return reply


def in_progress() -> RequestInProgress:
    return RequestInProgress("A request with this Idempotency-Key is under way. Send it again.")


def key_reused() -> IdempotencyKeyReused:
    return IdempotencyKeyReused(
        "This Idempotency-Key was used with another route or body. Make a new one for each request."
    )
