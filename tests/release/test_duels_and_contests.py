"""A release's duels, ratings and contests play on, and its keyed requests are still known."""

import pytest

from tests.release import sample_contests
from tests.release.frozen import only, since
from tests.support import duels, stored

WITH_TICKETS = f"SELECT id, maker_id FROM contests WHERE label = '{sample_contests.ORDER['label']}'"
IN_PLAY = """
    SELECT games.* FROM games JOIN contests ON contests.id = contest_id
    WHERE status = 'playing' AND coalesce(label, '') <> 'Lesson'
    ORDER BY games.created_at
"""


@pytest.fixture
def database_url(upgraded_url):
    return upgraded_url


def play_out(api, db, tokens, label):
    """Each seat cracks its code at its next turn. The match, as it ends."""
    match_id = tokens["matches"][label]
    while turn := (match := api.match(match_id))["turn"]:
        token = tokens["seats"][match_id][turn - 1]
        if match["status"] == "setting":
            api.new_round(match_id, token)
        else:
            stored.win(api, db, duels.target(match, turn), 1, token)
    return match


@since("1.2.0")
def test_duels_play_on_and_a_paired_one_moves_the_ratings_that_were_kept(api, db, tokens):
    before = duels.check_replay_gives_every_rating(db)
    ended = [
        play_out(api, db, tokens, each) for each in ("duel-one-code", "duel-to-answer", "paired")
    ]
    assert [match["winners"] for match in ended] == [[1, 2], [1, 2], [2]]
    assert duels.check_replay_gives_every_rating(db) == before + 1


@since("1.2.0")
def test_a_waiting_pairing_and_an_offered_rematch_can_still_be_joined(api, tokens):
    order = {"variant": "super", "turn_seconds": 86400}
    paired = api.post("/v1/pairings", order, api.new_guest()).expect(201)
    assert (paired["id"], paired["status"]) == (tokens["matches"]["pairing"], "setting")
    drawn, offered = (tokens["matches"][label] for label in ("duel-drawn", "rematch-offered"))
    seats = [duels.ask(api, drawn, "rematch", token).json for token in tokens["seats"][drawn]]
    assert [seat["match_id"] for seat in seats] == [offered, offered]
    assert seats[1]["token"] == tokens["seats"][offered][0]


@since("1.2.0")
def test_a_resent_request_gives_its_tickets_and_only_the_unused_one_admits(api, db, tokens):
    [stored_contest] = stored.rows(db, WITH_TICKETS)
    contest = sample_contests.hold(api, tokens["players"][stored_contest["maker_id"]])
    assert contest["id"] == stored_contest["id"]
    tries = [sample_contests.enter(api, contest, api.new_guest(), it) for it in contest["tickets"]]
    assert [each.status for each in tries] == [403, 403, 201]


@since("1.2.0")
def test_an_open_contest_counts_on_from_its_refusals_and_a_closed_one_stays_final(api, db, tokens):
    def table(game):
        entries = api.get(f"/v1/contests/{game['contest_id']}").expect(200)["entries"]
        return [(entry["score"], entry["playing"], entry["refusals"]) for entry in entries]

    closed, open_ = stored.rows(db, IN_PLAY)
    token = tokens["players"][open_["player_id"]]
    assert api.guess(closed["id"], closed["secret"], token).refusal == (409, "contest_closed")
    assert api.guess(open_["id"], "12", token).json["status_after"] == "lost"
    assert table(closed) == [(1.5, 0, 0), (7, 1, 0)]
    assert table(open_) == [(6.5, 0, 2), (11, 0, 2)]


@only("1.2.0")
def test_a_stored_contest_keeps_its_order_and_ranks_a_new_entrant_by_score(api, db, tokens):
    [row] = stored.rows(db, WITH_TICKETS)
    contest = sample_contests.hold(api, tokens["players"][row["maker_id"]])
    token = api.new_guest()
    trial = sample_contests.enter(api, contest, token, contest["tickets"][2]).expect(201)
    stored.win(api, db, trial["game_ids"][0], 1, token)
    shown = api.get(f"/v1/contests/{row['id']}").expect(200)
    assert shown["rank_by"] == "score"
    assert [(it["rank"], it["score"]) for it in shown["entries"]] == [(1, 6), (2, 6.5), (3, 11)]
    assert [it["adjusted_score"] is None for it in shown["entries"]] == [False, True, True]


@only("1.2.0")
def test_a_stored_trial_has_no_luck_even_in_games_that_end_after_the_upgrade(api, db, tokens):
    game = stored.rows(db, IN_PLAY)[-1]
    api.play(game["id"], game["secret"], token=tokens["players"][game["player_id"]])
    path = f"/v1/trials/{game['trial_id']}"
    trial = api.get(path).expect(200)
    assert (trial["won"], trial["adjusted_score"], trial["adjusted_error"]) == (2, None, None)
    assert {each["luck"] for each in api.get(f"{path}/games").json["games"]} == {None}
    for view in ("trial_summary", "contest_standings"):
        rows = stored.rows(db, f"SELECT DISTINCT adjusted_score, adjusted_error FROM {view}")
        assert rows == [{"adjusted_score": None, "adjusted_error": None}]
