"""Filling a database through the API, so that it holds `size` of everything that can pile up.

The people in it, whose tokens the cases send:

    veteran    has `size` of every kind of game, match and competition, and leads every board
    specialist has a long history of few kinds, so most filters match nothing or only the oldest row
    old_guest  is a guest with a long history
    newcomer   has the same short history at every size, and is last on the boards
    retrier    has had `size` entries in one contest voided
    partner    makes the competitions that others enter, and takes the other seat in matches
    rival      is the first of `size` players who each meet the veteran

Every call is made at a later time than the one before, so the order of the code is that of age.
"""

from datetime import timedelta
from itertools import count, cycle, product
from uuid import UUID

from server.api.schemas.matches import CLOCKS
from server.engine.variants import VARIANTS
from server.store.queries.schedule import Work
from tests.support import duels, stored
from tests.support.turns import START, do_all_due

CODE, MISS = "1234", "1111"
LONG_CLOCK = {"turn_seconds": 86_400}
LARGE_BOARD = {"pegs": 5, "colors": 9}
LONG_LIST = 8
"""The version of a list of turns is read from this many matches, so both sizes need more."""
SHORT_TURN = 5
"""Seconds on the clock of the one match whose turn ends long before any other's."""


class World:
    """Fills the database. `names` then holds the ids and tokens that the cases refer to."""

    def __init__(self, api, db, clock, size):
        self.api, self.db, self.names = api, db, {}
        self.keys = (str(UUID(int=number)) for number in range(10**6))
        self.row_counts = count(11)
        self.other_pools = cycle(product([name for name in VARIANTS if name != "classic"], CLOCKS))

        # Ids start with the time, so the partner's rows come first in each index. That keeps the
        # other players away from an index's edge, where a search takes a step less.
        clock.moment = START - timedelta(days=size + 2)
        self.partner = api.sign_up("partner")
        self.give_up(api.new_game(self.partner), self.partner)

        clock.moment = START - timedelta(days=size + 1)
        self.veteran, self.specialist = api.sign_up("veteran"), api.sign_up("specialist")
        self.old_guest = api.new_guest()
        self.add_oldest_rows()
        for days_ago in range(size, 0, -1):
            clock.moment = START - timedelta(days=days_ago)
            self.restart_server()
            self.add_past_day()

        clock.moment = START
        self.restart_server()
        self.add_things_that_fill_up(size)
        rivals = [api.sign_up(f"rival {number}") for number in range(size)]
        for rival in rivals:
            self.add_rival(rival)
            self.add_to_histories()
            self.add_backlog(rival)
        self.add_retried_contest(size)
        self.newcomer = api.sign_up("newcomer")
        self.add_newcomers_history()
        self.add_things_to_act_on()
        self.restart_server()

        for name in ("veteran", "specialist", "partner", "old_guest", "newcomer"):
            self.names[name] = getattr(self, name)
        self.names |= {"rival": rivals[0], "rivals": rivals}
        self.names["veteran_id"] = api.get("/v1/players/me", self.veteran).json["id"]

    # The oldest rows, and the days before today

    def add_oldest_rows(self):
        """Make the rows that a filter can only find behind all of a player's newer ones."""
        for player in (self.veteran, self.specialist):
            self.give_up(self.api.new_game(player, variant="no-repeats"), player)
            self.win(self.api.new_game(player, variant="super"), player)
            self.post(f"/v1/matches/{self.match_between(player, self.partner)}/leave", player)
        self.match_between(self.specialist, self.partner)
        self.names["old_match"] = self.match_between(self.partner, self.old_guest, **LONG_CLOCK)

    def add_past_day(self):
        """Add a day of a streak, a missed duel, and one of each thing that is cleared up later."""
        for player in (self.veteran, self.old_guest):
            self.win(self.daily(player), player)
        match_id, _ = duels.pair(self.api, self.veteran, self.partner)
        self.post(f"/v1/matches/{match_id}/leave", self.veteran)

        self.api.post("/v1/games", headers={"Idempotency-Key": next(self.keys)}).expect(201)
        self.post("/v1/matches")
        match_id, tokens = self.api.new_match()
        self.api.play(self.api.new_round(match_id, tokens[1], CODE), CODE, token=tokens[2])
        self.api.new_trial(games=1)
        self.api.new_game(self.api.new_guest())
        self.api.new_challenge(self.partner, hours=1)
        self.post("/v1/contests", self.partner, games=1, hours=1, tickets=2)

    def restart_server(self):
        """Write the heartbeat, as a server does that starts after an outage."""
        do_all_due(self.db, Work.HEARTBEAT)

    # Today

    def add_things_that_fill_up(self, size):
        """Make the single things that gain an entrant, a round or a refusal with each rival."""
        api, names = self.api, self.names
        self.win(self.daily(self.veteran), self.veteran)
        for _ in range(LONG_LIST):
            self.match_between(self.veteran, self.partner)
        names["full_challenge"] = api.new_challenge(self.partner)["id"]
        self.win(self.enter_challenge(names["full_challenge"], self.veteran), self.veteran)
        names["full_contest"] = self.post("/v1/contests", self.partner, games=1)["id"]
        self.win(self.enter_contest(names["full_contest"], self.veteran), self.veteran)
        contest = self.post("/v1/contests", self.partner, games=1, ticket_names=["Ada"] * size)
        names["ticket_contest"], names["ticket"] = contest["id"], contest["tickets"][-1]
        trial = api.new_trial(self.veteran, games=size, seed="growth")
        names["long_trial"], names["long_trial_game"] = trial["id"], trial["game_ids"][0]
        names["long_match"], self.long_match_tokens = api.new_match()
        names["long_match_setter"] = self.long_match_tokens[1]
        names["refused_game"] = api.new_game(secret=CODE)

    def add_rival(self, rival):
        """Put a player on every board and table, behind the veteran."""
        api, names = self.api, self.names
        self.win(api.new_game(rival), rival, guesses=2)
        self.win(self.daily(rival), rival, guesses=2)
        self.win(self.enter_challenge(names["full_challenge"], rival), rival, guesses=2)
        self.win(self.enter_contest(names["full_contest"], rival), rival, guesses=2)
        match_id, tokens = duels.pair(api, self.veteran, rival)
        duels.set_codes(api, match_id, tokens)
        self.post(f"/v1/matches/{match_id}/leave", rival)

    def add_to_histories(self):
        """Give the players who have long histories one more of each of their kinds of row."""
        api, veteran = self.api, self.veteran
        self.win(api.new_game(veteran), veteran)
        self.win(
            api.new_game(self.old_guest, rules={"max_guesses": next(self.row_counts)}),
            self.old_guest,
        )
        self.give_up(api.new_game(veteran, variant="easy"), veteran)
        api.guess(api.new_game(veteran, rules={"max_guesses": 12}), "1", veteran).expect(422)
        api.guess(self.names["refused_game"], "1").expect(422)
        self.add_competitions(veteran)
        self.add_competitions(self.old_guest)
        self.match_between(veteran, self.partner, **LONG_CLOCK)
        match_id = self.match_between(self.partner, veteran, **LONG_CLOCK)
        api.new_round(match_id, self.partner, CODE)

        api.new_game(self.specialist)
        api.new_trial(self.specialist, games=1, variant="easy")
        for _ in range(3):  # Enough that the small database, too, has a full set of recent matches.
            self.match_between(self.specialist)

        for setter in (1, 2):
            tokens = self.long_match_tokens
            game_id = api.new_round(self.names["long_match"], tokens[setter], CODE)
            api.play(game_id, CODE, token=tokens[3 - setter])

    def add_competitions(self, player):
        """Have a player make a challenge and a contest, and enter one of each of the partner's."""
        self.api.new_challenge(player, label="Mine")
        self.post("/v1/contests", player, games=1, label="Mine")
        self.enter_challenge(self.api.new_challenge(self.partner)["id"], player)
        self.enter_contest(self.post("/v1/contests", self.partner, games=1)["id"], player)

    def add_backlog(self, rival):
        """Add a duel that nobody starts, a pairing that waits, and turns for computers to take."""
        duels.pair(self.api, rival, self.api.new_guest())
        variant, seconds = next(self.other_pools)
        self.post("/v1/pairings", rival, variant=variant, turn_seconds=seconds)
        for rules, address in (({}, "192.0.2.1"), (LARGE_BOARD, "192.0.2.2")):
            body = {"rules": rules | {"max_guesses": 1}, "computers": ["easy"]}
            match_id = self.api.from_address(address).post("/v1/matches", body).expect(201)["id"]
            self.api.new_round(match_id, self.post(f"/v1/matches/{match_id}/seats")["token"])

    def add_retried_contest(self, size):
        """Have one player enter a contest again and again, each time with a reissued ticket."""
        names, retrier = self.names, self.api.sign_up("retrier")
        contest = self.post("/v1/contests", self.partner, games=1, ticket_names=["Ada", "Spare"])
        path, (ticket, names["spare_ticket"]) = f"/v1/contests/{contest['id']}", contest["tickets"]
        for _ in range(size):
            [names["voided_game"]] = self.post(f"{path}/entries", retrier, ticket=ticket)[
                "game_ids"
            ]
            ticket = self.post(f"{path}/tickets/1/reissue", self.partner)["ticket"]
        names["last_try"] = self.post(f"{path}/entries", retrier, ticket=ticket)["id"]
        names |= {"retried_contest": contest["id"], "retrier": retrier}

    def add_newcomers_history(self):
        api, newcomer = self.api, self.newcomer
        self.win(api.new_game(newcomer), newcomer, guesses=3)
        self.win(self.daily(newcomer), newcomer, guesses=3)
        api.guess(api.new_game(newcomer), "1", newcomer).expect(422)
        self.add_competitions(newcomer)
        self.match_between(newcomer, self.partner, **LONG_CLOCK)

    def add_things_to_act_on(self):
        """Make one of each thing that a case reads or changes. Most belong to the veteran."""
        api, names, veteran = self.api, self.names, self.veteran
        names["won_game"] = self.win(api.new_game(veteran, secret=CODE), veteran, guesses=2)
        names["challenge"] = api.new_challenge(self.partner)["id"]
        names["contest"] = self.post("/v1/contests", self.partner, games=1)["id"]
        trial = api.new_trial(veteran, games=2, seed="growth")
        names["trial"] = trial["id"]
        entrant = names["entrant"] = api.sign_up("entrant")
        for name, game_id in {
            "game": api.new_game(veteran),
            "trial_game": trial["game_ids"][0],
            "daily_game": self.daily(entrant),
            "challenge_game": self.enter_challenge(names["full_challenge"], entrant),
            "contest_game": self.enter_contest(names["full_contest"], entrant),
        }.items():
            names[name], names[f"{name}_code"] = game_id, stored.secret_of(self.db, game_id)
        entry = api.game(names["contest_game"], entrant)
        names["contest_trial"] = entry["trial_id"]

        names["open_match"] = self.match_between(self.partner)
        names["match"] = self.match_between(veteran, self.partner, **LONG_CLOCK)
        names["ended_match"] = self.match_between(veteran, self.partner)
        self.post(f"/v1/matches/{names['ended_match']}/leave", self.partner)
        names["short_match"] = self.match_between(self.partner, entrant, turn_seconds=SHORT_TURN)
        api.new_round(names["short_match"], self.partner)

        match_id, tokens = duels.pair(api, veteran, self.partner, **LONG_CLOCK)
        games = duels.set_codes(api, match_id, tokens)
        api.play(games[1], MISS, token=tokens[1])
        names |= {"duel": match_id, "duel_game": games[2], "duel_code": duels.CODES[1]}
        names["duellist"] = tokens[2]

    # Calls that the steps above share

    def post(self, path, token=None, /, **body):
        reply = self.api.post(path, body or None, token)
        assert reply.status in (200, 201), reply.text
        return reply.json

    def win(self, game_id, token, guesses=1):
        return stored.win(self.api, self.db, game_id, guesses, token)

    def give_up(self, game_id, token):
        self.post(f"/v1/games/{game_id}/reveal", token)

    def daily(self, token):
        return self.api.new_game(token, daily=True)

    def enter_challenge(self, challenge_id, token):
        """Return the id of the entrant's game."""
        return self.post(f"/v1/challenges/{challenge_id}/games", token)["id"]

    def enter_contest(self, contest_id, token):
        """Return the id of the entrant's one game."""
        return self.post(f"/v1/contests/{contest_id}/entries", token)["game_ids"][0]

    def match_between(self, *players, **body):
        """Make a match for two, seat these players as themselves, and return its id."""
        match_id = self.post("/v1/matches", **body)["id"]
        for player in players:
            self.post(f"/v1/matches/{match_id}/seats", player, as_me=True)
        return match_id
