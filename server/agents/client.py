"""Calls to the public API, which are sent again when a reply is lost or asks for a pause."""

import json
import time
import uuid
from dataclasses import dataclass, field
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.request import HTTPRedirectHandler, Request, build_opener

from mcp.server.mcpserver.exceptions import ToolError

Json = dict[str, Any]

PAUSES = (0.25, 0.5, 1.0)
LONGEST_PAUSE = 10
TIMEOUT = 10

_ADVICE = {
    "unauthorized": "Check the token in CODEBREAKER_TOKEN.",
    "forbidden": "Check whose token is in CODEBREAKER_TOKEN.",
    "contest_closed": "No more guesses count, so stop playing.",
}


class Refused(ToolError):
    """One of the API's problems, in words for the agent."""

    def __init__(self, problem: Json) -> None:
        self.problem = problem
        self.lost_the_game = problem.get("status_after") == "lost"
        words = [f"{problem['code']}: {problem['detail']}"]
        if advice := _ADVICE.get(problem["code"]):
            words.append(advice)
        if self.lost_the_game:
            words.append("The status is now lost, so call new_game.")
        super().__init__(" ".join(words))


class _NoRedirects(HTTPRedirectHandler):
    """Follows no redirect, since urllib would send the token along and make a POST a GET."""

    def redirect_request(self, *_: Any, **__: Any) -> None:
        return None


@dataclass(frozen=True)
class _Reply:
    status: int
    retry_after: str
    body: bytes

    def pause(self, usual: float) -> float | None:
        """Give the seconds to wait before sending again, or None if this reply is to stand."""
        if self.status >= 400 and self.retry_after.isdecimal():
            return int(self.retry_after) if int(self.retry_after) <= LONGEST_PAUSE else None
        return usual if self.status in (502, 503, 504) else None


@dataclass(frozen=True)
class Api:
    """The server at `url`. Every failure is a `ToolError` that names its cause."""

    url: str
    token: str | None = field(default=None, repr=False)

    def get(self, path: str) -> Json:
        return self._call(self._request(path))

    def post(self, path: str, body: Json) -> Json:
        request = self._request(path, json.dumps(body).encode())
        request.add_header("Content-Type", "application/json")
        request.add_header("Idempotency-Key", str(uuid.uuid4()))
        return self._call(request)

    def _request(self, path: str, body: bytes | None = None) -> Request:
        request = Request(f"{self.url}/v1{path}", body, {"User-Agent": "codebreaker-mcp"})
        if self.token:
            request.add_header("Authorization", f"Bearer {self.token}")
        return request

    def _call(self, request: Request) -> Json:
        try:
            return self._read(_send_until_answered(request))
        except (OSError, HTTPException) as error:
            cause = getattr(error, "reason", error)
            raise ToolError(f"The server at {self.url} does not answer: {cause}.") from None

    def _read(self, reply: _Reply) -> Json:
        try:
            body = json.loads(reply.body)
        except ValueError:
            body = None
        if isinstance(body, dict) and reply.status < 300:
            return body
        if isinstance(body, dict) and {"code", "detail"} <= body.keys():
            raise Refused(body)
        raise ToolError(f"{self.url} answered {reply.status}, and not as a Codebreaker server.")


def _send_until_answered(request: Request) -> _Reply:
    """Send the same request, and so the same key, a few times at most."""
    for usual in PAUSES:
        try:
            reply = _send(request)
        except (OSError, HTTPException):
            time.sleep(usual)
            continue
        if (pause := reply.pause(usual)) is None:
            return reply
        time.sleep(pause)
    return _send(request)


def _send(request: Request) -> _Reply:
    try:
        response = build_opener(_NoRedirects).open(request, timeout=TIMEOUT)
    except HTTPError as error:
        response = error
    with response:
        return _Reply(response.status, response.headers.get("Retry-After", ""), response.read())
