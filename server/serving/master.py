"""Gunicorn's master process, changed in how it stops."""

import logging
from signal import SIGINT, SIGKILL, SIGQUIT, SIGTERM
from typing import Any

from gunicorn.arbiter import Arbiter

from server.serving.listener import hold_off_newcomers


class Master(Arbiter):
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
