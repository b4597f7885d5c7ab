"""Statements that take many ids or rows in one parameter."""

from datetime import timedelta

import pytest
import sqlalchemy as sa

from server.store.backends import bulk
from server.store.models import guesses
from tests.support.marks import on_postgres
from tests.support.turns import START

FIRST = {"game_id": "a", "number": 1, "guess": "%s '名", "seat": None, "created_at": START}
OTHER = {"game_id": "b", "number": 2, "guess": "1", "seat": 2, "created_at": START + timedelta(1)}


@pytest.mark.parametrize("varying", [*([name] for name in FIRST), [], list(FIRST)], ids=str)
def test_rows_are_stored_as_sent_whichever_columns_they_agree_in(db, varying):
    records = [FIRST, FIRST | {name: OTHER[name] for name in varying}]
    with db.read() as tx:
        sent = bulk.as_rows(tx, guesses, records)
        typed = (sa.type_coerce(cell, guesses.c[cell.name].type) for cell in sent.c)
        assert list(tx.execute(sa.select(*typed))) == [tuple(each.values()) for each in records]


@on_postgres
def test_postgresql_keeps_no_plan_for_them_that_was_made_while_a_table_was_small(db):
    with db.read() as tx:
        for _ in range(10):
            tx.execute(sa.select(guesses).where(bulk.among(tx, guesses.c.game_id, ["a", "b"])))
            tx.execute(sa.select(bulk.as_rows(tx, guesses, [FIRST, OTHER])))
            tx.execute(sa.select(guesses).where(guesses.c.number == 1))
        kept = "SELECT statement FROM pg_prepared_statements WHERE statement ~ 'guess'"
        [plain] = tx.execute(sa.text(kept)).scalars()
    assert "WHERE guesses.number =" in plain
