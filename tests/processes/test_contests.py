"""Contests and refused guesses, against several worker processes."""

import uuid
from collections import Counter
from functools import partial

import pytest

from tests.support import ledgers, stored
from tests.support.servers import at_once

RACES = 3
GAMES = 10


@pytest.fixture
def server(shared_servers):
    return shared_servers


def new_contest(server, maker, **body):
    """Its path, and its tickets."""
    made = server.post("/v1/contests", {"games": GAMES, **body}, maker).expect(201)
    return f"/v1/contests/{made['id']}", made["tickets"]


def enter(server, path, token):
    return server.post(f"{path}/entries", {}, token).expect(201)


def winning_guesses(db, trial):
    return [(game_id, stored.secret_of(db, game_id)) for game_id in trial["game_ids"]]


def refusals_kept(db, game_id):
    return len(stored.rows(db, "SELECT number FROM refusals WHERE game_id = :id", id=game_id))


def test_one_ticket_used_by_many_at_once_admits_one(server, db):
    path, tickets = new_contest(server, server.new_guest(), tickets=RACES)
    for ticket in tickets:
        ask = partial(server.post, f"{path}/entries", {"ticket": ticket})
        replies = at_once([partial(ask, server.new_guest()) for _ in range(6)])
        assert Counter(it.refusal for it in replies) == {(201, None): 1, (403, "forbidden"): 5}
    contest = server.get(path).expect(200)
    assert contest["entrants"] == RACES
    assert sorted(entry["ticket"] for entry in contest["entries"]) == list(range(1, RACES + 1))
    assert len(stored.rows(db, "SELECT id FROM games")) == RACES * GAMES


def test_a_player_who_enters_with_many_tickets_at_once_has_one_entry(server, db):
    token = server.new_guest()
    path, tickets = new_contest(server, token, tickets=6)
    ask = partial(server.post, f"{path}/entries", token=token)
    replies = at_once([partial(ask, {"ticket": ticket}) for ticket in tickets])
    assert Counter(reply.status for reply in replies) == {201: 1, 200: 5}
    [trial] = stored.rows(db, "SELECT id FROM trials")
    assert {reply.json["id"] for reply in replies} == {trial["id"]}


def test_a_batch_that_races_with_close_is_whole_in_the_table_that_close_gives_or_refused_whole(
    server, db
):
    maker, *tokens = (server.new_guest() for _ in range(7))
    for race in range(RACES):
        path, _ = new_contest(server, maker)
        trials = [enter(server, path, token) for token in tokens]
        calls = [
            partial(server.batch, trial["id"], winning_guesses(db, trial), token)
            for trial, token in zip(trials, tokens, strict=True)
        ]

        def close(reads=race, path=path):
            # Reads hold it back, so that it lands at a different point of each race.
            for _ in range(reads):
                server.get(path).expect(200)
            return server.post(f"{path}/close", token=maker).expect(200)

        closed, *replies = at_once([close, *calls])
        won = {entry["trial_id"]: entry["won"] for entry in closed["entries"]}
        for trial, reply in zip(trials, replies, strict=True):
            assert reply.refusal in ((200, None), (409, "contest_closed"))
            query = "SELECT 1 FROM guesses JOIN games ON games.id = game_id WHERE trial_id = :id"
            rows = stored.rows(db, query, id=trial["id"])
            assert won[trial["id"]] == len(rows) == (GAMES if reply.status == 200 else 0)
        assert server.get(path, maker).expect(200) == closed
        ledgers.check_contest(server, db, closed["id"], maker)


def test_resignations_that_race_with_close_have_luck_only_if_the_final_table_counts_it(server, db):
    maker, *tokens = (server.new_guest() for _ in range(7))
    for _ in range(RACES):
        path, _ = new_contest(server, maker, games=3)
        calls = []
        for token in tokens:
            trial = enter(server, path, token)
            ids = trial["game_ids"]
            server.batch(trial["id"], [(game_id, "1122") for game_id in ids], token).expect(200)
            calls += [
                partial(server.batch, trial["id"], [(it, "1344") for it in ids], token),
                partial(server.guess, ids[0], "3526", token),
                partial(server.act, ids[1], "reveal", token),
                partial(server.post, f"/v1/trials/{trial['id']}/finish", token=token),
            ]
        calls.insert(len(calls) // 2, partial(server.post, f"{path}/close", token=maker))
        replies = at_once(calls)
        assert {reply.status for reply in replies} <= {200, 201, 409}
        closed = replies[len(calls) // 2].expect(200)
        assert server.get(path, maker).expect(200) == closed
        late = stored.rows(db, "SELECT id FROM games WHERE luck IS NULL")
        ledgers.check_contest(server, db, closed["id"], maker, late={row["id"] for row in late})


# A guess is read before its game is looked at, and is held to the rules only after.
@pytest.mark.parametrize(("guess", "statuses"), [("12", {422: 10}), ("1111", {422: 3, 409: 7})])
def test_bad_guesses_at_once_lose_a_game_once_at_max_refusals(server, db, guess, statuses):
    token = server.new_guest()
    rules = {"max_copies": 1, "distinct_guesses": True}
    path, _ = new_contest(server, token, games=RACES, max_refusals=3, rules=rules)
    for game_id in enter(server, path, token)["game_ids"]:
        replies = at_once([partial(server.guess, game_id, guess, token)] * 10)
        assert Counter(reply.status for reply in replies) == statuses
        assert [reply.json.get("status_after") for reply in replies].count("lost") == 1
        game = server.game(game_id, token)
        assert (game["status"], game["refusals"], game["version"]) == ("lost", 3, 2)
        assert refusals_kept(db, game_id) == 3
    [entry] = server.get(path).expect(200)["entries"]
    assert (entry["playing"], entry["refusals"], entry["score"]) == (0, 3 * RACES, 11)
    stored.check_games_agree_with_their_rows(db)


@pytest.mark.parametrize("in_contest", [False, True])
@pytest.mark.parametrize(
    ("guess", "statuses", "kept"), [("12", {422: 8}, 1), ("1122", {201: 1, 409: 7}, 0)]
)
def test_copies_of_one_keyed_guess_at_once_are_judged_once(
    server, db, in_contest, guess, statuses, kept
):
    token = server.new_guest()
    if in_contest:
        path, _ = new_contest(server, token, games=RACES, max_refusals=2)
        game_ids = enter(server, path, token)["game_ids"]
    else:
        game_ids = [server.new_game(token) for _ in range(RACES)]
    for game_id in game_ids:
        key = {"Idempotency-Key": str(uuid.uuid4())}
        send = partial(server.post, f"/v1/games/{game_id}/guesses", {"guess": guess}, token)
        replies = at_once([partial(send, headers=key)] * 8)
        assert Counter(reply.status for reply in replies) == statuses
        assert server.game(game_id, token)["refusals"] == refusals_kept(db, game_id) == kept


def test_erasing_entrants_beside_their_batches_does_not_deadlock(server, db):
    for _ in range(RACES):
        tokens = [server.new_guest() for _ in range(2)]
        # Each makes one contest and enters both, so both erasures need both contests.
        paths = [new_contest(server, token, label="Week 3")[0] for token in tokens]
        batches = []
        for token in tokens:
            for path in paths:
                trial = enter(server, path, token)
                wins = winning_guesses(db, trial)
                for pairs in (wins[:3], [*wins[3:6], (wins[6][0], "12")]):
                    batches.append(partial(server.batch, trial["id"], pairs, token))
        erasures = [partial(server.call, "DELETE", "/v1/players/me", token=it) for it in tokens]
        replies = at_once([*batches, *erasures])
        assert {reply.status for reply in replies[:-2]} <= {200, 401}
        assert [reply.status for reply in replies[-2:]] == [204, 204]
        for path in paths:
            entries = server.get(path).expect(200)["entries"]
            assert [(entry["name"], entry["playing"]) for entry in entries] == [(None, 0)] * 2
    games = stored.rows(db, "SELECT status, refusals FROM games")
    table = stored.rows(db, "SELECT won, refusals FROM contest_standings")
    assert sum(it["won"] for it in table) == sum(it["status"] == "won" for it in games)
    assert sum(it["refusals"] for it in table) == sum(it["refusals"] for it in games)
    assert not stored.rows(db, "SELECT text FROM refusals WHERE text IS NOT NULL")
    assert not any("deadlock" in node.log for node in server.nodes)
