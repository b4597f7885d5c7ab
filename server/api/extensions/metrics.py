"""Exposes Prometheus metrics at `/metrics`.

When prometheus-client is first imported, it checks `PROMETHEUS_MULTIPROC_DIR` to decide whether
worker processes share their metrics through files. So this module must be imported only after the
`serve` command has set that variable.
"""

import os
from collections.abc import Callable

from flask import Flask, Response
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, exposition
from prometheus_client.multiprocess import MultiProcessCollector

from server.api.context import resources
from server.api.extensions.request_log import Served

_BUCKETS = (0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30)


def install(app: Flask) -> Callable[[Served], None]:
    """Add the `/metrics` route, and return a function that records one request in the metrics."""
    own = shown = CollectorRegistry()
    if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
        shown = CollectorRegistry()
        MultiProcessCollector(shown)  # type: ignore[no-untyped-call]
    labels = ["method", "route"]
    with_status = [*labels, "status"]
    requests = Counter("codebreaker_requests", "Requests answered.", with_status, registry=own)
    seconds = Histogram(
        "codebreaker_request_seconds", "Time to answer.", labels, buckets=_BUCKETS, registry=own
    )

    waiting = Gauge(
        "codebreaker_waiting_clients",
        "Clients that wait for a change.",
        multiprocess_mode="livesum",
        registry=own,
    )
    resources(app).waiting_room.on_count = waiting.set

    @app.get("/metrics")
    def metrics() -> Response:
        text = exposition.generate_latest(shown)
        return Response(text, content_type=exposition.CONTENT_TYPE_LATEST)

    def observe(served: Served) -> None:
        requests.labels(served.method, served.route, served.status).inc()
        seconds.labels(served.method, served.route).observe(served.seconds)

    return observe
