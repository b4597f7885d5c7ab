"""examples/gym_env.py, with the real Gymnasium package and a real server."""

import importlib
import re
import subprocess
import sys

import numpy as np
import pytest

from tests.support import stored
from tests.support.chat import losing_first_guess
from tests.support.servers import ROOT, environment


@pytest.fixture
def gym(monkeypatch):
    """Gymnasium, with the environment registered. Only the tests that need it pay to import it."""
    monkeypatch.syspath_prepend(ROOT / "examples")
    monkeypatch.delenv("CODEBREAKER_TOKEN", raising=False)
    return importlib.import_module("gym_env").gym


def secret_action(env, db):
    secret = stored.secret_of(db, env.unwrapped.game_id)
    return np.array([env.unwrapped.palette.index(int(peg)) for peg in secret.split(",")])


@pytest.mark.parametrize("variant", ["classic", "bulls-and-cows", "extreme"])
def test_the_environment_passes_gymnasiums_checker_without_a_warning(gym, node, variant):
    checker = importlib.import_module("gymnasium.utils.env_checker")
    checker.check_env(gym.make("Codebreaker-v0", url=node.url, variant=variant).unwrapped)


def test_a_seed_fixes_the_secrets_of_all_later_episodes(gym, node, db):
    env = gym.make("Codebreaker-v0", url=node.url)
    secrets = []
    for seed in (1, None, 1, None, 2):
        env.reset(seed=seed)
        secrets.append(tuple(secret_action(env, db)))
    assert (secrets[:2], len(set(secrets))) == (secrets[2:4], 3)


def test_a_win_ends_the_episode_and_the_board_shows_each_score(gym, node, db):
    env = gym.make("Codebreaker-v0", url=node.url, variant="bulls-and-cows")
    env.reset(seed=1)
    secret = secret_action(env, db)
    swapped = secret[[1, 0, 2, 3]]
    assert env.step(swapped)[1:] == (-1, False, False, {})
    board, *rest = env.step(secret)
    assert rest == [-1, True, False, {}]
    assert board.tolist() == [[*swapped, 2, 2], [*secret, 4, 0], *[[-1] * 6] * 8]
    with pytest.raises(gym.error.ResetNeeded):
        env.step(secret)


def test_a_refused_guess_wastes_its_step_so_every_episode_ends(gym, node, db):
    env = gym.make("Codebreaker-v0", url=node.url)
    env.reset(seed=1)
    wrong = (secret_action(env, db) + 1) % 6
    boards, rewards, ends, _, infos = zip(*(env.step(wrong) for _ in range(10)), strict=True)
    assert (sum(rewards), ends) == (-11, (False,) * 9 + (True,))
    assert infos == ({}, *[{"refusal": "duplicate_guess"}] * 9)
    assert boards[-1][1:].tolist() == [[*wrong, -1, -1]] * 9
    assert node.game(env.unwrapped.game_id)["status"] == "resigned"


def test_a_lost_response_does_not_waste_a_step(gym, node, db):
    with losing_first_guess(node) as relay:
        env = gym.make("Codebreaker-v0", url=relay.url)
        env.reset(seed=1)
        assert env.step(secret_action(env, db))[1:] == (-1, True, False, {})


def test_an_unknown_variant_or_an_action_outside_the_space_is_refused(gym, node):
    with pytest.raises(ValueError, match="no variant 'chess'"):
        gym.make("Codebreaker-v0", url=node.url, variant="chess")
    env = gym.make("Codebreaker-v0", url=node.url).unwrapped
    env.reset()
    with pytest.raises(ValueError, match="is not in MultiDiscrete"):
        env.step(np.array([-1, 0, 0, 0]))


def test_run_as_a_script_it_plays_one_game_to_the_end(node, db):
    command = [sys.executable, "-B", ROOT / "examples/gym_env.py", node.url]
    printed = subprocess.check_output(command, env=environment(), text=True, timeout=60)
    [game] = stored.rows(db, "SELECT * FROM games")
    steps = game["guesses_used"] + game["refusals"]
    assert printed.endswith(f"return: {-steps if game['status'] == 'won' else -11}\n")


def test_the_manuals_code_plays_the_guess_that_the_page_says(gym, node, db):
    [code] = re.findall(r"```python\n(.*?)```", (ROOT / "docs/agents.md").read_text(), re.DOTALL)
    exec(code.replace("http://127.0.0.1:8000", node.url), {})
    assert stored.rows(db, "SELECT guess FROM guesses") == [{"guess": "1,1,2,2"}]
