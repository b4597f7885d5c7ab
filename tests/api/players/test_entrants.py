"""What the API tells an entrant, so that a frontend need not work out the rules for itself."""

from datetime import UTC, datetime, timedelta
from random import Random
from types import SimpleNamespace

import pytest

from server.engine import competitions
from server.engine.contest import RankBy, TrialSums
from server.engine.results import Status
from tests.support import stored
from tests.support.contests import Held
from tests.support.marks import on_sqlite


@on_sqlite
def test_cannot_enter_names_the_obstacle_even_to_a_visitor(api, monkeypatch):
    maker = api.new_guest()
    contest = Held(api, maker, opens_at=(datetime.now(UTC) + timedelta(hours=1)).isoformat())
    assert contest.read()["cannot_enter"] == "not_open"
    contest.change(opens_at=datetime.now(UTC).isoformat()).expect(200)
    assert contest.read()["cannot_enter"] is None
    ada, _ = contest.entrant("Ada")
    assert [contest.read(it)["cannot_enter"] for it in (ada, maker)] == ["entered", None]
    monkeypatch.setattr(competitions, "MAX_ENTRANTS", 1)
    assert contest.read()["cannot_enter"] == "full"
    contest.close()
    assert contest.read()["cannot_enter"] == "closed"
    path = f"/v1/challenges/{api.new_challenge(maker, secret='1234')['id']}"
    assert [api.get(path, it).json["cannot_enter"] for it in (maker, None)] == ["chose_code", None]


def test_only_a_voided_entrant_is_told_so_until_they_enter_again(api):
    maker = api.new_guest()
    contest, other = Held(api, maker, games=1), Held(api, maker, games=1)
    ada, trial = contest.entrant("Ada")
    other.enter(ada).expect(201)
    contest.void(trial["id"]).expect(200)
    told = [contest.read(it)["your_entry_voided"] for it in (ada, maker, None)]
    assert told == [True, False, False]
    listed = api.get("/v1/players/me/contests", ada).json["contests"]
    assert [it["id"] for it in listed if it["your_entry_voided"]] == [contest.made["id"]]
    contest.enter(ada).expect(201)
    assert contest.read(ada)["your_entry_voided"] is False


@on_sqlite
@pytest.mark.parametrize(
    ("rank_by", "error"), [("score", "standard_error"), ("adjusted_score", "adjusted_error")]
)
def test_an_entry_has_a_margin_for_the_ranking_figure_once_its_games_differ(
    api, db, rank_by, error
):
    contest = Held(api, api.new_guest(), games=2, rank_by=rank_by, rules={"max_guesses": 7})
    ada, trial = contest.entrant("Ada")
    shown = contest.read(ada)
    assert (shown["unwon_guesses"], shown["you"]["score"], shown["you"]["margin"]) == (8, 8, None)
    game_id = trial["game_ids"][0]
    api.guess(game_id, stored.secret_of(db, game_id), ada).expect(201)
    you = contest.read(ada)["you"]
    assert you["margin"] == pytest.approx(3 * you[error])


@pytest.mark.parametrize("games", [3, 5, 20])
def test_the_intervals_of_equal_entrants_overlap_about_19_times_in_20(games):
    random = Random(games)

    def entry():
        lucks = [round(random.gauss(0, 0.3e9)) for _ in range(games)]
        won = {"status": Status.WON, "guesses_used": 5, "refusals": 0}
        played = [SimpleNamespace(**won, shown_luck=luck) for luck in lucks]
        sums = TrialSums.of(played, 10, has_luck=True)
        return sums.adjusted_score, sums.margin(RankBy.ADJUSTED_SCORE)

    pairs = [(*entry(), *entry()) for _ in range(2000)]
    apart = sum(abs(one - two) > first + second for one, first, two, second in pairs)
    assert 0.03 < apart / len(pairs) < 0.07


@on_sqlite
@pytest.mark.parametrize("name", ["A former player", " a  FORMER\u00a0player.", "AFormerPlayer"])
def test_nobody_may_take_the_name_that_stands_for_an_erased_player(api, name):
    match_id = api.post("/v1/matches", {}).expect(201)["id"]
    replies = [
        api.post("/v1/players", {"name": name}),
        api.call("PATCH", "/v1/players/me", {"name": name}, api.new_guest()),
        api.post(f"/v1/matches/{match_id}/seats", {"name": name}),
    ]
    for reply in replies:
        assert "deleted player" in reply.expect(422)["errors"]["name"][0]


@on_sqlite
def test_a_player_who_already_has_the_reserved_name_keeps_it(api, db):
    token = api.sign_up("A former player 2")
    with db.write() as tx:
        tx.exec_driver_sql("UPDATE players SET name = 'A former player'")
    assert api.get("/v1/players/me", token).expect(200)["name"] == "A former player"
