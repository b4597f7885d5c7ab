"""Idempotency keys on real workers: many copies at once, a kill, and the clearing of old keys."""

import json
import socket
import uuid
from functools import partial

import pytest

from tests.support import stored
from tests.support.servers import Server, at_once, eventually

pytestmark = pytest.mark.everyday


def keyed(client, key, path, body, token=None):
    return client.post(path, body, token, headers={"Idempotency-Key": key})


@pytest.mark.parametrize("thing", ["games", "trials", "matches", "players", "seats", "tokens"])
def test_twenty_copies_of_a_request_at_once_make_one_thing(shared_servers, db, thing):
    server, body, token, path = shared_servers, {}, None, f"/v1/{thing}"
    if thing == "players":
        body = {"name": "Ada"}
    elif thing == "seats":
        path = server.post("/v1/matches").headers["Location"] + "/seats"
    elif thing == "tokens":
        path, token = "/v1/players/me/token", server.new_guest()
    replies = at_once([partial(keyed, server, uuid.uuid4().hex, path, body, token)] * 20)
    assert len({(reply.status, reply.text) for reply in replies}) == 1
    assert sum("Idempotent-Replayed" in reply.headers for reply in replies) == 19
    assert len(stored.everything(db)[thing]) == 1


def test_a_server_killed_before_its_reply_is_read_replays_it_and_its_token_works(database_url, db):
    with Server(database_url, workers=1) as server:
        match = server.post("/v1/matches").headers["Location"]
        requests = {"/v1/players": {"name": "Ada"}, f"{match}/seats": {}}
        keys = {path: uuid.uuid4().hex for path in requests}
        with socket.socket() as one, socket.socket() as other:
            for sock, (path, body) in zip((one, other), requests.items(), strict=True):
                text = json.dumps(body)
                head = f"POST {path} HTTP/1.1\r\nHost: x\r\nIdempotency-Key: {keys[path]}\r\n"
                sock.connect(server.address)
                sock.sendall(f"{head}Content-Length: {len(text)}\r\n\r\n{text}".encode())
            eventually(lambda: len(stored.everything(db)["tokens"]) == 2)
            server.kill()
        logs = server.log
    with Server(database_url, workers=1) as server:
        replays = [keyed(server, keys[path], path, body) for path, body in requests.items()]
        player, seat = (reply.expect(201)["token"] for reply in replays)
        assert server.get("/v1/players/me", player).expect(200)["name"] == "Ada"
        assert server.get(match, seat).json["your_seat"] == 1
        logs += server.log
        with db.write() as tx:
            tx.exec_driver_sql("UPDATE replies SET created_at = '2020-01-01 00:00:00.000000'")
        eventually(lambda: not stored.everything(db)["replies"])
    assert len(stored.everything(db)["tokens"]) == 2
    assert [secret for secret in (player, seat, *keys.values()) if secret in logs] == []
