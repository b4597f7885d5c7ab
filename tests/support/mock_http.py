"""An HTTP server on loopback that records each request, and answers it as a test chooses."""

import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, NamedTuple

from tests.support.clients import Reply


class Request(NamedTuple):
    method: str
    path: str
    headers: Any
    data: bytes

    @property
    def json(self):
        return json.loads(self.data)

    def forward(self, upstream):
        """Send this request on to a game server, and return the status and body of its reply."""
        names = ("Idempotency-Key", "Authorization")
        headers = {name: self.headers[name] for name in names if name in self.headers}
        answer = upstream.send(self.method, self.path, self.data, headers)
        return Reply(answer.status, {}, answer.text)


class _Handler(BaseHTTPRequestHandler):
    def handle_any(self):
        data = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        request = Request(self.command, self.path, self.headers, data)
        self.server.received.append(request)
        if answer := self.server.respond(request):
            with suppress(ConnectionError):
                self.send_response(answer.status)
                for name, value in answer.headers.items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(answer.text.encode())

    do_GET = do_POST = do_PATCH = handle_any  # noqa: N815

    def log_message(self, *_):
        pass


@contextmanager
def mock_server(respond):
    """Answer each request with `respond(request)`, which returns a `Reply`, or None to hang up.

    The server that this yields has its address in `url`, and its requests so far in `received`.
    """
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.respond, server.received = respond, []
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield server
        finally:
            server.shutdown()
