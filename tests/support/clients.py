"""One way to call the API, whether it runs in this process or behind a socket."""

import http.client
import json
from contextlib import closing
from typing import Any, NamedTuple
from urllib.parse import urlsplit


class Reply(NamedTuple):
    status: int
    headers: Any
    text: str

    @property
    def json(self):
        return json.loads(self.text)

    @property
    def refusal(self):
        return self.status, self.json.get("code")

    def expect(self, status):
        assert self.status == status, self.text
        return self.json if self.text else None


class Client:
    def send(self, method, path, data, headers):
        raise NotImplementedError

    def call(self, method, path, body=None, token=None, *, data=None, headers=None):
        headers = dict(headers or {})
        if token:
            headers["Authorization"] = f"Bearer {token}"
        return self.send(method, path, data if body is None else json.dumps(body), headers)

    def get(self, path, token=None, **options):
        return self.call("GET", path, None, token, **options)

    def post(self, path, body=None, token=None, **options):
        return self.call("POST", path, body, token, **options)

    def new_game(self, token=None, **body):
        return self.post("/v1/games", body, token).expect(201)["id"]

    def game(self, game_id, token=None):
        return self.get(f"/v1/games/{game_id}", token).expect(200)

    def guess(self, game_id, guess, token=None):
        return self.post(f"/v1/games/{game_id}/guesses", {"guess": guess}, token)

    def play(self, game_id, *guesses, token=None):
        """The last result."""
        return [self.guess(game_id, guess, token).expect(201) for guess in guesses][-1]

    def act(self, game_id, action, token=None, **body):
        return self.post(f"/v1/games/{game_id}/{action}", body, token)

    def sign_up(self, name, **body):
        """The token."""
        return self.post("/v1/players", {"name": name, **body}).expect(201)["token"]

    def new_guest(self, **body):
        """The token."""
        return self.post("/v1/players", {"guest": True, **body}).expect(201)["token"]

    def rename(self, token, name):
        return self.call("PATCH", "/v1/players/me", {"name": name}, token)

    def new_challenge(self, token, **body):
        return self.post("/v1/challenges", body, token).expect(201)

    def enter(self, challenge_id, token):
        return self.post(f"/v1/challenges/{challenge_id}/games", None, token)

    def new_match(self, seats=2, **body):
        """The match's id, and its tokens by seat."""
        match_id = self.post("/v1/matches", {"seats": seats, **body}).expect(201)["id"]
        taken = [self.post(f"/v1/matches/{match_id}/seats").expect(201) for _ in range(seats)]
        return match_id, {seat["seat"]: seat["token"] for seat in taken}

    def match(self, match_id):
        return self.get(f"/v1/matches/{match_id}").expect(200)

    def new_round(self, match_id, token, secret=None):
        started = self.post(f"/v1/matches/{match_id}/rounds", {"secret": secret}, token)
        return started.expect(201)["id"]

    def new_trial(self, token=None, **body):
        return self.post("/v1/trials", body, token).expect(201)

    def batch(self, trial_id, pairs, token=None):
        guesses = [{"game_id": game_id, "guess": guess} for game_id, guess in pairs]
        return self.post(f"/v1/trials/{trial_id}/guesses", {"guesses": guesses}, token)


class HttpClient(Client):
    """A new connection for each call, so threads can share it and calls spread over workers."""

    def __init__(self, url, timeout=60):
        self.url = url
        self.address = urlsplit(url).hostname, urlsplit(url).port
        self.timeout = timeout

    def send(self, method, path, data, headers):
        with closing(http.client.HTTPConnection(*self.address, timeout=self.timeout)) as connection:
            connection.request(method, path, data, headers)
            with connection.getresponse() as response:
                return Reply(response.status, response.headers, response.read().decode())


NO_REPLY = (OSError, http.client.HTTPException)
