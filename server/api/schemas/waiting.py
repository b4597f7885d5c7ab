"""`?after=&wait=`, for games and matches alike."""

import re

from marshmallow import fields, validate

from server.api.schemas import inputs
from server.api.schemas.outputs import doc
from server.runtime.waiting_room import MAX_WAIT

_NUMBER = re.compile(r"-?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]+)?")
_SECONDS = f"Must be a number of seconds from 0 to {MAX_WAIT}."


class WaitQuery(inputs.Query):
    after = inputs.query_whole(0, 2**31 - 1, "Your `version`. By default, the current one.")
    wait = fields.Float(
        pre_load=inputs.refuse_if(lambda text: not _NUMBER.fullmatch(text), _SECONDS),
        validate=validate.Range(0, MAX_WAIT, error=_SECONDS),
        error_messages={"special": _SECONDS},
        metadata=doc("Seconds to wait for a `version` above `after`. The default is 0."),
    )
