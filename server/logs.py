"""Log lines on standard error, with nothing in them that a player should not know."""

import logging
import time
import traceback
from contextvars import ContextVar
from functools import lru_cache
from typing import Any

request_id: ContextVar[str] = ContextVar("request_id", default="-")


class Formatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        moment = f"{_second(int(record.created))}.{int(record.msecs):03}Z"
        origin = f"[{record.process}] {request_id.get()}"
        line = f"{moment} {record.levelname} {origin} {record.getMessage()}"
        return f"{line}\n{self.formatException(record.exc_info)}" if record.exc_info else line

    def formatException(self, ei: Any) -> str:  # noqa: N802
        """Where it was raised, and its type. Its message may quote a row, and so a secret."""
        kind, _, frames = ei
        return "".join(traceback.format_tb(frames)) + f"{kind.__module__}.{kind.__qualname__}"


@lru_cache(maxsize=1)
def _second(timestamp: int) -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%S", time.gmtime(timestamp))


def log_to_stderr() -> None:
    # A line has none of these, and finding them is most of what it costs.
    logging._srcfile = None
    logging.logThreads = logging.logMultiprocessing = False
    handler = logging.StreamHandler()
    handler.setFormatter(Formatter())
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("server").setLevel(logging.INFO)
    # It tells of its store going and coming back. Its line for each refusal would repeat ours.
    limiter = logging.getLogger("flask-limiter")
    limiter.setLevel(logging.INFO)
    limiter.addFilter(lambda record: not str(record.msg).startswith("ratelimit"))
