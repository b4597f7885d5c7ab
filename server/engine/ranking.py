"""Ranks on any board: equal results share one, as in 1, 1, 3."""

from collections.abc import Hashable, Sequence


def ranks(results: Sequence[Hashable], first_rank: int = 1, skipped: int = 0) -> list[int]:
    """Rank results that are sorted best first.

    A page that comes after `skipped` entries may open with a tie, and so is given its `first_rank`.
    """
    by_result = dict.fromkeys(results[:1], first_rank)
    return [by_result.setdefault(each, place) for place, each in enumerate(results, skipped + 1)]
