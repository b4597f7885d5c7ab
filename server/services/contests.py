"""Holding a contest, entering it, and reading its table. An entry is played as any trial is."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from server import clock
from server.engine.contest import Contest, ContestEntry
from server.engine.ids import new_id
from server.engine.refusals import Forbidden, found
from server.engine.rules import Rules
from server.engine.variants import variant_of
from server.services import access, trials
from server.services.access import Caller
from server.services.trials import Report
from server.store.backends.connections import Transaction
from server.store.database import Database
from server.store.queries import contests, players
from server.store.queries.competitions import LONGEST_COMMIT
from server.store.queries.paging import Span


@dataclass(frozen=True, kw_only=True, repr=False)
class SeenContest(Contest):
    """A contest as one caller sees it now. Only its maker sees `tickets`, as it is made."""

    open: bool
    yours: bool
    you: ContestEntry | None = None
    entries: Sequence[ContestEntry] = ()
    tickets: Sequence[str] | None = None

    @classmethod
    def of(
        cls, contest: Contest, player_id: str | None, now: datetime, **more: Any
    ) -> "SeenContest":
        yours = player_id == contest.maker_id
        return cls(**vars(contest), open=contest.is_open(now), yours=yours, **more)

    @property
    def your_trial_id(self) -> str | None:
        return self.you.trial_id if self.you else None


def create(
    db: Database, caller: Caller, rules: Rules, hours: int, tickets: int, **options: Any
) -> SeenContest:
    """Open a contest. `options` are its `games`, `label` and `max_refusals`."""
    maker_id, now = access.player_id_of(caller), clock.now()
    made = [secrets.token_hex(10) for _ in range(tickets)]
    with db.write() as tx:
        access.hold_player(tx, caller)
        contest = Contest(
            id=new_id(now),
            variant=variant_of(rules),
            rules=rules,
            maker_id=maker_id,
            maker=found(players.find(tx, maker_id), "player").name,
            needs_ticket=bool(made),
            created_at=now,
            closes_at=now + timedelta(hours=hours),
            **options,
        )
        contests.add(tx, contest, made)
    return SeenContest.of(contest, maker_id, now, tickets=made or None)


def get(db: Database, caller: Caller, contest_id: str, places: range) -> SeenContest:
    """Read a contest. One that has just run out is read after any move that got in before then."""

    def read() -> SeenContest:
        with db.read() as tx:
            contest = found(contests.find(tx, contest_id), "contest")
            return _seen(tx, contest, caller, entries=contests.table(tx, contest_id, places))

    seen = read()
    if seen.open or seen.closed or clock.now() - seen.closes_at > LONGEST_COMMIT:
        return seen
    with db.write() as tx:
        contests.find(tx, contest_id, lock=True)
    return read()


def made_or_entered(db: Database, caller: Caller, span: Span) -> list[SeenContest]:
    player_id = access.player_id_of(caller)
    with db.read() as tx:
        listed = contests.made_or_entered(tx, player_id, span)
        own = contests.entries_by(tx, player_id, [each.id for each in listed])
    return [SeenContest.of(each, player_id, clock.now(), you=own.get(each.id)) for each in listed]


def close(db: Database, caller: Caller, contest_id: str) -> None:
    with db.read() as tx:
        if found(contests.find(tx, contest_id), "contest").maker_id != access.player_id_of(caller):
            raise Forbidden("Only the player who made this contest may close it.")
    with db.write() as tx:
        contest = found(contests.find(tx, contest_id, lock=True), "contest")
        if contest.is_open(now := clock.now()):
            contests.close(tx, contest_id, now)


def look_in(db: Database, caller: Caller, contest_id: str, ticket: str | None) -> SeenContest:
    """Read a contest that the caller is about to enter, and refuse one who has not and may not."""
    with db.read() as tx:
        contest = _seen(tx, found(contests.find(tx, contest_id), "contest"), caller)
        access.player_id_of(caller)
        if not contest.you:
            _admit(tx, contest, ticket)
    return contest


def enter(
    db: Database, caller: Caller, seen: SeenContest, ticket: str | None
) -> tuple[Report, bool]:
    """Return the caller's one trial in the contest that `look_in` gave, and whether it is new."""
    if not (entry := seen.you):
        options = {"hints": False, "max_refusals": seen.max_refusals, "contest_id": seen.id}
        trial, dealt = trials.deal(caller, seen.rules, seen.games, None, None, **options)
        with db.write() as tx:
            access.hold_player(tx, caller, alone=True)
            if not (entry := contests.entry_of(tx, seen.id, access.player_id_of(caller))):
                report = trials.add(tx, trial, dealt)
                # Only now, so that storing so many games holds up no other entrant.
                contest = found(contests.find(tx, seen.id, lock=True), "contest")
                contests.add_entry(tx, dealt, _admit(tx, contest, ticket))
                return report, True
    return trials.get(db, entry.trial_id), False


def _admit(tx: Transaction, contest: Contest, ticket: str | None) -> int | None:
    """Refuse a new entrant who may not enter. Return their ticket's number, if they need one."""
    contest.check_has_room(clock.now())
    if not contest.needs_ticket:
        return None
    if not ticket:
        raise Forbidden("This contest needs a ticket. Ask its maker for one.")
    if number := contests.unused_ticket(tx, contest.id, ticket):
        return number
    raise Forbidden("That ticket is not one of this contest's, or someone has entered with it.")


def _seen(tx: Transaction, contest: Contest, caller: Caller, **more: Any) -> SeenContest:
    you = contests.entry_of(tx, contest.id, caller.player_id) if caller.player_id else None
    return SeenContest.of(contest, caller.player_id, clock.now(), you=you, **more)
