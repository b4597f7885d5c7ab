"""The server is killed 200 times under load, and every guess that got a 201 must be stored.

python -m benchmarks.crashes [sqlite] [postgresql]
"""

from contextlib import closing

from benchmarks.support.databases import backends, empty_database
from benchmarks.support.report import Report
from server.store.database import Database
from tests.support import crashes, stored
from tests.support.servers import forking

KILLS = 200


def measure(report: Report, backend: str, kills: int) -> None:
    with empty_database(backend) as url, closing(Database(url)) as db:
        load = crashes.kill_the_server(url, kills)
        report.note(f"{backend}: guesses confirmed over {kills} kills", f"{len(load.confirmed):,}")
        report.none("  lost", len(load.lost(db)))
        report.none("  statuses other than 201", len(load.statuses - {201}))
        stored.check_games_agree_with_their_rows(db)


if __name__ == "__main__":
    figures = Report("Crashes")
    # Nothing here is timed, so the servers can be forked, which spares each start its imports.
    with forking():
        for name in backends():
            measure(figures, name, KILLS)
    figures.finish()
