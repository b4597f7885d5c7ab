"""The `codebreaker mcp` command, which validates its options and starts the MCP server."""

import os
import re
from contextlib import suppress
from importlib.util import find_spec
from urllib.parse import urlsplit

import click

from server.engine.ids import could_be_id

_NO_EXTRA = """This command needs the extra `mcp`. Install it in one of these ways:
  pip install '.[mcp]'                             in a clone of the repository
  pip install 'codebreaker-server[mcp] @ git+URL'  with the repository's URL"""


def _url(_context: click.Context, _option: click.Parameter, text: str) -> str:
    with suppress(ValueError):
        url = urlsplit(text)
        plain = re.fullmatch(r"https?://[!-~]+", text) and not set(text) & set("@?#")
        if plain and url.hostname and url.port != 0:
            return text.rstrip("/").removesuffix("/v1")
    raise click.BadParameter("must be an address such as http://127.0.0.1:8000")


def _trial(_context: click.Context, _option: click.Parameter, text: str | None) -> str | None:
    if text is not None and not could_be_id(text):
        raise click.BadParameter("must be a trial's id")
    return text


def _token() -> str | None:
    token = os.environ.get("CODEBREAKER_TOKEN", "").strip()
    if not re.fullmatch(r"[!-~]*", token):
        raise click.ClickException("CODEBREAKER_TOKEN must be a token alone, with no spaces.")
    return token or None


@click.command()
@click.option(
    "--url",
    metavar="URL",
    default="http://127.0.0.1:8000",
    show_default=True,
    callback=_url,
    help="The URL of the Codebreaker server to play on.",
)
@click.option("--trial", metavar="ID", callback=_trial, help="Let the agent play only this trial.")
@click.option("--hints", is_flag=True, help="Add a tool that asks the solver for a hint.")
@click.option(
    "--port",
    metavar="N",
    type=click.IntRange(1, 65535),
    help="Serve at http://127.0.0.1:N/mcp, instead of on stdio.",
)
def mcp(url: str, trial: str | None, hints: bool, port: int | None) -> None:
    """Run a Model Context Protocol (MCP) server through which an AI agent can play.

    This command is a client of a running Codebreaker server. To play under a player's name, set
    CODEBREAKER_TOKEN to that player's token. If you also pass --port, MCP clients must send the
    same token in an "Authorization: Bearer" header.
    """
    if not find_spec("mcp"):
        raise click.ClickException(_NO_EXTRA)
    # These modules import the MCP SDK, which the other commands must be able to run without.
    from server.agents import client, serving, tools

    server = serving.build(tools.Tools(client.ApiClient(url, _token()), trial), hints=hints)
    if port is None:
        server.run("stdio")
    else:
        click.echo(f"Starting at http://127.0.0.1:{port}/mcp", err=True)
        serving.serve_http(server, port)
