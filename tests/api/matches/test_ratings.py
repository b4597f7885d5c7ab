"""Ratings: what moves them, and where they show."""

from datetime import timedelta

from server.services.admin import pruning
from tests.support import stored
from tests.support.duels import pair, rated, set_codes
from tests.support.marks import on_sqlite

BOARD = "/v1/ratings/classic"


def ratings_of(api, token):
    return api.get("/v1/players/me/records", token).expect(200)["ratings"]


def names(api, query=""):
    return [each["name"] for each in api.get(BOARD + query).expect(200)["entries"]]


def test_a_duel_moves_both_ratings_and_the_match_records_and_views_agree(api, db, two):
    match = rated(api, *two)
    seats = {each["name"]: each for each in match["players"]}
    change = seats["Ada"]["rating_change"]
    assert (change > 0, seats["Bob"]["rating_change"]) == (True, -change)
    assert (seats["Ada"]["rating"], seats["Bob"]["rating"]) == (1500 + change, 1500 - change)
    figures = {"rating": 1500 + change, "provisional": True, "won": 1, "drawn": 0, "lost": 0}
    [sigma] = {row["sigma"] for row in stored.rows(db, "SELECT sigma FROM ratings")}
    figures["margin"] = round(180 * sigma)
    ordinal = figures["rating"] - figures["margin"]
    assert ratings_of(api, two[0]) == [{"variant": "classic", "ordinal": ordinal, **figures}]
    [row] = stored.rows(db, "SELECT * FROM rating_summary WHERE player_name = 'Ada'")
    assert {name: row[name] for name in figures} == figures
    summary = stored.rows(db, "SELECT format, paired, rounds_scored FROM match_summary")
    assert summary == [{"format": "duel", "paired": True, "rounds_scored": 2}]
    columns = ("rounds_won", "points", "rating_change")
    assert stored.rows(db, f"SELECT {', '.join(columns)} FROM seat_summary ORDER BY seat") == [
        {name: each[name] for name in columns} for each in match["players"]
    ]


def test_a_draw_between_equals_counts_and_moves_neither(api, two):
    assert [each["rating_change"] for each in rated(api, *two, drawn=True)["players"]] == [0, 0]
    [own] = ratings_of(api, two[1])
    assert (own["won"], own["drawn"], own["lost"]) == (0, 1, 0)


def test_a_rating_is_listed_from_the_fifth_duel_best_first(api, two):
    for _ in range(4):
        rated(api, *two[::-1])
    board = api.get(BOARD, two[0]).json
    assert (board["entries"], board["you"]["rank"], board["you"]["provisional"]) == ([], None, True)
    rated(api, *two[::-1])
    page = api.get(f"{BOARD}?limit=1", two[0]).json
    assert [(each["rank"], each["name"], each["you"]) for each in page["entries"]] == [
        (1, "Bob", False)
    ]
    assert (page["you"]["rank"], page["you"]["provisional"], page["you"]["lost"]) == (2, False, 5)
    assert api.get(f"{BOARD}?cursor={page['next_cursor']}", two[0]).json["entries"] == [page["you"]]
    assert names(api, "?bots=true") == api.get("/v1/ratings/super").json["entries"] == []
    assert api.get("/v1/ratings/custom").refusal == (404, "not_found")
    api.call("DELETE", "/v1/players/me", None, two[1]).expect(204)
    assert names(api) == ["Ada"]


def test_a_guest_moves_only_their_own_rating_and_is_listed_once_named(api):
    ada, guest = api.sign_up("Ada"), api.new_guest()
    for _ in range(5):
        rated(api, ada, guest)
    assert (ratings_of(api, ada), ratings_of(api, guest)[0]["lost"], names(api)) == ([], 5, [])
    api.rename(guest, "Bob").expect(200)
    assert names(api) == ["Bob"]


def test_beating_guests_earns_a_guest_no_rating(api, db):
    farmer = api.new_guest()
    for _ in range(5):
        match = rated(api, farmer, api.new_guest())
    assert [each["rating_change"] for each in match["players"]] == [0, 0]
    api.rename(farmer, "Farmer").expect(200)
    assert (names(api), stored.everything(db)["ratings"]) == ([], [])


@on_sqlite
def test_five_lucky_wins_do_not_outrank_a_long_good_record(api):
    regular, lucky = api.sign_up("Regular"), api.sign_up("Lucky")
    others = [api.sign_up(f"Other {number}") for number in range(5)]
    for number in range(32):
        both = regular, others[number % 5]
        rated(api, *(both[::-1] if number % 4 == 3 else both))
    for other in others:
        rated(api, lucky, other)
    board = api.get(BOARD, lucky).json
    first, second = board["entries"][:2]
    assert (first["name"], second["name"], board["you"]) == ("Regular", "Lucky", second)
    assert first["rating"] < second["rating"]
    ordinals = [each["rating"] - each["margin"] for each in board["entries"]]
    assert ordinals == sorted(ordinals, reverse=True)
    assert [each["ordinal"] for each in board["entries"]] == ordinals


def test_erasing_a_player_forfeits_their_duel_and_removes_their_rating(api, db, two):
    match_id, tokens = pair(api, *two)
    set_codes(api, match_id, tokens)
    api.call("DELETE", "/v1/players/me", None, tokens[1]).expect(204)
    match = api.match(match_id)
    assert (match["winners"], match["players"][0]["name"]) == ([2], "Player 1")
    assert stored.rows(db, "SELECT won, lost FROM rating_summary") == [{"won": 1, "lost": 0}]


def test_pruning_an_idle_guest_removes_their_rating_and_keeps_the_duel(api, db, at):
    match_id = rated(api, api.new_guest(), api.sign_up("Ada"))["id"]
    at(100_000)
    pruning.prune(db, timedelta(days=1), all_trials=False, dry_run=False)
    assert pruning.erase_idle_guests(db, timedelta(days=1), dry_run=False) == 1
    assert (stored.everything(db)["ratings"], api.match(match_id)["ending"]) == ([], "completed")
