"""The readiness check behind `/readyz`."""

from server.store.database import Database, not_migrated
from server.store.migrate import revision_of, revisions


def check_ready(db: Database) -> None:
    """Raise `Unavailable` unless the database answers, is migrated and can be written to.

    A newer revision passes, so that old nodes stay in service during a rolling upgrade.
    """
    with db.read() as tx:
        revision = revision_of(tx)
    if revision is None or revision in revisions()[:-1]:
        raise not_migrated()
    db.check_writable()
