"""The list of variants."""

from typing import Any

from server.api.extensions.smorest import Blueprint
from server.api.schemas.setups import VariantListSchema
from server.engine.variants import DEFAULT, VARIANTS

blp = Blueprint("variants", __name__, description="The named sets of rules.")

_FIRST = VariantListSchema().dump({"variants": [VARIANTS[DEFAULT]]})


@blp.get("/v1/variants")
@blp.response(200, VariantListSchema, example=_FIRST)
def list_variants() -> dict[str, Any]:
    """List the variants

    The example shows only the first.
    """
    return {"variants": VARIANTS.values()}
