"""Writes a game's rules in words, in enough detail for a person or a language model to play by."""

from collections.abc import Iterator
from functools import lru_cache

from server.engine.palettes import Look
from server.engine.rules import Blanks, Rules

_SCORING = (
    "Each guess gets two counts. Black is the number of its pegs that match the code's peg in the "
    "same place. White is the number of its other pegs that match one of the code's other pegs, "
    "with each peg matched at most once. The counts do not say which pegs matched. "
    "You win by guessing the code."
)


@lru_cache(maxsize=1024)
def instructions(rules: Rules, max_refusals: int | None = None) -> str:
    """Return the rules as one paragraph. `max_refusals` is a trial's limit on refused guesses."""
    return " ".join([*_code(rules), _SCORING, *_guesses(rules), *_refusals(max_refusals)])


def _code(rules: Rules) -> Iterator[str]:
    guesses = "1 guess" if rules.max_guesses == 1 else f"{rules.max_guesses} guesses"
    yield f"Find a secret code of {rules.pegs} pegs in at most {guesses}."
    yield f"The pegs are: {', '.join(map(_peg, rules.looks))}."
    if rules.blanks is Blanks.COLOR:
        yield "A blank, written _, is one more peg, in the code and in guesses."
    if rules.max_copies is None:
        yield "The code may repeat a peg."
    elif rules.max_copies == 1:
        yield "The code repeats no peg."
    else:
        yield f"The code may use the same peg at most {rules.max_copies} times."
    if not rules.leading_zero:
        yield "Neither the code nor a guess starts with 0."


def _peg(look: Look) -> str:
    return look.name if look.name == str(look.value) else f"{look.value} ({look.name})"


def _guesses(rules: Rules) -> Iterator[str]:
    yield f"Write a guess as {rules.pegs} numbers with spaces between them."
    yield f"A guess {'may not' if rules.distinct_guesses else 'may'} repeat a peg."
    if rules.blanks is Blanks.PARTIAL:
        yield "A guess may leave places blank, each written _, but must fill at least one place."
        yield "A blank is not a peg, and scores nothing."
        yield f"Guess number {rules.max_guesses} must fill every place."
    if rules.consistent_guesses:
        yield "A guess must be one that could still be the code, given all the counts so far."
    yield "The same guess cannot be made twice."


def _refusals(limit: int | None) -> Iterator[str]:
    yield "A guess that breaks these rules is refused, and does not use up one of your guesses."
    if limit is not None:
        yield f"However, refusal number {limit} loses the game."
