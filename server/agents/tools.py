"""The tools. The SDK shows an agent their docstrings, and makes schemas of their types."""

from dataclasses import dataclass
from typing import Annotated

from mcp.server.mcpserver.exceptions import ToolError
from pydantic import BaseModel, Field

from server.agents import words
from server.agents.client import Api, Json, Refused

# An id goes into a path, so the pattern keeps a call from leading to another route.
GameId = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,64}$", description="From new_game.")]
Guess = Annotated[
    str, Field(coerce_numbers_to_str=True, description='The pegs alone, such as "1 1 2 3".')
]
Variant = Annotated[str, Field(description="Such as classic, super or bulls-and-cows.")]


class Row(BaseModel):
    guess: str
    black: int
    white: int


class Score(BaseModel):
    black: int
    white: int
    status: str
    guesses_left: int


class Board(BaseModel):
    status: str
    guesses_left: int
    rows: list[Row]
    secret: str | None


class NewGame(BaseModel):
    game_id: str
    rules: str


class NextGame(BaseModel):
    game_id: str | None
    rules: str | None
    rows: list[Row]
    progress: str


class Hint(BaseModel):
    remaining: int
    suggestion: str | None


@dataclass(frozen=True)
class Tools:
    """What an agent can do. With a `trial_id`, it reaches no game outside that trial."""

    api: Api
    trial_id: str | None = None

    def new_game(self, variant: Variant = "classic") -> NewGame:
        """Start a game of Mastermind or Bulls and Cows. Read its rules, then call guess."""
        game = self.api.post("/games", {"variant": variant})
        return NewGame(game_id=game["id"], rules=words.rules(game))

    def next_game(self) -> NextGame:
        """Get the trial's next game in play, with its rules and any rows already played.

        Call guess until that game ends, then call this again. When game_id is null, the trial
        is over.
        """
        dealt = self.api.get(f"/trials/{self.trial_id}/games")["games"]
        trial = self.api.get(f"/trials/{self.trial_id}")
        game_id = next((each["game_id"] for each in dealt if each["status"] == "playing"), None)
        if game_id is None or self._closed(trial["contest_id"]):
            return NextGame(game_id=None, rules=None, rows=[], progress=words.outcome(trial))
        game = self._game(game_id)
        rules, progress = words.rules(game, trial["max_refusals"]), words.progress(trial)
        return NextGame(game_id=game_id, rules=rules, rows=_rows(game), progress=progress)

    def guess(self, game_id: GameId, guess: Guess) -> Score:
        """Guess the code. Go on while status is "playing".

        black counts pegs in the right place, and white other pegs that are in the code. A guess
        that breaks the rules is an error that says why.
        """
        rows_before = len(self._game(game_id)["guesses"])
        try:
            return _score(self.api.post(f"/games/{game_id}/guesses", {"guess": guess}))
        except Refused as refusal:
            # A duplicate of a row that was not there before is this guess, whose reply was lost.
            previous = refusal.problem.get("previous")
            if previous and previous["number"] > rows_before and not refusal.lost_the_game:
                return _score(previous)
            raise

    def show_game(self, game_id: GameId) -> Board:
        """Show a game's guesses and their scores, and its secret once it has ended."""
        return _board(self._game(game_id))

    def give_up(self, game_id: GameId) -> Board:
        """Resign a game and see its secret. It counts as not won, and cannot be undone."""
        self._game(game_id)
        return _board(self.api.post(f"/games/{game_id}/reveal", {}))

    def hint(self, game_id: GameId) -> Hint:
        """Count the codes that still fit, and suggest a guess. The game is marked as hinted."""
        self._game(game_id)
        hint = self.api.post(f"/games/{game_id}/hint", {"limit": 0, "strategy": "best"})
        suggestion = hint["suggestion"] and words.code(hint["suggestion"]["guess"])
        return Hint(remaining=hint["remaining"], suggestion=suggestion)

    def _closed(self, contest_id: str | None) -> bool:
        """Ask the contest, since its close leaves an entry's games in play, but unplayable."""
        return bool(contest_id) and not self.api.get(f"/contests/{contest_id}?limit=1")["open"]

    def _game(self, game_id: str) -> Json:
        """Read a game, and refuse one outside the trial: a seeded twin would show its secrets."""
        game = self.api.get(f"/games/{game_id}")
        if self.trial_id and game["trial_id"] != self.trial_id:
            raise ToolError("That game is not in this trial. Call new_game for one that is.")
        return game


def _score(result: Json) -> Score:
    return Score(
        black=result["black"],
        white=result["white"],
        status=result["status"],
        guesses_left=result["guesses_left"],
    )


def _rows(game: Json) -> list[Row]:
    return [
        Row(guess=words.code(row["guess"]), black=row["black"], white=row["white"])
        for row in game["guesses"]
    ]


def _board(game: Json) -> Board:
    secret = game["secret"] and words.code(game["secret"])
    return Board(
        status=game["status"], guesses_left=game["guesses_left"], rows=_rows(game), secret=secret
    )
