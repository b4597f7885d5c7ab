"""Making guesses, one at a time or in a trial's batch, and recording those that are refused.

A `stamp` stands for a request that came with an idempotency key. It is stored with what the request
did, so that its copy is not held against the player.
"""

from collections.abc import Sequence

from server import clock
from server.engine.game import Game
from server.engine.ids import could_be_id
from server.engine.notation import Typed
from server.engine.referee import MISTAKES, TOO_LATE, Referee
from server.engine.refusals import NotFound, Refusal, found, missing
from server.services import access
from server.services.access import Caller
from server.services.moves import game_to_play, make_move
from server.store.backends.connections import Transaction
from server.store.database import Database
from server.store.queries import contests, games, refusals, trials
from server.store.queries.trials import Trial

Entry = tuple[str, Typed | Refusal]
"""A game's id and a guess, or the refusal of an entry that could not be read."""
Outcome = Game | Refusal
_JUDGED_AGAIN = MISTAKES + TOO_LATE
_FEW = 100
"""How many of a batch's games may be loaded again while others wait for the lock."""


def guess(
    db: Database, caller: Caller, game_id: str, typed: Typed, stamp: str | None = None
) -> Game:
    """Score and store a guess, as it was typed. Return the game with its new row."""
    while True:
        try:
            return make_move(
                db, caller, game_id, lambda game, now, seat: game.guess(typed, now, seat), stamp
            )
        except _JUDGED_AGAIN:
            outcome = _judge_again(db, caller, game_id, typed, stamp)
        if isinstance(outcome, Refusal):
            raise outcome
        if outcome:
            return outcome


def _judge_again(
    db: Database, caller: Caller, game_id: str, typed: Typed, stamp: str | None
) -> Outcome | None:
    """Put a refused guess on record. Return None if the game has moved on since it was refused."""
    game, now, _, seat = game_to_play(db, caller, game_id)
    if game.trial_id:
        return guess_all(db, caller, game.trial_id, [(game_id, typed)], stamp)[0]
    with db.read() as tx:
        resent = refusals.reached_before(tx, [game_id], stamp)
    referee = Referee({game_id: game}, now, resent=resent)
    outcome = referee.judge(game_id, typed, seat)
    if referee.refused:
        with db.write() as tx:
            access.hold_player(tx, caller)
            if not refusals.lock_if_unchanged(tx, game):
                return None
            refusals.add_all(tx, referee.refused, caller.player_id, stamp)
    return outcome if isinstance(outcome, Refusal) else None


def guess_all(
    db: Database, caller: Caller, trial_id: str, entries: Sequence[Entry], stamp: str | None = None
) -> list[Outcome]:
    """Make a batch of guesses. Return, for each in order, its game just after it, or its refusal.

    These are the steps of `moves.make_move`, for many games at once. Where other moves come first,
    a few games are judged again under the lock, so that a stream of single moves cannot starve the
    batch. With more, it starts again, so that it holds up no other writer.
    """
    ids = sorted({game_id for game_id, _ in entries if could_be_id(game_id)})
    while True:
        with db.read() as tx:
            trial = found(trials.find(tx, trial_id), "trial")
            access.check_owner(trial.player_id, caller)
            referee = _referee_for(tx, trial, ids, stamp)
        outcomes = _judge_all(referee, entries)
        judged = [before for before, _ in referee.changes]
        if not (judged or trial.contest_id):
            return outcomes
        with db.write() as tx:
            access.hold_player(tx, caller)
            if not trials.lock(tx, trial_id):
                raise missing("trial")
            overtaken = games.changed_since(tx, judged)
            if len(overtaken) > _FEW:
                continue
            if overtaken:
                second = _referee_for(tx, trial, overtaken, stamp)
                outcomes = _judge_all(second, entries, outcomes)
                referee.defer_to(second)
            _save(tx, trial, referee, caller, stamp)
            return outcomes


def _referee_for(tx: Transaction, trial: Trial, ids: Sequence[str], stamp: str | None) -> Referee:
    loaded = trials.find_games(tx, trial.id, ids)
    resent = refusals.reached_before(tx, list(loaded), stamp)
    return Referee(loaded, clock.now(), trial.max_refusals, resent)


def _judge_all(
    referee: Referee, entries: Sequence[Entry], earlier: Sequence[Outcome] = ()
) -> list[Outcome]:
    """Judge the entries for the referee's games. The others keep their `earlier` outcomes."""
    unknown = NotFound("No game of this trial has that id. Use the trial's game_ids.")
    outcomes = list(earlier) or [unknown] * len(entries)
    for place, (game_id, typed) in enumerate(entries):
        if isinstance(typed, Refusal):
            outcomes[place] = typed
        elif game_id in referee.games:
            outcomes[place] = referee.judge(game_id, typed)
    return outcomes


def _save(
    tx: Transaction, trial: Trial, referee: Referee, caller: Caller, stamp: str | None
) -> None:
    """Store a batch. A contest that has closed answers only a copy of one that counted."""
    changes = referee.changes
    games.save_all(tx, changes, stamp)
    refusals.add_all(tx, referee.refused, caller.player_id, stamp)
    if trial.contest_id and (changes or not referee.resent):
        contests.check_open(tx, trial.contest_id, clock.now)
        contests.count_moves(tx, changes)
