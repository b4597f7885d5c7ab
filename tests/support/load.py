"""Players who keep guessing through crashes, and remember each guess that got a 201."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor

from tests.support import stored
from tests.support.clients import NO_REPLY, HttpClient
from tests.support.servers import eventually

SECRET = "6,6,6,6"
LOSING = stored.wrong_guesses(SECRET, 10)
WINNING = [*LOSING[:4], SECRET]
CLIENTS = 8
MOST_SECONDS = 3600


class Load:
    def __init__(self, url):
        self.client = HttpClient(url)
        self.confirmed = []
        self.statuses = set()
        self._stop = threading.Event()
        self._pool = ThreadPoolExecutor(CLIENTS)

    def __enter__(self):
        scripts = [LOSING, WINNING] * (CLIENTS // 2)
        self._players = [self._pool.submit(self._keep_playing, script) for script in scripts]
        return self

    def __exit__(self, *_):
        self._stop.set()
        self._pool.shutdown()
        for player in self._players:
            player.result()

    def await_more(self, guesses):
        target = len(self.confirmed) + guesses
        eventually(lambda: len(self.confirmed) >= target)

    def lost(self, db):
        rows = stored.rows(db, "SELECT game_id, number, guess FROM guesses")
        return set(self.confirmed) - {tuple(row.values()) for row in rows}

    def check_nothing_is_lost(self, db):
        assert not self.lost(db)
        stored.check_games_agree_with_their_rows(db)

    def _keep_playing(self, guesses):
        deadline = time.monotonic() + MOST_SECONDS
        while not self._stop.is_set() and time.monotonic() < deadline:
            try:
                self._play(guesses)
            except (*NO_REPLY, InterruptedError):
                time.sleep(0.05)

    def _play(self, guesses):
        game_id = self._created(self.client.post("/v1/games", {"secret": SECRET}))["id"]
        for guess in guesses:
            number = self._created(self.client.guess(game_id, guess))["number"]
            self.confirmed.append((game_id, number, guess))

    def _created(self, reply):
        self.statuses.add(reply.status)
        # A server that is killed between a reply's head and its body leaves the body empty.
        if reply.status != 201 or not reply.text:
            raise InterruptedError
        return reply.json
