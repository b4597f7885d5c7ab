"""The admin's figures of matches, against a ledger of matches played through the API."""

import random
from collections import Counter, defaultdict
from datetime import UTC, datetime, timedelta

from server.services.admin import statistics
from server.store.maintenance.statistics import Filters
from server.store.queries.schedule import Work
from tests.support import stored
from tests.support.turns import do_all_due

PLAYER_COLUMNS = ("player_name", "computer", "rounds_won", "points", "forfeited", "won")


class Ledger:
    """Plays random matches, and notes who did what and when. Seven hours pass with each move."""

    def __init__(self, api, db, set_clock):
        self.api, self.db, self.set_clock, self.chance = api, db, set_clock, random.Random(2)
        self.now = datetime(2020, 3, 1, tzinfo=UTC)
        self.tokens = {name: api.sign_up(name) for name in ("Ada", "Bo", "Cy", "Di")}
        self.seats, self.last_played, self.matches = {}, {}, Counter()
        self.players_on = defaultdict(set)

    def play_a_match(self):
        seats = self.chance.choice([2, 2, 3])
        options = {"seats": seats, "rounds": self.chance.choice([None, seats])}
        options |= {"computers": ["best"] * self.chance.randrange(2), "rules": {"max_guesses": 3}}
        self.id = self.api.post("/v1/matches", options).expect(201)["id"]
        names = self.chance.sample([*self.tokens, None], seats - len(options["computers"]))
        self.people = dict(enumerate(map(self.sit, names), start=1))
        self.matches.update(names)
        for _ in range(self.chance.randrange(4, 14)):
            if (match := self.api.match(self.id))["status"] != "finished":
                self.move(match)
        match = self.api.match(self.id)
        for each in match["players"]:
            name = names[each["seat"] - 1] if each["seat"] <= len(names) else None
            row = each | {"player_name": name, "won": each["seat"] in match["winners"]}
            self.seats[self.id, each["seat"]] = tuple(row[column] for column in PLAYER_COLUMNS)

    def sit(self, name):
        body, token = {"as_me": bool(name)}, self.tokens.get(name)
        return name, self.api.post(f"/v1/matches/{self.id}/seats", body, token).json["token"]

    def move(self, match):
        self.now += timedelta(hours=7)
        self.set_clock(self.now)
        name, token = self.people[match["turn"]]
        if stop := self.chance.choices([None, "leave", "finish"], [12, 1, 1])[0]:
            self.api.post(f"/v1/matches/{self.id}/{stop}", token=token).expect(200)
            del self.people[match["turn"]]
        elif match["status"] == "setting":
            self.api.new_round(self.id, token)
        else:
            secret = stored.secret_of(self.db, game_id := match["game_ids"][-1])
            miss = stored.wrong_guesses(secret, 9)[len(self.api.game(game_id)["guesses"])]
            self.api.guess(game_id, self.chance.choice([secret, miss]), token).expect(201)
            self.last_played[name] = self.now
        do_all_due(self.db, Work.MOVE)
        if len(self.api.match(self.id)["game_ids"]) > len(match["game_ids"]):
            for name, _ in self.people.values():
                self.players_on[str(self.now.date())].add(name)
                self.last_played[name] = self.now


def as_moment(value):
    return datetime.fromisoformat(str(value)).replace(tzinfo=UTC)


def test_the_views_and_stats_agree_with_a_ledger_of_matches(api, db, set_clock):
    ledger = Ledger(api, db, set_clock)
    for _ in range(14):
        ledger.play_a_match()
    assert all(any(row[place] for row in ledger.seats.values()) for place in range(6))
    assert {
        (row["match_id"], row["seat"]): tuple(row[column] for column in PLAYER_COLUMNS)
        for row in stored.rows(db, "SELECT * FROM seat_summary")
    } == ledger.seats
    assert {
        row["player_name"]: (as_moment(row["last_played_at"]), row["matches"])
        for row in stored.rows(db, "SELECT * FROM player_summary")
    } == {name: (ledger.last_played[name], ledger.matches[name]) for name in ledger.tokens}
    players = {day: len(names - {None}) for day, names in ledger.players_on.items()}
    for days in (
        stored.rows(db, "SELECT * FROM daily_activity"),
        statistics.report(db, Filters())["days"],
    ):
        assert {str(row["day"]): row["players"] for row in days} == players
