"""The rules that differ between the two formats of a match, `rounds` and `duel`.

Most methods take `recent`, the match's latest games. That is the latest round's game in the
`rounds` format, and both games in a duel.
"""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum

from server.engine.game import Game, GameState
from server.engine.results import Status


class Format(StrEnum):
    ROUNDS = "rounds"
    DUEL = "duel"


class Rounds:
    """The default format: one seat sets a code, the others guess it, and the roles rotate."""

    games_at_once = 1
    """How many codes must be set before the first guess."""
    fixed_size: int | None = None
    """The required number of seats and of rounds, or None if the match's creator chooses them."""
    reveal_leaves = False
    """Whether a player who gives up one game, to see its code, forfeits the whole match."""
    always_by_rounds_won = False
    """Whether the match goes to whoever won most rounds, whatever its `scoring` option says."""
    unscored: tuple[Status, ...] = (Status.PLAYING,)
    """The statuses of the games that do not count toward the scores."""

    def has_guessed(self, seat: int, rounds_started: int, open_round: GameState | None) -> bool:
        """Return whether the player in `seat` has had a turn to guess in this match.

        The answer is valid only for a player who has not yet set a code. `open_round` is the game
        in play, if any.
        """
        if not rounds_started:
            return False
        return rounds_started > 1 or not open_round or open_round.guesses_used >= seat - 1

    def place_in_turn(self, recent: Sequence[GameState]) -> int | None:
        """Return which of a match's latest games, `recent`, the next guess must be made in.

        The result is an index into `recent`, or None if no game is in play.
        """
        return 0 if recent and recent[0].status is Status.PLAYING else None

    def judged(self, recent: Sequence[GameState], game: Game) -> Game:
        """Return `game` unchanged: in this format, a guess needs no follow-up.

        This hook runs after each guess. A duel overrides it to pause the game for the opponent's
        move.
        """
        return game

    def cracked_first(self, recent: Sequence[GameState]) -> int | None:
        """Return the seat that has solved its code and awaits the opponent's last guess.

        Only a duel has such a last guess, so in this format the result is always None.
        """
        return None

    def guesses_left(self, recent: Sequence[GameState], seat: int, max_guesses: int) -> int | None:
        """Return the most guesses that a seat can still make in a duel.

        In this format the seats share each game's guesses, so the result is always None.
        """
        return None


class Duel(Rounds):
    """A format in which two seats each set a code, and then take turns to guess the other's.

    Seat 1 guesses first, in the second game, which holds seat 2's code.
    """

    games_at_once = 2
    fixed_size = 2
    reveal_leaves = True
    # Points and rounds won give the same winner, unless the match ends after seat 1 has solved its
    # code and before seat 2 has made its last guess.
    always_by_rounds_won = True
    # A duel's games are resigned only when the duel ends early, and then both are resigned.
    unscored = (Status.PLAYING, Status.RESIGNED)

    def has_guessed(self, seat: int, rounds_started: int, open_round: GameState | None) -> bool:
        return False

    def place_in_turn(self, recent: Sequence[GameState]) -> int | None:
        if len(recent) < 2:
            return None
        if recent[1].guesses_used > recent[0].guesses_used:
            return 0 if recent[0].status is Status.PLAYING else None
        return 1 if all(each.status is Status.PLAYING for each in recent) else None

    def judged(self, recent: Sequence[GameState], game: Game) -> Game:
        """Return a duel's game after a guess, paused until the opponent has moved.

        An unsolved game is marked lost only once the whole duel is decided, because a game that has
        ended shows its secret.
        """
        status = game.status
        if status is not Status.WON:
            seat_2_missed = game.id == recent[0].game_id
            is_decided = seat_2_missed and (recent[1].status is Status.WON or not game.guesses_left)
            status = Status.LOST if is_decided else Status.PLAYING
        finished_at = None if status is Status.PLAYING else game.updated_at
        return replace(game, held=True, status=status, finished_at=finished_at)

    def cracked_first(self, recent: Sequence[GameState]) -> int | None:
        return 1 if len(recent) == 2 and recent[1].status is Status.WON else None

    def guesses_left(self, recent: Sequence[GameState], seat: int, max_guesses: int) -> int | None:
        if len(recent) < 2:
            return None
        own = recent[2 - seat]
        if own.status is not Status.PLAYING:
            return 0
        return 1 if self.cracked_first(recent) else max_guesses - own.guesses_used


FORMATS = {Format.ROUNDS: Rounds(), Format.DUEL: Duel()}
