"""The strategies that the solver can use to choose a guess."""

from enum import StrEnum


class Strategy(StrEnum):
    KNUTH = "knuth"
    """Play the guess that leaves the fewest possible codes in the worst case."""
    BEST = "best"
    """Play to make the average number of guesses as low as the solver can."""
