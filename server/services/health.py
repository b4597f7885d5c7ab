"""Whether this server can do its work."""

from server.engine.refusals import Unavailable
from server.store.database import Database
from server.store.migrate import revision_of, revisions


def check_ready(db: Database) -> None:
    """A newer revision passes, so that old nodes stay in service during a rolling upgrade."""
    with db.read() as tx:
        revision = revision_of(tx)
    if revision is None or revision in revisions()[:-1]:
        raise Unavailable("The database is not migrated. Run 'codebreaker migrate'.", 5)
