import json
import re

import pytest

from server.api import examples
from server.engine.refusals import KINDS, Refusal
from tests.support.conformance import check_against, operations, spec
from tests.support.marks import on_sqlite
from tests.support.servers import COMMAND, ROOT, run_command


def test_the_committed_spec_is_current():
    printed = run_command("openapi", command=COMMAND).stdout
    assert printed == (ROOT / "openapi.yaml").read_text(), "run 'make openapi'"


@on_sqlite
def test_the_served_spec_is_the_same_and_opens_with_a_guide(api):
    served = api.get("/openapi.json").expect(200)
    assert served == spec()
    assert served["openapi"] == "3.1.0"
    assert "POST /v1/games" in served["info"]["description"]


def test_every_operation_has_its_own_id_and_a_summary():
    ids = [operation["operationId"] for *_, operation in operations() if operation["summary"]]
    assert len(set(ids)) == len(list(operations()))


def test_every_refusal_has_a_status_and_a_code_of_its_own():
    def codes(kind):
        own = [kind.code] if hasattr(kind, "code") else []
        return own + [code for each in kind.__subclasses__() for code in codes(each)]

    assert sorted(codes(Refusal)) == sorted(KINDS)
    assert all(kind.status >= 400 and kind.title for kind in KINDS.values())


def contents(operation):
    for part in (operation.get("requestBody", {}), *operation["responses"].values()):
        yield from part.get("content", {}).values()


def test_every_body_has_examples_that_fit_its_schema():
    shared = spec()["components"]["examples"]
    for *_, operation in operations():
        for content in contents(operation):
            named = content.get("examples", {"only": {"value": content.get("example")}})
            assert named
            for name, example in named.items():
                check_against(
                    content["schema"], (shared[name] if "$ref" in example else example)["value"]
                )


@on_sqlite
def test_every_example_request_is_accepted(api, set_clock):
    set_clock(examples.START)
    for method, path, operation in operations():
        content = operation.get("requestBody", {}).get("content", {}).get("application/json", {})
        for example in content.get("examples", {}).values():
            match_id, tokens = api.new_match()
            if path.endswith("/seats"):
                match_id, tokens = api.post("/v1/matches").json["id"], {1: None}
            ids = {
                "game_id": api.new_game(),
                "match_id": match_id,
                "trial_id": api.new_trial(games=1)["id"],
            }
            token = tokens[1] if "{match_id}" in path else api.sign_up(match_id)
            if "{contest_id}" in path:
                order = {"games": 1, "tickets": 1 if path.endswith("/tickets") else None}
                ids["contest_id"] = api.post("/v1/contests", order, token).json["id"]
            reply = api.call(method, path.format(**ids), example["value"], token)
            assert reply.status in (200, 201), path


@on_sqlite
@pytest.mark.parametrize("action", ["replay", "review"])
def test_the_solvers_examples_are_what_the_server_answers(api, action):
    game_id = api.new_game(secret=examples.SECRET)
    api.play(game_id, *(row.guess for row in examples.REVIEWED_GAME.rows))
    shown = spec()["paths"][f"/v1/games/{{game_id}}/{action}"]["get"]["responses"]["200"]
    assert (
        api.get(f"/v1/games/{game_id}/{action}").json
        == shown["content"]["application/json"]["example"]
    )


def object_schemas():
    return {name: it for name, it in spec()["components"]["schemas"].items() if name != "TypedCode"}


def test_replies_leave_room_for_new_fields_and_values_and_requests_have_no_defaults():
    for name, schema in object_schemas().items():
        is_reply = schema["additionalProperties"]
        for field in schema["properties"].values():
            assert "default" not in field, name
            assert not (is_reply and "enum" in field), name
            assert field.keys() & {"type", "oneOf", "anyOf", "$ref", "allOf"}, name


def test_the_spec_holds_no_unused_schema():
    used = set(re.findall(r"#/components/schemas/(\w+)", json.dumps(spec())))
    assert used == set(spec()["components"]["schemas"])


def request_fields():
    for schema in object_schemas().values():
        if not schema["additionalProperties"]:
            yield from schema["properties"].items()


def test_no_request_shows_generators_a_choice_between_a_list_and_another_type():
    """From such a choice, OpenAPI Generator writes Java that does not compile."""
    for name, field in request_fields():
        forms = [field, *field.get("oneOf", ()), *field.get("anyOf", ())]
        stated = [form.get("type", []) for form in forms]
        types = {each for one in stated for each in ([one] if isinstance(one, str) else one)}
        assert "array" not in types or types <= {"array", "null"}, name


def test_every_code_in_a_request_has_the_one_type_that_openapi_generator_skips():
    codes = [field for name, field in request_fields() if name in ("guess", "secret")]
    assert codes
    assert all("#/components/schemas/TypedCode" in json.dumps(field) for field in codes)
    typed = spec()["components"]["schemas"]["TypedCode"]
    assert [form["type"] for form in typed["oneOf"]] == ["string", "integer", "array"]
    assert (typed["if"], typed["then"], typed["x-internal"]) == ({}, {}, True)
