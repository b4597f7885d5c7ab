"""A release's finished matches keep their winners, and the others play on under its rule."""

from datetime import datetime, timedelta

import pytest

from server import clock
from server.services import turns
from server.store.queries.schedule import Work
from tests.release.frozen import only, since
from tests.support import stored
from tests.support.turns import do_all_due

# Later rules would judge "tied", "leader-quit" and "clock-stopped" otherwise.
OUTCOMES_IN_1_1 = {
    "tied": ("completed", [1, 2]),
    "played-out": ("completed", [2]),
    "as-me-over": ("completed", [2]),
    "computer-over": ("completed", [1]),
    "stand-in-over": ("completed", [1]),
    "leader-quit": ("called_off", [1]),
    "called-off": ("called_off", [2]),
    "clock-stopped": ("called_off", [1, 2]),
    "left-lobby": ("called_off", []),
    "left": ("forfeit", [1]),
    "timed-out": ("forfeit", [1]),
    "abandoned": ("abandoned", [2]),
}


@pytest.fixture
def database_url(upgraded_url):
    return upgraded_url


class OldMatch:
    """An unfinished match, whose people crack each code at their first try."""

    def __init__(self, api, db, match_id, tokens):
        self.api, self.db, self.id, self.tokens = api, db, match_id, list(tokens)

    def read(self):
        return self.api.match(self.id)

    def play_a_round(self):
        """Take it from wherever it stands to the end of a round."""
        while self.read()["status"] == "waiting":
            self.tokens.append(self.api.post(f"/v1/matches/{self.id}/seats").expect(201)["token"])
        if self.read()["status"] == "setting":
            self._move()
        while self.read()["status"] == "playing":
            self._move()
        return self.read()

    def play_to_its_end(self):
        """An open-ended match is finished once all have set equally often."""
        while (match := self.play_a_round())["status"] != "finished":
            if not match["rounds"] and len(match["game_ids"]) % match["seats"] == 0:
                return self.finish(people(match)[0])
        return match

    def finish(self, player):
        token = self.tokens[player["seat"] - 1]
        return self.api.post(f"/v1/matches/{self.id}/finish", token=token).expect(200)

    def _move(self):
        match = self.read()
        seat = match["turn"] - 1
        if match["players"][seat]["computer"]:
            turns.take_due_turn(self.db, self.id)
        elif match["status"] == "setting":
            self.api.new_round(self.id, self.tokens[seat])
        else:
            stored.win(self.api, self.db, match["game_ids"][-1], 1, self.tokens[seat])
        assert self.read()["version"] > match["version"]


@pytest.fixture
def unfinished(api, db, tokens):
    """Finds the unfinished matches of rounds that meet a condition in SQL. There must be some."""

    def find(condition="TRUE"):
        query = "SELECT id FROM matches WHERE status <> 'finished' AND format = 'rounds'"
        rows = stored.rows(db, f"{query} AND {condition}")
        assert rows
        return [OldMatch(api, db, row["id"], tokens["seats"][row["id"]]) for row in rows]

    return find


def people(match):
    return [player for player in match["players"] if not player["computer"]]


def rounds_won(match):
    return sum(player["rounds_won"] for player in match["players"])


def leaders(match):
    """The rule up to 1.1.0: the best deciding score of those who stayed, whoever ended it."""
    stayed = [player for player in match["players"] if not player["forfeited"]]
    best = max(player[match["scoring"]] for player in stayed)
    return [player["seat"] for player in stayed if player[match["scoring"]] == best]


def test_every_finished_match_keeps_its_winners(release, backend, api, db):
    gave = {path: body for path, _, (_, body) in release.read(f"{backend}-replies")}
    finished = stored.rows(db, "SELECT id FROM matches WHERE status = 'finished'")
    assert finished
    for row in finished:
        winners = gave[f"/v1/matches/{row['id']}"]["winners"]
        won = "SELECT seat FROM seat_summary WHERE match_id = :id AND won ORDER BY seat"
        assert [seat["seat"] for seat in stored.rows(db, won, **row)] == winners
        assert api.match(row["id"])["winners"] == winners


@only("1.1.0")
def test_every_way_to_end_keeps_its_outcome(api, tokens):
    matches = {label: api.match(match_id) for label, match_id in tokens["matches"].items()}
    ended = {label: (it["ending"], it["winners"]) for label, it in matches.items() if it["ending"]}
    assert ended == OUTCOMES_IN_1_1


def test_matches_play_on_from_every_status(unfinished):
    matches = unfinished()
    assert {match.read()["status"] for match in matches} == {"waiting", "setting", "playing"}
    for match in matches:
        before, after = match.read(), match.play_a_round()
        is_over = len(after["game_ids"]) == after["rounds"]
        assert after["status"] == ("finished" if is_over else "setting")
        assert rounds_won(after) == rounds_won(before) + after["seats"] - 1


@only("1.0.0", "1.1.0")
def test_an_unfinished_match_is_won_on_its_deciding_score_alone(unfinished):
    ended = [match.play_to_its_end() for match in unfinished()]
    assert [match["winners"] for match in ended] == [leaders(match) for match in ended]
    shared = [match for match in ended if len(match["winners"]) == match["seats"]]
    assert any(len({player["points"] for player in match["players"]}) > 1 for match in shared)


@only("1.0.0", "1.1.0")
def test_a_leader_may_still_call_off_an_unclocked_match_in_mid_cycle_and_win(unfinished):
    for match in unfinished("status = 'waiting' AND seats = 2 AND turn_seconds IS NULL"):
        leader = match.play_a_round()["players"][1]
        assert match.finish(leader)["winners"] == [leader["seat"]]


@since("1.1.0")
def test_a_computers_turn_that_was_due_is_taken(db, unfinished):
    [match] = unfinished("due_work = 'move'")
    do_all_due(db, Work.MOVE)
    after = match.read()
    assert (len(after["game_ids"]), after["turn"]) == (2, 1)


@since("1.1.0")
def test_a_running_clock_keeps_its_seat_in_the_match_and_starts_anew_at_a_move(db, unfinished):
    [match] = unfinished("turn_ends_at IS NOT NULL")
    do_all_due(db, Work.CLOCK)
    after = match.play_a_round()
    assert [player["forfeited"] for player in after["players"]] == [False, False]
    left = datetime.fromisoformat(after["turn_ends_at"]) - clock.now()
    assert left.total_seconds() == pytest.approx(after["turn_seconds"], abs=0.001)


@since("1.1.0")
def test_the_time_that_an_upgrade_takes_runs_on_nobodys_clock(db, unfinished, set_clock):
    [match] = unfinished("turn_ends_at IS NOT NULL")
    before = datetime.fromisoformat(match.read()["turn_ends_at"])
    set_clock(clock.now() + timedelta(days=400, seconds=-1))
    for work in Work:
        do_all_due(db, work)
    assert datetime.fromisoformat(match.read()["turn_ends_at"]) - before == timedelta(days=400)


@since("1.1.0")
def test_a_seat_taken_as_oneself_follows_its_player_to_a_new_token(api, db, tokens):
    seats = stored.rows(db, "SELECT * FROM seats WHERE player_id IS NOT NULL")
    assert seats
    for player_id in {seat["player_id"] for seat in seats}:
        replaced = api.post("/v1/players/me/token", token=tokens["players"][player_id])
        listed = api.get("/v1/players/me/matches", replaced.json["token"]).expect(200)["matches"]
        theirs = {it["match_id"]: it["seat"] for it in seats if it["player_id"] == player_id}
        assert {match["id"]: match["your_seat"] for match in listed} == theirs


@since("1.1.0")
def test_a_match_without_hints_still_refuses_them(api, unfinished):
    [match] = unfinished("NOT hints")
    now = match.read()
    asked = api.act(now["game_ids"][-1], "hint", match.tokens[now["turn"] - 1])
    assert asked.refusal == (409, "hints_disabled")
