"""How fast a guess is picked out of a long reply: python -m benchmarks.replies

Each reply is built to be slow to read. The time covers what the engine does for a refused reply:
it looks for the guess, and then for the text to record.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from benchmarks.support.report import Report, timed
from server.engine.notation import read_code
from server.engine.referee import MAX_TEXT
from server.engine.refusals import Refusal
from server.engine.replies import FreeText
from server.engine.variants import set_up

SIZE = 64 * 1024
RULES = set_up("classic")
REPEATED = ["\\boxed{", "<answer>", "<guess>", "Guess:", "[", "[1 ", "{", "**", "$", "\r\n"]
HALF_WRITTEN = ["\\boxed ", "<answer ", "guess******* "]
OPENED_ONCE = [("\\boxed{", "{"), ("<answer>", "</answer "), ("Guess:", "*"), ("[", "1 ")]


def fill(start: str, piece: str, size: int) -> str:
    return start + piece * ((size - len(start)) // len(piece))


def notes(size: int) -> str:
    return "".join(f"[x{number:07}]" for number in range(size // 10))


def refuse(reply: FreeText) -> None:
    with suppress(Refusal):
        read_code(reply, RULES)
        raise AssertionError("The reply was played.")
    reply.excerpt(RULES, MAX_TEXT)


def main() -> None:
    report = Report("Reading a reply")
    builders: dict[str, Callable[[int], str]] = {
        **{f"{piece!r} repeated": partial(fill, "", piece) for piece in REPEATED + HALF_WRITTEN},
        **{
            f"{start!r}, then {piece!r}": partial(fill, start, piece)
            for start, piece in OPENED_ONCE
        },
        "different notes in brackets": notes,
    }
    for name, build in builders.items():
        # The two sizes take turns, and each keeps its best time, so that noise affects both alike.
        replies = [FreeText(build(size)) for size in (SIZE, 10 * SIZE)]
        rounds = [[timed(refuse, reply)[0] for reply in replies] for _ in range(7)]
        small, large = map(min, zip(*rounds, strict=True))
        report.at_most(f"{name}: 64 KiB", small, 20, "{:.2f} ms")
        report.at_most(f"{name}: ten times the text", large / small, 12, "{:.1f}x")
    report.finish()


if __name__ == "__main__":
    main()
