"""Saving a new game, or a move with all that it changes, in one transaction."""

from collections.abc import Callable
from datetime import datetime

from server.engine.game import Game
from server.engine.match.match import Match
from server.engine.modes import Parent
from server.store.database import Database, Transaction
from server.store.queries import challenges, dailies, games, leaderboards, matches, players, trials

Clock = Callable[[], datetime]


def start(db: Database, game: Game) -> bool:
    """Store a new game. Return False, and store nothing, if its owner has just been deleted."""
    with db.write(one_statement=game.player_id is None) as tx:
        if held := _hold_owner(tx, game):
            games.add(tx, game)
        return held


def save(db: Database, before: Game, after: Game, match: Match | None, now: Clock) -> bool:
    """Store a move. Return False, and store nothing, if another change to the game came first.

    `after` is the same game after the move, or the new game that a restart puts in its place.
    A round comes with its `match`, which must not have changed either, nor its time run out.
    """
    restarted = after.id != before.id
    adds_a_row = restarted or after.adds_to_standings or after.adds_to_daily_results
    with db.write(one_statement=not (adds_a_row or before.mode_rules.parent)) as tx:
        if adds_a_row and not _hold_owner(tx, before):
            return False
        changed = before.resign(after.created_at) if restarted else after
        if changed is not before and not _save_change(tx, before, changed, match, now):
            return False
        if restarted:
            games.add(tx, after)
        return True


def _hold_owner(tx: Transaction, game: Game) -> bool:
    """Lock the game's owner, so that their deletion cannot miss a row that is being added."""
    return game.player_id is None or players.lock(tx, game.player_id, shared=True)


def _save_change(
    tx: Transaction, before: Game, after: Game, match: Match | None, now: Clock
) -> bool:
    parent = before.mode_rules.parent
    if match and (not matches.lock_if_unchanged(tx, match) or match.is_overdue(now())):
        return False
    if parent is Parent.TRIAL:
        trials.lock(tx, str(before.trial_id))
    if parent is Parent.CHALLENGE:
        challenges.lock(tx, str(before.challenge_id))
    if not games.save(tx, before, after):
        return False
    if match:
        matches.save(tx, match, match.with_round(after))
    if parent is Parent.CHALLENGE:
        challenges.count_change(tx, str(after.challenge_id))
    if after.adds_to_standings:
        leaderboards.count_win(tx, after)
    if after.adds_to_daily_results:
        dailies.add_results(tx, [after.id])
    return True
