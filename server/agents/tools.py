"""The tools that an agent calls.

The SDK shows the agent each tool's docstring, and builds the tool's JSON schemas from its types.
"""

import json
from dataclasses import dataclass, field
from typing import Annotated

from mcp.server.mcpserver.exceptions import ToolError
from pydantic import BaseModel, BeforeValidator, Field

from server.agents import words
from server.agents.attempts import Attempts
from server.agents.client import ApiClient, ApiError, Json


def _as_text(guess: object) -> str:
    """Return a guess as text, serializing any other value, such as a list of pegs, as JSON.

    The server reads lists written as text. It also records any text that it rejects, so a guess of
    the wrong type counts towards the game's limit on invalid guesses (`max_refusals`).
    """
    return guess if isinstance(guess, str) else json.dumps(guess, ensure_ascii=False)


# A game's id becomes part of a URL, so the pattern stops a call from reaching another route.
GameId = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,64}$", description="From new_game.")]
Guess = Annotated[
    str,
    BeforeValidator(_as_text, json_schema_input_type=str | list[int | str | None]),
    Field(description='The pegs alone, such as "1 1 2 3" or [1, 1, 2, 3].'),
]
Variant = Annotated[str, Field(description="Such as classic, super or bulls-and-cows.")]


class ToolGuess(BaseModel):
    guess: str
    black: int
    white: int


class GuessResult(BaseModel):
    black: int
    white: int
    status: str
    guesses_left: int


class ToolGame(BaseModel):
    status: str
    guesses_left: int
    rows: list[ToolGuess]
    secret: str | None
    rules: str


class NewGame(BaseModel):
    game_id: str
    rules: str


class NextGame(BaseModel):
    game_id: str | None
    rules: str | None
    rows: list[ToolGuess]
    progress: str


class HintResult(BaseModel):
    remaining: int
    suggestion: str | None


@dataclass(frozen=True)
class Tools:
    """The agent's tools. With a `trial_id`, they refuse every game outside that trial."""

    api: ApiClient
    trial_id: str | None = None
    _attempts: Attempts = field(default_factory=Attempts, init=False)

    async def new_game(self, variant: Variant = "classic") -> NewGame:
        """Start a game of Mastermind or Bulls and Cows. Read its rules, then call guess."""
        path, body = "/games", {"variant": variant}
        with self._attempts.start(path, body) as attempt:
            game = await self.api.post(path, body, attempt.key)
        return NewGame(game_id=game["id"], rules=game["instructions"])

    async def next_game(self) -> NextGame:
        """Get the trial's next game in play, with its rules and any guesses already made.

        Call guess until that game ends, then call this again. When game_id is null, the trial
        is over.
        """
        dealt = (await self.api.get(f"/trials/{self.trial_id}/games"))["games"]
        trial = await self.api.get(f"/trials/{self.trial_id}")
        game_id = next((each["game_id"] for each in dealt if each["status"] == "playing"), None)
        if game_id is None or await self._closed(trial["contest_id"]):
            return NextGame(game_id=None, rules=None, rows=[], progress=words.outcome(trial))
        game = await self._game(game_id)
        rules, progress = trial["instructions"], words.progress(trial)
        return NextGame(game_id=game_id, rules=rules, rows=_rows(game), progress=progress)

    async def guess(self, game_id: GameId, guess: Guess) -> GuessResult:
        """Guess the code. Go on while status is "playing".

        black counts the pegs that are in the right place. white counts the other pegs that are in
        the code. A guess that breaks the rules returns an error that says why.
        """
        path, body = f"/games/{game_id}/guesses", {"guess": guess}
        rows = (await self._game(game_id))["guesses"]
        with self._attempts.start(path, body, len(rows)) as attempt:
            try:
                return _score(await self.api.post(path, body, attempt.key))
            except ApiError as error:
                # If the guess duplicates a row that was added since it was first sent, then that
                # row is this same guess, and only its response was lost.
                row = error.problem.get("previous")
                if row and row["number"] > attempt.rows_before and not error.lost_the_game:
                    return _score(row)
                raise

    async def show_game(self, game_id: GameId) -> ToolGame:
        """Show a game's rules, its guesses and their scores, and its secret once it has ended."""
        return _board(await self._game(game_id))

    async def give_up(self, game_id: GameId) -> ToolGame:
        """Resign a game and see its secret. It counts as not won, and cannot be undone."""
        await self._game(game_id)
        return _board(await self.api.post(f"/games/{game_id}/reveal", {}))

    async def hint(self, game_id: GameId) -> HintResult:
        """Count the codes that still fit, and suggest a guess. The game is marked as hinted."""
        await self._game(game_id)
        hint = await self.api.post(f"/games/{game_id}/hint", {"limit": 0, "strategy": "best"})
        suggestion = hint["suggestion"] and words.code(hint["suggestion"]["guess"])
        return HintResult(remaining=hint["remaining"], suggestion=suggestion)

    async def _closed(self, contest_id: str | None) -> bool:
        """Return whether the contest with this id has closed, or False if the id is None.

        The contest's games cannot show this, because an unfinished game stays "playing" after the
        contest closes.
        """
        if contest_id is None:
            return False
        return not (await self.api.get(f"/contests/{contest_id}?limit=1"))["open"]

    async def _game(self, game_id: str) -> Json:
        """Fetch a game, and raise if it is outside the trial.

        Another trial with the same seed has the same secrets, so the agent must not see its games.
        """
        game = await self.api.get(f"/games/{game_id}")
        if self.trial_id and game["trial_id"] != self.trial_id:
            raise ToolError("That game is not in this trial. Call new_game for one that is.")
        return game


def _score(result: Json) -> GuessResult:
    return GuessResult(
        black=result["black"],
        white=result["white"],
        status=result["status"],
        guesses_left=result["guesses_left"],
    )


def _rows(game: Json) -> list[ToolGuess]:
    return [
        ToolGuess(guess=words.code(row["guess"]), black=row["black"], white=row["white"])
        for row in game["guesses"]
    ]


def _board(game: Json) -> ToolGame:
    secret = game["secret"] and words.code(game["secret"])
    return ToolGame(
        status=game["status"],
        guesses_left=game["guesses_left"],
        rows=_rows(game),
        secret=secret,
        rules=game["instructions"],
    )
