"""Duels: playing them through the API and under load, and replaying their ratings."""

import random
from collections import Counter, defaultdict

from openskill.models import PlackettLuce

from tests.support import stored
from tests.support.load import LOSING, SECRET, Load

CODES = {1: "1234", 2: "6543"}
"""What each seat hides."""
_RATED_SEATS = """
    SELECT s.*, p.guest, m.winners FROM matches m
    JOIN seats s ON s.match_id = m.id JOIN players p ON p.id = s.player_id
    WHERE m.paired AND m.ending IN ('completed', 'forfeit') ORDER BY m.finished_at, m.id, s.seat"""


def ask(api, match_id, action, token, /, **body):
    return api.post(f"/v1/matches/{match_id}/{action}", body or None, token)


def set_codes(api, match_id, tokens):
    """The games, by the seat that breaks them."""
    first, second = (api.new_round(match_id, tokens[seat], CODES[seat]) for seat in (1, 2))
    return {1: second, 2: first}


def pair(api, one, other, **body):
    """The duel's id, and the two players' tokens by seat."""
    api.post("/v1/pairings", body, one).expect(201)
    match = api.post("/v1/pairings", body, other).expect(201)
    return match["id"], {match["your_seat"]: other, 3 - match["your_seat"]: one}


def rated(api, winner, loser, *, drawn=False):
    """Pair two players and play their duel out. The match, as the winner sees it."""
    match_id, tokens = pair(api, winner, loser)
    for seat, game_id in set_codes(api, match_id, tokens).items():
        cracks = drawn or tokens[seat] == winner
        api.play(game_id, CODES[3 - seat] if cracks else "1111", token=tokens[seat])
    return api.get(f"/v1/matches/{match_id}", winner).expect(200)


def start(api, tokens, secret=SECRET, **pairing):
    """Pairs two players, who both set `secret`. Returns the match, and their tokens by seat."""
    match_id, by_seat = pair(api, *tokens, **pairing)
    for seat in (1, 2):
        api.new_round(match_id, by_seat[seat], secret)
    return api.match(match_id), by_seat


def target(match, seat):
    """The game in which a seat guesses."""
    return match["game_ids"][2 - seat]


def check_replay_gives_every_rating(db):
    """Rates the ended duels anew, with the library alone. Returns how many there are."""
    model, seats = PlackettLuce(), stored.rows(db, _RATED_SEATS)
    ratings, results = defaultdict(model.rating), defaultdict(Counter)
    for both in zip(seats[::2], seats[1::2], strict=True):
        before = [ratings[seat["player_id"]] for seat in both]
        won = [str(seat["seat"]) in seat["winners"] for seat in both]
        teams = [[model.rating(each.mu, each.sigma)] for each in before]
        after = model.rate(teams, ranks=[float(not each) for each in won])
        for own, seat in enumerate(both):
            who = seat["player_id"]
            if not both[1 - own]["guest"]:
                [ratings[who]] = after[own]
                results[who]["drawn" if all(won) else "won" if won[own] else "lost"] += 1
            was, now = round(60 * before[own].mu), round(60 * ratings[who].mu)
            assert (seat["rating"], seat["rating_change"]) == (now, now - was)
    assert {
        row["player_id"]: (row["mu"], row["sigma"], row["won"], row["drawn"], row["lost"])
        for row in stored.rows(db, "SELECT * FROM ratings")
    } == {
        who: (ratings[who].mu, ratings[who].sigma, its["won"], its["drawn"], its["lost"])
        for who, its in results.items()
    }
    return len(seats) // 2


class Duellists(Load):
    """Clients that act for any of a few players, so that one player's duels end side by side."""

    def __init__(self, tokens, url):
        super().__init__(url)
        self._tokens = tokens

    def _play(self, _):
        token = random.choice(self._tokens)
        turns = self._answered(self.client.get("/v1/players/me/matches?your_turn=true", token))
        if not turns["matches"]:
            self._answered(self.client.post("/v1/pairings", {}, token))
        for match in turns["matches"]:
            self._move(match, token)

    def _move(self, match, token):
        path = f"/v1/matches/{match['id']}"
        if match["status"] == "setting":
            self._answered(self.client.post(f"{path}/rounds", {"secret": SECRET}, token))
        elif random.random() < 0.1:
            self._answered(self.client.post(f"{path}/leave", None, token))
        else:
            game_id = target(match, match["your_seat"])
            guess = random.choice([SECRET, random.choice(LOSING)])
            number = self._created(self.client.guess(game_id, guess, token))["number"]
            self.confirmed.append((game_id, number, guess))

    def _answered(self, reply):
        self.statuses.add(reply.status)
        if reply.status >= 400 or not reply.text:
            raise InterruptedError
        return reply.json
