from types import SimpleNamespace

import pytest

from server.fairness import allowances, windows


@pytest.fixture
def now(monkeypatch):
    """Stops the clocks that the limits read. A test moves them on by adding to `now[0]`."""
    moment = [1_000_000]
    clocks = SimpleNamespace(time=lambda: moment[0], monotonic=lambda: moment[0])
    for module in (allowances, windows):
        monkeypatch.setattr(module, "time", clocks)
    return moment
