"""Naming the client of a request: by its address, or by the one that a trusted proxy passes on."""

import re
from collections.abc import Mapping
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address

from server.settings import Settings

LOOPBACK = "loopback"
_UNKNOWN = "unknown"
_WITH_PORT = re.compile(r"\[(.*)\](?::\d+)?|([\d.]+):\d+")


def client_of(environ: Mapping[str, str], settings: Settings) -> str | None:
    """Name a request's client, or return None for one that the limits spare."""
    peer = _name(environ.get("REMOTE_ADDR", ""), peer=True)
    forwarded = environ.get("HTTP_X_FORWARDED_FOR")
    if forwarded is None:
        return None if peer == LOOPBACK and not settings.limit_loopback else peer
    # The peer of a Unix socket has no address, and is on this machine too.
    is_local = peer in (LOOPBACK, _UNKNOWN)
    proxies = settings.trusted_proxies or int(is_local and settings.trust_local_proxy)
    # Werkzeug's ProxyFix would let a quote from the client swallow the proxies' entries.
    entries = forwarded.split(",")
    return _name(entries[-proxies].strip()) if 0 < proxies <= len(entries) else peer


@lru_cache(maxsize=4096)
def _name(text: str, *, peer: bool = False) -> str:
    """Name an IP address, without the port that some gateways add."""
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
