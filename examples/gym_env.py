#!/usr/bin/env python3
"""A Gymnasium environment that plays on a Codebreaker server. It needs `pip install gymnasium`.

Importing this file registers the environment as "Codebreaker-v0". Running it, as gym_env.py [URL],
plays one game at random. It imports json_api.py from the same folder.
"""

import json
import sys
from typing import Any

import gymnasium as gym
import numpy as np
from json_api import LOCAL_SERVER, ApiError, GameServer
from numpy.typing import NDArray

Numbers = NDArray[np.int64]
EMPTY = -1


class CodebreakerEnv(gym.Env[Numbers, Numbers]):
    """Each episode is one game, of at most `max_guesses` steps.

    An action is a guess: for each position, the index of a peg in `palette`. An observation has
    a row for each step, with the action followed by its black and white counts. Unused rows are -1.

    A guess that the server refuses, such as a repeat, wastes its step. Both of its counts are -1,
    and `info["refusal"]` has the error code.

    Each step has the reward -1, and the last step of a game that was not won has -2. An episode's
    return is therefore minus the steps taken, where a loss counts as `max_guesses + 1`.
    """

    def __init__(self, url: str = LOCAL_SERVER, variant: str = "classic") -> None:
        self.server, self.variant = GameServer(url), variant
        setups = {each["name"]: each for each in self.server.call("GET", "/variants")["variants"]}
        if variant not in setups:
            raise ValueError(f"There is no variant {variant!r}. Choose from: {', '.join(setups)}.")
        setup = setups[variant]
        self.palette = [peg["value"] for peg in setup["palette"]]
        pegs, rows = setup["rules"]["pegs"], setup["rules"]["max_guesses"]
        self.action_space = gym.spaces.MultiDiscrete([len(self.palette)] * pegs)
        highest = np.array([[len(self.palette) - 1] * pegs + [pegs, pegs]] * rows)
        self.observation_space = gym.spaces.Box(EMPTY, highest, dtype=np.int64)
        self.board = np.full(highest.shape, EMPTY, np.int64)
        self.game_id, self.steps, self.ended = "", 0, True

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Numbers, dict[str, Any]]:
        super().reset(seed=seed)
        # The game's seed comes from the environment's generator, so `seed` fixes every later game.
        order = {"variant": self.variant, "seed": self.np_random.bytes(16).hex()}
        self.game_id = self.server.call("POST", "/games", order)["id"]
        self.steps, self.ended = 0, False
        self.board.fill(EMPTY)
        return self.board.copy(), {}

    def step(self, action: Numbers) -> tuple[Numbers, float, bool, bool, dict[str, Any]]:
        if self.ended:
            raise gym.error.ResetNeeded("No game is in play. Call reset() to start one.")
        if not self.action_space.contains(action):
            raise ValueError(f"The action {action!r} is not in {self.action_space}.")
        result, info = self._guess([self.palette[index] for index in action])
        self.board[self.steps] = [*action, result["black"], result["white"]]
        self.steps += 1
        won, out_of_steps = result["status"] == "won", self.steps == len(self.board)
        if out_of_steps and result["status"] == "playing":
            self.server.call("POST", f"/games/{self.game_id}/reveal")
        self.ended = won or out_of_steps
        reward = -2.0 if self.ended and not won else -1.0
        return self.board.copy(), reward, self.ended, False, info

    def _guess(self, guess: list[int | None]) -> tuple[Any, dict[str, Any]]:
        """Play a guess, and return its result and the step's `info`."""
        try:
            return self.server.call("POST", f"/games/{self.game_id}/guesses", {"guess": guess}), {}
        except ApiError as error:
            if error.status not in (409, 422):
                raise
            problem = json.loads(error.body)
            # A retry after a lost response is a duplicate of a guess that is not on the board yet.
            previous = problem.get("previous")
            if previous and previous["number"] > np.count_nonzero(self.board[:, -1] != EMPTY):
                return previous, {}
            refused = {"black": EMPTY, "white": EMPTY, "status": "playing"}
            return refused, {"refusal": problem["code"]}


gym.register("Codebreaker-v0", entry_point=f"{__name__}:CodebreakerEnv")


def main() -> None:
    env = gym.make("Codebreaker-v0", url=sys.argv[1] if sys.argv[1:] else LOCAL_SERVER)
    env.reset()
    total, ended = 0.0, False
    while not ended:
        board, reward, ended, _, _ = env.step(env.action_space.sample())
        total += float(reward)
    print(f"{board}\nreturn: {total:g}")


if __name__ == "__main__":
    main()
