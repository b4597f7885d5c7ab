"""Running the same action on a small database and on one ten times its size."""

import json
import shutil
from contextlib import closing, contextmanager
from datetime import datetime, timedelta
from string import Template

import sqlalchemy as sa

from server.api import context
from server.settings import Settings
from server.store.database import Database
from tests.growth.meter import writes
from tests.growth.world import World
from tests.support.clients import Client, Reply

SMALL, LARGE = 3, 30


class Clock:
    """Stands in for `clock.now`. It moves a little with each reading, so no two times are equal."""

    moment = None

    def __call__(self):
        self.moment += timedelta(microseconds=1)
        return self.moment


class QuickClient(Client):
    """Calls the application. Other tests check replies against the spec, which would be slow."""

    def __init__(self, app, address="127.0.0.1"):
        self.app = app
        self._client = app.test_client(use_cookies=False)
        self._client.environ_base["REMOTE_ADDR"] = address

    def from_address(self, address):
        return QuickClient(self.app, address)

    def send(self, method, path, data, headers):
        with self._client.open(path, method=method, data=data, headers=headers) as response:
            return Reply(response.status_code, response.headers, response.get_data(as_text=True))


def fill(app, template, folder, size, clock):
    """Fill a copy of the template database, and save it in `folder` with the world's names."""
    folder.mkdir(exist_ok=True)
    url = f"sqlite:///{shutil.copy(template, folder / 'filled.db')}"
    with _without_syncs(), closing(Database(url)) as db:
        app.extensions[context.EXTENSION] = _resources_for(db)
        names = World(QuickClient(app), db, clock, size).names
    # Written last, so that this file exists only if the database is complete.
    (folder / "world.json").write_text(json.dumps([names, clock.moment.isoformat()]))


@contextmanager
def _without_syncs():
    """Do not wait for the disk after each commit, which only makes the filling faster."""

    def turn_off(connection, *_):
        connection.execute("PRAGMA synchronous = OFF")

    sa.event.listen(sa.Pool, "checkout", turn_off)
    try:
        yield
    finally:
        sa.event.remove(sa.Pool, "checkout", turn_off)


def is_filled(folder):
    return (folder / "world.json").exists()


def _resources_for(db):
    resources = context.Resources(db, Settings())
    resources.scheduler.stop()
    return resources


class Site:
    """The application on a copy of a filled database. It is copied again after any write."""

    def __init__(self, app, filled_folder, own_folder, meter, clock, random):
        self.api, self.clock = QuickClient(app), clock
        self._meter, self._random = meter, random
        self._filled, self._file = filled_folder / "filled.db", own_folder / "games.db"
        self.names, moment = json.loads((filled_folder / "world.json").read_text())
        self._filled_at = datetime.fromisoformat(moment)
        self._open()

    def close(self):
        self.db.close()

    def call(self, request, who=None, body=None, *, status=None, headers=None):
        """Send a request such as "GET /v1/games/$game", with each $name filled in from the world.

        `who` names the token to send. The reply must be a success, unless `status` says otherwise.
        """
        method, path = Template(request).substitute(self.names).split()
        data = None if body is None else Template(json.dumps(body)).substitute(self.names)
        reply = self.api.call(
            method, path, None, who and self.names[who], data=data, headers=headers
        )
        assert reply.status == status if status else reply.status < 300, reply.text
        return reply

    def record(self, action, prepare=None):
        """Return the statements that `action(self)` runs. Those of `prepare(self)` do not count."""
        self.api.app.extensions[context.EXTENSION] = self._resources
        self.clock.moment = self._filled_at
        self._random.seed("not the seed that made the ids in the database")
        changed = True
        try:
            earlier = self._meter.record(lambda: prepare(self)) if prepare else []
            statements = self._meter.record(lambda: action(self))
            changed = writes(earlier + statements)
        finally:
            if changed:
                self.close()
                self._open()
        return statements

    def _open(self):
        self.db = Database(f"sqlite:///{shutil.copy(self._filled, self._file)}")
        self._resources = _resources_for(self.db)
        self.api.app.extensions[context.EXTENSION] = self._resources
