"""The tools as an MCP server, on stdio or on a loopback port."""

import inspect
from collections.abc import Callable
from importlib.metadata import version

from mcp.server import MCPServer
from mcp.server.transport_security import TransportSecuritySettings
from mcp.types import ToolAnnotations

from server.agents.tools import Tools

_INSTRUCTIONS = "Crack secret codes in as few guesses as you can. Begin with new_game."
_READS = ToolAnnotations(read_only_hint=True)
_ADDS = ToolAnnotations(destructive_hint=False)
_ENDS = ToolAnnotations(destructive_hint=True, idempotent_hint=True)


def build(tools: Tools, *, hints: bool) -> MCPServer:
    """Make the server. For a trial, `new_game` takes no variant and starts nothing."""
    server = MCPServer(
        "codebreaker",
        instructions=_INSTRUCTIONS,
        version=version("codebreaker-server"),
        log_level="WARNING",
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
    """Serve at /mcp on loopback, and refuse any other site's page.

    The SDK's default admits pages from any local port, which could then play with the token.
    """
    guard = TransportSecuritySettings(
        allowed_hosts=["127.0.0.1", "127.0.0.1:*", "localhost", "localhost:*"],
        allowed_origins=[f"http://127.0.0.1:{port}", f"http://localhost:{port}"],
    )
    server.run(
        "streamable-http",
        host="127.0.0.1",
        port=port,
        stateless_http=True,
        json_response=True,
        transport_security=guard,
    )
