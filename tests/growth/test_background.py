"""Background work costs the same on both databases, and a backlog is cleared in bounded batches."""

from datetime import timedelta
from typing import get_args

import pytest
from click.testing import CliRunner

from server import clock
from server.cli.database import prune
from server.runtime import scheduler
from server.services import erasure
from server.store.maintenance import pruning
from server.store.queries import schedule
from server.store.queries.schedule import Work
from server.store.queries.versions import Watchable, versions
from tests.growth.comparing import check_none, growth_in_batches, growth_in_total
from tests.growth.meter import transactions, writes
from tests.growth.world import SHORT_TURN
from tests.support.turns import do_all_due, serve_until


@pytest.fixture(autouse=True)
def _batches_of_one(monkeypatch):
    """Real batches would hold all of even the large database, and so would differ in size."""
    for work in scheduler.AT_ONCE:
        monkeypatch.setitem(scheduler.AT_ONCE, work, 1)
    monkeypatch.setattr(scheduler, "REPLIES_AT_ONCE", 1)
    monkeypatch.setattr("server.store.queries.erasures.ROWS_AT_ONCE", 1)
    monkeypatch.setattr("server.services.modes.match.MATCHES_AT_ONCE", 1)
    monkeypatch.setattr(erasure, "BATCHES_IN_A_REQUEST", 1)
    monkeypatch.setattr(erasure, "PAUSE", timedelta(0))
    monkeypatch.setattr(pruning, "GAMES_AT_ONCE", 1)
    stale = pruning.Stale
    monkeypatch.setattr(pruning, "Stale", lambda *args: stale(*args)._replace(batch_size=1))


def serve_for(**duration):
    """Make a step that lets time pass while the server runs."""

    def let_pass(site):
        site.clock.moment += timedelta(**duration)
        serve_until(site.db, site.clock.moment)

    return let_pass


def go_down_for(**duration):
    def let_pass(site):
        site.clock.moment += timedelta(**duration)

    return let_pass


def do(work):
    return lambda site: do_all_due(site.db, work)


def ask_to_erase_every_rival(site):
    for token in site.names["rivals"]:
        site.api.call("DELETE", "/v1/players/me", token=token).expect(204)


PASSES = {
    Work.CLOCK: serve_for(days=2),
    Work.LAPSE: serve_for(days=2),
    Work.MOVE: serve_for(seconds=1),
    Work.SLOW_MOVE: serve_for(seconds=1),
    Work.HEARTBEAT: go_down_for(seconds=60),
    Work.OLD_REPLIES: serve_for(days=2),
    Work.ERASURE: ask_to_erase_every_rival,
}
"""For each kind of work, a step after which all that there is of it is due."""


@pytest.mark.parametrize("work", PASSES)
def test_a_longer_backlog_makes_no_transaction_larger(sites, work):
    def make_due(site):
        PASSES[work](site)
        assert work in schedule.kinds_due(site.db, clock.now())

    recorded = (site.record(do(work), make_due) for site in sites)
    check_none(growth_in_batches(*(transactions(statements) for statements in recorded)))


@pytest.mark.parametrize(
    "before",
    [serve_for(seconds=0), serve_for(days=2), go_down_for(seconds=60), ask_to_erase_every_rival],
    ids=["now", "with every clock run out", "after an outage", "with many erasures"],
)
def test_looking_for_due_work_costs_no_more(sites, before):
    def look(site):
        assert schedule.kinds_due(site.db, clock.now())

    check_none(growth_in_total(*(site.record(look, before) for site in sites)))


@pytest.mark.parametrize("seconds", [1.5, 60], ids=["on time", "after an outage"])
def test_a_heartbeat_costs_no_more(sites, seconds):
    before = go_down_for(seconds=seconds)
    check_none(growth_in_total(*(site.record(do(Work.HEARTBEAT), before) for site in sites)))


def test_ending_one_turn_costs_no_more_among_more_clocks(sites):
    def leave_one_turn_overdue(site):
        do(Work.CLOCK)(site)
        serve_for(seconds=SHORT_TURN + 1)(site)

    def end_turn(site):
        do(Work.CLOCK)(site)
        assert site.call("GET /v1/matches/$short_match").json["status"] == "finished"

    check_none(growth_in_total(*(site.record(end_turn, leave_one_turn_overdue) for site in sites)))


WATCHED = {
    "games": "game",
    "matches": "long_match",
    "challenges": "full_challenge",
    "contests": "full_contest",
    "turns": "veteran_id",
}
"""What a client waits on, for each kind of thing that has a version."""


@pytest.mark.parametrize("kind", get_args(Watchable))
def test_the_waiting_rooms_poll_costs_no_more(sites, kind):
    def poll(site):
        its_id = site.names[WATCHED[kind]]
        with site.db.read() as tx:
            assert versions(tx, kind, [its_id], clock.now())[its_id]

    check_none(growth_in_total(*(site.record(poll) for site in sites)))


@pytest.mark.parametrize("who", ["veteran", "specialist", "partner", "retrier"])
def test_erasing_a_longer_history_makes_no_transaction_larger(sites, who):
    def erase(site):
        site.call("DELETE /v1/players/me", who)
        do(Work.ERASURE)(site)

    check_none(growth_in_batches(*(transactions(site.record(erase)) for site in sites)))


def test_pruning_more_makes_no_write_larger(sites):
    """The search for what is stale reads whole tables, once for each run, and blocks nobody."""

    def run_prune(site):
        arguments = ["--older-than", "12h", "--trials", "--guests", "--yes"]
        settings = {"CODEBREAKER_DATABASE_URL": f"sqlite:///{site.db.file}"}
        result = CliRunner().invoke(prune, arguments, env=settings, catch_exceptions=False)
        assert result.exit_code == 0, result.output

    check_none(growth_in_batches(*(writes(site.record(run_prune)) for site in sites)))
