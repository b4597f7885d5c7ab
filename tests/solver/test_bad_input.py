import pytest

from server.engine.refusals import InvalidRequest, InvalidSecret
from server.engine.scoring import Clue
from server.engine.variants import VARIANTS
from server.solver.replay import replay
from server.solver.review import review


@pytest.mark.parametrize("variant", ["classic", "hard"])
def test_a_review_names_the_first_clue_that_no_code_fits(variant):
    rules = VARIANTS[variant].rules
    ones = (1,) * rules.pegs
    with pytest.raises(InvalidRequest, match=r"clues\.2: No code fits"):
        review(rules, [Clue(ones, 0, 0), Clue(ones, 1, 0), Clue(ones, 2, 0)])


@pytest.mark.parametrize(
    ("variant", "secret"),
    [
        ("classic", (1, 2, 3)),
        ("classic", (1, 2, 3, 7)),
        ("classic", (1, 2, 3, None)),
        ("no-repeats", (1, 1, 2, 3)),
        ("bulls-and-cows-no-leading-zero", (0, 1, 2, 3)),
    ],
)
def test_a_replay_refuses_a_secret_that_the_rules_do_not_allow(variant, secret):
    with pytest.raises(InvalidSecret):
        replay(VARIANTS[variant].rules, secret, "best")
