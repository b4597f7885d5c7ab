"""Opening the listening socket, and blocking new connections to it during shutdown."""

import contextlib
import socket
import struct
import sys
from array import array

BACKLOG = 4096
"""How many connections may wait to be accepted. The operating system's limit may be lower."""

_SO_ATTACH_FILTER = 26
# Classic BPF over a TCP header. Each line is an opcode, two jumps and an operand.
_DROP_SYN = [
    (0x30, 0, 0, 13),  # Load the flags.
    (0x45, 0, 1, 0x02),  # If SYN is set,
    (0x06, 0, 0, 0),  # drop the packet,
    (0x06, 0, 0, 0xFFFFFFFF),  # and otherwise keep it.
]


def listen(host: str, port: int) -> socket.socket:
    """Open the listening socket. The host `::` means every IPv6 and IPv4 address."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    return socket.create_server((host, port), family=family, backlog=BACKLOG, dualstack_ipv6=both)


def hold_off_newcomers(listener: socket.socket) -> None:
    """Ignore new connection attempts, so that the accept queue can be drained. Linux only.

    Closing the socket resets the connections in its queue, and a client that had already sent a
    POST cannot tell whether it was carried out. A client whose attempt is ignored retries a second
    later and is refused outright, so a proxy can safely send its request to another server.
    """
    if sys.platform == "linux":
        code = array("B", b"".join(struct.pack("HBBI", *line) for line in _DROP_SYN))
        program = struct.pack("HP", len(_DROP_SYN), code.buffer_info()[0])
        # A sandbox may forbid socket filters, and the shutdown must continue anyway.
        with contextlib.suppress(OSError):
            listener.setsockopt(socket.SOL_SOCKET, _SO_ATTACH_FILTER, program)
