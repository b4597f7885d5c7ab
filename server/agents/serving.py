"""Builds the MCP server from the tools, and serves it on a loopback port."""

import hmac
import inspect
from collections.abc import Callable
from dataclasses import dataclass, field
from importlib.metadata import version
from typing import Any

from mcp.server import MCPServer
from mcp.server.auth.provider import AccessToken
from mcp.server.auth.settings import AuthSettings
from mcp.server.mcpserver import Context
from mcp.server.mcpserver.exceptions import ToolError, UnexpectedToolError
from mcp.server.transport_security import TransportSecuritySettings
from mcp.types import CallToolResult, InputRequiredResult, Tool, ToolAnnotations
from pydantic import AnyHttpUrl, ValidationError

from server.agents.tools import Tools

_INSTRUCTIONS = "Crack secret codes in as few guesses as you can. Begin with new_game."
# `open_world_hint` defaults to true, which makes clients such as Codex ask before every call.
_READS = ToolAnnotations(open_world_hint=False, read_only_hint=True)
_ADDS = ToolAnnotations(open_world_hint=False, destructive_hint=False)
_ENDS = ToolAnnotations(open_world_hint=False, destructive_hint=True, idempotent_hint=True)
_SESSION_IDLE_SECONDS = 24 * 60 * 60


class _StrictServer(MCPServer):
    """An MCP server that rejects unknown or invalid tool arguments, and names them in the error.

    The MCP SDK's own server class silently ignores unknown arguments.
    """

    async def list_tools(self) -> list[Tool]:
        tools = await super().list_tools()
        for tool in tools:
            tool.input_schema = tool.input_schema | {"additionalProperties": False}
        return tools

    async def call_tool(
        self, name: str, arguments: dict[str, Any], context: Context[Any, Any] | None = None
    ) -> CallToolResult | InputRequiredResult:
        for tool in await self.list_tools():
            if tool.name == name:
                _refuse_unknown_arguments(tool, arguments)
        try:
            return await super().call_tool(name, arguments, context)
        except ToolError as error:
            cause = error.__cause__
            if isinstance(error, UnexpectedToolError) or not isinstance(cause, ValidationError):
                raise
            faults = (f"Bad argument {each['loc'][0]}: {each['msg']}." for each in cause.errors())
            raise ToolError(" ".join(faults)) from None


def _refuse_unknown_arguments(tool: Tool, arguments: dict[str, Any]) -> None:
    known = tool.input_schema["properties"]
    if unknown := ", ".join(repr(name) for name in arguments if name not in known):
        takes = ", ".join(known) or "no arguments"
        raise ToolError(f"Unknown argument {unknown}. {tool.name} takes {takes}.")


@dataclass(frozen=True)
class _PlayerTokenVerifier:
    """Accepts an HTTP request only if its bearer token is the player's token."""

    expected: str = field(repr=False)

    async def verify_token(self, token: str) -> AccessToken | None:
        if not hmac.compare_digest(token.encode(), self.expected.encode()):
            return None
        return AccessToken(token=token, client_id="player", scopes=[])


def build(tools: Tools, *, hints: bool) -> MCPServer:
    """Build the MCP server that offers `tools` to an agent. `hints` adds the `hint` tool.

    If the agent is playing a trial (a fixed set of games), the `new_game` tool returns the trial's
    next game instead of creating one.

    If the tools play with a token, HTTP callers must send that token. Stdio callers need none.
    """
    token = tools.api.token
    # The SDK requires an issuer, but publishes no OAuth metadata without a `resource_server_url`.
    auth = AuthSettings(issuer_url=AnyHttpUrl("http://127.0.0.1"), resource_server_url=None)
    server = _StrictServer(
        "codebreaker",
        instructions=_INSTRUCTIONS,
        version=version("codebreaker-server"),
        log_level="WARNING",
        auth=auth if token else None,
        token_verifier=_PlayerTokenVerifier(token) if token else None,
    )

    def add(name: str, tool: Callable[..., object], effect: ToolAnnotations) -> None:
        server.add_tool(
            tool, name, description=inspect.getdoc(tool), annotations=effect, structured_output=True
        )

    if tools.trial_id:
        add("new_game", tools.next_game, _READS)
    else:
        add("new_game", tools.new_game, _ADDS)
    add("guess", tools.guess, _ADDS)
    add("show_game", tools.show_game, _READS)
    add("give_up", tools.give_up, _ENDS)
    if hints:
        add("hint", tools.hint, _ADDS)
    return server


def serve_http(server: MCPServer, port: int) -> None:
    """Serve at /mcp on 127.0.0.1, and refuse requests from web pages of any other origin."""
    # The SDK's default would accept pages from every local port.
    guard = TransportSecuritySettings(
        allowed_hosts=["127.0.0.1", "127.0.0.1:*", "localhost", "localhost:*"],
        allowed_origins=[f"http://127.0.0.1:{port}", f"http://localhost:{port}"],
    )
    # A newer client cancels a call by disconnecting. An older one sends a second request, which
    # reaches the call only through a session, so the server cannot be stateless.
    server.run(
        "streamable-http",
        host="127.0.0.1",
        port=port,
        json_response=True,
        json_cancel_on_disconnect=True,
        session_idle_timeout=_SESSION_IDLE_SECONDS,
        transport_security=guard,
    )
