"""Bad input is a 4xx that names its cause and changes nothing. Untidy input is just input."""

import codecs
import json

import pytest

from server.engine.referee import MISTAKES
from tests.support import stored
from tests.support.conformance import first_example, query_of, spec, v1_operations
from tests.support.marks import on_sqlite

BODY = '{"variant": "super"}'


@on_sqlite
@pytest.mark.parametrize(
    ("data", "content_type"),
    [
        (BODY, "application/x-www-form-urlencoded"),
        (BODY, "multipart/form-data"),
        (BODY, "text/plain; charset=nonsense"),
        (codecs.BOM_UTF8 + BODY.encode(), "application/json"),
        (BODY.encode("utf-16"), "application/json"),
        ('{"variant": " SUPER ", "rules": null, "seed": null, "daily": false}\r\n', ""),
        ('{"rules": {"pegs": 5.0, "colors": 8, "max_guesses": 12, "blanks": "Forbidden"}}', ""),
    ],
)
def test_a_body_is_json_however_it_is_sent(api, data, content_type):
    reply = api.post("/v1/games/", data=data, headers={"Content-Type": content_type})
    assert reply.expect(201)["variant"] == "super"


@on_sqlite
@pytest.mark.parametrize(
    "name", ["Bulls and Cows", "BULLS_AND_COWS", "bulls-and cows", "\uff42ulls\uff0dand\u3000cows"]
)
def test_a_choice_matches_in_any_case_with_any_hyphen(api, name):
    assert api.game(api.new_game(variant=name))["variant"] == "bulls-and-cows"


@on_sqlite
@pytest.mark.parametrize(
    "data",
    [
        "guess=1122",
        "{'a': 1}",
        "[" * 5000,
        '{"seed": ' + "9" * 5000 + "}",
        '{"seed": NaN}',
        b"\xff{}",
        "{} {}",
    ],
    ids=lambda data: ascii(data[:12]),
)
def test_what_is_not_json_is_malformed(api, data):
    assert api.post("/v1/games", data=data).refusal == (400, "malformed_json")


@on_sqlite
@pytest.mark.parametrize(
    ("body", "field"),
    [
        ([], "body"),
        ("classic", "body"),
        ({"varient": "easy"}, "varient"),
        ({"varient": None}, "varient"),
        ({"_schema": 1}, "body"),
        ({"variant": "mega"}, "variant"),
        ({"rules": []}, "rules"),
        ({"rules": {"peg": 4}}, "rules.peg"),
        ({"rules": {"pegs": 4.9}}, "rules.pegs"),
        ({"rules": {"pegs": "4"}}, "rules.pegs"),
        ({"rules": {"pegs": 11}}, "rules.pegs"),
        ({"rules": {"max_guesses": True}}, "rules.max_guesses"),
        ({"rules": {"distinct_guesses": "yes"}}, "rules.distinct_guesses"),
        ({"daily": 1}, "daily"),
        ({"secret": -1123}, "secret"),
        ({"secret": [[1], 1, 2, 3]}, "secret"),
        ({"seed": ""}, "seed"),
        ({"seed": "x" * 65}, "seed"),
        ({"seed": "\ud800"}, "seed"),
        ({"seed": 0, "secret": "1234"}, "seed"),
        ({"seed": 1, "daily": True}, "daily"),
    ],
)
def test_an_invalid_request_names_its_field(api, body, field):
    problem = api.post("/v1/games", body).expect(422)
    assert problem["code"] == "invalid_request"
    assert field in problem["errors"]
    assert field in problem["detail"]


@on_sqlite
def test_rules_and_secrets_have_codes_of_their_own(api):
    assert api.post("/v1/games", {"rules": {"distinct_guesses": True}}).refusal == (
        422,
        "invalid_rules",
    )
    assert api.post("/v1/games", {"secret": "1237"}).refusal == (422, "invalid_secret")


@on_sqlite
def test_a_name_given_twice_is_refused_rather_than_one_value_lost(api):
    twice = api.post("/v1/games", data='{"variant": "easy", "variant": "hard"}')
    assert list(twice.expect(422)["errors"]) == ["variant"]
    assert list(api.get("/v1/leaderboards/easy?limit=1&limit=2").expect(422)["errors"]) == ["limit"]


@on_sqlite
def test_a_body_may_be_64_kib_and_a_batch_1_mib(api):
    assert api.post("/v1/games", data="{}".ljust(65_536)).status == 201
    assert api.post("/v1/games", data="{}".ljust(65_537)).refusal == (413, "too_large")
    batch = f"/v1/trials/{api.new_trial(games=1)['id']}/guesses"
    assert api.post(batch, data='{"guesses": []}'.ljust(2**20)).status == 200
    assert api.post(batch, data='{"guesses": []}'.ljust(2**20 + 1)).refusal == (413, "too_large")


@on_sqlite
def test_a_wrong_route_or_method_is_a_problem_too(api):
    assert api.get("/v1/gamez").refusal == (404, "not_found")
    reply = api.get("/v1/games")
    assert (reply.refusal, reply.headers["Allow"]) == ((405, "method_not_allowed"), "OPTIONS, POST")
    assert reply.headers["Content-Type"] == "application/problem+json"
    assert api.get(reply.json["type"]).expect(200)["title"] == reply.json["title"]


def test_every_route_refuses_unknown_names_and_unknown_tokens(api, db, ids):
    before = stored.everything(db)
    for method, path, operation in v1_operations(**ids):
        body = first_example(operation)
        assert "colour" in api.call(method, f"{path}?colour=1", body).expect(422)["errors"]
        if method == "POST":
            assert "colour" in api.post(path, {**(body or {}), "colour": 1}).expect(422)["errors"]
        for header in ("Bearer unknown", "Bearer", "Basic dTpw", "Bearer \xff"):
            reply = api.call(method, path, body, headers={"Authorization": header})
            assert (reply.refusal, reply.headers["WWW-Authenticate"]) == (
                (401, "unauthorized"),
                'Bearer realm="codebreaker"',
            )
    assert stored.everything(db) == before


@pytest.mark.parametrize(
    "bad", ["nothing", "%00", "a%0A", "%ED%A0%80", "x" * 500, "'--"], ids=lambda bad: bad[:9]
)
def test_an_id_that_names_nothing_is_not_found(api, bad):
    for method, path, operation in v1_operations(
        game_id=bad, match_id=bad, trial_id=bad, challenge_id=bad, contest_id=bad, variant=bad
    ):
        if bad in path:
            assert api.call(method, path, first_example(operation)).refusal == (404, "not_found")


AWKWARD = [
    "\x00",
    "a\x00",
    "\ud800",
    "x\n",
    "",
    2**31,
    2**63,
    -1,
    1e400,
    0.5,
    True,
    [],
    {},
    [None],
    [{}],
]


def test_no_awkward_value_in_any_field_fails_the_server_or_stores_more_than_a_refusal(api, db, ids):
    token = api.sign_up("awkward")
    for method, path, operation in v1_operations(**ids):
        for parameter in query_of(operation):
            for text in (
                "%00",
                "%ED%A0%80",
                "-1",
                "1_0",
                "9" * 30,
                "1e400",
                "0000-00-00",
                "p" + "9" * 30,
            ):
                reply = api.call(method, f"{path}?{parameter['name']}={text}", token=token)
                assert reply.refusal == (422, "invalid_request"), (path, parameter["name"], text)
        if "requestBody" in operation:
            name = operation["requestBody"]["content"]["application/json"]["schema"]["$ref"]
            for field in spec()["components"]["schemas"][name.rpartition("/")[2]]["properties"]:
                try_awkward_values(api, db, path, first_example(operation), field)


def try_awkward_values(api, db, path, body, field):
    before = stored.everything(db)
    for value in AWKWARD:
        reply = api.post(path, data=json.dumps({**body, field: value}).replace("Infinity", "1e400"))
        assert reply.status < 500, (path, field, value)
        if reply.status < 400:
            before = stored.everything(db)
        elif field == "guess" and reply.json["code"] in {each.code for each in MISTAKES}:
            [game] = [each for each in before["games"] if each["id"] in path]
            after = stored.everything(db)
            assert len(after["refusals"]) == len(before["refusals"]) + (game["status"] == "playing")
            game["refusals"], before["refusals"] = len(after["refusals"]), after["refusals"]
    assert stored.everything(db) == before


def test_a_deletion_with_fields_in_its_body_is_refused_and_deletes_nobody(api):
    token = api.sign_up("careful")
    refused = api.call("DELETE", "/v1/players/me", {"dry_run": True}, token)
    assert list(refused.expect(422)["errors"]) == ["dry_run"]
    api.call("DELETE", "/v1/players/me", {}, token).expect(204)


@on_sqlite
def test_a_query_value_of_blanks_is_left_out_and_one_of_another_control_character_is_refused(api):
    path = f"/v1/games/{api.new_game()}?wait=0&after="
    assert [api.get(path + value).status for value in ("", "%20", "%0D%0A", "%201")] == [200] * 4
    assert list(api.get(path + "%0C").expect(422)["errors"]) == ["after"]
