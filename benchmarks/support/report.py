"""Figures, set beside their targets."""

import sys
import time
from collections.abc import Callable
from typing import Any

from rich.console import Console
from rich.table import Table


class Report:
    def __init__(self, title: str) -> None:
        self._table = Table("Figure", "Measured", "Target", "Met", title=title)
        self._met = True

    def note(self, name: str, measured: str) -> None:
        self._table.add_row(name, measured, "", "")

    def check(self, name: str, measured: str, target: str, met: bool) -> None:
        self._table.add_row(name, measured, target, "yes" if met else "[red]NO")
        self._met &= met

    def at_most(self, name: str, measured: float, target: float, form: str) -> None:
        self.check(name, form.format(measured), f"≤ {form.format(target)}", measured <= target)

    def at_least(self, name: str, measured: float, target: float, form: str) -> None:
        self.check(name, form.format(measured), f"≥ {form.format(target)}", measured >= target)

    def none(self, name: str, count: int) -> None:
        self.check(name, f"{count:,}", "0", count == 0)

    def speed_up(self, name: str, plain_ms: float, solver_ms: float, target: int) -> None:
        ratio = plain_ms / solver_ms
        measured = f"{ratio:.0f}x: {solver_ms:.1f} ms against {plain_ms:,.0f} ms"
        self.check(name, measured, f"≥ {target}x", ratio >= target)

    def finish(self) -> None:
        """Prints the table. The exit status is 1 if a target was missed."""
        Console(width=120).print(self._table)
        sys.exit(0 if self._met else 1)


def timed(function: Callable[..., Any], *args: Any, **kwargs: Any) -> tuple[float, Any]:
    """Milliseconds, and the result."""
    start = time.perf_counter()
    result = function(*args, **kwargs)
    return 1000 * (time.perf_counter() - start), result
