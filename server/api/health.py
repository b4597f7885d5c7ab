"""Probes for a load balancer or an orchestrator."""

from types import SimpleNamespace

from marshmallow import fields

from server.api.context import db
from server.api.outputs import Reply, about
from server.api.smorest import Blueprint
from server.engine.refusals import Unavailable
from server.services import health

blp = Blueprint(
    "health", __name__, description="Probes. They take no token and have no rate limit."
)

OK = SimpleNamespace(status="ok")


class HealthSchema(Reply):
    status = fields.String(**about("`ok`."))


@blp.operation("GET", "/healthz")
@blp.replies(200, HealthSchema, "The process is up.", OK)
def check_health() -> SimpleNamespace:
    """Check that the process is up"""
    return OK


@blp.operation("GET", "/readyz", Unavailable)
@blp.replies(200, HealthSchema, "Ready to play.", OK)
def check_ready() -> SimpleNamespace:
    """Check that the database answers and is migrated"""
    health.check_ready(db())
    return OK
