"""The application factory."""

import json
from collections.abc import Callable
from typing import Any
from wsgiref.types import WSGIApplication

from flask import Flask, Response
from flask.json.provider import DefaultJSONProvider
from werkzeug.middleware.proxy_fix import ProxyFix

from server.api import (
    context,
    games,
    headers,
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
    """Replies are plain data by now, so one encoder serves them all."""

    _encode = staticmethod(json.JSONEncoder(separators=(",", ":"), check_circular=False).encode)

    def response(self, *args: Any, **kwargs: Any) -> Response:
        text = self._encode(self._prepare_response_obj(args, kwargs))
        return Response(f"{text}\n", content_type="application/json")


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

    # Hooks run in this order, so that a call over its limit reads no token.
    limits.install(app, settings)
    context.install(app, Database(settings.database_url))
    problems.install(app)
    pages.install(app)
    app.wsgi_app = _wrapped(app, settings)  # type: ignore[method-assign, assignment]

    api = app.extensions["codebreaker.api"] = Api(app)
    for resource in (variants, games, solver, players, leaderboards, matches, trials, health):
        api.register_blueprint(resource.blp)
    return app


def openapi_spec() -> dict[str, Any]:
    spec: dict[str, Any] = create_app(Settings()).extensions["codebreaker.api"].spec.to_dict()
    return spec


def _wrapped(app: Flask, settings: Settings) -> WSGIApplication:
    inner: WSGIApplication = app.wsgi_app
    if settings.trusted_proxies:
        inner = ProxyFix(inner, x_for=settings.trusted_proxies, x_proto=0)
    inner = headers.with_headers(inner, settings.cors_origins)
    return journal.with_journal(inner, _metrics(app) if settings.metrics else None)


def _metrics(app: Flask) -> Callable[[journal.Served], None]:
    from server.api import metrics  # Its docstring says why this import is late.

    return metrics.install(app)
