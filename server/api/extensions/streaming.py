"""Sends a response whose body is produced in chunks, after its route has returned."""

from collections.abc import Iterator
from itertools import chain

from flask import Response, request

from server.api.extensions.request_log import STREAMED
from server.fairness import limiter


def download(chunks: Iterator[bytes], filename: str, mimetype: str) -> Response:
    """Build a response that streams a file, under the client's limits and in the request log.

    The first chunk is produced now, so an error in it, such as "not found", gets an ordinary error
    response. The other chunks are produced outside Flask's request context, as the client reads.
    `chunks` must hold no transaction or lock between two chunks.
    """
    limited = limiter.downloading(chunks)
    response = Response(chain([next(limited)], limited), mimetype=mimetype)
    response.call_on_close(limited.close)
    response.headers.set("Content-Disposition", "attachment", filename=filename)
    request.environ[STREAMED] = True
    return response
