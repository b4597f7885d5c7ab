"""Statistics for the admin."""

from server.engine.ids import could_be_id
from server.engine.names import name_key
from server.store.database import Database
from server.store.maintenance import statistics
from server.store.maintenance.statistics import Filters, Table
from server.store.migrate import is_in_use


def report(db: Database, filters: Filters) -> dict[str, Table]:
    """Work out the statistics. A missing database gives empty tables, and is not created."""
    if not is_in_use(db):
        return {name: [] for name in statistics.COLUMNS}
    with db.long_read() as tx:
        return statistics.tables(tx, filters)


def standings(db: Database, contest_id: str) -> Table:
    """List a contest's entries, best first. The list is empty if there is no such contest.

    This reads only the SQL views, so it works for a database role that may read nothing else.
    """
    if not (could_be_id(contest_id) and is_in_use(db)):
        return []
    with db.long_read() as tx:
        return statistics.standings(tx, contest_id)


def players(db: Database, search: str) -> Table:
    """List the players whose names contain `search`, ignoring case and character width."""
    if not is_in_use(db):
        return []
    wanted = name_key(search)
    with db.long_read() as tx:
        return [row for row in statistics.players(tx) if wanted in name_key(row["player_name"])]
