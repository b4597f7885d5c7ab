"""Variants and rules, as they are asked for and as they are shown."""

from typing import Any

from marshmallow import fields

from server.api.inputs import Choice, Flag, Request, Whole
from server.api.outputs import Constant, Reply, about, one_of
from server.engine import variants
from server.engine.palettes import Palette
from server.engine.rules import MAX_COLORS, MAX_GUESSES, MAX_PEGS, Blanks, Rules

_PEGS = "The length of the code."
_COLORS = "How many entries of the palette are used, from the first."
_ROWS = "How many rows the board has."
_COPIES = "The most times that a colour may appear in the code."
_DISTINCT = "Whether a guess may not use a colour twice."
_BLANKS = "Whether a guess may leave places blank (`partial`), or blank is a colour (`color`)."
_PALETTE = "The pegs' names and looks. `digits` also numbers them from 0."


class RuleOverridesSchema(Request):
    pegs = Whole(2, MAX_PEGS, _PEGS)
    colors = Whole(2, MAX_COLORS, _COLORS)
    max_guesses = Whole(1, MAX_GUESSES, _ROWS)
    max_copies = Whole(1, MAX_PEGS, f"{_COPIES} {MAX_PEGS} lifts a variant's limit.")
    distinct_guesses = Flag(_DISTINCT)
    blanks = Choice(Blanks, _BLANKS)
    palette = Choice(Palette, _PALETTE)


class SetupRequest(Request):
    variant = Choice(variants.VARIANT_NAMES, "The default is `classic`, which `custom` also means.")
    rules = fields.Nested(
        RuleOverridesSchema, metadata={"description": "Changes to the variant's rules."}
    )


def rules_of(body: dict[str, Any]) -> Rules:
    return variants.set_up(body.get("variant", variants.DEFAULT), body.get("rules"))


class RulesSchema(Reply):
    pegs = fields.Integer(**about(_PEGS))
    colors = fields.Integer(**about(_COLORS))
    max_guesses = fields.Integer(**about(_ROWS))
    max_copies = fields.Integer(**about(f"{_COPIES} Null is no limit.", null=True))
    distinct_guesses = fields.Boolean(**about(_DISTINCT))
    blanks = one_of(Blanks, _BLANKS)
    palette = one_of(Palette, _PALETTE)


class PaletteEntrySchema(Reply):
    value = fields.Integer(**about("What stands for this peg in a code."))
    name = fields.String(**about("Its colour, or its digit."))
    shape = fields.String(**about("A shape that tells it apart; null for digits.", null=True))
    hex = fields.String(**about("Its shade."))
    safe_hex = fields.String(**about("A shade that colour-blind players can tell apart."))


def variant_field(owner: str = "") -> fields.String:
    description = "The variant with the same rules, or else `custom`."
    return one_of(variants.VARIANT_NAMES, description, source=f"{owner}variant")


def rules_field(owner: str = "") -> Constant:
    return Constant(RulesSchema, attribute=f"{owner}rules")


def palette_field(owner: str = "") -> fields.List[Any]:
    options = about("The pegs in use.", source=f"{owner}rules.looks")
    return fields.List(Constant(PaletteEntrySchema), **options)
