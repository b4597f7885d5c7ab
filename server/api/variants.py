"""The list of variants."""

from types import SimpleNamespace

from marshmallow import fields

from server.api import setups
from server.api.outputs import Reply, about, code_count, list_of
from server.api.smorest import Blueprint
from server.engine.codes import count_codes
from server.engine.variants import VARIANTS

blp = Blueprint("variants", __name__, description="The named sets of rules.")

_ALL = [
    SimpleNamespace(
        name=each.name,
        description=each.description,
        rules=each.rules,
        codes=count_codes(each.rules),
    )
    for each in VARIANTS.values()
]


class VariantSchema(Reply):
    name = fields.String(**about("What to send as `variant`."))
    description = fields.String(**about("The rules in a sentence."))
    rules = setups.rules_field()
    palette = setups.palette_field()
    codes = code_count("How many codes the rules allow.")


class VariantListSchema(Reply):
    variants = list_of(VariantSchema, "The default comes first.")


@blp.operation("GET", "/v1/variants")
@blp.replies(
    200,
    VariantListSchema,
    "Every variant. The example shows only the first.",
    SimpleNamespace(variants=_ALL[:1]),
)
def list_variants() -> SimpleNamespace:
    """List the variants"""
    return SimpleNamespace(variants=_ALL)
