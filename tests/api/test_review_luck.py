import pytest

from server.api.schemas.solver import ReviewSchema
from tests.support.marks import on_sqlite


def review_of(api, *guesses, **setup):
    game_id = api.new_game(**setup)
    for guess in guesses:
        api.play(game_id, guess)
    if setup["secret"] not in guesses:
        api.act(game_id, "reveal").expect(200)
    return api.get(f"/v1/games/{game_id}/review").expect(200)


def test_a_review_gives_the_luck_of_each_row_and_of_the_game(api):
    review = review_of(api, "1122", "1344", "1113", secret="1113")
    assert [row["luck"] for row in review["guesses"]] == [0.1817, -0.1783, 1.778]
    assert review["luck"] == 1.7814


@on_sqlite
def test_a_game_with_no_rows_has_a_luck_of_zero(api):
    assert review_of(api, secret="1113") == {"guesses": [], "luck": 0}


@on_sqlite
@pytest.mark.parametrize("guesses", [[], ["123456"]])
def test_luck_is_null_on_a_large_board(api, guesses):
    review = review_of(api, *guesses, variant="hard", secret="123456")
    assert review["luck"] is None
    assert [row["luck"] for row in review["guesses"]] == [None] * len(guesses)


def test_luck_that_rounds_to_zero_has_no_minus_sign():
    assert str(ReviewSchema().dump({"guesses": [], "luck": -1e-16})["luck"]) == "0.0"
