"""Ways to start the MCP server and call its tools, and a relay that misbehaves on demand."""

import asyncio
import subprocess
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, NamedTuple

import httpx2
from mcp import Client, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client

from server.agents import client, serving
from server.agents.tools import Tools
from tests.support.clients import Reply
from tests.support.servers import COMMAND, environment, eventually, free_port, is_listening


@contextmanager
def over_stdio(*arguments, **variables):
    env = environment(**variables)
    yield StdioServerParameters(command=str(COMMAND), args=["mcp", *arguments], env=env)


@contextmanager
def over_http(*arguments, **variables):
    port = free_port()
    command = [COMMAND, "mcp", *arguments, "--port", str(port)]
    with subprocess.Popen(command, env=environment(**variables)) as process:
        try:
            eventually(lambda: process.poll() is not None or is_listening(port))
            yield f"http://127.0.0.1:{port}/mcp"
        finally:
            process.kill()


def in_process(url, token=None, trial=None, hints=False):
    return serving.build(Tools(client.ApiClient(url, token), trial), hints=hints)


def session(target, act, token=None, **options):
    """Runs `act(agent)`. If the target is a URL, `token` is sent as a bearer."""

    async def run():
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        async with httpx2.AsyncClient(headers=headers, timeout=60, trust_env=False) as http:
            is_url = isinstance(target, str)
            server = streamable_http_client(target, http_client=http) if is_url else target
            async with Client(server, **options) as agent:
                return await act(agent)

    return asyncio.run(run())


async def use(agent, tool, **arguments):
    result = await agent.call_tool(tool, arguments)
    assert not result.is_error, result.content
    return result.structured_content


HANDSHAKE = {
    "jsonrpc": "2.0",
    "id": 1,
    "method": "initialize",
    "params": {
        "protocolVersion": "2025-06-18",
        "capabilities": {},
        "clientInfo": {"name": "test", "version": "1"},
    },
}


def reply(target, tool, **arguments):
    return session(target, lambda agent: use(agent, tool, **arguments))


def error(target, tool, **arguments):
    result = session(target, lambda agent: agent.call_tool(tool, arguments))
    assert result.is_error
    return result.content[0].text


class Received(NamedTuple):
    method: str
    path: str
    headers: Any


class _RelayHandler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        request = Received(self.command, self.path, self.headers)
        self.server.received.append(request)
        names = ("Idempotency-Key", "Authorization")
        headers = {name: self.headers[name] for name in names if name in self.headers}

        def forward():
            answer = self.server.upstream.send(self.command, self.path, body, headers)
            return Reply(answer.status, {}, answer.text)

        if answer := self.server.respond(request, forward):
            with suppress(ConnectionError):
                self.send_response(answer.status)
                for name, value in answer.headers.items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(answer.text.encode())

    def do_GET(self):
        self.do_POST()


@contextmanager
def relay(respond, upstream=None):
    """Serves `respond(request, forward)`, which returns a `Reply`, or None to hang up."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _RelayHandler) as server:
        server.respond, server.upstream, server.received = respond, upstream, []
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield server
        finally:
            server.shutdown()
