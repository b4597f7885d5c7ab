"""Statistics for the admin."""

from server.store import statistics
from server.store.database import Database
from server.store.migrate import is_in_use
from server.store.statistics import Filters, Table


def report(db: Database, filters: Filters) -> dict[str, Table]:
    """A database that is missing or has no tables gives empty ones, and is not created."""
    if not is_in_use(db):
        return {name: [] for name in statistics.COLUMNS}
    with db.long_read() as tx:
        return statistics.tables(tx, filters)
