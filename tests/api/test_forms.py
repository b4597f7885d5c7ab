"""Forms, and the mistakes that people make with curl."""

import codecs
from urllib.parse import urlencode

import pytest

from tests.support.marks import on_sqlite

pytestmark = on_sqlite

FORM = {"Content-Type": "application/x-www-form-urlencoded"}
WALES = "\U0001f3f4\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"


def send(api, path, data, token=None):
    return api.post(path, token=token, data=data, headers=FORM)


@pytest.mark.parametrize("name", ["Ada", "名前", "Ελένη & co=1+1", "نور", "100%", f"Dai {WALES}"])
def test_a_form_and_the_same_json_give_the_same_reply(api, name):
    match_id, own = api.post("/v1/matches").json["id"], "t" * 32
    as_form = send(api, f"/v1/matches/{match_id}/seats", urlencode({"name": name, "token": own}))
    as_json = api.post(f"/v1/matches/{match_id}/seats", {"name": name, "token": own})
    assert as_form.expect(201) == as_json.expect(200) == {"seat": 1, "name": name, "token": own}


@pytest.mark.parametrize(
    "data",
    [
        "guess=1122",
        "guess=1122\r\n",
        "guess=red red blue blue",
        "guess=%5B1%2C+1%2C+2%2C+2%5D",
        "guess=🔴🔴🔵🔵".encode(),
        codecs.BOM_UTF8 + b"guess=1122",
        "guess=1122\r\n".encode("utf-16"),
        codecs.BOM_UTF8 + b' {"guess": "1122"}',
    ],
    ids=ascii,
)
def test_a_guess_in_a_form_is_scored(api, data):
    game_id = send(api, "/v1/games", "variant=classic&secret=2114").expect(201)["id"]
    result = send(api, f"/v1/games/{game_id}/guesses", data).expect(201)
    assert (result["guess"], result["black"], result["white"]) == ([1, 1, 2, 2], 1, 2)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_json_that_holds_an_equals_sign_is_still_json(api, encoding):
    body = '\r\n{"label": "depth=2", "games": 1}\r\n'.encode(encoding)
    assert send(api, "/v1/trials", body).expect(201)["label"] == "depth=2"


@pytest.mark.parametrize(
    ("data", "field", "says"),
    [
        ("daily=true", "daily", "as JSON"),
        ("rules=x", "rules", "as JSON"),
        ("seed=", "seed", "empty"),
        ("seed=1&seed=2", "seed", "more than once"),
        ("sed=1", "sed", "Known names"),
        ("seed=caf%E9", "body", "UTF-8"),
    ],
)
def test_a_bad_form_is_refused_by_its_field(api, data, field, says):
    assert says in send(api, "/v1/games", data).expect(422)["errors"][field][0]


@pytest.mark.parametrize("data", ["{guess: 1234}", "'{guess:1234}'", '\'{"guess": "1234"}\''])
def test_json_that_a_windows_shell_has_mangled_is_shown_the_form(api, data):
    problem = send(api, f"/v1/games/{api.new_game()}/guesses", data).expect(400)
    assert ("shell" in problem["detail"], "-d guess=1234" in problem["detail"]) == (True, True)


@pytest.mark.parametrize(
    ("data", "shown"),
    [
        ("{secret: red red blue blue}", "-d secret=VALUE;"),
        ("{secret: 1,2,3,4}", "-d secret=VALUE;"),
        ("{variant: easy, seed: 1}", "-d variant=easy;"),
    ],
)
def test_the_form_that_is_shown_never_holds_part_of_a_value(api, data, shown):
    assert shown in send(api, "/v1/games", data).expect(400)["detail"]


@pytest.mark.parametrize("data", ["{games: 5}", "{rules: {pegs: 5}}"])
def test_no_form_is_shown_for_a_field_that_a_form_cannot_give(api, data):
    detail = send(api, "/v1/trials", data).expect(400)["detail"]
    assert ("form" in detail, "-d @body.json" in detail) == (False, True)


def test_only_an_optional_field_that_is_empty_may_be_left_out(api):
    required = send(api, f"/v1/games/{api.new_game()}/guesses", "guess=").expect(422)
    assert "leave it out" not in required["detail"]
    assert "leave it out" in send(api, "/v1/games", "seed=").expect(422)["detail"]


def test_a_bodys_field_in_the_query_is_sent_to_the_body(api):
    problem = api.post(f"/v1/games/{api.new_game()}/guesses?guess=1122").expect(422)
    assert "in the body" in problem["errors"]["guess"][0]


@pytest.mark.parametrize(
    ("path", "nearest"),
    [
        ("/v1/games/{}/guess", "POST /v1/games/{game_id}/guesses"),
        ("/games", "POST /v1/games"),
        ("/v1/match", "POST /v1/matches"),
        ("/v1/contests/{}/tickets/x/reissue", "/tickets/{number}/reissue"),
    ],
)
def test_a_wrong_path_is_told_the_nearest_route(api, path, nearest):
    detail = api.post(path.format(api.new_game())).expect(404)["detail"]
    assert f"{nearest}." in detail
    assert f"{path.rpartition('/')[2]}'" in detail


def test_a_clue_that_is_not_an_object_is_told_its_fields(api):
    problem = api.post("/v1/solve", {"clues": ["5029 2A1B"]}).expect(422)
    assert "guess, black, white" in problem["errors"]["clues.1"][0]


def test_tag_characters_are_kept_in_a_flag_and_refused_elsewhere(api):
    assert api.post("/v1/players", {"name": WALES}).expect(201)["name"] == WALES
    for name in (f"Dai{WALES[1:]}", WALES[:-1], WALES[0] + WALES[1] * 20 + WALES[-1]):
        assert api.post("/v1/players", {"name": name}).status == 422


def test_letters_are_a_colour_palette_of_the_same_variant(api):
    game = api.game(api.new_game(rules={"palette": "letters"}, secret="BEAD"))
    assert (game["variant"], [peg["name"] for peg in game["palette"]]) == (
        "classic",
        list("ABCDEF"),
    )
    assert api.play(game["id"], "bead")["secret"] == [2, 5, 1, 4]


def as_curl_f(*parts):
    body = "".join(f"--b\r\nContent-Disposition: form-data; {part}\r\n" for part in parts)
    return {
        "data": f"{body}--b--\r\n",
        "headers": {"Content-Type": "multipart/form-data; boundary=b"},
    }


@pytest.mark.parametrize(
    "part", ['name="guess"\r\n\r\n🔴🔴🔵🔵', 'name="guess"; filename="g.txt"\r\n\r\n1122\n']
)
def test_a_multipart_form_is_read_as_any_other(api, part):
    path = f"/v1/games/{api.new_game()}/guesses"
    assert api.post(path, **as_curl_f(part)).expect(201)["guess"] == [1, 1, 2, 2]
    assert "more than once" in api.post(path, **as_curl_f(part, part)).json["detail"]
    assert (
        "multipart" in api.post(path, **as_curl_f(part) | {"data": "--b\r\nguess=1"}).json["detail"]
    )
    assert (
        "as JSON" in api.post("/v1/games", **as_curl_f('name="daily"\r\n\r\ntrue')).json["detail"]
    )
