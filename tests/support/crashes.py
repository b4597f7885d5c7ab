"""Killing a server under load, again and again."""

from tests.support.load import Load
from tests.support.servers import Server, eventually, free_port, is_listening


def kill_the_server(database_url, times, make_load=Load):
    """Sends SIGKILL to every process after each 50 guesses. Returns the load, with its record."""
    port = free_port()
    with make_load(f"http://127.0.0.1:{port}") as load:
        for _ in range(times):
            with Server(database_url, port=port):
                load.await_more(50)
            eventually(lambda: not is_listening(port))
    return load
