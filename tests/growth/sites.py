"""Running the same action on a small database and on one ten times its size."""

import json
import shutil
from contextlib import closing
from datetime import timedelta
from string import Template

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


class Site:
    """The application on a filled database, which is put back after any action that writes."""

    def __init__(self, app, template, folder, size, meter, clock, random):
        self.size, self.api, self.clock = size, QuickClient(app), clock
        self._meter, self._random = meter, random
        self._filled, self._file = folder / "filled.db", folder / "games.db"
        self._open(template)
        with closing(self.db):
            self.names = World(self.api, self.db, clock, size).names
        self._filled_at = clock.moment
        shutil.copy(self._file, self._filled)
        self._open(self._filled)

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
                self._open(self._filled)
        return statements

    def _open(self, source):
        self.db = Database(f"sqlite:///{shutil.copy(source, self._file)}")
        self._resources = context.Resources(self.db, Settings())
        self._resources.scheduler.stop()
        self.api.app.extensions[context.EXTENSION] = self._resources
