"""Creating, reading, listing and closing competitions, which are challenges and contests.

The `store` argument selects the kind of competition: `challenges.STORE` or `contests.STORE`.

No background job opens or closes a competition. The first request that finds that the time has come
saves the change, with the competition locked, before it answers. So a move or an extension that was
in time has committed by then, and a competition that anyone has seen closed stays closed.
"""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from server import clock
from server.engine.competitions import BaseCompetition, Obstacle
from server.engine.ids import new_id
from server.engine.refusals import Forbidden, found
from server.engine.rules import Rules
from server.engine.variants import variant_of
from server.services import access
from server.services.access import Caller
from server.store.backends.connections import Transaction
from server.store.database import Database
from server.store.queries import players
from server.store.queries.competitions import C, CompetitionStore, bring_up_to_date
from server.store.queries.paging import Span


class CompetitionView:
    """A challenge or contest as one caller sees it. It has all the competition's attributes too.

    `you` is the caller's own entry in the standings, if they have entered. `entries` is the page of
    the standings that was requested. `was_voided` is whether the maker has ever voided an entry
    of the caller's.
    """

    def __init__(
        self,
        competition: BaseCompetition,
        viewer_id: str | None,
        now: datetime,
        you: Any = None,
        entries: Sequence[Any] = (),
        was_voided: bool = False,
    ) -> None:
        self._competition, self.you, self.entries = competition, you, entries
        self.open = competition.is_open(now)
        self.yours = viewer_id == competition.maker_id
        self.cannot_enter = Obstacle.ENTERED if you else competition.obstacle_for(viewer_id, now)
        self.may_enter = bool(viewer_id and not self.cannot_enter)
        self.your_entry_voided = was_voided and not you

    def __getattr__(self, name: str) -> Any:
        return getattr(self._competition, name)


def add(
    tx: Transaction,
    caller: Caller,
    store: CompetitionStore[C],
    rules: Rules,
    now: datetime,
    **fields: Any,
) -> C:
    """Save a new competition that the caller makes at the time `now`.

    `fields` holds `closes_at`, the optional `label`, and the fields of that kind of competition.
    """
    maker_id = access.player_id_of(caller)
    access.hold_player(tx, caller)
    fields |= {"id": new_id(now), "created_at": now, "rules": rules, "variant": variant_of(rules)}
    maker = found(players.find(tx, maker_id), "player").name
    competition = store.model(**fields, maker_id=maker_id, maker=maker)
    store.add(tx, competition)
    return competition


def get(
    db: Database, caller: Caller, store: CompetitionStore[C], competition_id: str, places: range
) -> CompetitionView:
    """Read a competition, the caller's entry, and the given positions of its standings.

    All are read from one snapshot. If the competition has closed, the standings are final.
    """
    viewer_id = caller.player_id
    while True:
        with db.read() as tx:
            competition = store.get(tx, competition_id)
            entries = store.standings(tx, competition_id, places)
            you = store.entry_of(tx, competition_id, viewer_id)
            voided = viewer_id and not you and store.voided_for(tx, viewer_id, [competition_id])
        if not competition.is_out_of_date(now := clock.now()):
            return CompetitionView(competition, viewer_id, now, you, entries, bool(voided))
        catch_up(db, store, [competition_id])


def made_or_entered(
    db: Database, caller: Caller, store: CompetitionStore[C], span: Span
) -> list[CompetitionView]:
    """List the competitions that the caller made or entered, newest first."""
    player_id = access.player_id_of(caller)
    while True:
        with db.read() as tx:
            listed = store.made_or_entered(tx, player_id, span)
            ids = [each.id for each in listed]
            own, voided = store.entries_by(tx, player_id, ids), store.voided_for(tx, player_id, ids)
        now = clock.now()
        if not (out_of_date := [each.id for each in listed if each.is_out_of_date(now)]):
            return [
                CompetitionView(it, player_id, now, own.get(it.id), (), it.id in voided)
                for it in listed
            ]
        catch_up(db, store, out_of_date)


def current(db: Database, store: CompetitionStore[C], competition_id: str) -> tuple[C, datetime]:
    """Read a competition without its standings, and return it with the time of reading.

    If the competition had closed by that time, then the close has been saved and is final.
    """
    while True:
        with db.read() as tx:
            competition = store.get(tx, competition_id)
        if not competition.has_unsaved_close(now := clock.now()):
            return competition, now
        catch_up(db, store, [competition_id])


def catch_up(db: Database, store: CompetitionStore[C], ids: Sequence[str]) -> None:
    """Save the opening or the close of each of these competitions, if its time has come.

    The change is committed by itself. A request with an idempotency key would otherwise roll the
    close back when it is refused because of that close.
    """
    with db.write_separately() as tx:
        bring_up_to_date(tx, store.kind, ids, clock.now)


def check_maker(
    db: Database, caller: Caller, store: CompetitionStore[C], competition_id: str, action: str
) -> None:
    """Raise unless the caller made this competition. `action` completes the error message."""
    competition, _ = current(db, store, competition_id)
    if competition.maker_id != access.player_id_of(caller):
        raise Forbidden(f"Only the player who made this {store.kind} may {action}.")


def close(db: Database, caller: Caller, store: CompetitionStore[C], competition_id: str) -> None:
    """Close the caller's competition now, unless it has already closed."""
    check_maker(db, caller, store, competition_id, "close it")
    with db.write() as tx:
        competition, now = store.get(tx, competition_id, lock=True), clock.now()
        if not competition.has_closed(now):
            store.update(tx, competition_id, **competition.closing_early(now))
