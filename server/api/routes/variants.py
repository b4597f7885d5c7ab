"""The routes that list the variants, which are the named sets of rules, and check custom rules."""

from typing import Any

from server.api import examples
from server.api.extensions.smorest import Blueprint
from server.api.schemas.setups import (
    RulesCheckRequestSchema,
    RulesCheckSchema,
    VariantListSchema,
    rules_of,
)
from server.engine.refusals import InvalidRules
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


def _check(setup: dict[str, Any]) -> dict[str, Any]:
    try:
        rules_of(setup)
    except InvalidRules as conflict:
        return {"conflict": conflict}
    return {"conflict": None}


_HARD_EASY = {"variant": "easy", "rules": {"consistent_guesses": True}}
_CHECKS = examples.named(hard_mode=_HARD_EASY)


@blp.post("/v1/rules/check")
@blp.arguments(RulesCheckRequestSchema(), required=False, examples=_CHECKS)
@blp.response(200, RulesCheckSchema, example=RulesCheckSchema().dump(_check(_HARD_EASY)))
@blp.repeatable
def check_rules(body: dict[str, Any]) -> dict[str, Any]:
    """Check custom rules

    Send `variant` and `rules` as you would to create a game. If that request would get
    `invalid_rules`, the response says why, and which fields to change. Nothing is stored, so a form
    can call this route whenever one of its fields changes.
    """
    return _check(body)
