"""Gunicorn's threaded worker, changed where it would stall, leak or keep clients waiting."""

import contextlib
import logging
import socket
from typing import Any

from gunicorn.http import errors
from gunicorn.workers.gthread import ThreadWorker

from server.api.context import resources
from server.api.headers import cross_origin
from server.api.problems import failure, refuse
from server.engine.refusals import MalformedRequest, Refusal, TooLarge

log = logging.getLogger(__name__)


class Worker(ThreadWorker):
    def handle(self, conn: Any) -> Any:
        """Linger over a closing socket here, in its own thread.

        Gunicorn would do it on its main loop, where one client that is slow to hang up stalls all.
        """
        keep_open = super().handle(conn)
        if not keep_open:
            with contextlib.suppress(OSError):
                conn.close(graceful=True)
            # The main loop will close it again. If that raised, it would count the connection off
            # twice, and on SIGTERM not wait for those that are still open.
            conn.close = lambda graceful=False: None
        return keep_open

    def handle_exit(self, sig: int, frame: Any) -> None:
        super().handle_exit(sig, frame)
        self._release_waiters()

    def handle_quit(self, sig: int, frame: Any) -> None:
        self._release_waiters()
        super().handle_quit(sig, frame)

    def handle_error(self, req: Any, client: socket.socket, addr: Any, exc: BaseException) -> None:
        """Gunicorn would answer in HTML, and log the path with its game's id."""
        response = refuse(_refusal_for(exc))
        log.warning("request refused before routing: %s", type(exc).__name__)
        # The request's own origin is unknown, so only an open server can allow it.
        headers = [*response.headers, *cross_origin(self.app.settings.cors_origins, "")]
        head = "".join(f"{name}: {value}\r\n" for name, value in headers)
        start = f"HTTP/1.1 {response.status}\r\nConnection: close\r\n{head}\r\n"
        with contextlib.suppress(OSError):
            client.sendall(start.encode() + response.data)

    def _release_waiters(self) -> None:
        # A signal can come before the application is loaded.
        if app := getattr(self, "wsgi", None):
            resources(app).waiting_room.close()


def _refusal_for(error: BaseException) -> Refusal:
    if isinstance(error, errors.LimitRequestLine | errors.LimitRequestHeaders):
        return TooLarge("The URL may be 4 KiB at most, and a header 8 KiB.")
    if isinstance(error, errors.ParseException | OSError):
        return MalformedRequest(f"The request is not well-formed HTTP ({type(error).__name__}).")
    return failure()
