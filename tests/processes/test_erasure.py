"""An erasure that no request is carrying on, as after a crash."""

from server import clock
from server.services import access, erasure
from server.store.queries import erasures
from tests.support import stored
from tests.support.servers import Server, eventually


def test_a_server_that_starts_finishes_an_erasure_that_was_cut_short(api, db, database_url):
    token = api.sign_up("Leaver")
    trial = api.new_trial(token, games=3, label="own label")
    caller = access.identify(db, token, None)
    with db.write() as tx:
        erasure.begin(tx, caller)
        erasures.set_due(tx, caller.player_id, clock.now())  # As when its claim has run out.
    with Server(database_url) as server:
        eventually(lambda: not stored.rows(db, "SELECT * FROM erasures"))
        left = server.get(f"/v1/trials/{trial['id']}").expect(200)
    assert (left["label"], left["resigned"]) == (None, 3)
