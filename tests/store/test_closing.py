"""Closing the database leaves no connection open, though background work may still have one."""

from server.store.backends.connections import driver_of
from tests.support.marks import on_postgres


@on_postgres
def test_a_connection_that_is_in_use_at_the_close_or_taken_after_it_is_closed_on_its_return(db):
    with db.read() as tx:
        during = driver_of(tx)
        db.close()
    with db.read() as tx:
        after = driver_of(tx)
    assert (during.closed, after.closed) == (True, True)
