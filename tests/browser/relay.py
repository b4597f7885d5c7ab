"""A proxy between the browser and the server, which fails on demand."""

import re
import threading
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

BAD_GATEWAY = b"<html><h1>502 Bad Gateway</h1></html>"


class Handler(BaseHTTPRequestHandler):
    """Each public method but `do_*` is a way to treat a request."""

    def do_GET(self):
        self.body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        # The browser may have stopped waiting, and the server may have stopped.
        with suppress(OSError):
            getattr(self, self.server.treatment_of(f"{self.command} {self.path}"))()

    def do_POST(self):
        self.do_GET()

    def do_PATCH(self):
        self.do_GET()

    def pass_on(self):
        self._answer(*self._forward())

    def lose_reply(self):
        self._forward()

    def refuse(self):
        self._answer(502, [("Content-Type", "text/html")], BAD_GATEWAY)

    def deny_knowing(self):
        self._answer(404, [("Cache-Control", "no-store")], b"")

    def refuse_after_passing_on(self):
        self._forward()
        self.refuse()

    def hang(self):
        released, arrived_late = self.server.released, self.server.arrived_late
        released.wait()
        self.pass_on()
        arrived_late.set()

    def _forward(self):
        with closing(HTTPConnection(*self.server.upstream)) as upstream:
            upstream.request(self.command, self.path, self.body, dict(self.headers))
            with upstream.getresponse() as reply:
                headers = [each for each in reply.getheaders() if each[0] != "Connection"]
                return reply.status, headers, reply.read()

    def _answer(self, status, headers, body):
        self.send_response_only(status)
        for header in headers:
            self.send_header(*header)
        self.end_headers()
        with suppress(OSError):
            self.wfile.write(body)

    def log_message(self, *_):
        pass


class Relay(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, upstream):
        super().__init__(("127.0.0.1", 0), Handler)
        self.upstream, self.url = upstream, f"http://127.0.0.1:{self.server_port}"
        self.released, self.arrived_late = threading.Event(), threading.Event()
        self._faults, self._lock = [], threading.Lock()
        self.requests = []

    def fail(self, pattern, treatment, times=10**6):
        """Treat so the next requests whose method and path match."""
        self._faults.append([pattern, treatment, times])

    def mend(self):
        self._faults.clear()

    def start_afresh(self):
        self.mend()
        self.released.set()
        self.released, self.arrived_late = threading.Event(), threading.Event()

    def treatment_of(self, request):
        with self._lock:
            self.requests.append(request)
            for fault in self._faults:
                if fault[2] and re.search(fault[0], request):
                    fault[2] -= 1
                    return fault[1]
        return "pass_on"


@contextmanager
def relay_to(server):
    with Relay(server.address) as relay:
        threading.Thread(target=relay.serve_forever, args=[0.02]).start()
        try:
            yield relay
        finally:
            relay.released.set()
            relay.shutdown()
