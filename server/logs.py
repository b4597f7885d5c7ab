"""Logging to standard error, in a format that leaves out secrets, tokens and game ids."""

import logging
import time
import traceback
from contextvars import ContextVar
from typing import Any

request_id: ContextVar[str] = ContextVar("request_id", default="-")


class Formatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        second = time.strftime("%Y-%m-%dT%H:%M:%S", time.gmtime(record.created))
        origin = f"{record.levelname} [{record.process}] {request_id.get()}"
        line = f"{second}.{int(record.msecs):03}Z {origin} {record.getMessage()}"
        return f"{line}\n{self.formatException(record.exc_info)}" if record.exc_info else line

    def formatException(self, ei: Any) -> str:  # noqa: N802
        """Format the traceback and exception type. Omit the message, which may quote a secret."""
        _, error, frames = ei
        kind = type(getattr(error, "orig", None) or error)  # SQLAlchemy wraps the driver's error.
        return "".join(traceback.format_tb(frames)) + f"{kind.__module__}.{kind.__qualname__}"


def log_to_stderr() -> None:
    """Send logs to standard error, unless the host program has already configured logging."""
    handler = logging.StreamHandler()
    handler.setFormatter(Formatter())
    logging.basicConfig(handlers=[handler])
    if handler in logging.root.handlers:
        # Our format has no thread, process name or source line, so skip collecting them.
        logging.logThreads = logging.logMultiprocessing = False
        logging._srcfile = None
    ours = logging.getLogger("server")
    ours.setLevel(ours.level or logging.INFO)
    logging.getLogger("werkzeug").addFilter(_is_not_about_a_request)


def _is_not_about_a_request(record: logging.LogRecord) -> bool:
    """Keep Werkzeug's start-up lines, and drop its access log, whose paths contain game ids."""
    return " - - [" not in str(record.msg)
