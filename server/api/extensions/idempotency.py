"""Handles the `Idempotency-Key` header for every POST, so routes need no code for retries."""

import re
from functools import partial
from typing import Any

from flask import Request, Response, current_app, g, jsonify

from server.api.context import db, token
from server.api.extensions.parsing import body_of
from server.api.extensions.smorest import Traits
from server.engine.refusals import InvalidRequest
from server.services import access, retries
from server.services.retries import Attempt, Kept

SHOWN_ONCE = ("token", "tickets")
"""The response fields that hold secrets, which the server sends once and cannot look up again.

They are stored with a request's idempotency key, so that a retry of the request still gets them.
"""

_KEY = re.compile(r'"([!-~]*)"|([!-~]*)')


def answer_once(sent: Request, route: Traits) -> Response | None:
    """Handle a POST that has an `Idempotency-Key` header.

    The first request with the key runs the route and stores its response. A retry gets the stored
    response replayed. If the route is idempotent by itself, return None, so that Flask runs the
    route as usual.
    """
    g.key = key = _key_of(sent)
    if route.is_repeatable:
        return None
    view: Any = partial(current_app.view_functions[str(sent.endpoint)], **sent.view_args or {})
    attempt = _attempt(sent, route, key)
    reply = retries.once(db(), attempt, lambda: current_app.make_response(view()), _to_keep)
    return replay(reply) if isinstance(reply, Kept) else reply


def kept_for(sent: Request, route: Traits) -> Kept | None:
    """Return the stored response for a retried request whose token is no longer valid, or None.

    A request that replaces a token revokes the old token, so a retry cannot authenticate. The retry
    must still be able to get the original response, which contains the new token.
    """
    if not token():
        return None
    try:
        return retries.earlier_reply(db(), _attempt(sent, route, _key_of(sent)))
    except InvalidRequest:
        return None


def _key_of(sent: Request) -> str:
    """Return the request's `Idempotency-Key` without any quotes. Raise a 422 if it is invalid."""
    typed = _KEY.fullmatch(sent.environ["HTTP_IDEMPOTENCY_KEY"])
    if not typed or not 16 <= len(key := typed[1] or typed[2] or "") <= 255:
        why = "Must be 16 to 255 visible ASCII characters. Use a random one, such as a UUID."
        raise InvalidRequest({"Idempotency-Key": [why]})
    return key


def _attempt(sent: Request, route: Traits, key: str) -> Attempt:
    """Collect the values that identify a request for retries: its token, key, path and body."""
    body = body_of(sent, route.body) if route.body else {}
    if isinstance(body, dict):  # A null field means the same as an omitted field.
        body = {name: value for name, value in body.items() if value is not None}
    return Attempt(token(), key, [sent.path.rstrip("/"), body])


def replay(kept: Kept) -> Response:
    """Build the response to a retried request from the stored original response.

    The status code is the original's. If the original had a `Location`, the body is that resource's
    current state, plus the stored fields that are shown only once.
    """
    fields = kept.fields
    if shown := isinstance(fields, dict) and fields.get("token"):
        # Raise 401 if the stored response's token has since been replaced, or its player deleted.
        g.caller = access.identify(db(), shown, None)
    if kept.location:
        endpoint, parts = current_app.url_map.bind("").match(kept.location, "GET")
        read: Any = current_app.view_functions[endpoint]
        fields = current_app.make_response(read(**parts)).get_json() | fields
    response = jsonify(fields)
    response.status_code = kept.status
    response.headers["Idempotent-Replayed"] = "true"
    if kept.location:
        response.location = kept.location
    return response


def _to_keep(response: Response) -> Kept:
    """Return the parts of a response to store for retries.

    If the response has a `Location`, only the `SHOWN_ONCE` fields of its body are stored, because
    the rest can be read again from that URL.
    """
    fields: Any = response.get_json(silent=True)
    if response.location:
        fields = {name: fields[name] for name in SHOWN_ONCE if name in fields}
    return Kept(response.status_code, response.location, fields)
