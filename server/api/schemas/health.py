"""The reply to a probe."""

from marshmallow import fields

from server.api.schemas.outputs import Reply, doc


class HealthSchema(Reply):
    status = fields.String(metadata=doc("`ok`."))
