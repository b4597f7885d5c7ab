"""Rate limits by address, and the quota of trial games."""

import contextlib
import ipaddress
import math
import time
from functools import lru_cache

import limits
from flask import Flask, Response, current_app, request
from flask_limiter import Limiter, RateLimitExceeded
from limits.errors import StorageError

from server.api.context import in_v1
from server.api.problems import refuse
from server.engine.refusals import RateLimited
from server.settings import Settings

COSTS = {
    "games.take_hint": 10,
    "solver.solve": 30,
    "solver.replay_game": 30,
    "solver.review_game": 30,
    "trials.guess_in_batch": 30,
    "trials.create_trial": 50,
    "players.create_player": 100,
}
"""How many requests a costly call counts as."""
TRIAL_GAMES = limits.parse("100000/hour")

_EXTENSION = "codebreaker.limits"
# With no timeout, a silent store would hold up every request. After one, the count is in memory.
_STORE_OPTIONS = {"socket_timeout": 0.25, "socket_connect_timeout": 0.25, "wrap_exceptions": True}


def rate_limited(limit: object, seconds: int) -> RateLimited:
    detail = f"This address is over its limit of {limit}. Try again in {seconds} s."
    return RateLimited(detail, seconds)


class _Limits:
    def __init__(self, app: Flask, rate: str, settings: Settings) -> None:
        self._limit_loopback = settings.limit_loopback
        self._dearest = min(limit.amount for limit in limits.parse_many(rate))
        self._limiter = Limiter(
            _client,
            application_limits=[rate],
            application_limits_cost=self._cost,
            # Unlike a fixed window, this one charges nothing for a call that it refuses.
            strategy="moving-window",
            storage_uri=settings.rate_limit_storage,
            storage_options=_STORE_OPTIONS,  # type: ignore[arg-type]
            in_memory_fallback_enabled=True,
            swallow_errors=True,
            # The default is the endpoint, which would let requests for no route go uncounted.
            request_identifier=lambda: "v1",
        )
        # Listed beforehand, it adds no hooks of its own. Those took an eighth of a guess's time
        # even for a client that is exempt, and only the first has anything to do here.
        app.extensions["limiter"] = {self._limiter}
        self._limiter.init_app(app)
        app.before_request(self._check)
        app.register_error_handler(RateLimitExceeded, self._refuse)

    def charge_trial(self, games: int) -> None:
        if self._is_exempt():
            return
        with contextlib.suppress(StorageError):
            window, key = self._limiter.limiter, ("trial-games", _client())
            if not window.hit(TRIAL_GAMES, *key, cost=games):
                quota = f"{TRIAL_GAMES.amount:,} trial games an hour"
                raise rate_limited(quota, TRIAL_GAMES.get_expiry())

    def _check(self) -> None:
        if not self._is_exempt():
            self._limiter._check_request_limit()

    def _is_exempt(self) -> bool:
        return (not self._limit_loopback and _client() == "loopback") or not in_v1()

    def _cost(self) -> int:
        """Never more than the whole limit, or the call could never be made."""
        return min(COSTS.get(request.endpoint or "", 1), self._dearest)

    def _refuse(self, error: RateLimitExceeded) -> Response:
        """The store knows when one request will fit. Only a whole window is sure for a dear one."""
        seconds = error.limit.limit.get_expiry()
        with contextlib.suppress(StorageError):
            if self._cost() == 1 and (breached := self._limiter.current_limit):
                seconds = max(1, math.ceil(breached.window[0] - time.time()))
        return refuse(rate_limited(error.limit.limit, seconds))


def install(app: Flask, settings: Settings) -> None:
    if settings.rate_limit:
        app.extensions[_EXTENSION] = _Limits(app, settings.rate_limit, settings)


def charge_trial(games: int) -> None:
    if installed := current_app.extensions.get(_EXTENSION):
        installed.charge_trial(games)


def _client() -> str:
    return _client_at(request.remote_addr or "")


@lru_cache(maxsize=4096)
def _client_at(text: str) -> str:
    try:
        address = ipaddress.ip_address(text)
    except ValueError:
        return "unknown"
    address = getattr(address, "ipv4_mapped", None) or address
    if address.is_loopback:
        return "loopback"
    if address.version == 6:
        # One subscriber has a whole /64, and could take a new address for every request.
        return str(ipaddress.IPv6Network((int(address), 64), strict=False))
    return str(address)
