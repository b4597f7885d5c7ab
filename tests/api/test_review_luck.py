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
    totals = {"luck": 0, "adjusted_guesses": None, "judged": 0, "cost": None}
    assert review_of(api, secret="1113") == {"guesses": [], **totals}


@on_sqlite
def test_only_a_won_game_with_measured_luck_has_adjusted_guesses(api):
    assert review_of(api, "1122", "1344", "1113", secret="1113")["adjusted_guesses"] == 4.7814
    resigned = review_of(api, "1122", secret="1113")
    lost = review_of(api, "1122", secret="1113", rules={"max_guesses": 1})
    large = review_of(api, "112233", secret="112233", variant="hard")
    assert [each["adjusted_guesses"] for each in (resigned, lost, large)] == [None] * 3


@on_sqlite
def test_a_reviews_cost_is_the_total_over_the_rows_that_were_judged(api):
    whole = review_of(api, "1111", "1222", "2345", secret="2345")
    assert whole["judged"] == 3
    assert whole["cost"] == pytest.approx(sum(row["cost"] for row in whole["guesses"]))
    # The second row cannot rule out a code, so its cost is known without a search.
    part = review_of(api, "9______", "_9_____", secret="1234567", variant="extreme")
    assert [row["cost"] for row in part["guesses"]] == [None, 1]
    assert (part["judged"], part["cost"]) == (1, 1)
    none = review_of(api, "9______", secret="1234567", variant="extreme")
    assert (none["judged"], none["cost"]) == (0, None)


@on_sqlite
@pytest.mark.parametrize("guesses", [[], ["123456"]])
def test_luck_is_null_on_a_large_board(api, guesses):
    review = review_of(api, *guesses, variant="hard", secret="123456")
    assert review["luck"] is None
    assert [row["luck"] for row in review["guesses"]] == [None] * len(guesses)


def test_luck_that_rounds_to_zero_has_no_minus_sign():
    assert str(ReviewSchema().dump({"guesses": [], "luck": -1e-16})["luck"]) == "0.0"
