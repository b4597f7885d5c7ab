"""Flask, flask-smorest and marshmallow do here what their manuals say."""

import json

import marshmallow as ma
import pytest
from flask.views import MethodView
from flask_smorest import abort
from marshmallow import fields

from server.api import examples
from server.api.extensions.smorest import Blueprint
from server.api.schemas import inputs
from server.api.schemas.batches import BatchItem, BatchResultSchema, BatchResultsSchema, BatchSchema
from server.api.schemas.outputs import Reply
from server.engine.refusals import NotFound
from tests.support.marks import on_sqlite


class ThingSchema(Reply):
    name = fields.String(data_key="title")

    @ma.post_dump
    def shout(self, data, **_):
        return {"title": data["title"].upper()}


class NoteSchema(inputs.Request):
    note_text = inputs.text("Any.", data_key="text")


@pytest.fixture
def things(api_with):
    blp = Blueprint("things", __name__)

    @blp.get("/v1/things/<colour>")
    @blp.response(200, ThingSchema(many=True))
    def list_things(colour):
        return [{"name": colour}]

    @blp.get("/v1/aborts/<int:status>")
    def give_up(status):
        abort(status, message="Said so.", headers={"X-Why": "because"})

    @blp.route("/v1/notes")
    class Notes(MethodView):
        @blp.arguments(NoteSchema)
        def post(self, body):
            abort(422, errors={"text": [f"Not {body['note_text']}."]})

        def delete(self):
            return {}

    api = api_with()
    api.app.extensions["codebreaker.api"].register_blueprint(blp)
    return api


@on_sqlite
def test_a_new_route_may_have_a_new_parameter_and_use_data_key_hooks_and_many(things):
    assert things.get("/v1/things/red").expect(200) == [{"title": "RED"}]
    described = things.get("/openapi.json").json["paths"]["/v1/things/{colour}"]
    assert described["parameters"][0]["name"] == "colour"
    assert described["get"]["operationId"] == "list_things"


@on_sqlite
@pytest.mark.parametrize(
    ("status", "code"), [(409, "conflict"), (404, "not_found"), (403, "forbidden")]
)
def test_abort_answers_with_its_own_status_message_and_headers(things, status, code):
    reply = things.get(f"/v1/aborts/{status}")
    assert (reply.refusal, reply.json["detail"]) == ((status, code), "Said so.")
    assert reply.headers["X-Why"] == "because"


@on_sqlite
def test_each_method_of_a_class_view_takes_its_own_input(things):
    assert things.post("/v1/notes", {"text": "a"}).expect(422)["errors"] == {"text": ["Not a."]}
    assert "Known names: text" in things.post("/v1/notes", {"note_text": "a"}).json["detail"]
    assert things.call("DELETE", "/v1/notes", {"text": "a"}).status == 422


@on_sqlite
def test_a_range_past_the_end_of_a_file_is_416(api):
    reply = api.get("/docs/swagger-ui.css", headers={"Range": "bytes=99999999-"})
    assert (reply.status, reply.json["status"]) == (416, 416)
    assert reply.headers["Content-Range"].startswith("bytes */")


def test_an_unmigrated_database_is_named_as_the_cause(api_with, empty_url):
    api = api_with(database_url=empty_url)
    for reply in (api.post("/v1/games"), api.get("/v1/games/any"), api.get("/v1/trials/any")):
        assert "codebreaker migrate" in reply.expect(503)["detail"]


@pytest.mark.parametrize(
    "guess", ["1122", [1, 2], [1, True], [], 12, -1, None, "x" * 5000, [1] * 500]
)
@pytest.mark.parametrize("more", [{}, {"game_id": 1}, {"game_id": "x" * 5000}, {"other": 1}])
def test_a_batch_is_read_just_as_marshmallow_reads_it(guess, more):
    schema, entry = BatchSchema(), {"game_id": "a", "guess": guess, **more}
    by_marshmallow = schema.fields["guesses"].read(entry)
    [loaded] = schema.load({"guesses": [entry]})["guesses"]
    assert repr(sorted(loaded.items())) == repr(sorted(by_marshmallow.items()))


def test_a_batch_is_answered_just_as_marshmallow_prints_it():
    outcomes = [
        BatchItem.of("a", each) for each in (examples.GAME, examples.WON_GAME, NotFound("No"))
    ]
    quick = BatchResultsSchema().dump({"results": outcomes})["results"]
    assert json.dumps(quick) == json.dumps(BatchResultSchema(many=True).dump(outcomes))
