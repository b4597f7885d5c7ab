"""The pipeline for every move: load, authorize, judge, lock, save, and update what depends on it.

Nothing is locked while a move is judged. It is saved only if its games have not changed since they
were loaded, and otherwise it starts again. A game has few moves, so that cannot go on for long.
Whatever differs between modes is in `services/modes/`.

A `retry_id` identifies a request that came with an idempotency key. It is stored with the rows and
refusals that the request made, so that a retry is not counted as a new mistake.
"""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from datetime import datetime
from functools import partial

from server import clock
from server.engine.game import Game
from server.engine.ids import could_be_id
from server.engine.notation import Typed
from server.engine.referee import EarlierAttempt, Outcome, Referee
from server.engine.refusals import Forbidden, NotFound, Refusal, Unauthorized, found
from server.services import access
from server.services.access import Caller
from server.services.modes import MODES
from server.services.modes.base import BaseMode
from server.services.modes.trial import TrialMode
from server.store.backends.connections import Transaction
from server.store.database import Database
from server.store.queries import games, refusals, trials

Move = Callable[[BaseMode, Game, datetime], Game]
"""Returns a game as it is after a move made at that time, or raises a refusal."""
_Loaded = tuple[BaseMode, dict[str, Game]]
_Judge = Callable[[BaseMode, Referee], None]
"""Makes those of the request's moves that are in the referee's games."""

MAX_JUDGED_UNDER_LOCK = 100
"""How many of a batch's games may be loaded and judged again while others wait for the lock."""


def make_move(db: Database, caller: Caller, game_id: str, move: Move) -> Game:
    """Make and save a move other than a person's guess. Return the game after it."""

    def judge(mode: BaseMode, referee: Referee) -> None:
        referee.outcomes[0] = referee.apply(game_id, partial(move, mode))

    return _only_game(_play(db, partial(_load_one, db, caller, game_id), judge))


def guess(
    db: Database, caller: Caller, game_id: str, typed: Typed, retry_id: str | None = None
) -> Game:
    """Score and save a guess, and return the game with its new row. A refusal is recorded."""
    load, judge = partial(_load_one, db, caller, game_id), partial(_guess, [(game_id, typed)])
    return _only_game(_play(db, load, judge, retry_id))


def guess_all(
    db: Database,
    caller: Caller,
    trial_id: str,
    guesses: Sequence[tuple[str, Typed | Refusal]],
    retry_id: str | None = None,
) -> list[Outcome]:
    """Make a batch of guesses, each given with its game's id, in one trial and one transaction.

    Return, for each guess in order, its game just after it or its refusal. A guess that could not
    be read is passed in as its refusal.
    """
    game_ids = sorted({game_id for game_id, _ in guesses if could_be_id(game_id)})

    def load() -> _Loaded:
        with db.read() as tx:
            mode = TrialMode.authorize_all(db, caller, found(trials.find(tx, trial_id), "trial"))
            return mode, trials.find_games(tx, trial_id, game_ids)

    outcomes = _play(db, load, partial(_guess, guesses), retry_id)
    unknown = NotFound("No game of this trial has that id. Use the trial's game_ids.")
    return [outcomes.get(position, unknown) for position in range(len(guesses))]


def dry_run(db: Database, caller: Caller, game_id: str, move: Move) -> Game:
    """Raise if a move would be refused. Save nothing, and return the game as it is."""
    mode, loaded = _load_one(db, caller, game_id)
    move(mode, loaded[game_id], clock.now())
    return loaded[game_id]


def may_play(db: Database, caller: Caller, game: Game) -> bool:
    """Tell whether the caller makes this game's guesses, whatever its status or turn."""
    try:
        return MODES[game.mode].authorize(db, caller, game).is_guesser(game)
    except (Unauthorized, Forbidden, NotFound):
        return False


def _play(
    db: Database, load: Callable[[], _Loaded], judge: _Judge, retry_id: str | None = None
) -> dict[int, Outcome]:
    """Run the pipeline until the move is saved, or turns out to need no saving."""

    def until_saved() -> dict[int, Outcome]:
        while True:
            mode, loaded = load()
            referee = _referee(mode, loaded, retry_id, db.read)
            judge(mode, referee)
            if not mode.needs_saving(referee):
                return referee.outcomes
            alone = not _adds_rows(referee) and mode.changes_only_the_game(referee)
            with db.write(one_statement=alone) as tx:
                if _save(tx, mode, referee, judge, retry_id):
                    return referee.outcomes

    return db.on_one_connection(until_saved)


def _save(
    tx: Transaction, mode: BaseMode, referee: Referee, judge: _Judge, retry_id: str | None
) -> bool:
    """Lock and save. Return False, having saved nothing, if another change came first."""
    is_batch = len(referee.outcomes) > 1
    if is_batch or _adds_rows(referee):
        access.hold_player(tx, mode.caller)
    if not mode.lock(tx, referee):
        return False
    overtaken = games.save(tx, referee.changes, retry_id)
    # Starting a whole batch again each time would let a stream of single moves starve it.
    if is_batch and 0 < len(overtaken) <= MAX_JUDGED_UNDER_LOCK:
        second = _referee(mode, games.find_by_id(tx, overtaken), retry_id, lambda: nullcontext(tx))
        judge(mode, second)
        referee.defer_to(second)
        overtaken = games.save(tx, referee.changes, retry_id)
    if not overtaken:
        refusals.add_all(tx, referee.refused, mode.caller.player_id, retry_id)
        games.add_all(tx, referee.restarts)
        mode.after_move(tx, referee)
    return not overtaken


def _adds_rows(referee: Referee) -> bool:
    """Tell whether the move adds rows that name the caller, which their erasure must not miss."""
    return bool(referee.refused or referee.restarts)


def _load_one(db: Database, caller: Caller, game_id: str) -> _Loaded:
    game = found(games.load(db, game_id), "game")
    if caller.player_id and not game.in_play:
        # The caller's own erasure may have ended the game, just after their token was read.
        access.check_not_deleted(db, caller)
    return MODES[game.mode].authorize(db, caller, game), {game_id: game}


def _referee(
    mode: BaseMode,
    loaded: Mapping[str, Game],
    retry_id: str | None,
    read: Callable[[], AbstractContextManager[Transaction]],
) -> Referee:
    def earlier_attempts() -> dict[str, EarlierAttempt]:
        if retry_id is None:
            return {}
        with read() as tx:
            return refusals.earlier_attempts(tx, list(loaded), retry_id)

    return Referee(loaded, clock.now(), mode.seat, mode.max_refusals, earlier_attempts)


def _guess(
    guesses: Sequence[tuple[str, Typed | Refusal]], mode: BaseMode, referee: Referee
) -> None:
    referee.is_guessing = True
    for position, (game_id, typed) in enumerate(guesses):
        if isinstance(typed, Refusal):
            referee.outcomes[position] = typed
        elif game_id in referee.games:
            referee.outcomes[position] = referee.judge(game_id, typed, mode.guess)


def _only_game(outcomes: dict[int, Outcome]) -> Game:
    if isinstance(outcome := outcomes[0], Refusal):
        raise outcome
    return outcome
