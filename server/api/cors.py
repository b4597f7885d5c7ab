"""Cross-origin access. There are no cookies, so an open origin lends a page no authority."""

from flask import Flask, Response, request

_EXPOSED = ("Access-Control-Expose-Headers", "Location, Retry-After, X-Request-Id")


def install(app: Flask, origins: frozenset[str]) -> None:
    @app.before_request
    def answer_preflight() -> Response | None:
        """On any path, so that a page can go on to read the error of a wrong one."""
        if request.method != "OPTIONS" or "Access-Control-Request-Method" not in request.headers:
            return None
        headers = {
            "Access-Control-Allow-Methods": "GET, POST, DELETE",
            # The wildcard stands for every header but Authorization.
            "Access-Control-Allow-Headers": "Authorization, Content-Type, *",
            "Access-Control-Max-Age": "86400",
        }
        return Response(status=204, headers=headers)

    @app.after_request
    def allow_origin(response: Response) -> Response:
        if "*" in origins:
            response.headers.extend([("Access-Control-Allow-Origin", "*"), _EXPOSED])
            return response
        response.vary.add("Origin")
        if request.origin in origins:
            response.headers.extend([("Access-Control-Allow-Origin", request.origin), _EXPOSED])
        return response
