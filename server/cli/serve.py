"""The `codebreaker serve` command, which migrates the database and starts the server."""

import socket
from contextlib import closing

import click

from server.runtime import cores
from server.serving.listener import listen
from server.settings import Settings
from server.store.database import Database
from server.store.migrate import migrate


def _default_workers() -> int:
    return min(max(len(cores.AVAILABLE), 2), 4)


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option(
    "--port",
    default=8000,
    show_default=True,
    type=click.IntRange(0, 65535),
    help="The port to listen on. Use 0 to pick any free port.",
)
@click.option(
    "--workers",
    default=_default_workers,
    type=click.IntRange(1, 256),
    help="Number of worker processes. The default is one per core, from 2 to 4.",
)
def serve(host: str, port: int, workers: int) -> None:
    """Migrate the database, then serve the API and the playable web page."""
    # Imported here, so that other commands start without loading the solver.
    from server.serving.runner import run

    settings = Settings.read()
    with closing(Database(settings.database_url)) as db:
        listener = _listen(host, port)
        if migrate(db):
            click.echo(f"Migrated {db.name}.")
    url = _url(listener) + settings.path_prefix
    click.echo(f"Codebreaker is at {url}, with its API reference at {url}/docs")
    click.echo(f"Games are kept in {db.name}. Try: curl -X POST {url}/v1/games")
    run(settings, listener, workers)


def _listen(host: str, port: int) -> socket.socket:
    """Open the listening socket. If that fails, exit at once, whereas gunicorn would retry."""
    host = host.strip("[]")
    try:
        return listen(host, port)
    except (OSError, TypeError) as error:
        cause = str(getattr(error, "strerror", error)).partition(" (while")[0]
        raise click.ClickException(
            f"Cannot listen on {host} port {port}: {cause}. Choose another --host or --port."
        ) from None


def _url(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
