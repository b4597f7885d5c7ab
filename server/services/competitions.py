"""Creating, reading, listing and closing competitions, which are challenges and contests.

The `store` argument selects the kind of competition: `challenges.STORE` or `contests.STORE`.
"""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any

from server import clock
from server.engine.competitions import DEFAULT_HOURS, BaseCompetition
from server.engine.ids import new_id
from server.engine.refusals import Forbidden, found
from server.engine.rules import Rules
from server.engine.variants import variant_of
from server.services import access
from server.services.access import Caller
from server.store.backends.connections import Transaction
from server.store.database import Database
from server.store.queries import players
from server.store.queries.competitions import C, CompetitionStore
from server.store.queries.paging import Span

LONGEST_COMMIT = timedelta(minutes=1)
"""How long after a competition closes a move that arrived in time may still be committing.

During this period, a request that reads the standings first waits for the competition's lock.
"""


class CompetitionView:
    """A challenge or contest as one caller sees it. It has all the competition's attributes too.

    `you` is the caller's own entry in the standings, if they have entered. `entries` is the page of
    the standings that was requested.
    """

    def __init__(
        self,
        competition: BaseCompetition,
        viewer_id: str | None,
        now: datetime,
        you: Any = None,
        entries: Sequence[Any] = (),
    ) -> None:
        self._competition, self.you, self.entries = competition, you, entries
        self.open = competition.is_open(now)
        self.yours = viewer_id == competition.maker_id
        self.may_enter = bool(viewer_id and not (you or competition.obstacle_for(viewer_id, now)))

    def __getattr__(self, name: str) -> Any:
        return getattr(self._competition, name)


def add(
    tx: Transaction, caller: Caller, store: CompetitionStore[C], rules: Rules, **fields: Any
) -> CompetitionView:
    """Save a new competition that the caller makes.

    `fields` holds the optional `hours` and `label`, and the fields of that kind of competition.
    """
    maker_id, now = access.player_id_of(caller), clock.now()
    access.hold_player(tx, caller)
    fields["closes_at"] = now + timedelta(hours=fields.pop("hours", DEFAULT_HOURS))
    fields |= {"id": new_id(now), "created_at": now, "rules": rules, "variant": variant_of(rules)}
    maker = found(players.find(tx, maker_id), "player").name
    competition = store.model(**fields, maker_id=maker_id, maker=maker)
    store.add(tx, competition)
    return CompetitionView(competition, maker_id, now)


def get(
    db: Database, caller: Caller, store: CompetitionStore[C], competition_id: str, places: range
) -> CompetitionView:
    """Read a competition, the caller's entry, and the given positions of its standings.

    Just after the closing time, a move that arrived in time may still be committing. The function
    then waits for that move's lock and reads again, so the standings that it returns are final.
    """

    def read() -> CompetitionView:
        with db.read() as tx:
            competition = store.get(tx, competition_id)
            entries = store.standings(tx, competition_id, places)
            you = store.entry_of(tx, competition_id, caller.player_id)
        return CompetitionView(competition, caller.player_id, clock.now(), you, entries)

    view = read()
    if view.open or view.closed or clock.now() - view.closes_at > LONGEST_COMMIT:
        return view
    with db.write() as tx:
        store.find(tx, competition_id, lock=True)
    return read()


def made_or_entered(
    db: Database, caller: Caller, store: CompetitionStore[C], span: Span
) -> list[CompetitionView]:
    """List the competitions that the caller made or entered, newest first."""
    player_id = access.player_id_of(caller)
    with db.read() as tx:
        listed = store.made_or_entered(tx, player_id, span)
        own = store.entries_by(tx, player_id, [each.id for each in listed])
    return [CompetitionView(each, player_id, clock.now(), own.get(each.id)) for each in listed]


def close(db: Database, caller: Caller, store: CompetitionStore[C], competition_id: str) -> None:
    """Close a competition now. Raise `Forbidden` unless the caller created it.

    This works only for a kind of competition whose table has a `closed` column.
    """
    with db.read() as tx:
        if store.get(tx, competition_id).maker_id != access.player_id_of(caller):
            raise Forbidden(f"Only the player who made this {store.kind} may close it.")
    with db.write() as tx:
        if store.get(tx, competition_id, lock=True).is_open(now := clock.now()):
            store.update(tx, competition_id, closed=True, closes_at=now)
