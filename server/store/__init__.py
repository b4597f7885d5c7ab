"""Tables, queries and migrations, for SQLite and PostgreSQL."""

from importlib.util import find_spec

# Every way of starting the server imports this package before anything else that needs Unix.
if not find_spec("fcntl"):
    raise SystemExit("Codebreaker needs Linux or macOS. On Windows, run it in WSL or Docker.")
