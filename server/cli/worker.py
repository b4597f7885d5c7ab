"""Gunicorn's threaded worker, changed where it would stall, leak or keep clients waiting."""

import contextlib
import logging
import select
import socket
from typing import Any

from gunicorn.http import errors
from gunicorn.workers.gthread import ThreadWorker

from server.api.context import resources
from server.api.extensions.headers import cross_origin
from server.api.problems import failure, refuse
from server.engine.refusals import MalformedRequest, Refusal, TooLarge

STAY_MILLISECONDS = 20

log = logging.getLogger(__name__)


class _Gathered:
    """A socket that keeps what is written to it, to send a reply's head and body as one packet."""

    def __init__(self, sock: socket.socket) -> None:
        self._sock = sock
        self.parts: list[bytes] = []
        self.sendall = self.parts.append

    def __getattr__(self, name: str) -> Any:
        return getattr(self._sock, name)


class Worker(ThreadWorker):
    def handle(self, conn: Any) -> Any:
        keep_open = super().handle(conn)
        while keep_open is True and self._next_request_follows(conn):
            keep_open = super().handle(conn)
        if not keep_open:
            _close(conn)
        return keep_open

    def handle_request(self, req: Any, conn: Any) -> Any:
        sock = conn.sock
        conn.sock = gathered = _Gathered(sock)
        try:
            keep_open = super().handle_request(req, conn)
        finally:
            conn.sock = sock
        sock.sendall(b"".join(gathered.parts))
        return keep_open

    def _next_request_follows(self, conn: Any) -> bool:
        """Wait briefly for another request, as a bot sends. That saves a trip to the main loop."""
        threads_to_spare = self.nr_conns < self.cfg.threads
        if not (self.alive and threads_to_spare) or conn.parser.unreader.buf.getvalue():
            return False
        arrival = select.poll()
        arrival.register(conn.sock, select.POLLIN)
        return bool(arrival.poll(STAY_MILLISECONDS))

    def handle_exit(self, sig: int, frame: Any) -> None:
        """Release the waiters and stop. Take no lock, since a second signal may interrupt this."""
        if self.alive:
            self.method_queue.defer(lambda: resources(self.wsgi).waiting_room.close())
        super().handle_exit(sig, frame)

    # Gunicorn's answer to Ctrl-C takes a lock, and would wait for every request all the same.
    handle_quit = handle_exit

    def handle_error(self, req: Any, client: socket.socket, addr: Any, exc: BaseException) -> None:
        """Answer broken HTTP with a problem. Gunicorn would send HTML, and log a game's id."""
        response = refuse(_refusal_for(exc), self.app.settings.path_prefix)
        log.warning("request refused before routing: %s", type(exc).__name__)
        # The request's own origin is unknown, so only an open server can allow it.
        headers = [*response.headers, *cross_origin(self.app.settings.cors_origins, "")]
        head = "".join(f"{name}: {value}\r\n" for name, value in headers)
        start = f"HTTP/1.1 {response.status}\r\nConnection: close\r\n{head}\r\n"
        with contextlib.suppress(OSError):
            client.sendall(start.encode() + response.data)


def _close(conn: Any) -> None:
    """Close on this thread. On gunicorn's main loop, a client slow to hang up would stall all."""
    with contextlib.suppress(OSError):
        conn.close(graceful=True)
    # The main loop will close it again. If that raised, it would count the connection off twice,
    # and on SIGTERM not wait for those that are still open.
    conn.close = lambda graceful=False: None


def _refusal_for(error: BaseException) -> Refusal:
    if isinstance(error, errors.LimitRequestLine | errors.LimitRequestHeaders):
        return TooLarge("The URL may be 4 KiB at most, and a header 8 KiB.")
    if isinstance(error, errors.ParseException | OSError):
        return MalformedRequest(f"The request is not well-formed HTTP ({type(error).__name__}).")
    return failure()
