"""The application factory."""

from importlib import import_module
from typing import Any
from wsgiref.types import WSGIApplication

from flask import Flask

from server.api import context, problems
from server.api.extensions import admission, prefix
from server.api.extensions.headers import with_headers
from server.api.extensions.request_log import with_request_log
from server.api.extensions.smorest import Api
from server.api.routes import pages
from server.logs import log_to_stderr
from server.settings import Settings
from server.store.database import Database

RESOURCES = (
    "variants games solver players leaderboards dailies challenges matches trials contests "
    "exports health"
)
"""The modules of `api/routes` whose blueprints make up the API, in the order of the spec."""


def create_app(settings: Settings | None = None) -> Flask:
    """Build the Flask application. By default, its settings are read from the environment.

    This does not connect to the database or migrate it, so call `migrate` first on a new one.

    >>> import tempfile
    >>> from server.store.migrate import migrate
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     url = f"sqlite:///{folder}/games.db"
    ...     _ = migrate(Database(url))
    ...     client = create_app(Settings(database_url=url)).test_client()
    ...     print(client.post("/v1/games").json["status"])
    playing
    """
    settings = settings or Settings.read()
    log_to_stderr()
    app = Flask(__name__, static_folder=None)
    app.json.sort_keys = False  # type: ignore[attr-defined]
    # Do not redirect over slashes, since many HTTP clients drop a POST's body on a redirect.
    app.url_map.strict_slashes = app.url_map.merge_slashes = False

    app.extensions[context.EXTENSION] = context.Resources(Database(settings.database_url), settings)
    admission.install(app)
    problems.install(app)
    pages.install(app)
    prefix.install(app)
    app.wsgi_app = _with_middleware(app, settings)  # type: ignore[method-assign, assignment]

    api = app.extensions["codebreaker.api"] = Api(app)
    for resource in RESOURCES.split():
        api.register_blueprint(import_module(f"server.api.routes.{resource}").blp)
    return app


def openapi_spec() -> dict[str, Any]:
    spec: dict[str, Any] = create_app(Settings()).extensions["codebreaker.api"].spec.to_dict()
    return spec


def _with_middleware(app: Flask, settings: Settings) -> WSGIApplication:
    inner = prefix.with_prefix(with_headers(app.wsgi_app, settings.cors_origins), settings)
    if not settings.metrics:
        return with_request_log(inner, None)
    # That module's docstring says why this import is late.
    from server.api.extensions import metrics

    return with_request_log(inner, metrics.install(app))
