"""Idempotency keys: carrying out a request only once, however often it is retried.

The first reply is stored in the same transaction as the request's own writes, so either both are
saved or neither is. The reply may hold a token, so it is encrypted with the idempotency key, and
the key itself is not stored.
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
"""How long a retry waits for the original request, if that is still running in the same worker."""
_SALT_BYTES = 16

T = TypeVar("T")

_guard = threading.Lock()
_under_way: "WeakValueDictionary[str, threading.Lock]" = WeakValueDictionary()


class Kept(NamedTuple):
    """The part of an HTTP response that is stored, to answer a retry of the same request.

    It has the status, the `Location` header, and the body's secret fields, such as tokens, which
    cannot be looked up later. A retry reads the rest of the body again from `location`.
    """

    status: int
    location: str | None
    fields: Any


@dataclass(frozen=True, repr=False)
class Attempt:
    """One attempt at a request with an idempotency key.

    Keys are scoped to the caller's `token`, so two callers can use the same `key`.
    """

    token: str
    key: str
    request: Any
    """The request's path and body."""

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
        """Encrypt or decrypt `data`, by XOR with a keystream made from the token, key and salt."""
        pad = self._derive(b"pad" + salt, len(data))
        return (int.from_bytes(data) ^ int.from_bytes(pad)).to_bytes(len(data))

    def _derive(self, purpose: bytes, size: int) -> bytes:
        return hashlib.shake_256(f"{self.token} {self.key} ".encode() + purpose).digest(size)


def retry_id(token: str, key: str, guesses: object) -> str:
    """Return an id that is the same for a request that makes guesses and for its retries.

    The id is a hash of the token, the idempotency key and the guesses. The server does not count a
    retried invalid guess as a second mistake. If the guesses were not in the hash, a client could
    reuse one key to make many different invalid guesses that were never counted.
    """
    return hashlib.shake_256(f"{token} {key} {guesses!r}".encode()).hexdigest(8)


def earlier_reply(db: Database, attempt: Attempt) -> Kept | None:
    sealed = replies.load(db, attempt.key_hash, clock.now())
    return attempt.unseal(sealed) if sealed else None


def once(
    db: Database, attempt: Attempt, answer: Callable[[], T], keep: Callable[[T], Kept]
) -> T | Kept:
    """Carry out a request that has an idempotency key, unless it was already carried out.

    The first time, call `answer` to run the request, store the part of its response that the
    function `keep` returns, and return the response. For a retry, return the stored part.
    """
    with _guard:
        turn = _under_way.setdefault(attempt.key_hash, threading.Lock())
    if not turn.acquire(timeout=WAIT_SECONDS):
        raise in_progress()
    try:
        return earlier_reply(db, attempt) or _answer_and_keep(db, attempt, answer, keep)
    except Unavailable:
        raise
    except Refusal:
        # The same request may have just succeeded in another worker, and so taken the key, the name
        # or the seat. If so, return its reply instead of this error.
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
