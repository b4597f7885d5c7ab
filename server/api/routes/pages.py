"""Routes for browsers: the playable web page, the API reference, and each error's `type` URL."""

from pathlib import Path

from flask import Blueprint, Flask, Response, jsonify, send_from_directory
from flask_swagger_ui import get_swaggerui_blueprint

from server.engine.refusals import KINDS, NotFound, quote

WEB = Path(__file__).parents[2] / "web"
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'"
)

blp = Blueprint("pages", __name__)


@blp.get("/")
@blp.get("/web/<path:name>")
def page(name: str = "index.html") -> Response:
    """Serve a static file of the playable web page, with a strict Content Security Policy."""
    response = send_from_directory(WEB, name)
    response.headers["Content-Security-Policy"] = POLICY
    # The page's URL may contain a match's id, which must not leak to other sites.
    response.headers["Referrer-Policy"] = "no-referrer"
    return response


@blp.get("/problems/<code>")
def describe_problem(code: str) -> Response:
    """Return the status and title of an error code. An error response's `type` links here."""
    if code not in KINDS:
        raise NotFound(f"No problem has the code {quote(code)}.")
    return jsonify(code=code, status=KINDS[code].status, title=KINDS[code].title)


def install(app: Flask) -> None:
    config = {"app_name": "Codebreaker API", "validatorUrl": None, "layout": "BaseLayout"}
    app.register_blueprint(get_swaggerui_blueprint("/docs", "/openapi.json", config))
    app.register_blueprint(blp)
