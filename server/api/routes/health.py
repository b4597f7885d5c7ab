"""Health check routes, for a load balancer or an orchestrator."""

from server.api.context import db
from server.api.extensions.smorest import Blueprint
from server.api.schemas.outputs import HealthSchema
from server.engine.refusals import Unavailable
from server.services import health

_ABOUT = "Health checks. These routes need no token and have no rate limit."
blp = Blueprint("health", __name__, description=_ABOUT)

OK = {"status": "ok"}


@blp.get("/healthz")
@blp.response(200, HealthSchema, example=OK)
def check_health() -> dict[str, str]:
    """Check that the server process is running"""
    return OK


@blp.get("/readyz")
@blp.response(200, HealthSchema, example=OK)
@blp.refuses(Unavailable)
def check_ready() -> dict[str, str]:
    """Check that the database is migrated and can be written to"""
    health.check_ready(db())
    return OK
