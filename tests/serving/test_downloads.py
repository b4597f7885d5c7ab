import http.client

import pytest

from server.services.exports import GAMES_AT_ONCE
from tests.support import sheets
from tests.support.marks import on_sqlite
from tests.support.servers import eventually


@on_sqlite
def test_a_client_can_tell_a_whole_download_from_one_that_failed_halfway(server, db):
    trial = server.new_trial(games=GAMES_AT_ONCE + 1)
    server.batch(trial["id"], [(game_id, "1122") for game_id in trial["game_ids"]]).expect(200)
    path = f"/v1/trials/{trial['id']}/guesses.csv"
    whole = server.get(path)
    assert whole.headers["Transfer-Encoding"] == "chunked"
    assert [line["game_id"] for line in sheets.lines(whole.text)] == trial["game_ids"]

    with db.write() as tx:
        last = f"trial_position = {GAMES_AT_ONCE + 1}"
        tx.exec_driver_sql(
            f"UPDATE guesses SET guess = 'private' WHERE game_id IN "
            f"(SELECT id FROM games WHERE {last})"
        )
    with pytest.raises(http.client.IncompleteRead):
        server.get(path)
    eventually(lambda: "guesses.csv 500" in server.log and "StreamFailed" in server.log)
    assert "ValueError" in server.log
    assert "private" not in server.log
    assert trial["id"] not in server.log
