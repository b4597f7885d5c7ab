"""Counts the Python calls that the application makes for one guess, in this process.

python -m benchmarks.support.calls DATABASE_URL [--list]

It uses only public names, so `benchmarks.paired` can run it with another build's Python too.
"""

import cProfile
import io
import json
import pstats
import sys
from contextlib import redirect_stderr
from typing import Any

from werkzeug.test import EnvironBuilder

from server.app import create_app
from server.settings import Settings
from server.store.database import Database
from server.store.migrate import migrate

WARM_UP, GAMES = 10, 20
GUESSES = ["1122", "1344", "3526", "1462", "3632"]


def post(app: Any, path: str, body: object, profile: cProfile.Profile) -> Any:
    data = io.BytesIO(json.dumps(body).encode())
    headers = {"User-Agent": "bot/1.0"}
    request = EnvironBuilder(path, method="POST", input_stream=data, headers=headers)
    environ = request.get_environ() | {"REMOTE_ADDR": "127.0.0.1"}
    return json.loads(b"".join(profile.runcall(app, environ, lambda *_: None)))


def profile_guesses(url: str) -> pstats.Stats:
    """Play some games, and profile the guesses of all but the first few."""
    migrate(Database(url))
    app, guessing, other = create_app(Settings(url)), cProfile.Profile(), cProfile.Profile()
    for number in range(WARM_UP + GAMES):
        game = post(app, "/v1/games", {"secret": "6666"}, other)
        for guess in GUESSES:
            path = f"/v1/games/{game['id']}/guesses"
            assert "black" in post(
                app, path, {"guess": guess}, other if number < WARM_UP else guessing
            )
    return pstats.Stats(guessing)


if __name__ == "__main__":
    with redirect_stderr(io.StringIO()):  # The request log is written, but not shown.
        found: Any = profile_guesses(sys.argv[1])
    # Functions written in C have no file.
    calls = {place: each[1] for place, each in found.stats.items() if place[0] != "~"}
    if "--list" in sys.argv:
        for (file, _, name), count in sorted(calls.items()):
            print(f"{count / GAMES / len(GUESSES):5.1f} {file} {name}")
    print(sum(calls.values()) / GAMES / len(GUESSES))
