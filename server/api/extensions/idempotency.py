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
"""The response fields that are shown only once, and so must be stored for a retry."""

_KEY = re.compile(r'"([!-~]*)"|([!-~]*)')


def answer_once(sent: Request, route: Traits) -> Response | None:
    """Run the route of a POST that has a key, or replay its first reply.

    Return None if the route is safe to repeat by itself, and so should run as usual.
    """
    g.key = key = _key_of(sent)
    if route.is_repeatable:
        return None
    view: Any = partial(current_app.view_functions[str(sent.endpoint)], **sent.view_args or {})
    attempt = _attempt(sent, route, key)
    reply = retries.once(db(), attempt, lambda: current_app.make_response(view()), _to_keep)
    return replay(reply) if isinstance(reply, Kept) else reply


def kept_for(sent: Request, route: Traits) -> Kept | None:
    """Find the stored response for a retry whose token has since been replaced, or return None."""
    try:
        return (
            retries.earlier_reply(db(), _attempt(sent, route, _key_of(sent))) if token() else None
        )
    except InvalidRequest:
        return None


def _key_of(sent: Request) -> str:
    typed = _KEY.fullmatch(sent.environ["HTTP_IDEMPOTENCY_KEY"])
    if not typed or not 16 <= len(key := typed[1] or typed[2] or "") <= 255:
        why = "Must be 16 to 255 visible ASCII characters. Use a random one, such as a UUID."
        raise InvalidRequest({"Idempotency-Key": [why]})
    return key


def _attempt(sent: Request, route: Traits, key: str) -> Attempt:
    body = body_of(sent, route.body) if route.body else {}
    if isinstance(body, dict):  # A null is a field left out.
        body = {name: value for name, value in body.items() if value is not None}
    return Attempt(token(), key, [sent.path.rstrip("/"), body])


def replay(kept: Kept) -> Response:
    """Answer a retry with the original status code and the resource's current state."""
    fields = kept.fields
    if shown := isinstance(fields, dict) and fields.get("token"):
        # This refuses a token that has been replaced or erased since.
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
    fields: Any = response.get_json(silent=True)
    if response.location:
        fields = {name: fields[name] for name in SHOWN_ONCE if name in fields}
    return Kept(response.status_code, response.location, fields)
