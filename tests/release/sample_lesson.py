"""The sample's lesson: a contest with a roster, a second try, and an erasure that is unfinished."""

from datetime import timedelta
from unittest import mock

from server import clock
from server.services import erasure
from tests.support import stored

LABEL = "Lesson"
ROSTER = ["Zoë", "=1+1", "Zoë", "Absent"]


def play_all(api, db, time, teacher, second_try, finished, leaver):
    opens_at = clock.now() + timedelta(minutes=1)
    order = {"games": 2, "label": LABEL, "ticket_names": ROSTER, "opens_at": opens_at.isoformat()}
    contest = api.post("/v1/contests", order | {"hours": 720}, teacher).expect(201)
    path, tickets = f"/v1/contests/{contest['id']}", contest["tickets"]
    time.skip(minutes=1)

    def enter(token, ticket):
        body = {"ticket": ticket, "label": "v1", "metadata": {"model": "小"}}
        return api.post(f"{path}/entries", body, token).expect(201)["game_ids"]

    enter(second_try, tickets[0])
    reissued = api.post(f"{path}/tickets/1/reissue", token=teacher).expect(201)
    won, begun = enter(second_try, reissued["ticket"])
    stored.win(api, db, won, 3, second_try)
    [miss] = stored.wrong_guesses(stored.secret_of(db, begun), 1)
    api.play(begun, miss, token=second_try)
    api.post(f"/v1/games/{begun}/guesses", {"reply": "I give up."}, second_try).expect(422)
    for game_id in enter(finished, tickets[1]):
        stored.win(api, db, game_id, 2, finished)
    enter(leaver, tickets[2])
    with mock.patch.object(erasure, "BATCHES_IN_A_REQUEST", 0):
        api.call("DELETE", "/v1/players/me", token=leaver).expect(204)
