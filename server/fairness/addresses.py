"""Find a request's client IP address, from the connection or from a trusted proxy's header."""

import re
from collections.abc import Mapping
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address

from server.settings import Settings

LOOPBACK = "loopback"
_UNKNOWN = "unknown"
_WITH_PORT = re.compile(r"\[(.*)\](?::\d+)?|([\d.]+):\d+")
_PORT = re.compile(r":\d*$")
_PROXY_HEADERS = (
    "HTTP_FORWARDED",
    "HTTP_X_REAL_IP",
    "HTTP_X_FORWARDED_HOST",
    "HTTP_X_FORWARDED_PROTO",
    "HTTP_VIA",
)


def client_of(environ: Mapping[str, str], settings: Settings) -> str | None:
    """Return the address that a request is rate limited under, or None if it is exempt."""
    peer = _name(environ.get("REMOTE_ADDR", ""), peer=True)
    forwarded = environ.get("HTTP_X_FORWARDED_FOR")
    if forwarded is None:
        is_spared = peer == LOOPBACK and not settings.limit_loopback and _is_direct(environ)
        return None if is_spared else peer
    # The peer of a Unix socket has no address, and is on this machine too.
    is_local = peer in (LOOPBACK, _UNKNOWN)
    proxies = settings.trusted_proxies or int(is_local and settings.trust_local_proxy)
    # Split by hand: with Werkzeug's ProxyFix, a client's open quote would hide later entries.
    entries = forwarded.split(",")
    return _name(entries[-proxies].strip()) if 0 < proxies <= len(entries) else peer


def _is_direct(environ: Mapping[str, str]) -> bool:
    """Return whether a local request has no proxy headers and a loopback `Host` header.

    Only the presence of a proxy header is checked. Its value may have been forged by a client.
    """
    is_proxied = not environ.keys().isdisjoint(_PROXY_HEADERS)
    return not is_proxied and _is_loopback_host(environ.get("HTTP_HOST", "localhost"))


@lru_cache(maxsize=64)
def _is_loopback_host(host: str) -> bool:
    return _PORT.sub("", host).lower() == "localhost" or _name(host, peer=True) == LOOPBACK


@lru_cache(maxsize=4096)
def _name(text: str, *, peer: bool = False) -> str:
    """Normalize an IP address into a rate-limit key: drop any port, and group IPv6 by /64."""
    with_port = _WITH_PORT.fullmatch(text)
    address: IPv4Address | IPv6Address
    try:
        address = ip_address((with_port[1] or with_port[2] or "") if with_port else text)
    except ValueError:
        return _UNKNOWN
    address = getattr(address, "ipv4_mapped", None) or address
    if peer and address.is_loopback:
        return LOOPBACK
    # One subscriber has a whole /64 of IPv6, and could take a new address for every request.
    return str(IPv6Network((int(address), 64), strict=False) if address.version == 6 else address)
