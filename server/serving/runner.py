"""Configuring and starting gunicorn, with a master process that shuts down more gracefully."""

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
"""The most threads that a worker starts.

Long polls may take up to `MAX_WAITERS` of them, so the rest are always free for other requests.
"""
CONNECTIONS = 4096


class _Master(Arbiter):
    _stopping = False

    def signal(self, sig: int, frame: Any) -> None:
        """Handle a signal. A Ctrl-C during a graceful shutdown kills the workers immediately."""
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
        """Build the application in each worker, so that workers share no connection or lock."""
        app = create_app(self.settings)
        resources(app).waiting_room.capacity = MAX_WAITERS * self.cfg.threads // THREADS
        resources(app).scheduler.start()
        # The objects created so far are never freed, so the garbage collector can skip them.
        gc.freeze()
        # A request releases the GIL at each query. While the solver is busy, the request would wait
        # the default 5 ms each time to get the GIL back.
        sys.setswitchinterval(0.001)
        return app


def run(settings: Settings, listener: socket.socket, workers: int) -> None:
    # The settings have already read SCRIPT_NAME. If gunicorn saw it, it would refuse every path
    # outside that prefix, even a health check's.
    os.environ.pop("SCRIPT_NAME", None)
    connections = _allow_connections(CONNECTIONS)
    options = {
        "bind": f"fd://{listener.detach()}",
        "workers": workers,
        "worker_class": Worker,
        # Gunicorn keeps at most `worker_connections - threads` idle connections alive, so there
        # must be fewer threads than connections.
        "threads": min(THREADS, connections * 5 // 6),
        "worker_connections": connections,
        # Longer than a proxy keeps its own idle connections, so that the proxy closes first.
        "keepalive": 75,
        "graceful_timeout": 20,
        # Gunicorn would trust X-Forwarded headers from loopback. Our own settings decide which
        # proxies to trust.
        "forwarded_allow_ips": "",
        "control_socket_disable": True,
        "loglevel": "warning",
    }
    options["pre_fork"] = partial(_give_a_place, multiprocessing.RawArray("i", workers))
    # Pin each worker to one core. The GIL runs its threads one at a time anyway, and passing it
    # between cores is slow. Do this only if the workers divide evenly among the cores, or two
    # servers on one machine would crowd onto the same few.
    if workers % len(cores.AVAILABLE) == 0:
        its_core = cores.AVAILABLE * workers
        options["post_fork"] = lambda _, worker: cores.run_on([its_core[worker.place]])
    if settings.metrics:
        folder = os.environ["PROMETHEUS_MULTIPROC_DIR"] = tempfile.mkdtemp(prefix="codebreaker-")
        options["on_exit"] = lambda _: shutil.rmtree(folder, ignore_errors=True)
        options["child_exit"] = _forget_gauges
    _Server(settings, options).run()


def _give_a_place(loads: Any, arbiter: Any, worker: Any) -> None:
    """Assign a new worker its slot in `loads`, the shared array of workers' connection counts."""
    taken = [other.place for other in arbiter.WORKERS.values()]
    worker.loads, worker.place = loads, min(range(len(loads)), key=taken.count)


def _forget_gauges(_arbiter: Any, worker: Any) -> None:
    # This import is late, for the reason given in api/extensions/metrics.py.
    from prometheus_client import multiprocess

    multiprocess.mark_process_dead(worker.pid)  # type: ignore[no-untyped-call]


def _allow_connections(wanted: int) -> int:
    """Raise the limit on open files, and return how many connections fit within it."""
    spare = 256
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    files = wanted + spare if hard == resource.RLIM_INFINITY else min(wanted + spare, hard)
    if soft != resource.RLIM_INFINITY and soft < files:
        resource.setrlimit(resource.RLIMIT_NOFILE, (files, hard))
    return max(files - spare, files // 2)
