"""A maker's changes to a contest, racing with its entrants on several worker processes."""

import time
import uuid
from datetime import UTC, datetime, timedelta
from functools import partial

import pytest

from server.store.models import contests
from tests.support import ledgers, stored
from tests.support.contests import Held
from tests.support.servers import at_once

RACES = 6

pytestmark = pytest.mark.everyday


@pytest.fixture
def server(shared_servers):
    yield shared_servers
    assert not any("deadlock" in node.log for node in shared_servers.nodes)


def after(seconds, call):
    """Delay a call, so that it lands at a different point of each race."""

    def delayed():
        time.sleep(seconds)
        return call()

    return delayed


def test_a_reissue_against_an_entry_with_the_old_ticket_leaves_no_entry(server, db):
    contest, admitted = Held(server, server.new_guest(), tickets=RACES), 0
    for race, old in enumerate(contest.made["tickets"]):
        entries = [partial(contest.enter, server.new_guest(), ticket=old) for _ in range(2)]
        reissued, *entered = at_once(
            [after(race * 0.006, partial(contest.reissue, race + 1)), *entries]
        )
        assert sorted(reply.status for reply in entered) in ([201, 403], [403, 403])
        got_in = any(reply.status == 201 for reply in entered)
        admitted += got_in
        shown = contest.read()
        assert (shown["entrants"], shown["voided"]) == (race, admitted)
        contest.enter(token := server.new_guest(), ticket=reissued.expect(201)["ticket"]).expect(
            201
        )
        assert contest.read(token)["you"]["attempt"] == 1 + got_in
    trials = stored.rows(db, "SELECT voided, playing FROM trial_summary ORDER BY voided")
    assert [tuple(it.values()) for it in trials] == [(False, 2)] * RACES + [(True, 0)] * admitted


def test_a_void_against_a_batch_saves_the_whole_batch_first_or_none_of_it(server, db):
    contest = Held(server, server.new_guest(), games=10)
    contest.entrant("Bystander")
    ada = server.new_guest()
    for race in range(RACES):
        trial = contest.enter(ada).expect(201)
        assert contest.read(ada)["you"]["attempt"] == race + 1
        wins = [(game_id, stored.secret_of(db, game_id)) for game_id in trial["game_ids"]]
        void = after(race * 0.006, partial(contest.void, trial["id"]))
        batch = partial(server.batch, trial["id"], wins[1:], ada)
        *voids, batched, single = at_once([void, void, batch, partial(server.guess, *wins[0], ada)])
        assert {reply.expect(200)["voided"] for reply in voids} == {race + 1}
        assert batched.status == 200
        assert (refused := batched.text.count('"code":"game_over"')) in (0, 9)
        assert single.refusal in ((201, None), (409, "game_over"))
        ended = server.get(f"/v1/trials/{trial['id']}").expect(200)
        assert (ended["won"], ended["playing"]) == (9 - refused + (single.status == 201), 0)
    [entry] = ledgers.check_contest(server, db, contest.made["id"], contest.maker)
    assert entry["name"] == "Bystander"
    stored.check_games_agree_with_their_rows(db)


def test_an_extension_against_the_closing_moment_wins_for_everyone_or_for_nobody(server, db):
    maker, ada = server.new_guest(), server.new_guest()
    for lead in (0.2, 0.02, 0.01, 0.005, 0.002, 0):
        contest = Held(server, maker)
        [game_id, _] = contest.enter(ada).expect(201)["game_ids"]
        # The API allows no contest shorter than a minute, so move its closing time directly.
        closes_at = datetime.now(UTC) + timedelta(seconds=0.25)
        with db.write() as tx:
            tx.execute(
                contests.update().filter_by(id=contest.made["id"]).values(closes_at=closes_at)
            )
        left = max((closes_at - datetime.now(UTC)).total_seconds(), lead)
        extend = partial(contest.change, closes_at=(closes_at + timedelta(hours=1)).isoformat())
        looks = [
            lambda contest=contest: contest.read()["open"],
            lambda: server.get("/v1/players/me/contests?limit=1", ada).json["contests"][0]["open"],
            lambda game_id=game_id: server.guess(game_id, "1122", ada).status == 201,
            lambda contest=contest: contest.enter(maker).status == 201,
        ]
        extended, *seen = at_once([after(left - lead, extend), *(after(left, it) for it in looks)])
        assert extended.refusal in ((200, None), (409, "contest_closed"))
        assert {*seen, contest.read()["open"]} == {extended.status == 200}


def test_copies_of_a_keyed_request_at_once_show_the_same_tickets(server):
    contest = Held(server, server.new_guest(), tickets=1)
    for send in (partial(contest.add_tickets, tickets=2), partial(contest.reissue, 1)):
        replies = at_once([partial(send, headers={"Idempotency-Key": str(uuid.uuid4())})] * 6)
        shown = replies[0].expect(201)
        assert [reply.expect(201) for reply in replies] == [shown] * 6
    assert len(contest.tickets()) == 3
    contest.entrant("Ada", ticket=shown["ticket"])


def test_tickets_added_at_once_get_numbers_of_their_own(server):
    contest = Held(server, server.new_guest(), tickets=1)
    replies = at_once([partial(contest.add_tickets, tickets=2)] * 6)
    numbers = [each["number"] for reply in replies for each in reply.expect(201)["tickets"]]
    assert sorted(numbers) == list(range(2, 14))
