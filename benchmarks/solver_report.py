"""What the solver's benchmarks share: timing, random games, and figures set beside targets."""

import random
import sys
import time
from collections.abc import Callable
from typing import Any

from rich.console import Console
from rich.table import Table

from server.engine.rules import Code, Rules
from server.engine.scoring import Clue, score

LARGEST = Rules(pegs=10, colors=10, max_guesses=50)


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


def random_clues(
    rules: Rules, secret: Code, count: int, rng: random.Random, filled: int | None = None
) -> list[Clue]:
    """Random guesses, truly scored. With few places `filled`, many candidates stay for long."""
    clues = []
    for _ in range(count):
        places = rng.sample(range(rules.pegs), filled or rules.pegs)
        guess = tuple(
            rng.choice(rules.values) if at in places else None for at in range(rules.pegs)
        )
        clues.append(Clue(guess, *score(secret, guess)))
    return clues


def slow_clues(rules: Rules, secret: Code, count: int, rng: random.Random) -> list[Clue]:
    """A few guesses that sort the halves into many large groups, sent again and again."""
    colours = rng.sample(rules.values, rng.randint(3, 10))
    guesses = [tuple(rng.choices(colours, k=rules.pegs)) for _ in range(rng.randint(2, 6))]
    return [Clue(guess, *score(secret, guess)) for guess in (guesses * count)[:count]]
