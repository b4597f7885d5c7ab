"""The application factory."""

from collections.abc import Callable
from typing import Any

from flask import Flask
from flask.json.provider import DefaultJSONProvider
from werkzeug.middleware.proxy_fix import ProxyFix

from server.api import (
    context,
    cors,
    games,
    health,
    journal,
    leaderboards,
    limits,
    matches,
    pages,
    players,
    problems,
    solver,
    trials,
    variants,
)
from server.api.smorest import Api
from server.settings import Settings
from server.store.database import Database


class _Json(DefaultJSONProvider):
    sort_keys = False


class _App(Flask):
    json_provider_class = _Json

    def ensure_sync(self, func: Callable[..., Any]) -> Callable[..., Any]:
        """Nothing here is async, and Flask would ask of every hook in every request."""
        return func


def create_app(settings: Settings | None = None) -> Flask:
    """Does not touch the database, which must be migrated before the first request."""
    settings = settings or Settings.read()
    app = _App(__name__, static_folder=None)
    # A redirect would lose a bot its body.
    app.url_map.strict_slashes = app.url_map.merge_slashes = False
    if settings.trusted_proxies:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=settings.trusted_proxies, x_proto=0)  # type: ignore[method-assign]

    # Hooks run in this order: a preflight is never limited, and a limited call reads no token.
    journal.install(app, _metrics(app) if settings.metrics else None)
    cors.install(app, settings.cors_origins)
    limits.install(app, settings)
    context.install(app, Database(settings.database_url))
    problems.install(app)
    pages.install(app)

    api = app.extensions["codebreaker.api"] = Api(app)
    for resource in (variants, games, solver, players, leaderboards, matches, trials, health):
        api.register_blueprint(resource.blp)
    return app


def openapi_spec() -> dict[str, Any]:
    spec: dict[str, Any] = create_app(Settings()).extensions["codebreaker.api"].spec.to_dict()
    return spec


def _metrics(app: Flask) -> Callable[[journal.Served], None]:
    from server.api import metrics  # Its docstring says why this import is late.

    return metrics.install(app)
