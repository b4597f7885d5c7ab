"""Paired duels: making them, playing them under load, and replaying their ratings."""

import random
from collections import Counter, defaultdict

from openskill.models import PlackettLuce

from tests.support import stored
from tests.support.load import LOSING, SECRET, Load

_RATED_SEATS = """
    SELECT s.*, p.guest, m.winners FROM matches m
    JOIN seats s ON s.match_id = m.id JOIN players p ON p.id = s.player_id
    WHERE m.paired AND m.ending IN ('completed', 'forfeit') ORDER BY m.finished_at, m.id, s.seat"""


def start(api, tokens, secret=SECRET, **pairing):
    """Pairs two players, who both set `secret`. Returns the match, and their tokens by seat."""
    for token in tokens:
        match = api.post("/v1/pairings", pairing, token).expect(201)
    by_seat = {match["your_seat"]: tokens[1], 3 - match["your_seat"]: tokens[0]}
    for seat in (1, 2):
        api.new_round(match["id"], by_seat[seat], secret)
    return api.match(match["id"]), by_seat


def target(match, seat):
    """The game in which a seat guesses."""
    return match["game_ids"][2 - seat]


def check_replay_gives_every_rating(db):
    """Rates the ended duels anew, with the library alone. Returns how many there are."""
    model, seats = PlackettLuce(), stored.rows(db, _RATED_SEATS)
    ratings, results = defaultdict(model.rating), defaultdict(Counter)
    for pair in zip(seats[::2], seats[1::2], strict=True):
        before = [ratings[seat["player_id"]] for seat in pair]
        won = [str(seat["seat"]) in seat["winners"] for seat in pair]
        teams = [[model.rating(each.mu, each.sigma)] for each in before]
        after = model.rate(teams, ranks=[float(not each) for each in won])
        for own, seat in enumerate(pair):
            who = seat["player_id"]
            if seat["guest"] or not pair[1 - own]["guest"]:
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
