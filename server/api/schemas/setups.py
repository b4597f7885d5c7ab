"""The schemas for variants and rules, in requests and in responses."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from marshmallow import Schema, fields

from server.api.schemas import inputs
from server.api.schemas.inputs import Choice, Request
from server.api.schemas.outputs import Reply, doc, list_of, one_of
from server.api.schemas.short import array, nested_or_null, string
from server.engine import variants
from server.engine.dealing import count_codes
from server.engine.instructions import instructions
from server.engine.palettes import Palette
from server.engine.rules import MAX_COLORS, MAX_GUESSES, MAX_PEGS, Blanks, Rules

_PEGS = "The length of the code."
_COLORS = "How many entries of the palette are used, from the first."
_ROWS = "The most guesses that a game allows."
_COPIES = "The most times that a colour may appear in the code."
_DISTINCT = "If true, a guess may not use a colour twice."
_BLANKS = "Whether a guess may leave places blank (`partial`), or blank is a colour (`color`)."
_PALETTE = "The pegs' names and looks. `digits` run from 0, and `numbers` from 1 to 9."
_ZERO = "Whether the code and a guess may start with 0. Only `digits` can forbid it."
_HARD = "Hard mode: whether each guess must be one that could still be the code."


class RuleOverridesSchema(Request):
    pegs = inputs.whole(2, MAX_PEGS, _PEGS)
    colors = inputs.whole(2, MAX_COLORS, _COLORS)
    max_guesses = inputs.whole(1, MAX_GUESSES, _ROWS)
    max_copies = inputs.whole(1, MAX_PEGS, f"{_COPIES} Send {MAX_PEGS} for no limit.")
    distinct_guesses = inputs.flag(_DISTINCT)
    blanks = Choice(Blanks, _BLANKS)
    palette = Choice(Palette, _PALETTE)
    leading_zero = inputs.flag(_ZERO)
    consistent_guesses = inputs.flag(_HARD)


class SetupRequest(Request):
    variant = Choice(variants.VARIANT_NAMES, "The default is `classic`. `custom` means the same.")
    rules = fields.Nested(RuleOverridesSchema, metadata=doc("Changes to the variant's rules."))


def rules_of(body: dict[str, Any]) -> Rules:
    return variants.set_up(body.get("variant", variants.DEFAULT), body.get("rules"))


class RulesSchema(Reply):
    pegs = fields.Integer(metadata=doc(_PEGS))
    colors = fields.Integer(metadata=doc(_COLORS))
    max_guesses = fields.Integer(metadata=doc(_ROWS))
    max_copies = fields.Integer(allow_none=True, metadata=doc(f"{_COPIES} Null means no limit."))
    distinct_guesses = fields.Boolean(metadata=doc(_DISTINCT))
    blanks = one_of(Blanks, _BLANKS)
    palette = one_of(Palette, _PALETTE)
    leading_zero = fields.Boolean(metadata=doc(_ZERO))
    consistent_guesses = fields.Boolean(metadata=doc(_HARD))


class PaletteEntrySchema(Reply):
    value = fields.Integer(metadata=doc("The number that stands for this peg in a code."))
    name = fields.String(metadata=doc("The name of the peg's colour, or its digit."))
    shape = fields.String(allow_none=True, metadata=doc("The peg's shape, or null for a digit."))
    hex = fields.String(metadata=doc("The peg's colour, as a hex code."))
    safe_hex = fields.String(metadata=doc("A hex colour that suits colour-blind players."))


class ScoreNamesSchema(Reply):
    black = string("The word for one black, such as `black`, `bull` or `strike`.")
    black_plural = string("The word after any other number of blacks, such as `strikes`.")
    white = string("The word for one white, such as `white`, `cow` or `ball`.")
    white_plural = string("The word after any other number of whites, such as `balls`.")


class _Constant(fields.Nested):
    """A nested field that caches its serialized form, for immutable values such as rules."""

    def _serialize(self, *args: Any, **_: Any) -> Any:
        return _dump_once(self.schema, args[0])


@lru_cache(maxsize=1024)
def _dump_once(schema: Schema, value: Any) -> Any:
    return schema.dump(value)


def variant_field(owner: str = "") -> fields.String:
    description = "The name of the variant that has these rules, or `custom` if none has."
    return one_of(variants.VARIANT_NAMES, description, attribute=f"{owner}variant")


def rules_field(owner: str = "") -> fields.Nested:
    return _Constant(RulesSchema, attribute=f"{owner}rules")


def palette_field(owner: str = "") -> fields.Nested:
    about = doc("The pegs in use.")
    return _Constant(PaletteEntrySchema, many=True, attribute=f"{owner}rules.looks", metadata=about)


def score_names_field() -> fields.Nested:
    about = doc("What this game's players call `black` and `white`, in English.")
    return _Constant(ScoreNamesSchema, attribute="rules.score_names", metadata=about)


def instructions_field(write: Callable[[Any], str], note: str = "") -> fields.Function:
    """Build the `instructions` field. `write` returns the text for the object being serialized."""
    about = f"The rules in words, in enough detail to play by, as for a model's prompt. {note}"
    return fields.Function(write, metadata=doc(about.strip(), type="string"))


class VariantSchema(Reply):
    name = fields.String(metadata=doc("What to send as `variant`."))
    description = fields.String(metadata=doc("The rules in a sentence."))
    instructions = instructions_field(lambda variant: instructions(variant.rules))
    rules = rules_field()
    palette = palette_field()
    score_names = score_names_field()
    codes = fields.Function(
        lambda variant: count_codes(variant.rules),
        metadata=doc("How many codes the rules allow.", type="integer", format="int64"),
    )


class VariantListSchema(Reply):
    variants = list_of(VariantSchema, "All the variants, with the default first.")


class RulesCheckRequestSchema(SetupRequest):
    pass


class RulesConflictSchema(Reply):
    reason = string("Why the rules cannot be used together, in words for a player.")
    fixes = array(
        # Not `RuleOverridesSchema`, which would forbid the fields of rules that are added later.
        fields.Dict(),
        "The ways to end this conflict. Each has new values to merge into `rules`. The rules may "
        "then have another conflict, so check them again.",
    )


class RulesCheckSchema(Reply):
    conflict = nested_or_null(RulesConflictSchema, "The first conflict, or null if there is none.")
