"""A trial's metadata: pairs of text that its player records, such as the name of a model."""

from collections.abc import Mapping

from server.engine.refusals import InvalidRequest

MAX_PAIRS = 20
MAX_KEY = 40
MAX_VALUE = 256


def merge(stored: Mapping[str, str], changes: Mapping[str, str]) -> dict[str, str]:
    """Return the stored pairs with the changes applied. An empty value removes its key.

    Raise `InvalidRequest` if the result would have too many pairs.
    """
    merged = {key: value for key, value in {**stored, **changes}.items() if value}
    if len(merged) > MAX_PAIRS:
        why = f"A trial may have {MAX_PAIRS} pairs at most, and this would make {len(merged)}."
        way_out = " To remove a pair, send its key with an empty value." if stored else ""
        raise InvalidRequest({"metadata": [why + way_out]})
    return merged
