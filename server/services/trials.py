"""Dealing a trial, playing it in batches, and measuring it."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime

from server.engine import dealing
from server.engine.game import Game, GameState, Mode, Source, Status
from server.engine.ids import could_be_id, new_id
from server.engine.notation import Typed
from server.engine.refusals import NotFound, Refusal
from server.engine.rules import Rules
from server.engine.tally import Tally
from server.engine.variants import variant_of
from server.services import access, clock
from server.services.access import Caller
from server.services.lookup import found
from server.solver.trees import par
from server.store import games, trials
from server.store.database import Database
from server.store.trials import Trial


@dataclass(frozen=True, slots=True)
class Order:
    rules: Rules
    games: int | None
    """None for every code."""
    seed: str | None
    label: str | None


class Report:
    def __init__(self, trial: Trial, states: Sequence[GameState]) -> None:
        statuses = Counter(state.status for state in states)
        self.trial = trial
        self.game_ids = [state.game_id for state in states]
        self.games = len(states)
        self.playing = statuses[Status.PLAYING]
        self.lost = statuses[Status.LOST]
        self.resigned = statuses[Status.RESIGNED]
        self.tally = Tally(Counter(used for _, status, used in states if status is Status.WON))
        self.par = par(trial.rules) if trial.exhaustive else None


def create(db: Database, caller: Caller, order: Order, charge: Callable[[int], None]) -> Report:
    """`charge` is told how many games an order that is otherwise good comes to, and may refuse."""
    access.check_not_seated(caller)
    rules, seed, exhaustive = order.rules, order.seed, order.games is None
    count = order.games or dealing.count_to_exhaust(rules)
    charge(count)
    codes = dealing.deal_every_code(rules, seed) if exhaustive else dealing.deal(rules, count, seed)
    now, owner = clock.now(), caller.player_id
    trial = Trial(new_id(now), variant_of(rules), rules, order.label, exhaustive, owner, now)
    source = Source.RANDOM if seed is None else Source.SEEDED
    context = {"mode": Mode.TRIAL, "trial_id": trial.id, "player_id": owner}
    dealt = [
        Game.start(rules, code, source, now, trial_position=position, **context)
        for position, code in enumerate(codes, start=1)
    ]
    with db.write() as tx:
        access.hold_player(tx, caller)
        trials.add(tx, trial)
        games.add_all(tx, dealt)
    return Report(trial, [game.state for game in dealt])


def get(db: Database, trial_id: str) -> Report:
    with db.read() as tx:
        trial = found(trials.find(tx, trial_id), "trial")
        return Report(trial, games.states_in_trial(tx, trial_id))


def guess_all(
    db: Database, caller: Caller, trial_id: str, entries: Sequence[tuple[str, Typed]]
) -> list[Game | Refusal]:
    """For each entry, in order, its game just after that guess, or why it was refused."""
    ids = sorted({game_id for game_id, _ in entries if could_be_id(game_id)})
    with db.write() as tx:
        access.hold_player(tx, caller)
        trial = found(trials.find(tx, trial_id, lock=True), "trial")
        access.check_owner(trial.player_id, caller)
        before = trials.find_games(tx, trial_id, ids)
        after, now = dict(before), clock.now()
        outcomes = [_guess(after, game_id, typed, now) for game_id, typed in entries]
        changed = [(game, after[game.id]) for game in before.values() if after[game.id] is not game]
        games.save_all(tx, changed)
    return outcomes


def _guess(in_hand: dict[str, Game], game_id: str, typed: Typed, now: datetime) -> Game | Refusal:
    if game_id not in in_hand:
        return NotFound("No game of this trial has that id. Use the trial's game_ids.")
    try:
        in_hand[game_id] = in_hand[game_id].guess(typed, now)
    except Refusal as refusal:
        # Its traceback would keep this frame, and so every game of the batch, in a cycle.
        return refusal.with_traceback(None)
    return in_hand[game_id]
