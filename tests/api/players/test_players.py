import pytest

from server.services import access, erasure
from tests.support import stored
from tests.support.marks import on_sqlite

ME = "/v1/players/me"
OWN_TOKEN = "k" * 32


def test_a_token_identifies_its_player_and_is_stored_only_as_a_hash(api, db):
    player = api.post("/v1/players", {"name": "  Ünïcode 名前 "}).expect(201)
    token = player.pop("token")
    assert api.get(ME, token).expect(200) == player | {"name": "Ünïcode 名前", "bot": False}
    assert token not in str(stored.everything(db))
    assert api.get(ME).refusal == (401, "unauthorized")


@pytest.mark.parametrize(
    "twin",
    ["STRASSE 1", "ｓｔｒａｓｓｅ １", "stra\u200dße 1", " strasse\u00a0 1", "straße 1\U000e0100"],
)
def test_names_are_unique_after_normalising_and_folding(api, twin):
    api.sign_up("Straße 1")
    assert api.post("/v1/players", {"name": twin}).refusal == (409, "name_taken")


@on_sqlite
@pytest.mark.parametrize(
    "name", ["", "  ", "x" * 33, "a\nb", "a\x1b[31m", "a\u202eb", "\u200d", "\u3164", 7]
)
def test_a_name_is_1_to_32_visible_characters(api, name):
    assert list(api.post("/v1/players", {"name": name}).expect(422)["errors"]) == ["name"]


@pytest.mark.parametrize(
    "name", ["می\u200cخواهم", "👩\u200d🚀", "'); DROP TABLE games;--", "ﷺ" * 32]
)
def test_a_name_may_be_in_any_script_and_stays_text(api, name):
    assert api.get(ME, api.sign_up(name)).json["name"] == name


def test_a_sign_up_sent_again_with_its_token_gets_the_first_result(api, db):
    body = {"name": "retry", "token": OWN_TOKEN}
    first = api.post("/v1/players", body).expect(201)
    assert api.post("/v1/players", body).expect(200) == first
    assert api.post("/v1/players", body | {"token": "z" * 32}).refusal == (409, "name_taken")
    assert list(api.post("/v1/players", body | {"name": "other"}).expect(422)["errors"]) == [
        "token"
    ]
    assert len(stored.rows(db, "SELECT * FROM players")) == 1


def test_a_replaced_token_stops_working(api):
    old = api.sign_up("rotor")
    new = api.post(f"{ME}/token", token=old).expect(200)["token"]
    assert (api.get(ME, old).status, api.get(ME, new).status) == (401, 200)
    for token in (new, OWN_TOKEN):
        assert api.post(f"{ME}/token", {"token": OWN_TOKEN}, token).expect(200) == {
            "token": OWN_TOKEN
        }


def test_taking_anothers_token_is_refused_and_keeps_ones_own(api):
    api.sign_up("first", token=OWN_TOKEN)
    token = api.sign_up("second")
    assert api.post(f"{ME}/token", {"token": OWN_TOKEN}, token).status == 422
    assert api.get(ME, token).json["name"] == "second"


def test_an_owned_game_is_watched_by_anyone_and_played_only_by_its_owner(api):
    owner, other = api.sign_up("owner"), api.sign_up("other")
    seat = api.new_match()[1][1]
    game = api.game(api.new_game(owner))
    for token, refusal in (
        (None, (401, "unauthorized")),
        (other, (403, "forbidden")),
        (seat, (403, "forbidden")),
    ):
        assert api.guess(game["id"], "not even a code", token).refusal == refusal
        for action in ("hint", "reveal", "restart"):
            assert api.act(game["id"], action, token).refusal == refusal
    assert api.game(game["id"]) == game
    api.play(game["id"], "1122", token=owner)
    restarted = api.act(game["id"], "restart", owner).expect(201)["id"]
    assert api.guess(restarted, "1122").status == 401


def test_an_anonymous_win_is_not_credited_to_the_player_who_made_it(api, db):
    token = api.sign_up("passer-by")
    stored.win(api, db, api.new_game(), 1, token)
    assert api.get(f"{ME}/records", token).json == {
        "wins": 0,
        "setups": [],
        "dailies": [],
        "ratings": [],
    }


def test_deleting_a_player_erases_the_name_and_leaves_games_that_nobody_can_play(api, db):
    token = api.sign_up("leaver")
    stored.win(api, db, api.new_game(token), 2, token)
    stored.win(api, db, api.new_game(token, daily=True), 2, token)
    live, trial = api.new_game(token), api.new_trial(token, games=2)
    api.call("DELETE", ME, token=token).expect(204)
    assert api.get(ME, token).status == 401
    assert "leaver" not in str(stored.everything(db))
    assert (api.game(live)["status"], api.game(live)["version"]) == ("resigned", 2)
    assert api.get(f"/v1/trials/{trial['id']}").json["resigned"] == 2
    for board in ("classic", "classic?date=today"):
        assert api.get(f"/v1/leaderboards/{board}").json["entries"] == []
    assert api.act(live, "restart").status == 401
    assert api.act(live, "restart", api.sign_up("leaver")).status == 403


@pytest.mark.parametrize("action", ["guesses", "hint"])
def test_a_move_that_its_players_deletion_overtakes_is_unauthorized(api, monkeypatch, action):
    token, identify = api.sign_up("leaver"), access.identify
    path = f"/v1/games/{api.new_game(token)}/{action}"

    def delete_once_identified(db, *sent):
        caller = identify(db, *sent)
        erasure.erase(db, caller)
        return caller

    monkeypatch.setattr(access, "identify", delete_once_identified)
    body = {"guess": "1122"} if action == "guesses" else {}
    assert api.post(path, body, token).refusal == (401, "unauthorized")


def history(api, token, query):
    games, cursor = [], ""
    while cursor is not None:
        page = api.get(f"{ME}/games?limit=2&cursor={cursor}&{query}", token).expect(200)
        games += page["games"]
        cursor = page["next_cursor"]
    return games


def test_history_is_newest_first_and_leaves_out_trials_unless_asked(api, db):
    token = api.sign_up("busy")
    api.new_game(api.sign_up("someone else"))
    made = [api.new_game(token) for _ in range(3)] + [api.new_game(token, daily=True)]
    trial = api.new_trial(token, games=5)
    stored.win(api, db, made[1], 3, token)
    assert history(api, token, "") == [api.game(game_id, token) for game_id in reversed(made)]
    assert [game["id"] for game in history(api, token, "status=WON")] == [made[1]]
    assert [game["id"] for game in history(api, token, "mode=daily")] == [made[3]]
    assert sorted(game["id"] for game in history(api, token, "mode=trial")) == sorted(
        trial["game_ids"]
    )
