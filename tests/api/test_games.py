import hashlib
import itertools

import pytest

from server.engine.scoring import score
from server.engine.variants import VARIANTS
from tests.support import stored


def test_the_variants_are_listed_with_their_counts_of_codes(api):
    listed = api.get("/v1/variants").expect(200)["variants"]
    assert [(each["name"], each["rules"]["max_guesses"], each["codes"]) for each in listed] == [
        ("classic", 10, 1296),
        ("no-repeats", 10, 360),
        ("super", 12, 32_768),
        ("bulls-and-cows", 10, 5040),
        ("bulls-and-cows-3", 10, 720),
        ("easy", 10, 360),
        ("intermediate", 10, 6720),
        ("hard", 20, 430_920),
        ("extreme", 30, 9_727_200),
        ("baseball", 10, 504),
        ("bulls-and-cows-1-9", 10, 3024),
        ("bulls-and-cows-no-leading-zero", 10, 4536),
        ("classic-strict", 10, 1296),
    ]


def test_a_new_game_is_classic_ranked_and_found_at_its_location(api):
    reply = api.post("/v1/games")
    game = reply.expect(201)
    expected = {"mode": "solo", "variant": "classic", "status": "playing", "guesses_left": 10}
    assert game == game | expected | {"guesses": [], "ranked": True, "version": 1, "secret": None}
    assert api.get(reply.headers["Location"]).expect(200) == game


def test_every_variant_can_be_won_from_hints_alone(api):
    for variant in VARIANTS:
        game_id, result = api.new_game(variant=variant, seed=7), {"status": "playing"}
        while result["status"] == "playing":
            hint = api.act(game_id, "hint", strategy="best").expect(200)
            result = api.play(game_id, hint["suggestion"]["guess"])
        assert (result["status"], result["secret"]) == ("won", result["guess"])


def test_a_guess_is_scored_and_kept(api):
    game_id = api.new_game(secret="1122")
    result = api.play(game_id, "red blue red green")
    assert result == {
        "number": 1,
        "guess": [1, 2, 1, 3],
        "black": 1,
        "white": 2,
        "status": "playing",
        "guesses_left": 9,
        "secret": None,
        "seat": None,
        "turn": None,
        "version": 2,
    }
    [row] = api.game(game_id)["guesses"]
    assert (row["guess"], row["black"], row["white"]) == ([1, 2, 1, 3], 1, 2)


@pytest.mark.parametrize(("last", "status"), [("1234", "won"), ("1235", "lost")])
def test_the_last_row_wins_or_loses(api, last, status):
    game_id = api.new_game(secret="1234", rules={"max_guesses": 2})
    result = api.play(game_id, "1111", last)
    assert (result["status"], result["guesses_left"], result["secret"]) == (status, 0, [1, 2, 3, 4])
    assert api.game(game_id)["finished_at"]
    assert api.guess(game_id, "6666").refusal == (409, "game_over")
    assert api.act(game_id, "hint").refusal == (409, "game_over")


@pytest.mark.parametrize(
    ("setup", "before", "guess", "code"),
    [
        ({"variant": "classic", "secret": "6666"}, ["1123"], "RRBG", "duplicate_guess"),
        (
            {"variant": "easy", "rules": {"max_guesses": 2}, "secret": "1234"},
            ["1___"],
            "12__",
            "blank_not_allowed",
        ),
        ({"variant": "easy"}, [], "1,2,3,", "wrong_length"),
        ({"variant": "classic"}, [], "112", "wrong_length"),
        ({"variant": "classic"}, [], "1127", "unknown_peg"),
        ({"variant": "classic"}, [], "0123", "unknown_peg"),
        ({"variant": "classic"}, [], "red red blue pink", "unknown_peg"),
        ({"variant": "classic"}, [], "11_2", "blank_not_allowed"),
        ({"variant": "classic"}, [], "____", "blank_not_allowed"),
        ({"variant": "easy"}, [], "____", "empty_guess"),
        ({"variant": "no-repeats"}, [], "1123", "repeated_peg"),
        ({"variant": "bulls-and-cows"}, [], "0112", "repeated_peg"),
        ({"variant": "bulls-and-cows"}, [], 123, "wrong_length"),
        ({"variant": "hard"}, [], "bl re re re re re", "unknown_peg"),
        ({"variant": "extreme"}, [], "1023456", "unknown_peg"),
        ({"variant": "classic"}, [], [1, 2, 3, True], "invalid_request"),
        ({"variant": "classic"}, [], [1, 2, 3, 1.5], "invalid_request"),
    ],
)
def test_a_refused_guess_has_its_own_code_and_changes_only_the_count(
    api, setup, before, guess, code
):
    game_id = api.new_game(**setup)
    for earlier in before:
        api.play(game_id, earlier)
    game = api.game(game_id)
    assert api.guess(game_id, guess).refusal == (409 if code == "duplicate_guess" else 422, code)
    assert api.game(game_id) == game | {"refusals": 1}


def test_several_blanks_are_not_a_repeated_colour_unless_blank_is_one(api):
    partial = api.new_game(variant="no-repeats", rules={"blanks": "partial"}, secret="1234")
    assert api.play(partial, "1__3")["black"] == 1
    colour = api.new_game(variant="no-repeats", rules={"blanks": "color"})
    assert api.guess(colour, "1__3").refusal == (422, "repeated_peg")


def test_a_guess_sent_again_gets_its_score_with_the_game_as_it_is_now(api):
    game_id = api.new_game(secret="1234")
    first, winning = api.play(game_id, "1122"), api.play(game_id, "1234")
    assert api.guess(game_id, "1234").expect(409)["previous"] == winning
    now = {name: winning[name] for name in ("status", "guesses_left", "secret", "version")}
    assert api.guess(game_id, "r r b b").expect(409)["previous"] == first | now


def test_notation_is_checked_before_the_end_of_the_game_and_the_rules_after(api):
    game_id = api.new_game(variant="no-repeats")
    api.act(game_id, "reveal")
    assert api.guess(game_id, "12").refusal == (422, "wrong_length")
    assert api.guess(game_id, "1123").refusal == (409, "game_over")


def test_the_commitment_is_the_hash_of_the_salt_and_the_secret(api):
    game_id = api.new_game(secret="1_2_", rules={"blanks": "color"})
    promised = api.game(game_id)["commitment"]
    ended = api.act(game_id, "reveal").expect(200)
    assert ended["secret"] == [1, None, 2, None]
    assert hashlib.sha256(f"{ended['salt']}:1,_,2,_".encode()).hexdigest() == promised


def test_a_seed_repeats_the_secret_but_not_the_salt(api):
    one, two = (api.act(api.new_game(seed=seed), "reveal").json for seed in (0, "0"))
    assert one["secret"] == two["secret"]
    assert one["salt"] != two["salt"]
    assert not one["ranked"]


def test_reveal_resigns_a_game_in_play_and_leaves_an_ended_one(api):
    game_id = api.new_game()
    resigned = api.act(game_id, "reveal").expect(200)
    assert (resigned["status"], resigned["version"]) == ("resigned", 2)
    assert api.act(game_id, "reveal").expect(200) == resigned == api.game(game_id)


def test_a_hint_counts_exactly_and_ends_the_ranking(api):
    game_id = api.new_game(secret="2114")
    api.play(game_id, "1122", "1344", "5215")
    codes = itertools.product(range(1, 7), repeat=4)
    rows = [(1, 1, 2, 2), (1, 3, 4, 4), (5, 2, 1, 5)]
    fit = [list(c) for c in codes if all(score(c, row) == score((2, 1, 1, 4), row) for row in rows)]
    hint = api.act(game_id, "hint").expect(200)
    assert (hint["remaining"], hint["candidates"], hint["suggestion"]) == (len(fit), fit, None)
    assert hint["possible"] == [sorted(set(place)) for place in zip(*fit, strict=True)]
    ranked = api.new_game()
    assert len(api.act(ranked, "hint").expect(200)["candidates"]) == 10
    game = api.game(ranked)
    assert (game["hinted"], game["ranked"], game["version"]) == (True, False, 2)


def test_only_the_first_hint_changes_the_game(api, db):
    game_id = api.new_game(secret="6666")
    api.play(game_id, "1111")
    api.act(game_id, "hint").expect(200)
    version = api.play(game_id, "2222")["version"]
    assert api.act(game_id, "hint", limit=0).expect(200)["remaining"] == 4**4
    assert stored.rows(db, "SELECT first_hint_after, version FROM games") == [
        {"first_hint_after": 1, "version": version}
    ]


def test_restart_makes_an_unranked_game_on_the_same_secret(api, db):
    old = api.new_game(variant="super")
    api.play(old, *stored.wrong_guesses(stored.secret_of(db, old), 1))
    reply = api.act(old, "restart")
    new = reply.expect(201)
    assert (new["variant"], new["ranked"], new["guesses"]) == ("super", False, [])
    assert reply.headers["Location"] == f"/v1/games/{new['id']}"
    assert api.game(old)["status"] == "resigned"
    assert api.play(new["id"], api.game(old)["secret"])["status"] == "won"
    origins = stored.rows(db, "SELECT restarted_from FROM games WHERE id = :id", id=new["id"])
    assert origins == [{"restarted_from": old}]


def test_restarting_an_untouched_game_changes_nothing(api):
    game = api.game(api.new_game())
    assert api.act(game["id"], "restart").expect(200) == game
    api.act(game["id"], "hint")
    assert api.act(game["id"], "restart").status == 201


def test_the_source_of_a_secret_is_stored(api, db):
    made = {
        api.new_game(): "random",
        api.new_game(seed=1): "seeded",
        api.new_game(secret=1111): "chosen",
    }
    assert {
        row["id"]: row["secret_source"] for row in stored.rows(db, "SELECT * FROM games")
    } == made


def test_a_games_own_variant_and_rules_can_be_sent_back(api):
    for setup in ({"variant": "hard"}, {"variant": "easy", "rules": {"max_copies": 10}}):
        first = api.game(api.new_game(**setup))
        again = api.game(api.new_game(variant=first["variant"], rules=first["rules"]))
        assert (again["variant"], again["rules"]) == (first["variant"], first["rules"])
    assert (again["variant"], again["rules"]["max_copies"]) == ("custom", None)
