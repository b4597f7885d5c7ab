"""Rate limits by address, and the quota of trial games."""

import ipaddress
import re
from collections.abc import Callable
from functools import lru_cache, partial
from typing import TypeVar

import limits
from flask import Flask, current_app, request

from server.api.context import in_v1
from server.api.windows import MemoryWindows, SharedWindows
from server.engine.refusals import RateLimited
from server.services import shares
from server.settings import Settings

TRIAL_GAMES = limits.parse("100000/hour")

_EXTENSION = "codebreaker.limits"
_WITH_PORT = re.compile(r"\[(.*)\](?::\d+)?|([\d.]+):\d+")

View = TypeVar("View", bound=Callable[..., object])


def costs(requests: int) -> Callable[[View], View]:
    """Make a route count as several requests against the rate limit."""

    def mark(view: View) -> View:
        vars(view)["cost"] = requests
        return view

    return mark


def bulky(view: View) -> View:
    """Let an address make one call at a time to routes that may read or write thousands of rows.

    It goes above `arguments` and `response`, so that it covers their work too.
    """
    return shares.one_at_a_time(shares.BULK)(view)


def rate_limited(limit: object, seconds: int) -> RateLimited:
    detail = f"This address is over its limit of {limit}. Try again in {seconds} s."
    return RateLimited(detail, seconds)


class _Limiter:
    def __init__(self, settings: Settings) -> None:
        self._rates = limits.parse_many(settings.rate_limit) if settings.rate_limit else []
        self._limit_loopback = settings.limit_loopback
        store = settings.rate_limit_storage
        self.windows = MemoryWindows() if store == "memory://" else SharedWindows(store)

    def check_request(self) -> None:
        """Name the request's client for the services, and charge it the cost of its route."""
        address = _client_at(request.remote_addr or "")
        if not self._rates or (address == "loopback" and not self._limit_loopback) or not in_v1():
            return
        charge = partial(self._charge, address, [])
        charge(getattr(current_app.view_functions.get(request.endpoint or ""), "cost", 1))
        shares.client.set(shares.Client(address, charge))

    def _charge(self, address: str, paid: list[int], requests: int) -> None:
        """Charge part of a call. It never costs more than the whole limit, so it can be made."""
        for rate in self._rates:
            cost = min(requests, rate.amount - sum(paid))
            if cost > 0 and (pause := self.windows.hit(rate, f"v1/{address}", cost)):
                # What this call has paid stays counted, so sent again it needs that much more.
                raise rate_limited(rate, rate.get_expiry() if any(paid) else pause)
        paid.append(requests)


def install(app: Flask, settings: Settings) -> None:
    limiter = app.extensions[_EXTENSION] = _Limiter(settings)
    app.before_request(limiter.check_request)
    app.teardown_request(_forget_client)


def _forget_client(_: BaseException | None) -> None:
    shares.client.set(None)


def charge_trial(games: int) -> None:
    windows, address = current_app.extensions[_EXTENSION].windows, shares.address()
    if address and (pause := windows.hit(TRIAL_GAMES, f"trials/{address}", games)):
        raise rate_limited(f"{TRIAL_GAMES.amount:,} trial games an hour", pause)


@lru_cache(maxsize=4096)
def _client_at(text: str) -> str:
    """Name the client at an address. Some gateways add its port, which is no part of the name."""
    with_port = _WITH_PORT.fullmatch(text)
    try:
        address = ipaddress.ip_address((with_port[1] or with_port[2] or "") if with_port else text)
    except ValueError:
        return "unknown"
    address = getattr(address, "ipv4_mapped", None) or address
    if address.is_loopback:
        return "loopback"
    if address.version == 6:
        # One subscriber has a whole /64, and could take a new address for every request.
        return str(ipaddress.IPv6Network((int(address), 64), strict=False))
    return str(address)
