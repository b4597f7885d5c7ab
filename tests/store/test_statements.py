"""The store's cached statements and held-back writes behave as plain SQLAlchemy's would."""

import gc
import weakref
from contextlib import suppress

import pytest
import sqlalchemy as sa

from server.store.backends import metering
from server.store.backends.connections import driver_of
from server.store.backends.deferred import WriteConflict, write_row
from server.store.models import replies
from tests.support.marks import on_postgres
from tests.support.turns import START

ADD = replies.insert()
COUNT = sa.select(sa.func.count()).select_from(replies)


def reply(key):
    return {"key_hash": key, "sealed": "text", "created_at": START}


def count(db):
    return db.fetch(COUNT, {})[0][0]


def test_a_repeated_select_gives_the_same_rows_as_its_first_run(db):
    query = sa.select(replies, sa.literal(7).label("constant")).filter_by(
        key_hash=sa.bindparam("key")
    )
    with db.write() as tx:
        for key in "ab":
            tx.execute(ADD, reply(key))
        found = [tx.execute(query, {"key": key}).one()._asdict() for key in "aba"]
    assert found == [reply(key) | {"constant": 7} for key in "aba"]


def test_a_repeated_update_sets_the_columns_that_it_is_given(db):
    update, later = replies.update(), START.replace(year=2040)
    with db.write() as tx:
        tx.execute(ADD, reply("a"))
        for values in ({"sealed": "one"}, {"created_at": later}, {"sealed": "two"}):
            assert tx.execute(update, values).rowcount == 1
        assert tx.execute(sa.select(*replies.c["sealed", "created_at"])).one() == ("two", later)


def test_a_repeated_statement_takes_lists_of_any_length(db):
    query = COUNT.where(replies.c.key_hash.in_(sa.bindparam("keys")))
    with db.write() as tx:
        tx.execute(ADD, [reply("a"), reply("b")])
        assert [tx.execute(query, {"keys": [*keys]}).scalar() for keys in ("a", "ab")] == [1, 2]


def test_a_repeated_statement_raises_sqlalchemys_errors(db):
    with pytest.raises(sa.exc.IntegrityError), db.write() as tx:  # noqa: PT012
        tx.execute(ADD, reply("a"))
        tx.execute(ADD, reply("a"))


def test_a_statement_that_was_built_for_one_call_is_forgotten(db):
    for _ in range(2):  # SQLAlchemy's own cache keeps the first statement of each shape.
        query = COUNT.where(replies.c.key_hash == sa.bindparam("key"))
        db.fetch(query, {"key": "a"})
    kept = weakref.ref(query)
    del query
    gc.collect()
    assert kept() is None


def test_a_row_is_charged_the_same_however_it_is_inserted(db):
    meter, charged = metering.start(), []
    with db.write() as tx:
        for values in (reply("a"), reply("b"), [reply("c"), reply("d")]):
            tx.execute(ADD, values)
            charged.append(meter.bytes)
    metering.stop()
    assert charged[0] > 0
    assert charged == [charged[0] * rows for rows in (1, 2, 4)]


@pytest.mark.parametrize(
    "run",
    [
        lambda tx: tx.execute(COUNT, {}).scalar(),
        lambda tx: tx.scalar(COUNT),
        lambda tx: tx.exec_driver_sql("SELECT count(*) FROM replies").scalar(),
        lambda tx: driver_of(tx).execute("SELECT count(*) FROM replies").fetchone()[0],
    ],
)
def test_a_held_back_write_joins_the_transaction_of_the_next_statement(db, run):
    with suppress(LookupError), db.write() as tx:
        write_row(tx, ADD, reply("a"))
        assert run(tx) == 1
        raise LookupError
    assert count(db) == 0


def test_a_held_back_write_is_dropped_if_its_block_raises(db):
    with suppress(LookupError), db.write() as tx:
        write_row(tx, ADD, reply("a"))
        raise LookupError
    assert count(db) == 0


@on_postgres
def test_a_held_back_write_that_matches_no_row_stops_the_transaction(db):
    with pytest.raises(WriteConflict), db.write() as tx:  # noqa: PT012
        write_row(tx, replies.update(), {"sealed": "new"})
        tx.execute(ADD, reply("a"))
    assert count(db) == 0
