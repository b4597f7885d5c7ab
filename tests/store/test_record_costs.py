"""A player's pages and figures take the same work, however long their history is."""

from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import product

from server.engine.modes import Mode
from server.engine.results import Status
from server.store.backends import bulk
from server.store.backends.connections import driver_of
from server.store.models import games
from server.store.queries import history, players
from server.store.queries.paging import Span

START = datetime(2030, 1, 1, tzinfo=UTC)
ROWS_READ = """SELECT sum(pg_stat_get_xact_tuples_returned(oid)) FROM pg_class
    WHERE relnamespace = CAST('public' AS regnamespace)"""


def work_of(db, read):
    """SQLite's VM steps, or the rows and index entries that PostgreSQL passes over."""
    with db.read() as tx:
        if not db.file:
            before = tx.exec_driver_sql(ROWS_READ).scalar()
            read(tx)
            return tx.exec_driver_sql(ROWS_READ).scalar() - before
        steps = []
        driver_of(tx).set_progress_handler(lambda: steps.append(1), 1)
        read(tx)
        driver_of(tx).set_progress_handler(None, 1)
        return len(steps)


def add_copies(db, game_id, numbers):
    with db.write() as tx:
        model = dict(tx.execute(games.select().filter_by(id=game_id)).mappings().one())
        copies = [model | {"id": f"g{n}", "created_at": START + timedelta(n)} for n in numbers]
        bulk.insert_all(tx, games, copies)
        if not db.file:
            tx.exec_driver_sql("ANALYZE games")


def test_no_filter_makes_a_page_of_history_cost_more_as_the_history_grows(api, db):
    token = api.new_guest()
    player_id = api.get("/v1/players/me", token).json["id"]
    api.act(game_id := api.new_game(token), "reveal", token)
    cases = [
        {"player_id": player_id, "status": status, "mode": mode, "variant": variant, "span": span}
        for status, mode, variant, span in product(
            [None, Status.RESIGNED, Status.LOST],
            [None, Mode.SOLO, Mode.CHALLENGE],
            [None, "classic", "super"],
            [Span(None, 5), Span((START + timedelta(50), "g"), 5)],
        )
    ]
    costs = []
    for numbers in (range(1000), range(1000, 10_000)):
        add_copies(db, game_id, numbers)
        costs.append([work_of(db, partial(history.page, **case)) for case in cases])
    assert max(costs[0]) > 0
    assert [case for case, few, many in zip(cases, *costs, strict=True) if many > few + 20] == []


def test_finding_games_in_play_does_not_pass_over_ended_ones(api, db):
    token = api.new_guest()
    player_id = api.get("/v1/players/me", token).json["id"]
    api.act(game_id := api.new_game(token), "reveal", token)
    api.new_game(token)
    costs = []
    for numbers in (range(500), range(500, 5000)):
        add_copies(db, game_id, numbers)
        costs.append(
            work_of(
                db, partial(players.games_in_play, player_id=player_id, mode=Mode.SOLO, limit=10)
            )
        )
    assert 0 < costs[1] <= costs[0]
