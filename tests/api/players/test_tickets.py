"""A contest's roster, and second tries: adding and reissuing tickets, and voiding entries."""

from datetime import timedelta

import pytest
from click.testing import CliRunner

from server.api import context
from server.cli.main import main
from tests.support import ledgers, stored
from tests.support.contests import Held
from tests.support.marks import on_sqlite
from tests.support.turns import START

CLOSED, FORBIDDEN = (409, "contest_closed"), (403, "forbidden")
NAMES = ["Ada Lovelace", "=1+1", 'Zoë, "Z"', "山田", "Ada Lovelace"]


@pytest.fixture
def hold(api):
    teacher = api.sign_up("Teacher")
    return lambda **body: Held(api, teacher, **body)


def keyed(word):
    return {"Idempotency-Key": f"the-key-of-this-{word}"}


def erase(api, token):
    api.call("DELETE", "/v1/players/me", None, token).expect(204)


def test_a_pasted_roster_gives_the_same_tickets_as_a_clean_one(hold):
    pasted = '\ufeff Ada \t Lovelace\r\n\r\n=1+1\n \u00a0\nZoe\u0308, "Z" \n'
    pasted += "\u3000山田\nAda Lovelace\n"
    clean, messy = hold(ticket_names=NAMES), hold(ticket_names=pasted.split("\n"))
    wanted = [(number, name, False) for number, name in enumerate(NAMES, start=1)]
    assert clean.tickets() == messy.tickets() == wanted
    ada, _ = messy.entrant("bot", ticket=messy.made["tickets"][3])
    assert messy.read(ada)["you"]["ticket_name"] == "山田"
    assert [used for *_, used in messy.tickets()] == [False, False, False, True, False]


@on_sqlite
def test_invisible_marks_that_were_copied_with_a_roster_are_dropped(hold):
    contest = hold(ticket_names=["\u200eAda", "\u200f", "\u202aAlan Tu\xadring\u202c"])
    assert contest.tickets() == [(1, "Ada", False), (2, "Alan Turing", False)]


@on_sqlite
@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"ticket_names": []}, "1 to 1000 names, not 0"),
        ({"ticket_names": ["", " "]}, "1 to 1000 names, not 0"),
        ({"ticket_names": ["Ada"] * 1001}, "1 to 1000 names, not 1001"),
        ({"ticket_names": "Ada"}, "a list"),
        ({"ticket_names": ["Ada\nBo"]}, "one name"),
        ({"ticket_names": ["Ada", 7]}, "text"),
        ({"ticket_names": ["a" * 65]}, "64 characters"),
        ({"ticket_names": ["Ada\0"]}, "U+0000"),
        ({"ticket_names": ["\ud800"]}, "U+D800"),
        ({"ticket_names": ["Ada"], "tickets": 1}, "only one"),
    ],
)
def test_a_bad_roster_gets_an_error_that_names_the_cause(api, hold, body, cause):
    contest = hold(tickets=1)
    for reply in (api.post("/v1/contests", body, contest.maker), contest.add_tickets(**body)):
        assert cause in reply.expect(422)["detail"]
        assert "ticket_names" in reply.json["detail"]
    assert contest.tickets() == [(1, None, False)]


def test_tickets_are_added_up_to_a_thousand_and_only_where_they_are_needed(hold):
    contest = hold(ticket_names=["山" * 64, ""] * 998)
    assert "has 998" in contest.add_tickets(tickets=3).expect(422)["detail"]
    assert "either" in contest.add_tickets().expect(422)["detail"]
    [named] = contest.add_tickets(ticket_names=["Bo"]).expect(201)["tickets"]
    [nameless] = contest.add_tickets(tickets=1).expect(201)["tickets"]
    assert [(it["number"], it["name"]) for it in (named, nameless)] == [(999, "Bo"), (1000, None)]
    contest.entrant("Bo", ticket=named["ticket"])
    assert contest.tickets()[-2:] == [(999, "Bo", True), (1000, None, False)]
    assert "without tickets" in hold().add_tickets(tickets=1).expect(422)["detail"]


def test_nobody_but_the_maker_extends_adds_lists_reissues_or_voids(api, db, hold):
    contest, seat = hold(tickets=2), api.new_match()[1][1]
    ada, trial = contest.entrant("Ada", ticket=contest.made["tickets"][0])
    hers = Held(api, ada)
    before = stored.everything(db)
    for method, tail, body in (
        ("PATCH", "", {"label": "Mine"}),
        ("POST", "/tickets", {"tickets": 1}),
        ("GET", "/tickets", None),
        ("POST", "/tickets/1/reissue", None),
        ("POST", f"/entries/{trial['id']}/void", None),
    ):
        replies = [api.call(method, contest.path + tail, body, it) for it in (None, ada, seat)]
        assert [reply.status for reply in replies] == [401, 403, 403]
    assert hers.void(trial["id"]).status == 404
    assert {contest.reissue(number).status for number in (0, 3, 10**30)} == {404}
    assert stored.everything(db) == before


def test_only_the_maker_and_its_entrant_see_a_tickets_name(api, hold):
    contest = hold(ticket_names=["Lovelace", "Turing"])
    first, second = contest.made["tickets"]
    (ada, trial), (alan, _) = (
        contest.entrant("A", ticket=first),
        contest.entrant("B", ticket=second),
    )

    def names(token):
        return {entry["ticket_name"] for entry in contest.read(token)["entries"]}

    assert names(contest.maker) == {"Lovelace", "Turing"}
    assert (names(ada), names(None)) == ({"Lovelace", None}, {None})
    for path in (contest.path, "/v1/players/me/contests", f"/v1/trials/{trial['id']}"):
        assert "Lovelace" not in api.get(path, alan).text


def test_a_tickets_name_is_erased_with_its_entrant_or_the_maker(api, db, hold, monkeypatch):
    monkeypatch.setattr("server.store.queries.erasures.ROWS_AT_ONCE", 2)
    roster = ["Lovelace", "Turing", "Hopper", "Knuth", "Liskov"]
    contest, other = hold(ticket_names=roster), Held(api, api.new_guest(), ticket_names=["Kept"])
    tickets = contest.made["tickets"]
    ada, alan, _ = (contest.entrant(name, ticket=tickets.pop(0))[0] for name in "ABC")
    contest.reissue(2).expect(201)
    erase(api, ada)
    erase(api, alan)
    assert [name for _, name, _ in contest.tickets()] == [None, None, *roster[2:]]
    erase(api, contest.maker)
    assert not [name for name in roster if name in str(stored.everything(db))]
    assert other.tickets() == [(1, "Kept", False)]


def test_an_entry_takes_a_label_and_metadata_which_are_erased_with_its_player(api, db, hold):
    ada, trial = hold().entrant("Ada", label="minimax", metadata={"model": "tiny", "cost": ""})
    assert (trial["label"], trial["metadata"]) == ("minimax", {"model": "tiny"})
    erase(api, ada)
    [row] = stored.rows(db, "SELECT label, metadata FROM trial_summary")
    assert row == {"label": None, "metadata": None}


def test_a_reissue_ends_the_old_ticket_and_its_entry(api, db, hold):
    contest = hold(ticket_names=["Ada", "Bo"])
    used, unused = contest.made["tickets"]
    ada, trial = contest.entrant("Ada", ticket=used)
    new = [contest.reissue(number).expect(201) for number in (1, 2)]
    assert contest.tickets() == [(it["number"], it["name"], False) for it in new]
    assert [contest.enter(ada, ticket=it).refusal for it in (used, unused)] == [FORBIDDEN] * 2
    assert api.guess(trial["game_ids"][0], "1122", ada).refusal == (409, "game_over")
    shown = contest.read(ada)
    assert (shown["entrants"], shown["voided"], shown["you"], shown["may_enter"]) == (
        0,
        1,
        None,
        True,
    )
    assert contest.enter(ada, ticket=new[0]["ticket"]).expect(201)["id"] != trial["id"]
    [row] = stored.rows(db, "SELECT * FROM contest_standings")
    for line in (contest.read(ada)["you"], row):
        assert (line["attempt"], line["ticket"], line["ticket_name"]) == (2, 1, "Ada")


def test_neither_a_new_account_nor_another_ticket_hides_a_second_try(hold):
    contest = hold(tickets=3)
    first, second, third = contest.made["tickets"]
    contest.entrant("Ada", ticket=first)
    ticket = contest.reissue(1).json["ticket"]
    again, trial = contest.entrant("Ada again", ticket=ticket)
    assert contest.read(again)["you"]["attempt"] == 2
    contest.void(trial["id"]).expect(200)
    assert contest.enter(again, ticket=ticket).refusal == FORBIDDEN
    contest.enter(again, ticket=second).expect(201)
    contest.entrant("Bo", ticket=third)
    attempts = {line["name"]: line["attempt"] for line in contest.read()["entries"]}
    assert attempts == {"Ada again": 3, "Bo": 1}


def test_a_voided_entry_leaves_the_table_and_takes_no_more_guesses(api, db, hold):
    contest = hold(games=3)
    (ada, trial), (bo, _) = contest.entrant("Ada"), contest.entrant("Bo")
    won, begun, untouched = trial["game_ids"]
    stored.win(api, db, won, 2, ada)
    api.guess(begun, "1122", ada).expect(201)
    version, shown = contest.read()["version"], contest.void(trial["id"]).expect(200)
    assert [(line["name"], line["rank"]) for line in shown["entries"]] == [("Bo", 1)]
    assert (shown["entrants"], shown["voided"], shown["version"]) == (1, 1, version + 1)
    before, code = stored.everything(db), stored.secret_of(db, untouched)
    for guess in (code, "bad"):
        assert "voided" in api.guess(untouched, guess, ada).expect(409)["detail"]
        assert "voided" in api.batch(trial["id"], [(begun, guess), (untouched, guess)], ada).text
    api.guess(won, "bad", ada)
    api.post(f"/v1/trials/{trial['id']}/finish", None, ada).expect(200)
    assert contest.void(trial["id"]).json == shown
    assert stored.everything(db) == before

    second = contest.enter(ada).expect(201)
    stored.win(api, db, second["game_ids"][0], 3, ada)
    contest.void(trial["id"]).expect(200)
    entries = ledgers.check_contest(api, db, shown["id"], contest.maker)
    assert [(it["attempt"], it["won"]) for it in entries] == [(2, 1), (1, 0)]
    voided = stored.rows(db, "SELECT id FROM trial_summary WHERE voided")
    assert (voided, contest.read(bo)["voided"]) == ([{"id": trial["id"]}], 1)


@pytest.mark.parametrize("by", ["the clock", "its maker"])
def test_nothing_is_changed_added_reissued_or_voided_after_the_close(db, hold, set_clock, by):
    set_clock(START)
    contest = hold(tickets=2, hours=1)
    _, trial = contest.entrant("Ada", ticket=contest.made["tickets"][0])
    if by == "the clock":
        set_clock(START + timedelta(hours=1))
    else:
        contest.close()
    assert contest.read()["closed"]
    before = stored.everything(db)
    replies = [contest.reissue(1), contest.reissue(2), contest.void(trial["id"])]
    replies += [contest.add_tickets(tickets=1), contest.change(label="Again")]
    assert {reply.refusal for reply in replies} == {CLOSED}
    assert stored.everything(db) == before


def test_a_retry_shows_the_same_tickets_and_none_is_stored_in_the_clear(db, hold):
    contest = hold(ticket_names=["Ada"])
    added = contest.add_tickets(keyed("addition"), ticket_names=["Bo"]).expect(201)
    reissued = contest.reissue(1, keyed("reissue")).expect(201)
    ada, _ = contest.entrant("Ada", ticket=reissued["ticket"])
    assert contest.add_tickets(keyed("addition"), ticket_names=["Bo"]).expect(201) == added
    assert contest.reissue(1, keyed("reissue")).expect(201) == reissued
    assert contest.read(ada)["you"]["attempt"] == 1
    assert contest.tickets() == [(1, "Ada", True), (2, "Bo", False)]
    for ticket in (*contest.made["tickets"], added["tickets"][0]["ticket"], reissued["ticket"]):
        assert ticket not in str(stored.everything(db))


@on_sqlite
def test_an_address_over_its_storage_limit_adds_no_tickets_and_no_second_try(api):
    remote = api.from_address("203.0.113.7")
    storage = context.resources(api.app).limiter.storage
    contest = Held(remote, api.new_guest(), tickets=1)
    ada, _ = contest.entrant("Ada", ticket=contest.made["tickets"][0])
    storage.charge(remote.address, storage.size - 100_000)
    contest.add_tickets(ticket_names=["山" * 64] * 500).expect(201)
    assert contest.add_tickets(tickets=1).refusal == (429, "rate_limited")
    ticket = contest.reissue(1).expect(201)["ticket"]
    assert contest.enter(ada, ticket=ticket).refusal == (429, "rate_limited")


def test_prune_removes_voided_entries_and_unused_tickets_only_after_the_close(
    api, db, database_url, hold, set_clock
):
    def prune(days, *options):
        set_clock(START + timedelta(days=days))
        arguments = ["prune", "--older-than", "1d", "--yes", *options]
        run = CliRunner().invoke(main, arguments, env={"CODEBREAKER_DATABASE_URL": database_url})
        assert run.exit_code == 0, run.output
        return {row["id"] for row in stored.rows(db, "SELECT id FROM trials")}

    set_clock(START)
    contest, emptied = hold(ticket_names=["Ada", "Absent"]), hold()
    ada, first = contest.entrant("Ada", ticket=contest.made["tickets"][0])
    kept = contest.enter(ada, ticket=contest.reissue(1).json["ticket"]).expect(201)
    emptied.void(only := emptied.enter(ada).json["id"]).expect(200)
    assert prune(5, "--trials") == prune(30) == {first["id"], kept["id"], only}
    assert prune(30, "--trials") == {kept["id"]}
    assert (contest.tickets(), contest.read(ada)["you"]["attempt"]) == ([(1, "Ada", True)], 2)
    assert emptied.read()["voided"] == 1


def test_a_tickets_fingerprint_changes_only_when_it_is_reissued(api, hold):
    def fingerprints():
        listed = api.get(f"{contest.path}/tickets", contest.maker).expect(200)["tickets"]
        return [each["fingerprint"] for each in listed]

    contest = hold(tickets=2)
    first, second = fingerprints()
    contest.entrant("Ada", ticket=contest.made["tickets"][0])
    [added] = contest.add_tickets(tickets=1).expect(201)["tickets"]
    reissued = contest.reissue(2).expect(201)
    assert fingerprints() == [first, reissued["fingerprint"], added["fingerprint"]]
    assert reissued["fingerprint"] != second
    assert contest.enter(api.new_guest(), ticket=added["fingerprint"]).refusal == FORBIDDEN


def test_a_ticket_may_be_typed_with_spaces_between_its_characters(hold):
    contest = hold(tickets=1)
    [ticket] = contest.made["tickets"]
    contest.entrant("Ada", ticket=f" {ticket[:4]} {ticket[4:].upper()}\n")
    assert contest.tickets() == [(1, None, True)]
