"""The sample's contests and refused guesses, and one request that may be sent again."""

from tests.support import stored

KEY = {"Idempotency-Key": "the-key-of-the-sample"}
ORDER = {"games": 2, "hours": 720, "tickets": 3, "max_refusals": 2, "label": "大会"}


def hold(api, token):
    """Hold the open contest. Sent again, it gives the same one with its tickets."""
    return api.post("/v1/contests", ORDER, token, headers=KEY).expect(201)


def enter(api, contest, token, ticket=None):
    return api.post(f"/v1/contests/{contest['id']}/entries", {"ticket": ticket}, token)


def play_all(api, db, maker, playing, done):
    _closed(api, db, maker, playing, done)
    _open(api, db, maker, playing, done)
    _refusals(api, maker)


def _closed(api, db, maker, cut_short, done):
    contest = api.post("/v1/contests", {"games": 2}, maker).expect(201)
    stored.win(api, db, enter(api, contest, cut_short).expect(201)["game_ids"][0], 3, cut_short)
    for guesses, game_id in enumerate(enter(api, contest, done).expect(201)["game_ids"], 1):
        stored.win(api, db, game_id, guesses, done)
    api.post(f"/v1/contests/{contest['id']}/close", token=maker).expect(200)


def _open(api, db, maker, playing, done):
    """The last ticket is left unused, and one game is a refusal from being lost."""
    contest = hold(api, maker)
    first, second, _ = contest["tickets"]
    won, begun = enter(api, contest, playing, first).expect(201)["game_ids"]
    stored.win(api, db, won, 2, playing)
    api.guess(begun, "12", playing).expect(422)
    trial = enter(api, contest, done, second).expect(201)
    api.batch(trial["id"], [(trial["game_ids"][0], "=悪")] * 2, done).expect(200)
    api.post(f"/v1/trials/{trial['id']}/finish", token=done).expect(200)


def _refusals(api, token):
    game_id = api.new_game(token, variant="classic-strict", secret="1234")
    api.post(f"/v1/games/{game_id}/guesses", {"guess": "1122"}, token, headers=KEY).expect(201)
    api.post(f"/v1/games/{game_id}/guesses", {"guess": "5566"}, token, headers=KEY).expect(422)
    api.guess(game_id, "1122", token).expect(409)
