"""Reads the folders that `tools/freeze_release.py` writes, one for each release."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import psycopg
import pytest

FOLDER = Path(__file__).parent


class Release:
    def __init__(self, version):
        self.folder = FOLDER / version

    def read(self, name):
        return json.loads((self.folder / f"{name}.json").read_text(encoding="utf-8"))

    def restore(self, backend, url):
        """Loads the release's dump into an empty database, with the driver alone."""
        dump = (self.folder / f"{backend}.sql").read_text(encoding="utf-8")
        with connect(url) as connection:
            (connection.executescript if backend == "sqlite" else connection.execute)(dump)


def versions():
    return sorted(folder.name for folder in FOLDER.glob("[0-9]*"))


def since(first):
    """Marks a test of something that the releases before `first` did not have."""
    return pytest.mark.parametrize("release", versions()[versions().index(first) :], indirect=True)


def only(*releases):
    """Marks a test of something that later releases changed."""
    return pytest.mark.parametrize("release", releases, indirect=True)


def connect(url):
    """A driver's connection for a `with` block, which commits each statement."""
    if url.startswith("sqlite:///"):
        return closing(sqlite3.connect(url.removeprefix("sqlite:///"), isolation_level=None))
    return psycopg.connect(url, autocommit=True)
