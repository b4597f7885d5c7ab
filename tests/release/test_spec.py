"""A client that was written against a release's spec fits today's."""

import pytest

from server.engine.refusals import KINDS
from tests.release import frozen, specs
from tests.support.conformance import spec

GONE = object()
NEW_GAME, GAME = "components schemas NewGame", "components schemas Game"
PEGS = "components schemas RuleOverrides properties pegs"
GUESS = "components schemas NewGuess properties guess"
GET_GAME = "paths /v1/games/{game_id} get"


def test_nothing_has_gone_from_the_spec(release):
    assert specs.losses(release.read("spec"), spec()) == []


def test_no_error_code_has_gone(release):
    assert set(release.read("codes")) - set(KINDS) == set()


def losses_after(place, value):
    """What the comparison finds once the first release's spec is edited at `place`."""
    first = frozen.Release("1.0.0")
    node = edited = first.read("spec")
    *way, last = [int(key[1:]) if key[0] == "#" else key for key in place.split()]
    for key in way:
        node = node[key]
    if value is GONE:
        del node[last]
    else:
        node[last] = value
    return specs.losses(first.read("spec"), edited)


@pytest.mark.parametrize(
    ("place", "value", "told"),
    [
        (GET_GAME, GONE, "GET /v1/games/{game_id}: gone"),
        (f"{GET_GAME} operationId", "read_game", "operationId changed"),
        (f"{GET_GAME} security", [{"token": []}], "a way to be let in is gone"),
        (f"{GET_GAME} parameters #0", GONE, "query after: gone"),
        (f"{GET_GAME} parameters #0 required", True, "query after: now required"),
        (f"{GET_GAME} parameters #1 schema type", "integer", "query wait: refuses number"),
        (f"{GET_GAME} responses 404", GONE, "404: gone"),
        (f"{GET_GAME} responses 429 headers", GONE, "Retry-After: gone"),
        (f"{GET_GAME} responses 404 content application/problem+json examples", {}, "not_found"),
        (f"{NEW_GAME} properties seed", GONE, ".seed: gone"),
        (f"{NEW_GAME} required", ["seed"], ".seed: now required"),
        (f"{NEW_GAME} properties variant enum #0", GONE, ".variant: refuses classic"),
        (f"{NEW_GAME} properties daily type", "boolean", ".daily: refuses null"),
        (f"{PEGS} maximum", 9, ".rules.pegs: maximum is now 9"),
        (f"{PEGS} minimum", 3, ".rules.pegs: minimum is now 3"),
        (f"{GUESS} oneOf #1", GONE, ".guess: refuses integer"),
        (GUESS, {"not": {"not": {"type": ["integer", "string"]}}}, ".guess: refuses array"),
        (f"{GUESS} oneOf #0 maxLength", 10, ".guess: maxLength is now 10"),
        (f"{GUESS} oneOf #0 pattern", "^[0-9]+$", ".guess: pattern is now"),
        (f"{GAME} properties salt", GONE, ".salt: gone"),
        (f"{GAME} required #0", GONE, ".commitment: now optional"),
        (f"{GAME} properties id type", ["string", "null"], ".id: may now be null"),
        (f"{GAME} properties secret items type", "string", ".secret[]: may now be string"),
        (f"{GAME} properties created_at format", GONE, "is no longer date-time"),
    ],
)
def test_the_comparison_notices_a_removal(place, value, told):
    assert told in "\n".join(losses_after(place, value))


@pytest.mark.parametrize(
    ("place", "value"),
    [
        (f"{GET_GAME} description", "Other words."),
        (f"{GET_GAME} responses 410", {}),
        (f"{NEW_GAME} properties theme", {"type": "string"}),
        (f"{NEW_GAME} properties daily", {"anyOf": [{"type": "null"}, {"type": "boolean"}]}),
        (f"{NEW_GAME} properties variant enum", GONE),
        (f"{PEGS} maximum", 12),
        (GUESS, {"type": ["array", "integer", "string"], "minimum": 0}),
        (f"{GUESS} oneOf #0 maxLength", 1000),
        (f"{GUESS} oneOf #2 maxItems", 100),
        (f"{GAME} properties theme", {"type": ["string", "null"]}),
        (f"{GAME} properties salt", {"oneOf": [{"type": "null"}, {"type": "string"}]}),
    ],
)
def test_the_comparison_allows_additions_and_other_spellings(place, value):
    assert losses_after(place, value) == []
