"""What the API says about a set of rules: whether they conflict, and what a score is called."""

from itertools import product

import pytest

from server.engine.palettes import Palette
from server.engine.refusals import InvalidRules
from server.engine.rules import MAX_COLORS, MAX_PEGS, Blanks
from server.engine.variants import set_up
from tests.support.marks import on_sqlite

CHECK = "/v1/rules/check"


@on_sqlite
def test_a_check_gives_the_reason_and_the_fixes_that_the_error_gives_in_words(api):
    setup = {"variant": "easy", "rules": {"consistent_guesses": True}}
    conflict = api.post(CHECK, setup).expect(200)["conflict"]
    assert conflict["fixes"] == [{"blanks": "forbidden"}, {"consistent_guesses": False}]
    refused = api.post("/v1/games", setup)
    assert refused.refusal == (422, "invalid_rules")
    advice = "Set blanks to forbidden, or consistent_guesses to false."
    assert refused.json["detail"] == f"{conflict['reason']} {advice}"


@on_sqlite
def test_a_check_passes_playable_rules_and_refuses_a_value_out_of_range(api):
    assert api.post(CHECK, {"rules": {"pegs": 5}}).expect(200) == {"conflict": None}
    assert api.post(CHECK, {"rules": {"pegs": 11}}).refusal == (422, "invalid_request")


def conflict_in(rules):
    try:
        set_up(overrides=rules)
    except InvalidRules as conflict:
        return conflict
    return None


def test_each_fix_ends_its_conflict_and_first_fixes_lead_to_playable_rules():
    choices = {
        "pegs": [2, 5, MAX_PEGS],
        "colors": [2, 9, MAX_COLORS],
        "max_copies": [1, 2, MAX_PEGS],
        "distinct_guesses": [False, True],
        "blanks": list(Blanks),
        "palette": [Palette.CLASSIC, Palette.DIGITS, Palette.NUMBERS],
        "leading_zero": [False, True],
        "consistent_guesses": [False, True],
    }
    for values in product(*choices.values()):
        rules = dict(zip(choices, values, strict=True))
        for _ in choices:
            if not (conflict := conflict_in(rules)):
                break
            for fix in conflict.fixes:
                after = conflict_in(rules | fix)
                assert not after or after.reason != conflict.reason, (rules, fix)
            rules |= conflict.fixes[0]
        assert conflict_in(rules) is None, values


@on_sqlite
@pytest.mark.parametrize(
    ("variant", "words"),
    [
        ("classic", "black black white white"),
        ("bulls-and-cows-3", "bull bulls cow cows"),
        ("bulls-and-cows-1-9", "bull bulls cow cows"),
        ("baseball", "strike strikes ball balls"),
    ],
)
def test_a_variant_and_its_games_name_a_score_as_its_players_do(api, variant, words):
    names = dict(
        zip(("black", "black_plural", "white", "white_plural"), words.split(), strict=True)
    )
    listed = {each["name"]: each for each in api.get("/v1/variants").json["variants"]}
    game = api.game(api.new_game(variant=variant, rules={"max_guesses": 7}))
    assert listed[variant]["score_names"] == game["score_names"] == names
