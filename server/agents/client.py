"""An HTTP client for the public API, with retries.

The client is asynchronous, so cancelling a tool call also stops its request and its retries.
"""

import asyncio
import json
import ssl
from dataclasses import dataclass, field
from functools import cache
from typing import Any

import httpx2
from mcp.server.mcpserver.exceptions import ToolError

from server.agents.proxies import proxy_for

Json = dict[str, Any]

RETRY_DELAYS = (0.25, 0.5, 1.0)
"""The seconds to wait before each retry, unless the response has a `Retry-After` header."""
MAX_RETRY_AFTER = 10
"""The longest `Retry-After`, in seconds, that the API client waits out before it retries.

If the server asks for a longer wait, the client does not retry, and the agent gets the error.
"""
TIMEOUT = 10

# Loading the certificates is slow, so they are loaded once, on the first request.
_tls_context = cache(ssl.create_default_context)
_ADVICE = {
    "unauthorized": "Check the token in CODEBREAKER_TOKEN.",
    "forbidden": "Check whose token is in CODEBREAKER_TOKEN.",
    "contest_closed": "No more guesses count, so stop playing.",
}


class ApiError(ToolError):
    """An error response from the API, worded for the agent.

    `temporary` is true if the server failed or asked for a retry, and so gave no real answer.
    """

    def __init__(self, problem: Json, *, temporary: bool) -> None:
        self.problem, self.temporary = problem, temporary
        self.lost_the_game = problem.get("status_after") == "lost"
        words = [f"{problem['code']}: {problem['detail']}"]
        if advice := _ADVICE.get(problem["code"]):
            words.append(advice)
        if self.lost_the_game:
            words.append("The status is now lost, so call new_game.")
        super().__init__(" ".join(words))


@dataclass(frozen=True)
class ApiClient:
    """Calls the server at `url`. Every failure raises a `ToolError` that names its cause."""

    url: str
    token: str | None = field(default=None, repr=False)

    async def get(self, path: str) -> Json:
        return await self._call("GET", path, {})

    async def post(self, path: str, body: Json, key: str | None = None) -> Json:
        """Send a POST. Give an idempotency `key` unless the route is safe to repeat without one."""
        headers = {"Content-Type": "application/json"} | ({"Idempotency-Key": key} if key else {})
        return await self._call("POST", path, headers, json.dumps(body))

    async def _call(self, method: str, path: str, headers: Json, body: str | None = None) -> Json:
        headers = headers | {"User-Agent": "codebreaker-mcp"}
        if self.token:
            headers["Authorization"] = f"Bearer {self.token}"
        proxy = proxy_for(self.url)
        # The proxy's URL may hold a password, so errors do not quote it.
        server = f"The server at {self.url}" + (", or your proxy," if proxy else "")
        try:
            async with _new_client(proxy) as http:
                url = f"{self.url}/v1{path}"
                request = http.build_request(method, url, content=body, headers=headers)
                return _parse(await _send_with_retries(http, request), server)
        except httpx2.TimeoutException:
            raise ToolError(f"{server} does not answer within {TIMEOUT} seconds.") from None
        except (httpx2.RequestError, httpx2.InvalidURL) as error:
            raise ToolError(f"{server} does not answer: {error!r}") from None


def _new_client(proxy: str | None) -> httpx2.AsyncClient:
    """Build an HTTP client that uses `proxy`, or no proxy if that is None.

    The client ignores the environment's proxy settings and follows no redirect, so that the
    player's token is not sent to any other host.
    """
    tls = _tls_context()
    try:
        return httpx2.AsyncClient(proxy=proxy, trust_env=False, verify=tls, timeout=TIMEOUT)
    except (ImportError, ValueError, httpx2.InvalidURL):
        raise ToolError("http_proxy or https_proxy is not the URL of an HTTP proxy.") from None


async def _send_with_retries(http: httpx2.AsyncClient, request: httpx2.Request) -> httpx2.Response:
    for delay in RETRY_DELAYS:
        try:
            response = await http.send(request)
        except httpx2.TransportError:
            await asyncio.sleep(delay)
            continue
        if (wait := _wait_before_retry(response, delay)) is None:
            return response
        await asyncio.sleep(wait)
    return await http.send(request)


def _wait_before_retry(response: httpx2.Response, default: float) -> float | None:
    """Return the seconds to wait before a retry, or None if the request should not be retried."""
    retry_after = response.headers.get("Retry-After", "")
    if response.is_error and retry_after.isdecimal():
        return float(retry_after) if float(retry_after) <= MAX_RETRY_AFTER else None
    return default if response.status_code in (502, 503, 504) else None


def _parse(response: httpx2.Response, server: str) -> Json:
    try:
        body = response.json()
    except ValueError:
        body = None
    if isinstance(body, dict) and response.is_success:
        return body
    if isinstance(body, dict) and {"code", "detail"} <= body.keys():
        temporary = response.is_server_error or "Retry-After" in response.headers
        raise ApiError(body, temporary=temporary)
    raise ToolError(f"{server} answered {response.status_code}, but not as Codebreaker does.")
