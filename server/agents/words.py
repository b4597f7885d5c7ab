"""Formats codes and a trial's progress as text for the agent to read."""

from server.agents.client import Json


def code(values: list[int | None]) -> str:
    """Format a code the way the agent types a guess, such as "1 _ 2 3"."""
    return " ".join("_" if value is None else str(value) for value in values)


def progress(trial: Json) -> str:
    """Say which game of the trial is in play, and what the agent should do after it."""
    games = trial["games"]
    return f"Game {games - trial['playing'] + 1} of {games}. When it ends, call new_game again."


def outcome(trial: Json) -> str:
    """Describe a trial's final result, and tell the agent to stop.

    A trial (a set of games) that is an entry in a contest can be cut short when the contest closes.
    So if some games are still in play, the text says that the contest has closed.
    """
    ending = "The contest has closed" if trial["playing"] else "The trial is over"
    won = f"you won {trial['won']} of {trial['games']}"
    score = f"a score of {trial['score']:.2f}"
    # The field is null on large boards, and an older server does not send it.
    if (adjusted := trial.get("adjusted_score")) is not None:
        score = f"an adjusted score of {adjusted:.2f}, which is {score} with luck taken out"
    return f"{ending}: {won}, with {score}. Stop here."
