"""Rate limits by address, and the quota of trial games."""

import re
from collections.abc import Callable
from functools import lru_cache, partial
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address
from typing import TypeVar

import limits
from flask import Flask, current_app, request

from server.api.context import in_v1
from server.engine.refusals import RateLimited
from server.fairness.windows import MemoryWindows, SharedWindows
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


def rate_limited(limit: object, seconds: int, client: str = "This address") -> RateLimited:
    detail = f"{client} is over its limit of {limit}. Try again in {seconds} s."
    return RateLimited(detail, seconds)


class _Limiter:
    def __init__(self, settings: Settings) -> None:
        self._rates = limits.parse_many(settings.rate_limit) if settings.rate_limit else []
        self._settings = settings
        store = settings.rate_limit_storage
        self.windows = MemoryWindows() if store == "memory://" else SharedWindows(store)

    def check_request(self) -> None:
        """Name the request's client for the services, and charge it the cost of its route."""
        address = _name_client(self._settings)
        if not self._rates or address is None or not in_v1():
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
                seconds = rate.get_expiry() if any(paid) else pause
                # An operator checks the count of trusted proxies by the address that this names.
                raise rate_limited(rate, seconds, f"This address ({address})")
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


def _name_client(settings: Settings) -> str | None:
    """Name the request's client, or return None for one that the limits spare."""
    peer = _read_address(request.remote_addr or "")
    on_loopback = peer is not None and peer.is_loopback
    forwarded = request.environ.get("HTTP_X_FORWARDED_FOR")
    if forwarded is not None:
        # The peer of a Unix socket has no address, and is on this machine too.
        is_local = on_loopback or peer is None
        proxies = settings.trusted_proxies or int(is_local and settings.trust_local_proxy)
        # Werkzeug's ProxyFix would let a quote from the client swallow the proxies' entries.
        entries = forwarded.split(",")
        if 0 < proxies <= len(entries):
            return _name_of(_read_address(entries[-proxies].strip()))
    if on_loopback:
        return "loopback" if settings.limit_loopback or forwarded is not None else None
    return _name_of(peer)


@lru_cache(maxsize=4096)
def _read_address(text: str) -> IPv4Address | IPv6Address | None:
    """Read an IP address, without the port that some gateways add. Anything else is None."""
    with_port = _WITH_PORT.fullmatch(text)
    try:
        address = ip_address((with_port[1] or with_port[2] or "") if with_port else text)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


@lru_cache(maxsize=4096)
def _name_of(address: IPv4Address | IPv6Address | None) -> str:
    if isinstance(address, IPv6Address):
        # One subscriber has a whole /64, and could take a new address for every request.
        return str(IPv6Network((int(address), 64), strict=False))
    return str(address or "unknown")
