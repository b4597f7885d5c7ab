"""Gunicorn's threaded worker, changed where it would stall, leak or keep clients waiting."""

import contextlib
import logging
import select
import selectors
import socket
import struct
import time
from functools import partial
from typing import Any

from gunicorn.http import errors
from gunicorn.workers.gthread import ThreadWorker

from server.api.context import resources
from server.api.extensions.headers import cross_origin
from server.api.problems import failure, refuse
from server.engine.refusals import MalformedRequest, Refusal, TooLarge

SILENCE_SECONDS = 20
"""How long a client may leave a request half sent, or a reply unread."""
YIELD_SECONDS = 0.001
STAY_MILLISECONDS = 20
LULL_MILLISECONDS = 100
"""With no new connection for this long, no handshake is taken to be under way."""
LAST_CALL_SECONDS = 1
"""How long a stopping worker still accepts, and a stopping or full one awaits a first byte."""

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
    loads: Any
    """How many connections each worker has, in memory that they share. This one's is at `place`."""
    place: int

    def accept(self, listener: socket.socket) -> None:
        """Let a worker with fewer connections accept first.

        Under gunicorn the quickest takes a whole burst, and keeps it while the other cores idle.
        A stopping worker yields to nobody, since it has only a second to empty the queue.
        """
        if self.alive and self.nr_conns > min(self.loads) + 1:
            time.sleep(YIELD_SECONDS)
        super().accept(listener)

    def notify(self) -> None:
        """Tell the master that this worker is alive, and the other workers how busy it is."""
        self.loads[self.place] = self.nr_conns
        super().notify()

    def enqueue_req(self, conn: Any) -> None:
        """Keep a new connection on the main loop until it speaks.

        Gunicorn would give it a thread, and a second file that its count of connections leaves out.
        """
        if conn.initialized or conn.data_ready:
            super().enqueue_req(conn)
            return
        _time_out_silence(conn.sock)
        conn.set_timeout()
        self.pending_conns.append(conn)
        on_data = partial(self.on_pending_socket_readable, conn)
        self.poller.register(conn.sock, selectors.EVENT_READ, on_data)

    def murder_pending(self) -> None:
        """Close connections that have never spoken, and soon if the worker is stopping or full."""
        if not self.alive or self.nr_conns >= self.worker_connections:
            soon = time.monotonic() + LAST_CALL_SECONDS
            for conn in self.pending_conns:
                conn.timeout = min(conn.timeout, soon)
        super().murder_pending()

    def set_accept_enabled(self, enabled: bool) -> None:
        """Close the listener as a stop begins. Gunicorn would let clients queue, and reset them."""
        stopping = not self.alive
        super().set_accept_enabled(enabled and not stopping)
        if stopping:
            while self.sockets:
                with contextlib.closing(self.sockets.pop()) as listener:
                    self._accept_the_last(listener)
            self.murder_pending()

    def _accept_the_last(self, listener: socket.socket) -> None:
        deadline = time.monotonic() + LAST_CALL_SECONDS
        while self.nr_conns < self.worker_connections and time.monotonic() < deadline:
            if not _readable(listener, LULL_MILLISECONDS):
                return
            self.accept(listener)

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
        return _readable(conn.sock, STAY_MILLISECONDS)

    def handle_exit(self, sig: int, frame: Any) -> None:
        """Release the waiters and stop. Take no lock, since a second signal may interrupt this."""
        if self.alive:
            self.method_queue.defer(lambda: resources(self.wsgi).wind_down())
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


def _time_out_silence(sock: socket.socket) -> None:
    """Set the timeouts that gunicorn lacks. On macOS a socket does not inherit its listener's."""
    with contextlib.suppress(OSError):  # macOS refuses options once the client has reset it.
        for option in (socket.SO_RCVTIMEO, socket.SO_SNDTIMEO):
            sock.setsockopt(socket.SOL_SOCKET, option, struct.pack("ll", SILENCE_SECONDS, 0))


def _readable(sock: socket.socket, milliseconds: int) -> bool:
    arrival = select.poll()
    arrival.register(sock, select.POLLIN)
    return bool(arrival.poll(milliseconds))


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
