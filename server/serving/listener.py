"""The listening socket: opening it, and turning new clients away from it."""

import contextlib
import socket
import struct
import sys
from array import array

BACKLOG = 4096
"""Clients that may queue to be accepted. The system's own limit may be lower."""

_SO_ATTACH_FILTER = 26
# Classic BPF over a TCP header. Each line is an opcode, two jumps and an operand.
_DROP_SYN = [
    (0x30, 0, 0, 13),  # Load the flags.
    (0x45, 0, 1, 0x02),  # If SYN is set,
    (0x06, 0, 0, 0),  # drop the packet,
    (0x06, 0, 0, 0xFFFFFFFF),  # and otherwise keep it.
]


def listen(host: str, port: int) -> socket.socket:
    """Open the socket. `::` stands for every address, of IPv4 too."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    return socket.create_server((host, port), family=family, backlog=BACKLOG, dualstack_ipv6=both)


def hold_off_newcomers(listener: socket.socket) -> None:
    """Let nobody else join the queue, so that it can be emptied before it is closed. Linux only.

    Closing resets those in the queue, who may have sent a POST and cannot tell what came of it.
    One held off tries again in a second and is refused, so a proxy can safely go to another node.
    """
    if sys.platform == "linux":
        code = array("B", b"".join(struct.pack("HBBI", *line) for line in _DROP_SYN))
        program = struct.pack("HP", len(_DROP_SYN), code.buffer_info()[0])
        with contextlib.suppress(OSError):  # A sandbox may forbid it, and the stop must go on.
            listener.setsockopt(socket.SOL_SOCKET, _SO_ATTACH_FILTER, program)
