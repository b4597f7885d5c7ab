"""Runs `codebreaker` in forks of a process that has imported it, which is most of a start's cost.

A fork is a process like any other, with its own session, environment, signals and exit status. It
shares only what the imports left, and the seed of `hash`.
"""

import gc
import os
import signal
import subprocess
import sys
import threading
import time
from importlib import import_module
from multiprocessing.connection import Connection, Pipe


class Forker:
    """The process that is forked. It starts on first use, and ends when this one hangs up."""

    def __init__(self, env):
        self._env, self._lock, self._process = env, threading.Lock(), None

    def start(self, arguments, *, env, cwd, stdout, stderr):
        """As `Popen`, in a new session. The last two are the paths of files."""
        with self._lock:
            if not self._process:
                self._launch()
            self._pipe.send(("start", arguments, env, cwd, stdout, stderr, _umask()))
            return Fork(self, self._pipe.recv())

    def status_of(self, pid):
        with self._lock:
            self._pipe.send(("poll", pid))
            return self._pipe.recv()

    def close(self):
        if self._process:
            self._pipe.close()
            self._process.wait()

    def _launch(self):
        self._pipe, theirs = Pipe()
        with theirs:
            self._process = subprocess.Popen(
                [sys.executable, "-P", __file__, str(theirs.fileno())],
                env=self._env,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                pass_fds=[theirs.fileno()],
                start_new_session=True,
            )


class Fork:
    """What the tests use of a `Popen`."""

    def __init__(self, forker, pid):
        self._forker, self.pid, self.returncode = forker, pid, None

    def poll(self):
        if self.returncode is None:
            self.returncode = self._forker.status_of(self.pid)
        return self.returncode

    def wait(self, timeout=None):
        began = time.monotonic()
        while self.poll() is None:
            if timeout is not None and time.monotonic() - began > timeout:
                raise subprocess.TimeoutExpired("codebreaker", timeout)
            time.sleep(0.01)
        return self.returncode

    def send_signal(self, number):
        if self.poll() is None:
            os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)


def _umask():
    mask = os.umask(0o077)
    os.umask(mask)
    return mask


def _become(arguments, env, cwd, stdout, stderr, umask):
    os.setsid()
    os.chdir(cwd)
    os.umask(umask)
    for stream, path in ((sys.stdout, stdout), (sys.stderr, stderr)):
        with path.open("w") as file:
            os.dup2(file.fileno(), stream.fileno())
    os.environ.clear()
    os.environ.update(env)
    time.tzset()
    sys.argv = list(map(str, arguments))


def _fork_on_request(pipe):
    """Returns only in a fork."""
    while True:
        try:
            verb, *details = pipe.recv()
        except EOFError:
            sys.exit()
        if verb == "poll":
            ended, status = os.waitpid(*details, os.WNOHANG)
            pipe.send(os.waitstatus_to_exitcode(status) if ended else None)
        elif os.fork() == 0:
            with pipe:
                try:
                    _become(*details)
                finally:
                    pipe.send(os.getpid())
            return


if __name__ == "__main__":
    main = import_module("server.cli.main").main
    for resource in import_module("server.app").RESOURCES.split():
        import_module(f"server.api.routes.{resource}")
    for late in ("server.serving.runner", "alembic.command", "alembic.config"):
        import_module(late)
    gc.freeze()
    _fork_on_request(Connection(int(sys.argv[1])))
    main(prog_name="codebreaker")
