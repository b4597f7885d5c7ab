"""The unit in which a game's luck is stored and added up. `solver/luck.py` calculates the luck.

Stored luck is a whole number of billionths of a guess. Sums of whole numbers do not depend on the
order of addition, so the API, the SQL views and both databases get exactly the same totals.
"""

UNITS_PER_GUESS = 10**9


def to_units(luck: float) -> int:
    return round(luck * UNITS_PER_GUESS)


def to_guesses(units: int) -> float:
    """Convert stored luck to guesses, rounded to four places. The result is never -0.0."""
    return round(units / UNITS_PER_GUESS, 4) + 0.0
