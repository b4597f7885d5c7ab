"""Log lines on standard error, with nothing in them that a player should not know."""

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
        """Show the traceback and the type. The message may quote a row, and so a secret."""
        kind, _, frames = ei
        return "".join(traceback.format_tb(frames)) + f"{kind.__module__}.{kind.__qualname__}"


def log_to_stderr() -> None:
    """Set logging up, unless the program that hosts the application has done so."""
    handler = logging.StreamHandler()
    handler.setFormatter(Formatter())
    logging.basicConfig(handlers=[handler])
    if handler in logging.root.handlers:
        # Our lines show none of these, and the logging manual says to spare their cost this way.
        logging.logThreads = logging.logMultiprocessing = False
        logging._srcfile = None
    ours = logging.getLogger("server")
    ours.setLevel(ours.level or logging.INFO)
    logging.getLogger("werkzeug").addFilter(_is_not_about_a_request)


def _is_not_about_a_request(record: logging.LogRecord) -> bool:
    """Tell the start-up lines of `flask run` from those that quote a path, and so a game's id."""
    return " - - [" not in str(record.msg)
