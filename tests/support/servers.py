"""The real `codebreaker` command, as a process."""

import contextlib
import itertools
import os
import re
import signal
import socket
import subprocess
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from tests.support.clients import Client, HttpClient
from tests.support.forks import Forker

ROOT = Path(__file__).parents[2]
COMMAND = Path(sys.executable).with_name("codebreaker")

_forker = None


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def eventually(condition, seconds=60):
    """The first true value of `condition`. The limit is only there to end a hang."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.02)
    return value


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def at_once(calls):
    """Runs each call in its own thread, all released together, and returns their results."""
    start = threading.Barrier(len(calls))

    def run(call):
        start.wait()
        return call()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))


def environment(database_url=None, **variables):
    """Without the developer's own settings, so that no test can reach their database."""
    own = ("CODEBREAKER_", "DATABASE_URL", "SCRIPT_NAME")
    clean = {name: value for name, value in os.environ.items() if not name.startswith(own)}
    return clean | ({"CODEBREAKER_DATABASE_URL": database_url} if database_url else {}) | variables


@contextlib.contextmanager
def forking():
    """Within this, a process is forked unless it names its `command`. Never use it for timing."""
    global _forker
    with contextlib.closing(Forker(environment())) as _forker:
        yield
    _forker = None


def _start(command, arguments, folder, **options):
    """A process in a session of its own, which writes to `out` and `log` in the folder."""
    arguments = [command or COMMAND, *map(str, arguments)]
    if _forker and not command:
        return _forker.start(arguments, stdout=folder / "out", stderr=folder / "log", **options)
    with (folder / "out").open("w") as out, (folder / "log").open("w") as log:
        return subprocess.Popen(
            arguments, stdout=out, stderr=log, start_new_session=True, **options
        )


def _kill(process):
    if process.returncode is None:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def run_command(*arguments, database_url=None, cwd=None, command=None, **variables):
    env = environment(database_url, **variables)
    with tempfile.TemporaryDirectory(prefix="codebreaker-command-") as folder:
        process = _start(command, arguments, Path(folder), env=env, cwd=cwd or Path.cwd())
        try:
            status = process.wait(120)
        finally:
            _kill(process)
        printed = [Path(folder, name).read_text() for name in ("out", "log")]
    return subprocess.CompletedProcess(arguments, status, *printed)


def waiters_at(node):
    return float(
        re.findall(r"^codebreaker_waiting_clients (.*)", node.get("/metrics").text, re.M)[0]
    )


class Server(HttpClient):
    """`codebreaker serve` on loopback, for the length of a `with` block."""

    def __init__(self, database_url, *, workers=2, port=0, command=None, **variables):
        self._folder = tempfile.TemporaryDirectory(prefix="codebreaker-server-")
        self.folder = Path(self._folder.name)
        arguments = ["serve", "--port", port, "--workers", workers]
        env = environment(database_url, TMPDIR=str(self.folder), **variables)
        self.process = _start(command, arguments, self.folder, env=env, cwd=self.folder)
        self.workers = workers

    def __enter__(self):
        try:
            super().__init__(eventually(self._printed_url)[0])
            eventually(self._every_worker_answers)
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.kill()
        self._folder.cleanup()

    @property
    def printed(self):
        return (self.folder / "out").read_text()

    @property
    def log(self):
        return (self.folder / "log").read_text()

    @property
    def worker_ids(self):
        return set(map(int, re.findall(r"\[(\d+)\] \S+ GET /healthz", self.log)))

    def kill(self):
        """SIGKILL to the master and every worker."""
        _kill(self.process)

    def _printed_url(self):
        assert self.process.poll() is None, self.log
        return re.search(r"http://[\d.]+:\d+", self.printed)

    def _every_worker_answers(self):
        assert self.process.poll() is None, self.log
        # A call waits in the queue until the first worker is up, and several at once reach others.
        at_once([lambda: self.get("/healthz").expect(200)] * (2 * self.workers - 1))
        return len(self.worker_ids) == self.workers


class Servers(Client):
    """Two servers that are called in turn. One server might give a whole race to one worker."""

    def __init__(self, database_url):
        self.database_url = database_url

    def __enter__(self):
        with contextlib.ExitStack() as stack:
            # Both are started before either is waited for.
            start = partial(Server, self.database_url, workers=1, CODEBREAKER_METRICS="on")
            nodes = [stack.push(start()) for _ in range(2)]
            self.nodes = [node.__enter__() for node in nodes]
            self._in_turn = itertools.cycle(self.nodes)
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_):
        self._stack.close()

    def send(self, *request):
        return next(self._in_turn).send(*request)
