"""Gunicorn's threaded worker, with fixes for stalls, leaked sockets and uneven load."""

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
"""During shutdown, this long without a new connection means that no more are coming."""
LAST_CALL_SECONDS = 1
"""How long a worker that is shutting down still accepts connections.

It is also how long a new connection may send nothing before it is closed, when the worker is
shutting down or is at its connection limit.
"""

log = logging.getLogger(__name__)


class Worker(ThreadWorker):
    loads: Any
    """Each worker's number of connections, in shared memory. `place` is this worker's index."""
    place: int

    def accept(self, listener: socket.socket) -> None:
        """Accept a connection, but pause first if another worker has fewer connections.

        In stock gunicorn the quickest worker accepts a whole burst of connections, and keeps them
        while the other cores are idle. A worker that is shutting down does not pause, since it has
        only a second to drain the queue.
        """
        if self.alive and self.nr_conns > min(self.loads) + 1:
            time.sleep(YIELD_SECONDS)
        super().accept(listener)

    def notify(self) -> None:
        """Tell the master that this worker is alive, and the other workers how busy it is."""
        self.loads[self.place] = self.nr_conns
        super().notify()

    def enqueue_req(self, conn: Any) -> None:
        """Give a connection to a thread only after its client has sent some data.

        Until then, the main loop watches it. Stock gunicorn would give a silent connection a thread
        and a second file descriptor, which its connection limit does not count.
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
        """Close connections that have sent nothing and have timed out.

        The timeout is cut to a second if the worker is shutting down or is at its connection limit.
        """
        if not self.alive or self.nr_conns >= self.worker_connections:
            soon = time.monotonic() + LAST_CALL_SECONDS
            for conn in self.pending_conns:
                conn.timeout = min(conn.timeout, soon)
        super().murder_pending()

    def set_accept_enabled(self, enabled: bool) -> None:
        """Start or stop accepting connections. At shutdown, drain the queue and close the socket.

        Stock gunicorn would leave the socket open, let clients queue on it, and reset them at exit.
        """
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

    def _next_request_follows(self, conn: Any) -> bool:
        """Wait briefly for another request on this connection, and return whether one arrived.

        A bot sends its next request at once. Serving it on the same thread is faster than handing
        the connection back to the main loop.
        """
        threads_to_spare = self.nr_conns < self.cfg.threads
        if not (self.alive and threads_to_spare) or conn.parser.unreader.buf.getvalue():
            return False
        return _readable(conn.sock, STAY_MILLISECONDS)

    def handle_exit(self, sig: int, frame: Any) -> None:
        """Begin a graceful shutdown, and answer the clients that are waiting in long polls.

        This signal handler must take no lock, since a second signal may interrupt it.
        """
        if self.alive:
            self.method_queue.defer(lambda: resources(self.wsgi).wind_down())
        super().handle_exit(sig, frame)

    # Treat Ctrl-C as SIGTERM. Gunicorn's own handler takes a lock, and would wait for every request
    # anyway.
    handle_quit = handle_exit

    def handle_error(self, req: Any, client: socket.socket, addr: Any, exc: BaseException) -> None:
        """Answer a malformed HTTP request with our usual JSON error.

        Stock gunicorn would send HTML, and would log the URL, which may hold a game's id.
        """
        response = refuse(_refusal_for(exc), self.app.settings.path_prefix)
        log.warning("request refused before routing: %s", type(exc).__name__)
        # The request's Origin header is unknown, so CORS headers are sent only if the server allows
        # every origin.
        headers = [*response.headers, *cross_origin(self.app.settings.cors_origins, "")]
        head = "".join(f"{name}: {value}\r\n" for name, value in headers)
        start = f"HTTP/1.1 {response.status}\r\nConnection: close\r\n{head}\r\n"
        with contextlib.suppress(OSError):
            client.sendall(start.encode() + response.data)


def _time_out_silence(sock: socket.socket) -> None:
    """Set read and write timeouts on a client's socket, since gunicorn sets none.

    They are set on each socket because on macOS a socket does not inherit them from the listener.
    """
    with contextlib.suppress(OSError):  # macOS refuses options once the client has reset it.
        for option in (socket.SO_RCVTIMEO, socket.SO_SNDTIMEO):
            sock.setsockopt(socket.SOL_SOCKET, option, struct.pack("ll", SILENCE_SECONDS, 0))


def _readable(sock: socket.socket, milliseconds: int) -> bool:
    arrival = select.poll()
    arrival.register(sock, select.POLLIN)
    return bool(arrival.poll(milliseconds))


def _close(conn: Any) -> None:
    """Close a connection on the current request's thread.

    Gunicorn would close it on the main loop, where a client that is slow to disconnect would stall
    every other connection.
    """
    with contextlib.suppress(OSError):
        conn.close(graceful=True)
    # The main loop will call `close` again. If that call raised, gunicorn would subtract the
    # connection from its count twice, and on SIGTERM it would not wait for the connections that are
    # still open.
    conn.close = lambda graceful=False: None


def _refusal_for(error: BaseException) -> Refusal:
    if isinstance(error, errors.LimitRequestLine | errors.LimitRequestHeaders):
        return TooLarge("The URL may be 4 KiB at most, and a header 8 KiB.")
    if isinstance(error, errors.ParseException | OSError):
        return MalformedRequest(f"The request is not well-formed HTTP ({type(error).__name__}).")
    return failure()
