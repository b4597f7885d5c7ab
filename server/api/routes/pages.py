"""Routes for browsers: the playable web page, the API reference, and each error's `type` URL."""

from functools import lru_cache

from flask import Blueprint, Flask, Response, after_this_request, jsonify, request
from flask_swagger_ui import get_swaggerui_blueprint

from server.api.problems import path_prefix
from server.api.web_page import WebFile, installed_page
from server.engine.refusals import KINDS, NotFound, quote

A_YEAR = 365 * 24 * 60 * 60

blp = Blueprint("pages", __name__)


@blp.get("/")
def page() -> Response:
    """Serve the playable page's HTML, which a browser must revalidate each time that it is used."""
    response = _send(_html(path_prefix()))
    response.cache_control.no_cache = True
    response.headers["Content-Security-Policy"] = installed_page().policy
    # The page's URL may contain a match's id, which must not leak to other sites.
    response.headers["Referrer-Policy"] = "no-referrer"
    response.add_etag()
    response.make_conditional(request)
    return response


@blp.get("/web/<version>/<path:name>")
def page_file(version: str, name: str) -> Response:
    """Serve one of the page's files, which a browser may cache for good."""
    installed = installed_page()
    if version != installed.version or name not in installed.files:
        # During a rolling upgrade another node has the file, so no cache may keep this 404.
        after_this_request(_forbid_caching)
        raise NotFound("This version of the page has no such file. Reload the page.")
    response = _send(installed.files[name])
    response.headers["Cache-Control"] = f"public, max-age={A_YEAR}, immutable"
    response.headers["Content-Security-Policy"] = "default-src 'none'"
    return response


@blp.get("/problems/<code>")
def describe_problem(code: str) -> Response:
    """Return the status and title of an error code. An error response's `type` links here."""
    if code not in KINDS:
        raise NotFound(f"No problem has the code {quote(code)}.")
    return jsonify(code=code, status=KINDS[code].status, title=KINDS[code].title)


def install(app: Flask) -> None:
    # Read the page's files now, while they are certain to belong to the code that is running.
    installed_page()
    # The HTML of the API reference is in server/templates.
    config = {
        "app_name": "Codebreaker API",
        "validatorUrl": None,
        "layout": "BaseLayout",
        # The default theme shows the numbers in an example with too little contrast.
        "syntaxHighlight": {"theme": "obsidian"},
    }
    app.register_blueprint(get_swaggerui_blueprint("/docs", "/openapi.json", config))
    app.register_blueprint(blp)


@lru_cache(maxsize=8)
def _html(prefix: str) -> WebFile:
    return installed_page().html(prefix)


def _send(file: WebFile) -> Response:
    """Return a response with the file's content, compressed if the client accepts gzip."""
    response = Response(file.content, mimetype=file.mimetype, headers={"Vary": "Accept-Encoding"})
    if request.accept_encodings["gzip"]:
        response.set_data(file.compressed)
        response.content_encoding = "gzip"
    return response


def _forbid_caching(response: Response) -> Response:
    response.cache_control.no_store = True
    return response
