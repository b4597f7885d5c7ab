"""Fills a database through the API with every kind of row, for a release to be frozen with."""

from datetime import UTC, datetime, timedelta
from unittest import mock

from server import clock
from tests.release import sample_contests, sample_lesson, sample_matches
from tests.support import stored

BEGAN = datetime(2020, 3, 1, 23, 50, tzinfo=UTC)
PLAYERS = {"Ada O'Neil": False, "名人": False, "robot": True, "leaver": False}
PLAYERS |= dict.fromkeys(["Teacher", "Second try", "Finished", "Moved away"], False)
SMALL = {"pegs": 2, "colors": 2}
OWN_PAGES = [
    "",
    "/records",
    "/games?limit=5",
    "/games?mode=trial&status=won",
    "/matches?limit=2",
    "/trials",
    "/challenges",
    "/contests",
    "/matches?your_turn=true",
]


class Time:
    """A clock that moves on at each look, from just before a midnight long ago."""

    def __init__(self):
        self.moment = BEGAN

    def now(self):
        self.skip(seconds=7.000123)
        return self.moment

    def skip(self, **span):
        self.moment += timedelta(**span)


def fill(api, db):
    """Returns the tokens, and the ids of the matches by label."""
    time = Time()
    with mock.patch.object(clock, "now", time.now):
        players = dict(_sign_up(api, number, name) for number, name in enumerate(PLAYERS))
        guests = dict(_guest(api, number) for number in range(3))
        ada, master, robot, leaver, *school = players.values()
        guest, named, erased = guests.values()
        _dailies(api, db, ada, master, robot)
        _guests_games(api, db, guest, named, erased)
        _solo_games(api, db, ada)
        _unusual_rules(api)
        _clients(api)
        for token, guesses in [(ada, 3), (ada, 2), (master, 2), (robot, 1), (leaver, 1)]:
            stored.win(api, db, api.new_game(token), guesses, token)
        _trials(api, db, robot)
        _closed_challenge(api, db, time, erased, guest, ada, master)
        _open_challenges(api, db, ada, master, guest, named)
        api.rename(named, "Grace").expect(200)
        _leave(api, leaver)
        _leave(api, erased)
        sample_contests.play_all(api, db, ada, robot, master)
        sample_lesson.play_all(api, db, time, *school)
        matches = sample_matches.play_all(api, db, time, ada, guest, master)
    return {
        "players": players | guests,
        "seats": {match.id: match.tokens for match in matches},
        "matches": {match.label: match.id for match in matches},
    }


def questions(db, tokens):
    """The path and the token of each GET whose reply is to be frozen."""
    yield from _about_games(db, tokens["players"])
    for table in ("matches", "trials", "challenges", "contests"):
        for row in stored.rows(db, f"SELECT id FROM {table} ORDER BY id"):
            yield f"/v1/{table}/{row['id']}", None
    for match_id, seats in tokens["seats"].items():
        yield from ((f"/v1/matches/{match_id}", token) for token in seats)
    for token in tokens["players"].values():
        yield from ((f"/v1/players/me{page}", token) for page in OWN_PAGES)
        yield f"/v1/leaderboards/classic?date={BEGAN.date()}", token
        yield "/v1/ratings/classic", token
    for query in ("limit=1", "bots=true", f"date={BEGAN.date()}", f"date={BEGAN.date()}&bots=true"):
        yield f"/v1/leaderboards/classic?{query}", None
    for query in ("date=today", f"date={BEGAN.date()}", f"date={BEGAN.date()}&bots=true"):
        yield f"/v1/dailies/classic?{query}", None


def _about_games(db, players):
    """A challenge's game is its entrant's to read, unless they have been erased."""
    erased = stored.rows(db, "SELECT id FROM players WHERE deleted_at IS NOT NULL")
    for game in stored.rows(db, "SELECT * FROM games ORDER BY id"):
        is_entry = game["challenge_id"] and {"id": game["player_id"]} not in erased
        token = players[game["player_id"]] if is_entry else None
        pages = ("", "/replay", "/review") if game["secret_source"] == "chosen" else ("",)
        yield from ((f"/v1/games/{game['id']}{page}", token) for page in pages)
        if is_entry:
            yield f"/v1/challenges/{game['challenge_id']}", token


def _sign_up(api, number, name):
    body = {"name": name, "bot": PLAYERS[name], "token": f"sample-player-{number}".ljust(32, "-")}
    player = api.post("/v1/players", body).expect(201)
    return player["id"], player["token"]


def _guest(api, number):
    body = {"guest": True, "token": f"sample-guest-{number}".ljust(32, "-")}
    player = api.post("/v1/players", body).expect(201)
    return player["id"], player["token"]


def _miss(api, db, game_id, token=None):
    api.play(game_id, *stored.wrong_guesses(stored.secret_of(db, game_id), 1), token=token)
    return game_id


def _dailies(api, db, ada, master, robot):
    for token, guesses in [(ada, 2), (robot, 1)]:
        stored.win(api, db, api.new_game(token, daily=True), guesses, token)
    _miss(api, db, api.new_game(master, daily=True), master)
    api.act(_miss(api, db, api.new_game(daily=True, variant="super")), "restart").expect(201)


def _guests_games(api, db, guest, named, erased):
    """A solo win for each, a streak of two dates, a late win, and tries that failed."""
    first, second, closed = (str(BEGAN.date() + timedelta(days)) for days in (0, 1, -7))
    for token in (guest, named, erased):
        stored.win(api, db, api.new_game(token), 4, token)
    for token, date in [(guest, first), (guest, second), (guest, closed), (named, first)]:
        stored.win(api, db, api.new_game(token, daily=True, date=date), 3, token)
    stored.lose(api, db, api.new_game(erased, daily=True, date=first), erased)
    api.act(api.new_game(named, daily=True, date=second), "reveal", named).expect(200)


def _clients(api):
    for headers in ({"Origin": "https://a.example"}, {"User-Agent": "curl/8"}, {"User-Agent": ""}):
        api.post("/v1/games", headers=headers).expect(201)


def _solo_games(api, db, token):
    api.new_game()
    _miss(api, db, api.new_game(token), token)
    stored.lose(api, db, api.new_game(token), token)
    api.act(api.new_game(secret="6543"), "reveal").expect(200)
    stored.win(api, db, api.new_game(seed="sample"), 2)
    hinted = _miss(api, db, api.new_game(token), token)
    api.act(hinted, "hint", token).expect(200)
    api.act(_miss(api, db, api.new_game(token), token), "restart", token).expect(201)


def _unusual_rules(api):
    api.play(api.new_game(rules={"blanks": "partial"}, secret="1234"), [1, None, 2, None])
    api.play(api.new_game(rules={"blanks": "color"}, secret=[1, None, 3, 3]), [None, None, 3, 1])
    api.play(api.new_game(variant="bulls-and-cows", secret="0123"), "9870")
    api.play(api.new_game(variant="bulls-and-cows-no-leading-zero", secret="1023"), "9870")
    api.play(api.new_game(variant="baseball", secret="159"), "987")
    custom = {"pegs": 3, "colors": 4, "max_guesses": 2, "max_copies": 2, "palette": "symbols"}
    api.play(api.new_game(rules=custom, secret=[1, 1, 2]), [1, 2, 3], [1, 1, 2])


def _trials(api, db, robot):
    won, lost, resigned, begun, _ = api.new_trial(robot, games=5, label="試 1")["game_ids"]
    stored.win(api, db, won, 2, robot)
    stored.lose(api, db, lost, robot)
    api.act(resigned, "reveal", robot).expect(200)
    _miss(api, db, begun, robot)
    ended = api.new_trial(rules=SMALL, exhaustive=True, seed=1)
    api.batch(ended["id"], [(id_, stored.secret_of(db, id_)) for id_ in ended["game_ids"]]).expect(
        200
    )
    unhinted = api.new_trial(robot, games=2, hints=False)["id"]
    api.post(f"/v1/trials/{unhinted}/finish", token=robot).expect(200)


def _enter(api, challenge_id, token):
    return api.enter(challenge_id, token).expect(201)["id"]


def _closed_challenge(api, db, time, maker, winner, late, idle):
    """Its code is random, so its maker enters too."""
    challenge_id = api.new_challenge(maker, label="Over", hours=1)["id"]
    games = {token: _enter(api, challenge_id, token) for token in (maker, winner, late, idle)}
    stored.win(api, db, games[maker], 3, maker)
    stored.win(api, db, games[winner], 2, winner)
    time.skip(hours=1)
    stored.win(api, db, games[late], 1, late)


def _open_challenges(api, db, maker, winner, playing, quitter):
    for body in ({"secret": "2114", "label": "挑戦"}, {"variant": "super", "hours": 720}):
        challenge_id = api.new_challenge(maker, **body)["id"]
        stored.win(api, db, _enter(api, challenge_id, winner), 2, winner)
        _miss(api, db, _enter(api, challenge_id, playing), playing)
        api.act(_enter(api, challenge_id, quitter), "reveal", quitter).expect(200)


def _leave(api, token):
    api.new_game(token)
    api.new_trial(token, games=1)
    api.call("DELETE", "/v1/players/me", token=token).expect(204)
