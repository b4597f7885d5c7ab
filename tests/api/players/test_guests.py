"""Players who have not chosen a name, choosing one, and what erasure leaves."""

import sqlalchemy as sa

from tests.support import stored
from tests.support.marks import on_sqlite
from tests.support.stored import win

ME = "/v1/players/me"
OWN_TOKEN = "a-token-of-the-clients-own-making-0001"


def on_the_boards(api):
    boards = (api.get(f"/v1/leaderboards/classic{query}").json for query in ("", "?date=today"))
    return [[(each["name"], each["best"]) for each in board["entries"]] for board in boards]


def test_a_guest_is_on_no_board_until_they_choose_a_name_and_then_their_wins_count(api, db):
    token = api.new_guest()
    win(api, db, api.new_game(token), 4, token)
    win(api, db, api.new_game(token, daily=True), 3, token)
    assert api.get(ME, token).json["guest"]
    assert api.get(f"{ME}/records", token).json["wins"] == 1
    assert on_the_boards(api) == [[], []]
    assert api.get("/v1/leaderboards/classic", token).json["you"] is None
    assert {row["players"] for row in stored.rows(db, "SELECT * FROM daily_activity")} == {0}
    named = api.rename(token, " Ada ").expect(200)
    assert (named["name"], named["guest"], api.get(ME, token).json) == ("Ada", False, named)
    assert on_the_boards(api) == [[("Ada", 4)], [("Ada", 3)]]


def test_a_guests_name_reserves_nothing_and_a_chosen_one_is_freed_by_the_next(api):
    guest = api.new_guest()
    api.sign_up(api.get(ME, guest).json["name"])
    ada = api.sign_up("Ada")
    assert api.rename(guest, "ADA").refusal == (409, "name_taken")
    assert api.get(ME, guest).json["guest"]
    assert [api.rename(ada, name).status for name in ("ada", "Lovelace")] == [200, 200]
    assert api.rename(guest, "ADA").status == 200


def test_a_guests_sign_up_with_their_own_token_is_safe_to_repeat(api, db):
    first, again = (api.post("/v1/players", {"guest": True, "token": OWN_TOKEN}) for _ in range(2))
    assert first.expect(201) == again.expect(200)
    other = api.post("/v1/players", {"name": first.json["name"], "token": OWN_TOKEN})
    assert list(other.expect(422)["errors"]) == ["token"]
    assert len(stored.everything(db)["players"]) == 1


@on_sqlite
def test_a_sign_up_has_a_name_or_is_a_guests(api):
    for body in ({}, {"guest": False}, {"guest": True, "name": "Ada"}):
        assert "name" in api.post("/v1/players", body).expect(422)["errors"]


def test_a_game_says_whether_its_reader_may_play_it(api):
    owner, other = api.new_guest(), api.new_guest()
    match_id, seats = api.new_match()
    owned, anonymous, round_id = (
        api.new_game(owner),
        api.new_game(),
        api.new_round(match_id, seats[1]),
    )
    api.act(owned, "reveal", owner)
    callers = (None, owner, other, seats[1], seats[2])
    may = [
        [api.game(game, each)["may_play"] for each in callers]
        for game in (owned, anonymous, round_id)
    ]
    assert may == [[0, 1, 0, 0, 0], [1, 1, 1, 0, 0], [0, 0, 0, 0, 1]]


def test_history_can_be_of_one_variant(api):
    token = api.new_guest()
    easy, _ = api.new_game(token, variant="easy"), api.new_game(token)
    assert [game["id"] for game in api.get(f"{ME}/games?variant=Easy", token).json["games"]] == [
        easy
    ]


def test_an_erased_players_name_and_labels_are_in_no_reply_no_view_and_no_table(api, db):
    token, friend = api.sign_up("Telltale"), api.sign_up("friend")
    made, entered = (
        api.new_challenge(token, label="Telltale's"),
        api.new_challenge(friend, label="kept"),
    )
    trial = api.new_trial(token, games=1, label="Telltale's bot")
    win(api, db, api.enter(made["id"], token).json["id"], 2, token)
    api.enter(entered["id"], token)
    win(api, db, api.new_game(token, daily=True), 2, token)
    api.call("DELETE", ME, token=token).expect(204)
    made, entered = (api.get(f"/v1/challenges/{each['id']}").json for each in (made, entered))
    assert (made["maker"], made["label"], made["entries"][0]["name"]) == (None, None, None)
    assert (entered["label"], entered["entries"][0]["status"]) == ("kept", "resigned")
    assert entered["version"] > 2
    views = [
        stored.rows(db, f"SELECT * FROM {view}") for view in sa.inspect(db.engine).get_view_names()
    ]
    replies = [api.get(f"/v1/trials/{trial['id']}").json, on_the_boards(api)]
    assert "telltale" not in str([views, replies, stored.everything(db)]).lower()
