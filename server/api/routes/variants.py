"""The route that lists the variants, which are the named sets of rules."""

from typing import Any

from server.api.extensions.smorest import Blueprint
from server.api.schemas.setups import VariantListSchema
from server.engine.variants import DEFAULT, VARIANTS

blp = Blueprint("variants", __name__, description="Named sets of rules, such as `classic`.")

_FIRST = VariantListSchema().dump({"variants": [VARIANTS[DEFAULT]]})


@blp.get("/v1/variants")
@blp.response(200, VariantListSchema, example=_FIRST)
def list_variants() -> dict[str, Any]:
    """List the variants

    A variant is a named set of rules. The example response shows only the first variant.
    """
    return {"variants": VARIANTS.values()}
