"""Empty databases of both kinds, as durable as in production."""

import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

from tests.support import postgres


def backends() -> list[str]:
    """Those named on the command line, or else all that this machine has."""
    return sys.argv[1:] or ["sqlite", *(["postgresql"] if postgres.programs() else [])]


@contextmanager
def empty_database(backend: str) -> Iterator[str]:
    if backend == "sqlite":
        with tempfile.TemporaryDirectory() as folder:
            yield f"sqlite:///{folder}/games.db"
    else:
        with postgres.Cluster() as cluster:
            yield cluster.url
