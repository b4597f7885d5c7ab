"""A mock language model, and a mock of OpenAI's chat completions endpoint that serves it."""

import itertools
import json
import re
import threading
from collections import Counter
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, NamedTuple

from tests.support.clients import Reply

USAGE = {"prompt_tokens": 100, "completion_tokens": 7, "total_tokens": 107}


def think(prompt):
    """Reply with the lowest classic code that fits the scores in the prompt."""
    rows = re.findall(r"You guessed ([\d ]+): (\d) black, (\d) white", prompt)
    clues = [(guess.split(), (int(black), int(white))) for guess, black, white in rows]
    codes = itertools.product("123456", repeat=4)
    code = next(each for each in codes if all(_score(each, g) == score for g, score in clues))
    return f"I could try [6 6 6 6], but another code fits better.\n\n**Guess:** {' '.join(code)}"


def _score(secret, guess):
    black = sum(a == b for a, b in zip(secret, guess, strict=True))
    return black, (Counter(secret) & Counter(guess)).total() - black


def completion(content, finish_reason="stop", usage=USAGE):
    message = {"role": "assistant", "content": content, "refusal": None}
    choice = {"index": 0, "message": message, "finish_reason": finish_reason, "logprobs": None}
    body = {"id": "chatcmpl-1", "object": "chat.completion", "created": 1, "model": "mock"}
    return Reply(200, {}, json.dumps(body | {"choices": [choice], "usage": usage}))


class Request(NamedTuple):
    method: str
    path: str
    headers: Any
    data: bytes

    @property
    def json(self):
        return json.loads(self.data)

    @property
    def prompt(self):
        return self.json["messages"][-1]["content"]

    def forward(self, upstream):
        names = ("Idempotency-Key", "Authorization")
        headers = {name: self.headers[name] for name in names if name in self.headers}
        answer = upstream.send(self.method, self.path, self.data, headers)
        return Reply(answer.status, {}, answer.text)


def play_well(request):
    return completion(think(request.prompt))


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
def endpoint(respond=play_well):
    """Serves `respond(request)` on loopback, which returns a `Reply`, or None to hang up."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.respond, server.received = respond, []
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield server
        finally:
            server.shutdown()


def losing_first_guess(upstream):
    """A relay to a game server that delivers the first guess, but loses the response to it."""
    guesses = itertools.count()

    def respond(request):
        answer = request.forward(upstream)
        return None if request.path.endswith("/guesses") and next(guesses) == 0 else answer

    return endpoint(respond)
