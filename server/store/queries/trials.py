"""Reading and writing trials. Their totals are derived from their games."""

import json
from collections.abc import Mapping, Sequence
from datetime import datetime
from types import MappingProxyType
from typing import Any, NamedTuple

import sqlalchemy as sa

from server.engine.game import Game, shown_luck, shown_secret
from server.engine.luck import to_guesses
from server.engine.notation import read_written_code
from server.engine.results import Status
from server.engine.rules import Code, Rules
from server.store.backends import bulk, metering
from server.store.backends.connections import Transaction
from server.store.models import games, trials
from server.store.queries.paging import Span
from server.store.queries.rules import rules_from, rules_record


class Trial(NamedTuple):
    id: str
    variant: str
    rules: Rules
    label: str | None
    exhaustive: bool
    player_id: str | None
    created_at: datetime
    hints: bool = True
    max_refusals: int | None = None
    contest_id: str | None = None
    has_luck: bool = False
    """Whether the server measures how many guesses chance saved or cost in the trial's games.

    It is false if the rules allow too many different guesses (`Rules.is_large`).
    """
    metadata: Mapping[str, str] = MappingProxyType({})


class TrialGame(NamedTuple):
    """The status and progress of one game in a trial. `secret` is None until the game ends."""

    game_id: str
    status: Status
    guesses_used: int
    hinted: bool
    secret: Code | None
    refusals: int
    shown_luck: int | None
    """The guesses that chance saved the player (negative if it cost some), in billionths.

    It is None while the game is in play, or if the game's luck is not measured.
    """

    @classmethod
    def of(cls, game: Game) -> "TrialGame":
        return cls(*game.state, game.hinted, game.shown_secret, game.refusals, game.shown_luck)

    @property
    def luck(self) -> float | None:
        """The guesses that chance saved the player, rounded to four decimals as in the API."""
        return None if self.shown_luck is None else to_guesses(self.shown_luck)


class Resignations(NamedTuple):
    """The games of one contest entry that are being resigned, as (before, after) pairs."""

    contest_id: str
    trial_id: str
    changes: list[tuple[TrialGame, TrialGame]]


def find(tx: Transaction, trial_id: str, *, lock: bool = False) -> Trial | None:
    query = sa.select(trials).where(trials.c.id == trial_id)
    row = tx.execute(query.with_for_update(key_share=True) if lock else query).first()
    return _trial_from(row) if row else None


def newest_of(tx: Transaction, player_id: str, span: Span) -> list[Trial]:
    query = span.of(trials, sa.select(trials).filter_by(player_id=player_id))
    return [_trial_from(row) for row in tx.execute(query)]


def _trial_from(row: Any) -> Trial:
    stored = {name: getattr(row, name) for name in Trial._fields if name != "rules"}
    stored["metadata"] = json.loads(row.metadata or "{}")
    return Trial(rules=rules_from(row._mapping), **stored)


def games_of(tx: Transaction, trial_ids: Sequence[str]) -> dict[str, list[TrialGame]]:
    """Return the progress of every game in these trials, by trial id and in the trial's order."""
    names = ("trial_id", "id", "status", "guesses_used", "first_hint_after", "secret", "refusals")
    query = sa.select(*games.c[(*names, "luck")])
    query = query.where(bulk.among(tx, games.c.trial_id, trial_ids))
    rows = tx.execute(query.order_by(games.c.trial_id, games.c.trial_position))
    dealt: dict[str, list[TrialGame]] = {trial_id: [] for trial_id in trial_ids}
    for trial_id, game_id, stored_status, used, first_hint, secret, refusals, luck in rows:
        status, hinted = Status(stored_status), first_hint is not None
        shown = shown_secret(read_written_code(secret), status)
        game = TrialGame(game_id, status, used, hinted, shown, refusals, shown_luck(luck, status))
        dealt[trial_id].append(game)
    return dealt


def resignations_in_contests(tx: Transaction, game_ids: Sequence[str]) -> list[Resignations]:
    """Return, for each contest entry, its games as they are now and as they would be if resigned.

    Only those of `game_ids` that are in play in a contest are included, and nothing is written. A
    contest's totals depend on a resigned game's status and luck alone, so each `TrialGame` has only
    the game's id, status and luck filled in.
    """
    # Fetch each entry's games as one string. sqlite3 waits for the GIL again at each row, and the
    # write lock is held meanwhile.
    pairs = games.c.id + ":" + sa.cast(sa.func.coalesce(games.c.luck, 0), sa.Text)
    query = sa.select(games.c.contest_id, games.c.trial_id, sa.func.aggregate_strings(pairs, " "))
    query = query.filter_by(status=Status.PLAYING.value).group_by(
        games.c.contest_id, games.c.trial_id
    )
    query = query.where(bulk.among(tx, games.c.id, game_ids), games.c.contest_id.is_not(None))
    return [
        Resignations(contest_id, trial_id, [_resigned(*it.split(":")) for it in listed.split()])
        for contest_id, trial_id, listed in tx.execute(query)
    ]


def _resigned(game_id: str, luck: str) -> tuple[TrialGame, TrialGame]:
    before = TrialGame(game_id, Status.PLAYING, 0, False, None, 0, None)
    return before, before._replace(status=Status.RESIGNED, shown_luck=int(luck))


def clear_luck(tx: Transaction, game_ids: Sequence[str]) -> None:
    """Set the luck of the given games to null. This is for games that ended after their contest."""
    if game_ids:
        tx.execute(games.update().where(bulk.among(tx, games.c.id, game_ids)).values(luck=None))


def lock(tx: Transaction, trial_id: str) -> bool:
    """Lock a trial's row. Return False if an admin's pruning has deleted the trial."""
    query = sa.select(trials.c.id).filter_by(id=trial_id).with_for_update(key_share=True)
    return tx.execute(query).first() is not None


def lock_all(tx: Transaction, trial_ids: Sequence[str]) -> None:
    query = sa.select(trials.c.id).where(bulk.among(tx, trials.c.id, trial_ids))
    tx.execute(query.order_by(trials.c.id).with_for_update(key_share=True)).all()


def add(tx: Transaction, trial: Trial) -> None:
    record = trial._asdict()
    record["metadata"] = _as_json(trial.metadata)
    tx.execute(trials.insert(), rules_record(record.pop("rules")) | record)


def save_metadata(tx: Transaction, trial: Trial, metadata: Mapping[str, str]) -> None:
    """Replace the metadata of a trial, which the caller has loaded with a lock.

    The storage limit counts only INSERTs by itself. So if the metadata grows, this function
    applies the limit as if the trial's row were inserted again.
    """
    old, new = _as_json(trial.metadata), _as_json(metadata)
    if new and len(new.encode()) > len((old or "").encode()):
        metering.check_may_insert()
        metering.count_rows(trials, 1, {"metadata": new})
    if new != old:
        tx.execute(trials.update().filter_by(id=trial.id).values(metadata=new))


def _as_json(metadata: Mapping[str, str]) -> str | None:
    """Serialize metadata for the `trials.metadata` column, which is null if there are no pairs."""
    return json.dumps(dict(metadata), ensure_ascii=False) if metadata else None
