"""The rules in words, on variants, games and trials."""

from server.engine.instructions import instructions
from server.engine.variants import set_up
from tests.support.marks import on_sqlite

pytestmark = on_sqlite


def test_a_variant_its_games_and_its_trials_have_the_same_instructions(api):
    for variant in api.get("/v1/variants").json["variants"]:
        name = variant["name"]
        game, trial = api.game(api.new_game(variant=name)), api.new_trial(variant=name, games=1)
        texts = {each["instructions"] for each in (variant, game, trial)}
        assert texts == {instructions(set_up(name))}


def test_a_custom_game_has_instructions_for_its_own_rules(api):
    game = api.game(api.new_game(rules={"pegs": 3, "max_guesses": 7}))
    assert game["instructions"].startswith("Find a secret code of 3 pegs in at most 7 guesses.")


def test_a_trial_names_the_refusal_that_loses_a_game(api):
    assert "loses the game" not in api.new_trial(games=1)["instructions"]
    trial = api.new_trial(games=1, max_refusals=3)
    assert "refusal number 3 loses the game" in trial["instructions"]
    errors = [api.guess(trial["game_ids"][0], "bad").json for _ in range(3)]
    assert [each.get("status_after") for each in errors] == [None, None, "lost"]
