"""Creating, reading and finishing trials, which are sets of games that measure a bot.

Batches of guesses are handled in `moves`.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from server import clock
from server.engine import dealing, metadata
from server.engine.contest import TrialSums
from server.engine.game import Game, Source
from server.engine.ids import new_id
from server.engine.modes import Mode
from server.engine.refusals import found
from server.engine.results import Status, Tally
from server.engine.rules import Rules
from server.engine.variants import variant_of
from server.services import access
from server.services.access import Caller
from server.services.modes.trial import TrialMode
from server.solver.luck import has_luck
from server.solver.trees.stored import par
from server.solver.trees.totals import total_for
from server.store.backends.connections import Transaction
from server.store.database import Database
from server.store.queries import games, trials
from server.store.queries.paging import Span
from server.store.queries.trials import Trial, TrialGame


class Report:
    """The statistics of a trial, which is a set of games that measures a bot.

    `tally` counts the guesses of the won games only. `standing` has the score, which is the mean
    number of guesses over all the games. In the score, a game that was not won counts as
    `max_guesses + 1` guesses.
    """

    def __init__(self, trial: Trial, dealt: Sequence[TrialGame]) -> None:
        statuses = Counter(game.status for game in dealt)
        self.trial, self.id, self.created_at = trial, trial.id, trial.created_at
        self.game_ids = [game.game_id for game in dealt]
        self.games = len(dealt)
        self.lost = statuses[Status.LOST]
        self.resigned = statuses[Status.RESIGNED]
        self.hinted = sum(game.hinted for game in dealt)
        wins = Counter(game.guesses_used for game in dealt if game.status is Status.WON)
        self.tally = Tally(wins)
        self.standing = TrialSums.of(dealt, trial.rules.max_guesses, has_luck=trial.has_luck)
        self.par = par(trial.rules) if trial.exhaustive else None
        secrets = (game.secret for game in dealt if game.secret)
        self.solver_total = None if self.standing.playing else total_for(trial.rules, secrets)


def create(db: Database, caller: Caller, rules: Rules, size: int | None, **options: Any) -> Report:
    """Create and save a trial.

    `options` are `seed`, `label`, `metadata`, `hints` and `max_refusals`.
    """
    access.check_not_seated(caller)
    trial, dealt = deal(caller, rules, size, **options)
    with db.write() as tx:
        access.hold_player(tx, caller)
        return add(tx, trial, dealt)


def deal(
    caller: Caller,
    rules: Rules,
    size: int | None,
    seed: str | None = None,
    label: str | None = None,
    **options: Any,
) -> tuple[Trial, list[Game]]:
    """Build an unsaved trial with `size` games, or a game for every code if `size` is None."""
    options["metadata"] = metadata.merge({}, options.get("metadata", {}))
    codes = dealing.deal(rules, size, seed) if size else dealing.deal_every_code(rules, seed)
    now, owner = clock.now(), caller.player_id
    options["has_luck"] = has_luck(rules)
    trial = Trial(new_id(now), variant_of(rules), rules, label, size is None, owner, now, **options)
    source = Source.RANDOM if seed is None else Source.SEEDED
    context: dict[str, Any] = {"luck": 0 if trial.has_luck else None}
    context |= {"mode": Mode.TRIAL, "trial_id": trial.id, "contest_id": trial.contest_id}
    context |= {"player_id": owner, "client": caller.client}
    return trial, [
        Game.start(rules, code, source, now, trial_position=place, hints=trial.hints, **context)
        for place, code in enumerate(codes, start=1)
    ]


def add(tx: Transaction, trial: Trial, dealt: Sequence[Game]) -> Report:
    trials.add(tx, trial)
    games.add_all(tx, dealt)
    return Report(trial, [TrialGame.of(game) for game in dealt])


def get(db: Database, trial_id: str) -> Report:
    return Report(*with_games(db, trial_id))


def with_games(db: Database, trial_id: str) -> tuple[Trial, list[TrialGame]]:
    with db.read() as tx:
        trial = found(trials.find(tx, trial_id), "trial")
        return trial, trials.games_of(tx, [trial_id])[trial_id]


def owned(db: Database, caller: Caller, span: Span) -> list[Report]:
    """List the caller's trials, newest first."""
    with db.read() as tx:
        listed = trials.newest_of(tx, access.player_id_of(caller), span)
        dealt = trials.games_of(tx, [trial.id for trial in listed])
    return [Report(trial, dealt[trial.id]) for trial in listed]


def change_metadata(
    db: Database, caller: Caller, trial_id: str, changes: Mapping[str, str]
) -> Report:
    """Merge pairs into a trial's metadata, and return the trial's statistics."""
    trial, dealt = with_games(db, trial_id)
    access.check_owner(trial.player_id, caller)
    with db.write() as tx:
        # The lock on the player stops this request from writing after the player was erased. The
        # lock on the trial stops two concurrent requests from losing each other's pairs.
        access.hold_player(tx, caller)
        trial = found(trials.find(tx, trial_id, lock=True), "trial")
        merged = metadata.merge(trial.metadata, changes)
        trials.save_metadata(tx, trial, merged)
    return Report(trial._replace(metadata=merged), dealt)


def finish(db: Database, caller: Caller, trial_id: str) -> Report:
    """Resign all of a trial's games that are still in play, and return its statistics."""
    trial, dealt = with_games(db, trial_id)
    mode = TrialMode.authorize_all(db, caller, trial)
    if in_play := [game.game_id for game in dealt if game.status is Status.PLAYING]:
        with db.write() as tx:
            mode.finish(tx, in_play)
    return get(db, trial_id)
