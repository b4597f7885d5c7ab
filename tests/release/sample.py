"""Fills a database through the API with every kind of row, for a release to be frozen with."""

from datetime import UTC, datetime, timedelta
from itertools import count
from unittest import mock

from server.services import clock
from tests.support import stored

BEGAN = datetime(2020, 3, 1, 23, 50, tzinfo=UTC)
PLAYERS = {"Ada O'Neil": False, "名人": False, "robot": True, "leaver": False}
SMALL = {"pegs": 2, "colors": 2}


def fill(api, db):
    """Returns the tokens. Time passes at each look at the clock, over a midnight long ago."""
    moments = (BEGAN + timedelta(seconds=7.000123 * tick) for tick in count())
    with mock.patch.object(clock, "now", side_effect=moments):
        players = dict(_sign_up(api, number, name) for number, name in enumerate(PLAYERS))
        ada, master, robot, leaver = players.values()
        _dailies(api, db, ada, master, robot)
        _solo_games(api, db, ada)
        _unusual_rules(api)
        for token, guesses in [(ada, 3), (ada, 2), (master, 2), (robot, 1), (leaver, 1)]:
            stored.win(api, db, api.new_game(token), guesses, token)
        _trials(api, db, robot)
        seats = dict(play(api) for play in MATCHES)
        _leave(api, leaver)
    return {"players": players, "seats": seats}


def questions(db, tokens):
    """The path and the token of each GET whose reply is to be frozen."""
    for table in ("games", "matches", "trials"):
        for row in stored.rows(db, f"SELECT id FROM {table} ORDER BY id"):
            yield f"/v1/{table}/{row['id']}", None
    for row in stored.rows(db, "SELECT id FROM games WHERE secret_source = 'chosen' ORDER BY id"):
        yield from ((f"/v1/games/{row['id']}/{page}", None) for page in ("replay", "review"))
    for match_id, seats in tokens["seats"].items():
        yield from ((f"/v1/matches/{match_id}", token) for token in seats)
    for token in tokens["players"].values():
        for page in ("", "/records", "/games?limit=5", "/games?mode=trial&status=won"):
            yield f"/v1/players/me{page}", token
    for query in ("limit=1", "bots=true", f"date={BEGAN.date()}", f"date={BEGAN.date()}&bots=true"):
        yield f"/v1/leaderboards/classic?{query}", None


def _sign_up(api, number, name):
    body = {"name": name, "bot": PLAYERS[name], "token": f"sample-player-{number}".ljust(32, "-")}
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


def _leave(api, token):
    api.new_game(token)
    api.new_trial(token, games=1)
    api.call("DELETE", "/v1/players/me", token=token).expect(204)


def _seated(api, label, taken=2, **body):
    match_id = api.post("/v1/matches", body).expect(201)["id"]
    tokens = [f"sample-seat-{label}-{seat}".ljust(32, "-") for seat in range(1, taken + 1)]
    for token, name in zip(tokens, ["Зоя", None, None], strict=False):
        api.post(f"/v1/matches/{match_id}/seats", {"name": name, "token": token}).expect(201)
    return match_id, tokens


def _waiting(api):
    return _seated(api, "waiting", taken=1)


def _setting(api):
    match_id, (one, two) = match = _seated(api, "setting")
    api.play(api.new_round(match_id, one, "1234"), "1122", "1234", token=two)
    return match


def _playing(api):
    match_id, (one, two, _) = match = _seated(api, "playing", taken=3, seats=3, scoring="points")
    api.play(api.new_round(match_id, one, "2114"), "1122", token=two)
    return match


def _played_out(api):
    match_id, (one, two) = match = _seated(api, "played-out", rounds=2, scoring="points")
    api.play(api.new_round(match_id, one, "1234"), "1234", token=two)
    api.act(api.new_round(match_id, two), "reveal", one).expect(200)
    return match


def _called_off(api):
    match_id, (one, two) = match = _seated(api, "called-off")
    api.play(api.new_round(match_id, one, "1234"), "1234", token=two)
    api.play(api.new_round(match_id, two, "5566"), "1122", token=one)
    api.post(f"/v1/matches/{match_id}/finish", token=one).expect(200)
    return match


MATCHES = [_waiting, _setting, _playing, _played_out, _called_off]
