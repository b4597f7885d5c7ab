"""Stored records and figures, when many games end at once in several worker processes."""

from datetime import UTC, datetime, timedelta
from functools import partial

import pytest

from server.engine.dailies import first_open_date
from tests.support import stored
from tests.support.servers import at_once

pytestmark = pytest.mark.everyday


def test_wins_at_once_all_count_in_records_streaks_and_the_days_figures(shared_servers, db):
    server = shared_servers
    first = first_open_date(datetime.now(UTC))
    dates = [str(first), str(first + timedelta(1))]
    tokens, wins = [server.new_guest() for _ in range(6)], []
    for token in tokens:
        for body in ({}, {}, *({"daily": True, "date": date} for date in dates)):
            game_id = server.new_game(token, **body)
            wins.append(partial(server.guess, game_id, stored.secret_of(db, game_id), token))
    assert {reply.status for reply in at_once(wins)} == {201}
    for token in tokens:
        shown = server.get("/v1/players/me/records", token).json
        [daily] = shown["dailies"]
        assert (shown["wins"], daily["wins"], daily["best_streak"]) == (2, 2, 2)
    assert [server.get(f"/v1/dailies/classic?date={date}").json["won"] for date in dates] == [6, 6]
