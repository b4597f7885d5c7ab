"""Formats rules, codes and a trial's progress as text for the agent to read."""

from collections.abc import Iterator

from server.agents.client import Json

_SCORING = (
    "Each guess is scored: black counts pegs that are right and in the right place, and white "
    "counts the other pegs that pair off, one to one, with the code's other pegs. Both are counts, "
    "and say nothing of a peg's colour. You win by guessing the code."
)
_BLANKS = {
    "partial": "A guess may leave places blank, as _, which score nothing; "
    "but not every place, and not in the last guess.",
    "color": "A blank, written _, is one more peg, in the code and in guesses.",
}


def code(values: list[int | None]) -> str:
    """Format a code the way the agent types a guess, such as "1 _ 2 3"."""
    return " ".join("_" if value is None else str(value) for value in values)


def rules(game: Json, max_refusals: int | None = None) -> str:
    """Describe the game's rules in enough detail to play by."""
    return " ".join([*_code(game), _SCORING, *_guesses(game["rules"]), _refusals(max_refusals)])


def progress(trial: Json) -> str:
    """Say which game of the trial is in play, and what the agent should do after it."""
    games = trial["games"]
    return f"Game {games - trial['playing'] + 1} of {games}. When it ends, call new_game again."


def outcome(trial: Json) -> str:
    """Describe a trial's final result, and tell the agent to stop.

    If the trial still has games in play, the text says that the trial's contest has closed.
    """
    ending = "The contest has closed" if trial["playing"] else "The trial is over"
    won = f"you won {trial['won']} of {trial['games']}"
    score = f"a score of {trial['score']:.2f}"
    # The field is null on large boards, and an older server does not send it.
    if (adjusted := trial.get("adjusted_score")) is not None:
        score = f"an adjusted score of {adjusted:.2f}, which is {score} with luck taken out"
    return f"{ending}: {won}, with {score}. Stop here."


def _code(game: Json) -> Iterator[str]:
    setup = game["rules"]
    pegs = ", ".join(map(_peg, game["palette"]))
    yield f"Find a secret code of {setup['pegs']} pegs in at most {setup['max_guesses']} guesses."
    yield f"The pegs are: {pegs}."
    if setup["max_copies"] is None:
        yield "The code may repeat a peg."
    elif setup["max_copies"] == 1:
        yield "The code repeats no peg."
    else:
        yield f"The code has a peg at most {setup['max_copies']} times."
    if not setup["leading_zero"]:
        yield "Neither the code nor a guess starts with 0."


def _peg(entry: Json) -> str:
    value = str(entry["value"])
    return value if entry["name"] == value else f"{value} ({entry['name']})"


def _guesses(setup: Json) -> Iterator[str]:
    yield f"Write a guess as {setup['pegs']} numbers with spaces between, and nothing else."
    yield f"A guess {'may not' if setup['distinct_guesses'] else 'may'} repeat a peg."
    if setup["blanks"] in _BLANKS:
        yield _BLANKS[setup["blanks"]]
    if setup["consistent_guesses"]:
        yield "A guess must be one that could still be the code, by all the scores so far."
    yield "The same guess cannot be made twice."


def _refusals(most: int | None) -> str:
    if most is None:
        return "A refused guess costs nothing."
    return f"A refused guess does not use up a guess, but refusal number {most} loses the game."
