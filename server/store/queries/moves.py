"""Saving a new game, or a move with all that it changes, in one transaction.

Each mode has a function here that gives a move's `Plan`: what to lock before the game is saved, and
what to update afterwards. Locks are always taken in this order: player, then match, trial or
challenge, then game, then contest.
"""

from collections.abc import Callable, Sequence
from datetime import datetime
from typing import NamedTuple

from server.engine.game import Game
from server.engine.match.match import Match
from server.engine.modes import Mode
from server.engine.refusals import Unauthorized
from server.engine.results import Status
from server.engine.variants import CUSTOM
from server.store.backends.connections import Transaction
from server.store.database import Database
from server.store.queries import (
    challenges,
    contests,
    dailies,
    games,
    leaderboards,
    matches,
    players,
    records,
    trials,
)


class Move(NamedTuple):
    """A game as it was loaded and as it is after a move. A round comes with its match."""

    before: Game
    after: Game
    match: Match | None
    clock: Callable[[], datetime]
    stamp: str | None = None


class Plan(NamedTuple):
    """The steps around the saving of a game. Each is given the game as it is after the move."""

    locks: Sequence[Callable[[Transaction, Game], bool]] = ()
    """Each returns False if the move can no longer be made as it was worked out."""
    updates: Sequence[Callable[[Transaction, Game], object]] = ()


_GAME_ALONE = Plan()


def start(db: Database, game: Game) -> bool:
    """Store a new game. Return False, and store nothing, if its owner has just been deleted."""
    with db.write(one_statement=game.player_id is None) as tx:
        if held := _hold_owner(tx, game):
            games.add(tx, game)
        return held


def save(db: Database, move: Move) -> bool:
    """Store a move. Return False, and store nothing, if another change came first."""
    if move.after.id != move.before.id:
        return _restart(db, move)
    plan = _PLANS[move.before.mode](move)
    with db.write(one_statement=plan == _GAME_ALONE) as tx:
        return _carry_out(tx, move, plan)


def _restart(db: Database, move: Move) -> bool:
    """Store the new game of a restart, and resign the old one if it is still in play."""
    resigning = move._replace(after=move.before.resign(move.after.created_at))
    plan = _PLANS[move.before.mode](resigning)
    with db.write() as tx:
        _require_owner(tx, move.before)
        if saved := not move.before.in_play or _carry_out(tx, resigning, plan):
            games.add(tx, move.after)
        return saved


def _carry_out(tx: Transaction, move: Move, plan: Plan) -> bool:
    for lock in plan.locks:
        if not lock(tx, move.after):
            return False
    saved = games.save(tx, move.before, move.after, move.stamp)
    for update in plan.updates if saved else ():
        update(tx, move.after)
    return saved


def _hold_owner(tx: Transaction, game: Game) -> bool:
    """Lock the game's owner, so that their deletion cannot miss a row that is being added."""
    return game.player_id is None or players.lock(tx, game.player_id, shared=True)


def _require_owner(tx: Transaction, game: Game) -> bool:
    """Lock the game's owner, or refuse the move if they have just been deleted.

    Their game may stay in play until their erasure reaches it, so a retry would not help.
    """
    if not _hold_owner(tx, game):
        raise Unauthorized("That token is no longer known here. Its player has been deleted.")
    return True


def _solo(move: Move) -> Plan:
    """A player's game counts in their records once it ends, and a ranked win on the leaderboard."""
    game = move.after
    if game.in_play or not game.player_id:
        return _GAME_ALONE
    if game.status is Status.WON and game.ranked and game.variant != CUSTOM:
        return Plan([_require_owner], [records.count_ending, leaderboards.count_win])
    return Plan([_require_owner], [records.count_ending])


def _daily(move: Move) -> Plan:
    """A player's try counts in their records once it ends, and if ranked in its day's figures."""
    if move.after.in_play or not move.after.player_id:
        return _GAME_ALONE
    return Plan(
        [_require_owner],
        [records.count_ending, lambda tx, game: dailies.add_results(tx, [game.id])],
    )


def _match(move: Move) -> Plan:
    """The match must be as it was loaded, with time left, and then takes in the round's change."""
    match = move.match
    assert match, "a round's move needs its match"
    return Plan(
        [lambda tx, _: matches.lock_if_unchanged(tx, match) and not match.is_overdue(move.clock())],
        [lambda tx, game: matches.save(tx, match, match.with_round(game))],
    )


def _trial(move: Move) -> Plan:
    """A move waits for any batch that is being saved. In a contest, it counts in the table."""

    def count(tx: Transaction, game: Game) -> None:
        if game.guesses_used > move.before.guesses_used:
            contests.check_open(tx, str(game.contest_id), move.clock)
        elif not contests.lock_if_open(tx, str(game.contest_id), move.clock):
            return  # The owner may still give a game up to see its code, but the table is final.
        contests.count_moves(tx, [(move.before, game)])

    updates = [count] if move.before.contest_id else []
    return Plan([lambda tx, game: trials.lock(tx, str(game.trial_id))], updates)


def _challenge(move: Move) -> Plan:
    """Every move changes the challenge's table."""
    return Plan(
        [lambda tx, game: challenges.lock_for(tx, game, move.clock)], [challenges.count_move]
    )


_PLANS = {
    Mode.SOLO: _solo,
    Mode.DAILY: _daily,
    Mode.MATCH: _match,
    Mode.TRIAL: _trial,
    Mode.CHALLENGE: _challenge,
}
