"""Running the application on gunicorn, with its master process changed in how it stops."""

import gc
import logging
import multiprocessing
import os
import resource
import shutil
import socket
import sys
import tempfile
from functools import partial
from signal import SIGINT, SIGKILL, SIGQUIT, SIGTERM
from typing import Any

from flask import Flask
from gunicorn.app.base import BaseApplication
from gunicorn.arbiter import Arbiter

from server.api.context import resources
from server.app import create_app
from server.runtime import cores
from server.runtime.waiting_room import MAX_WAITERS
from server.serving.listener import hold_off_newcomers
from server.serving.worker import Worker
from server.settings import Settings

THREADS = MAX_WAITERS + 128
"""Started only as they are needed. Those beyond the waiters' share are always there for play."""
CONNECTIONS = 4096


class _Master(Arbiter):
    _stopping = False

    def signal(self, sig: int, frame: Any) -> None:
        """End the workers at once on a Ctrl-C that comes while the server is stopping."""
        if sig == SIGINT and self._stopping:
            # Gunicorn would report each death, and blame a lack of memory.
            self.log.error_log.setLevel(logging.CRITICAL)
            self.kill_workers(SIGKILL)
        self._stopping |= sig in (SIGINT, SIGQUIT, SIGTERM)
        super().signal(sig, frame)

    def stop(self, graceful: bool = True) -> None:
        for listener in self.LISTENERS:
            hold_off_newcomers(listener.sock)
        super().stop(graceful)


class _Server(BaseApplication):
    def __init__(self, settings: Settings, options: dict[str, Any]) -> None:
        self.settings = settings
        self._options = options
        super().__init__()

    def load_config(self) -> None:
        for name, value in self._options.items():
            self.cfg.set(name, value)

    def run(self) -> None:
        _Master(self).run()

    def load(self) -> Flask:
        """Build the application in each worker, so that no connection or lock crosses the fork."""
        app = create_app(self.settings)
        resources(app).waiting_room.capacity = MAX_WAITERS * self.cfg.threads // THREADS
        resources(app).scheduler.start()
        # What exists by now lives for ever, and need not be walked in every full collection.
        gc.freeze()
        # A guess gives up the interpreter lock at each query. Beside a busy solver, it would wait
        # the default 5 ms each time to get it back.
        sys.setswitchinterval(0.001)
        return app


def run(settings: Settings, listener: socket.socket, workers: int) -> None:
    # The settings hold it by now. Gunicorn would refuse any path outside it, even a health check's.
    os.environ.pop("SCRIPT_NAME", None)
    connections = _allow_connections(CONNECTIONS)
    options = {
        "bind": f"fd://{listener.detach()}",
        "workers": workers,
        "worker_class": Worker,
        # Gunicorn keeps alive only as many connections as there are beyond its threads.
        "threads": min(THREADS, connections * 5 // 6),
        "worker_connections": connections,
        # Longer than a proxy keeps its own idle connections, so that the proxy closes first.
        "keepalive": 75,
        "graceful_timeout": 20,
        # Gunicorn would believe forwarding headers from loopback. Our own setting decides that.
        "forwarded_allow_ips": "",
        "sendfile": False,  # It would go around the worker's gathering of a reply.
        "control_socket_disable": True,
        "loglevel": "warning",
    }
    options["pre_fork"] = partial(_give_a_place, multiprocessing.RawArray("i", workers))
    # A worker's threads run one at a time anyway, and taking turns across cores is slow. With
    # cores to spare, though, two servers on one machine would crowd onto the same few.
    if workers % len(cores.AVAILABLE) == 0:
        its_core = cores.AVAILABLE * workers
        options["post_fork"] = lambda _, worker: cores.run_on([its_core[worker.place]])
    if settings.metrics:
        folder = os.environ["PROMETHEUS_MULTIPROC_DIR"] = tempfile.mkdtemp(prefix="codebreaker-")
        options["on_exit"] = lambda _: shutil.rmtree(folder, ignore_errors=True)
        options["child_exit"] = _forget_gauges
    _Server(settings, options).run()


def _give_a_place(loads: Any, arbiter: Any, worker: Any) -> None:
    """Number a new worker, with the number of any that it replaces."""
    taken = [other.place for other in arbiter.WORKERS.values()]
    worker.loads, worker.place = loads, min(range(len(loads)), key=taken.count)


def _forget_gauges(_arbiter: Any, worker: Any) -> None:
    from prometheus_client import multiprocess  # Late, for the reason in api/extensions/metrics.py.

    multiprocess.mark_process_dead(worker.pid)  # type: ignore[no-untyped-call]


def _allow_connections(wanted: int) -> int:
    """Raise the limit on open files, and return how many connections fit within it."""
    spare = 256
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    files = wanted + spare if hard == resource.RLIM_INFINITY else min(wanted + spare, hard)
    if soft != resource.RLIM_INFINITY and soft < files:
        resource.setrlimit(resource.RLIMIT_NOFILE, (files, hard))
    return max(files - spare, files // 2)
