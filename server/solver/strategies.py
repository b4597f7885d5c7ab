"""The ways to choose a guess."""

from enum import StrEnum


class Strategy(StrEnum):
    KNUTH = "knuth"
    """The guess whose worst score leaves the fewest candidates."""
    BEST = "best"
    """The fewest guesses on average that the solver can reach."""
