"""Ways to start the MCP server and call its tools."""

import asyncio
import subprocess
from contextlib import contextmanager

import httpx2
from mcp import Client, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client

from server.agents import client, serving
from server.agents.tools import Tools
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
