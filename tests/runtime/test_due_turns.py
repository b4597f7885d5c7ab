"""Computers and clocks on real workers, with no client driving them."""

import time
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta

from server.store.queries import schedule
from tests.support import stored
from tests.support.servers import Server, eventually


def against_a_computer(client):
    """Set a code for a computer to break. Return the match's id and the round's."""
    match_id = client.post("/v1/matches", {"computers": ["best"], "rounds": 2}).json["id"]
    token = client.post(f"/v1/matches/{match_id}/seats").json["token"]
    return match_id, client.new_round(match_id, token, "2114")


def is_the_persons_turn_to_guess(client, match_id):
    match = client.match(match_id)
    return len(match["game_ids"]) == 2 and match


def test_each_computers_turn_is_played_exactly_once_by_many_workers(database_url, backend, db):
    workers = [2] if backend == "sqlite" else [1, 1, 1]
    with ExitStack() as stack:
        nodes = [stack.push(Server(database_url, workers=count)) for count in workers]
        nodes = [node.__enter__() for node in nodes]
        begun = [against_a_computer(nodes[number % len(nodes)]) for number in range(30)]
        for match_id, game_id in begun:
            match = eventually(lambda its=match_id: is_the_persons_turn_to_guess(nodes[0], its))
            rows = nodes[0].game(game_id)["guesses"]
            # Its making, the seat, two codes and each guess.
            assert (match["version"], match["turn"], rows[-1]["black"]) == (4 + len(rows), 1, 4)
        assert not any("Traceback" in node.log for node in nodes)
    stored.check_games_agree_with_their_rows(db)


def test_a_match_goes_on_after_the_server_is_killed_on_a_computers_turn(database_url, api, db):
    match_id, game_id = against_a_computer(api)
    # As a worker leaves it when it is killed while it thinks.
    with db.write() as tx:
        now = datetime.now(UTC)
        assert schedule.claim(tx, schedule.Work.MOVE, now, timedelta(seconds=2), 1, None) == {
            match_id: ""
        }
    with Server(database_url, workers=1) as server:
        others = [against_a_computer(server)[0] for _ in range(10)]
        server.kill()
    with Server(database_url, workers=1):
        for each in (match_id, *others):
            eventually(lambda its=each: is_the_persons_turn_to_guess(api, its))
    assert api.game(game_id)["status"] == "won"
    stored.check_games_agree_with_their_rows(db)


def test_a_waiter_on_another_node_hears_of_a_deadline_within_two_seconds(database_url, api):
    with Server(database_url, workers=1) as node:
        match_id, tokens = api.new_match(turn_seconds=5)
        api.new_round(match_id, tokens[1])
        before = api.match(match_id)
        heard = node.get(f"/v1/matches/{match_id}?after={before['version']}&wait=25").expect(200)
        late_by = time.time() - datetime.fromisoformat(before["turn_ends_at"]).timestamp()
    assert (heard["ending"], heard["winners"]) == ("forfeit", [1])
    assert 0 <= late_by < 2
