"""The pipeline for every move: load, authorize, judge, lock, save, and update what depends on it.

To judge a move is to work out its result in memory, and nothing is locked meanwhile. The move is
saved only if its games have not changed since they were loaded, and otherwise the pipeline starts
again. A game has few moves, so that cannot repeat for long. Whatever differs between modes is in
`services/modes/`.

A `retry_id` identifies a request that came with an idempotency key. It is stored with the request's
guesses and refused guesses, so that a retry is not counted as a new mistake.
"""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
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
from server.services.modes.base import BaseMode, StartAgain, Unprepared
from server.services.modes.trial import TrialMode
from server.store.backends.connections import Transaction
from server.store.backends.deferred import WriteConflict
from server.store.database import Database
from server.store.queries import games, refusals, trials

Move = Callable[[BaseMode, Game, datetime], Game]
"""A function that makes one move, such as a hint, given a game's mode, the game and the time.

It returns the game after the move, or raises a `Refusal` if the move is not allowed.
"""
_Loaded = tuple[BaseMode, dict[str, Game]]
_Judge = Callable[[BaseMode, Referee], None]
"""A function that applies a request's moves to its loaded games in memory, saving nothing.

It takes the games' mode, and the `Referee` that holds the games and collects the results.
"""

TRIES_BEFORE_KEEPING_THE_LOCK = 3
MAX_JUDGED_UNDER_LOCK = 100
"""The most games that a batch reloads while holding its trial's lock.

If other requests have changed more games than this, the whole batch starts again.
"""


def make_move(db: Database, caller: Caller, game_id: str, move: Move) -> Game:
    """Make and save a move such as a hint, a reveal, a restart or a computer's guess.

    Return the game after the move.
    """

    def judge(mode: BaseMode, referee: Referee) -> None:
        referee.outcomes[0] = referee.apply(game_id, partial(move, mode))

    return _only_game(_play(db, partial(_load_one, db, caller, game_id), judge))


def guess(
    db: Database, caller: Caller, game_id: str, typed: Typed, retry_id: str | None = None
) -> Game:
    """Score and save a guess, and return the updated game.

    If the guess is refused, raise the `Refusal`, after recording it if it was the player's mistake.
    """
    load, judge = partial(_load_one, db, caller, game_id), partial(_guess, [(game_id, typed)])
    return _only_game(_play(db, load, judge, retry_id))


def guess_all(
    db: Database,
    caller: Caller,
    trial_id: str,
    guesses: Sequence[tuple[str, Typed | Refusal]],
    retry_id: str | None = None,
) -> list[Outcome]:
    """Play a batch of guesses in one trial, and save them in one transaction.

    `guesses` holds pairs of a game's id and a guess. For an entry that failed validation, pass its
    error as the guess. The result has one item for each pair, in order: the game just after that
    guess, or the `Refusal`.
    """
    game_ids = sorted({game_id for game_id, _ in guesses if could_be_id(game_id)})

    def load() -> _Loaded:
        with db.read() as tx:
            mode = TrialMode.authorize_all(db, caller, found(trials.find(tx, trial_id), "trial"))
            return mode, games.find_in_trial(tx, trial_id, game_ids)

    outcomes = _play(db, load, partial(_guess, guesses), retry_id)
    unknown = NotFound("No game of this trial has that id. Use the trial's game_ids.")
    return [outcomes.get(position, unknown) for position in range(len(guesses))]


def dry_run(db: Database, caller: Caller, game_id: str, move: Move) -> Game:
    """Check a move without saving it. Raise if it would be refused, or else return the game."""
    mode, loaded = _load_one(db, caller, game_id)
    move(mode, loaded[game_id], clock.now())
    return loaded[game_id]


def may_play(db: Database, caller: Caller, game: Game) -> bool:
    """Return whether the caller is one of the players who make guesses in this game.

    The answer does not depend on whose turn it is, or on whether the game has ended.
    """
    try:
        return MODES[game.mode].authorize(db, caller, game).is_guesser(game)
    except (Unauthorized, Forbidden, NotFound):
        return False


def _play(
    db: Database, load: Callable[[], _Loaded], judge: _Judge, retry_id: str | None = None
) -> dict[int, Outcome]:
    """Load a request's games, apply its moves, and save them. Start again on a write conflict.

    The function `load` reads the games, and the function `judge` applies the moves in memory.
    Return each move's result (a game or an error), keyed by the move's index in the request.
    """
    while True:
        try:
            mode, loaded = load()
            referee = _referee(mode, loaded, retry_id, db.read)
            judge(mode, referee)
            if not mode.needs_saving(referee) or _prepare_and_save(
                db, mode, referee, judge, retry_id
            ):
                return referee.outcomes
        except StartAgain as again:
            again.first()
        except WriteConflict:
            continue


def _prepare_and_save(
    db: Database, mode: BaseMode, referee: Referee, judge: _Judge, retry_id: str | None
) -> bool:
    """Call the mode's `prepare` with no lock held, and then save the moves under the lock.

    Games of a batch that are judged again under the lock may need more slow work. The lock is then
    released for that work, and the save is tried again. If the same client keeps making single
    guesses in those games, this could go on for ever, so the last try keeps the lock instead.
    """
    save = partial(_save, mode=mode, referee=referee, judge=judge, retry_id=retry_id)
    for _ in range(TRIES_BEFORE_KEEPING_THE_LOCK):
        mode.prepare(referee, may_calculate=True)
        with suppress(Unprepared), db.write() as tx:
            return save(tx, is_last_try=False)
    mode.prepare(referee, may_calculate=True)
    with db.write() as tx:
        return save(tx, is_last_try=True)


def _save(
    tx: Transaction,
    mode: BaseMode,
    referee: Referee,
    judge: _Judge,
    retry_id: str | None,
    is_last_try: bool,
) -> bool:
    """Take the mode's locks and save the moves. Return False if another request got in first.

    In that case nothing has been saved, and the caller should start again.
    """
    is_batch = len(referee.outcomes) > 1
    # A refusal's record and a restarted game name the player, so an erasure must not miss them.
    if is_batch or referee.refused or referee.restarts:
        access.hold_player(tx, mode.caller)
    if not mode.lock(tx, referee):
        return False
    overtaken = games.save(tx, referee.changes, retry_id)
    # Judge only the changed games again. If the whole batch restarted each time, a steady stream of
    # single moves could keep it from ever being saved.
    if is_batch and 0 < len(overtaken) <= MAX_JUDGED_UNDER_LOCK:
        second = _referee(mode, games.find_by_id(tx, overtaken), retry_id, lambda: nullcontext(tx))
        judge(mode, second)
        try:
            mode.prepare(second, may_calculate=is_last_try)
        finally:
            referee.defer_to(second)
        overtaken = games.save(tx, referee.changes, retry_id)
    if not overtaken:
        refusals.add_all(tx, referee.refused, mode.caller.player_id, retry_id)
        games.add_all(tx, referee.restarts)
        mode.after_move(tx, referee)
    return not overtaken


def _load_one(db: Database, caller: Caller, game_id: str) -> _Loaded:
    game = found(games.load(db, game_id), "game")
    if caller.player_id and not game.in_play:
        # The game may have ended because the caller was erased just after their token was checked.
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
            earlier = refusals.earlier_attempts(tx, list(loaded), retry_id)
        refused = (each for attempt in earlier.values() for each in attempt.refused)
        if any(each.number > loaded[each.game_id].refusals for each in refused):
            raise WriteConflict  # The earlier attempt was saved after these games were loaded.
        return earlier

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
