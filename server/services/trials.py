"""Dealing a trial, playing it in batches, and measuring it."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime

from server import clock
from server.engine import dealing
from server.engine.game import Game, Source
from server.engine.ids import could_be_id, new_id
from server.engine.modes import Mode
from server.engine.notation import Typed
from server.engine.refusals import NotFound, Refusal, found
from server.engine.results import Status, Tally
from server.engine.rules import Rules
from server.engine.variants import variant_of
from server.services import access
from server.services.access import Caller
from server.solver.trees.stored import par
from server.solver.trees.totals import total_for
from server.store.database import Database
from server.store.queries import games, trials
from server.store.queries.paging import Span
from server.store.queries.trials import Trial, TrialGame

Entry = tuple[str, Typed | Refusal]
"""A game's id and a guess, or the refusal of an entry that could not be read."""


class Report:
    """A trial's totals, which are over its won games."""

    def __init__(self, trial: Trial, dealt: Sequence[TrialGame]) -> None:
        statuses = Counter(game.status for game in dealt)
        self.trial, self.id, self.created_at = trial, trial.id, trial.created_at
        self.game_ids = [game.game_id for game in dealt]
        self.games = len(dealt)
        self.playing = statuses[Status.PLAYING]
        self.lost = statuses[Status.LOST]
        self.resigned = statuses[Status.RESIGNED]
        self.hinted = sum(game.hinted for game in dealt)
        self.tally = Tally(
            Counter(game.guesses_used for game in dealt if game.status is Status.WON)
        )
        self.par = par(trial.rules) if trial.exhaustive else None
        secrets = (game.secret for game in dealt if game.secret)
        self.solver_total = None if self.playing else total_for(trial.rules, secrets)


def create(
    db: Database,
    caller: Caller,
    rules: Rules,
    size: int | None,
    seed: str | None = None,
    label: str | None = None,
    hints: bool = True,
) -> Report:
    """Deal a trial of `size` games, or with no size one of every code."""
    access.check_not_seated(caller)
    codes = dealing.deal(rules, size, seed) if size else dealing.deal_every_code(rules, seed)
    now, owner = clock.now(), caller.player_id
    trial = Trial(new_id(now), variant_of(rules), rules, label, size is None, owner, now, hints)
    source = Source.RANDOM if seed is None else Source.SEEDED
    context = {"mode": Mode.TRIAL, "trial_id": trial.id, "player_id": owner, "hints": hints}
    dealt = [
        Game.start(rules, code, source, now, trial_position=place, client=caller.client, **context)
        for place, code in enumerate(codes, start=1)
    ]
    with db.write() as tx:
        access.hold_player(tx, caller)
        trials.add(tx, trial)
        games.add_all(tx, dealt)
    return Report(trial, [TrialGame.of(game) for game in dealt])


def get(db: Database, trial_id: str) -> Report:
    return Report(*with_games(db, trial_id))


def with_games(db: Database, trial_id: str) -> tuple[Trial, list[TrialGame]]:
    with db.read() as tx:
        return found(trials.find(tx, trial_id), "trial"), trials.games_of(tx, trial_id)


def owned(db: Database, caller: Caller, span: Span) -> list[Report]:
    """List the caller's trials, newest first."""
    with db.read() as tx:
        listed = trials.newest_of(tx, access.player_id_of(caller), span)
        dealt = [trials.games_of(tx, trial.id) for trial in listed]
    return list(map(Report, listed, dealt))


def finish(db: Database, caller: Caller, trial_id: str) -> Report:
    """Resign the games that are still in play."""
    trial, dealt = with_games(db, trial_id)
    access.check_owner(trial.player_id, caller)
    if in_play := [game.game_id for game in dealt if game.status is Status.PLAYING]:
        with db.write() as tx:
            trials.lock(tx, trial_id)
            games.end_all(tx, in_play, clock.now())
    return get(db, trial_id)


def guess_all(
    db: Database, caller: Caller, trial_id: str, entries: Sequence[Entry]
) -> list[Game | Refusal]:
    """Make a batch of guesses. Return, for each in order, its game just after it, or its refusal.

    These are the steps of `moves.make_move`, for many games at once.
    """
    ids = sorted({game_id for game_id, _ in entries if could_be_id(game_id)})
    with db.read() as tx:
        access.check_owner(found(trials.find(tx, trial_id), "trial").player_id, caller)
        loaded = trials.find_games(tx, trial_id, ids)
    outcomes, changes = _apply(entries, loaded)
    with db.write() as tx:
        access.hold_player(tx, caller)
        trials.lock(tx, trial_id)
        # Other moves came first in these games. No more can, now that the trial is locked.
        if overtaken := set(games.save_all(tx, changes)):
            again, changes = _apply(entries, trials.find_games(tx, trial_id, list(overtaken)))
            games.save_all(tx, changes)
            outcomes = [
                second if game_id in overtaken else first
                for (game_id, _), first, second in zip(entries, outcomes, again, strict=True)
            ]
    return outcomes


def _apply(
    entries: Sequence[Entry], before: dict[str, Game]
) -> tuple[list[Game | Refusal], list[tuple[Game, Game]]]:
    """Return each entry's outcome, and each changed game as it was before and is after."""
    after, now = dict(before), clock.now()
    outcomes = [_guess(after, game_id, typed, now) for game_id, typed in entries]
    return outcomes, [(old, after[old.id]) for old in before.values() if after[old.id] is not old]


def _guess(
    in_hand: dict[str, Game], game_id: str, typed: Typed | Refusal, now: datetime
) -> Game | Refusal:
    if isinstance(typed, Refusal):
        return typed
    if game_id not in in_hand:
        return NotFound("No game of this trial has that id. Use the trial's game_ids.")
    try:
        in_hand[game_id] = in_hand[game_id].guess(typed, now)
    except Refusal as refusal:
        # Its traceback would keep this frame, and so every game of the batch, in a cycle.
        return refusal.with_traceback(None)
    return in_hand[game_id]
