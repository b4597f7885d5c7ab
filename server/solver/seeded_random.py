"""Pseudo-random numbers that are the same on every machine and in every release of NumPy."""

import numpy as np

from server.solver.board import Ints


class Dice:
    """A SplitMix64 random number generator with a fixed seed.

    The seed is fixed so that the solver always gives the same answer to the same clues.
    """

    def __init__(self) -> None:
        self._rolled = 0

    def roll(self, sides: int, times: int) -> Ints:
        """Return the next `times` random integers, each from 0 to `sides - 1`."""
        bits = np.arange(self._rolled + 1, self._rolled + times + 1, dtype=np.uint64)
        self._rolled += times
        bits *= np.uint64(0x9E3779B97F4A7C15)
        bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
        bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
        return ((bits ^ (bits >> np.uint64(31))) % np.uint64(sides)).astype(np.int64)
