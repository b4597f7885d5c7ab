"""A small JSON client that retries. Standard library only.

chat_model.py, gym_env.py and inspect_task.py import this file from the same folder.
"""

import http.client
import ipaddress
import json
import os
import socket
import sys
import threading
import time
import urllib.error
import urllib.parse
import urllib.request
import uuid
from typing import Any, NoReturn

LOCAL_SERVER = "http://127.0.0.1:8000"
ATTEMPTS = 9
_printing = threading.Lock()


def note(message: str) -> None:
    """Print a line to stderr, without mixing it with another thread's line."""
    with _printing:
        print(message, file=sys.stderr)


def stop(message: str) -> NoReturn:
    """Exit with a last message. Threads that are still running can print no note after it."""
    _printing.acquire()
    sys.exit(message)


class ApiError(Exception):
    """A request was refused, or it failed on every attempt.

    If the request was refused, `status` and `body` are those of the response.
    """

    def __init__(self, message: str, status: int | None = None, body: str = "") -> None:
        super().__init__(message)
        self.status, self.body = status, body


class NoRedirects(urllib.request.HTTPRedirectHandler):
    """Turns a redirect into an error, so that a token is never sent to another address."""

    def redirect_request(self, *_: Any, **__: Any) -> None:
        return None


class Api:
    """Calls the JSON API at one base URL. The token is sent only to that URL."""

    def __init__(self, url: str, token_variable: str, timeout: float = 60) -> None:
        if not url.startswith(("http://", "https://")):
            raise ApiError(f"The URL {url!r} must start with http:// or https://.")
        self.url, self.timeout = url.rstrip("/"), timeout
        self.token = os.environ.get(token_variable, "").strip()
        if not (self.token.isascii() and self.token.isprintable()):
            raise ApiError(f"{token_variable} has a character that cannot be sent in a header.")
        # A proxy cannot reach a server on this machine, and would see the token, so skip it.
        proxies = urllib.request.ProxyHandler({} if is_local(url) else None)
        self.opener = urllib.request.build_opener(proxies, NoRedirects)

    def call(self, method: str, path: str, body: Any = None) -> Any:
        """Send a request, and return the response: parsed JSON, or text for a `.csv` path.

        The request is retried if the response is lost or cut short, or has status 408, 429 or 5xx.
        """
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(self.url + path, data, self.headers(), method=method)
        for attempt in range(1, ATTEMPTS + 1):
            pause = 2**attempt / 8
            try:
                with self.opener.open(request, timeout=self.timeout) as response:
                    text = response.read().decode("utf-8-sig")
                return text if path.endswith(".csv") else json.loads(text)
            except urllib.error.HTTPError as error:
                text, asked = self.read_error(error), error.headers.get("Retry-After", "")
                shown = "".join(each if each.isprintable() else " " for each in text[:600])
                trouble = f"{request.full_url} answered {error.code} {shown}".strip()
                if error.code < 500 and error.code not in (408, 429) and not asked:
                    raise ApiError(trouble, error.code, text) from None
                pause = int(asked) if asked.isdecimal() else pause
            except (OSError, ValueError, http.client.HTTPException) as error:
                trouble = f"{request.full_url} gave no complete JSON response: {error}"
            if attempt < ATTEMPTS:
                note(f"{trouble}; trying again in {pause:g} s")
                time.sleep(pause)
        raise ApiError(f"Gave up after {ATTEMPTS} attempts. {trouble}")

    def headers(self) -> dict[str, str]:
        headers = {"Content-Type": "application/json", "User-Agent": "codebreaker-example"}
        return headers | ({"Authorization": f"Bearer {self.token}"} if self.token else {})

    def read_error(self, error: urllib.error.HTTPError) -> str:
        """Return the body of an error response, with the token hidden if the server echoed it."""
        try:
            with error:
                body = error.read().decode(errors="replace")
        except (OSError, http.client.HTTPException):
            return ""
        return body.replace(self.token, "[hidden]") if self.token else body


class GameServer(Api):
    """Calls a Codebreaker server, as the player whose token is in CODEBREAKER_TOKEN, if any."""

    def __init__(self, url: str) -> None:
        super().__init__(url.rstrip("/") + "/v1", "CODEBREAKER_TOKEN")

    def headers(self) -> dict[str, str]:
        # Every attempt at a request has the same key, so a retry never plays a guess twice.
        return super().headers() | {"Idempotency-Key": str(uuid.uuid4())}


def is_local(url: str) -> bool:
    """Tell whether a URL points at this machine."""
    host = urllib.parse.urlsplit(url).hostname or ""
    try:
        # This reads every way to write an IPv4 address, such as 127.1, and looks up no name.
        host = socket.inet_ntoa(socket.inet_aton(host.removeprefix("::ffff:")))
    except OSError:
        if ":" not in host:
            return host.rstrip(".").rpartition(".")[2] == "localhost"
    address = ipaddress.ip_address(host)
    return address.is_loopback or address.is_unspecified
