"""Creating, changing and entering contests. Each entry is a trial, and is played like any trial."""

from datetime import datetime
from typing import Any

from server import clock
from server.engine.contest import Contest, RankBy
from server.engine.refusals import Forbidden, InvalidRequest
from server.engine.rules import Rules
from server.engine.timetable import Timetable
from server.services import access, competitions, tickets, trials
from server.services.access import Caller
from server.services.competitions import CompetitionView
from server.services.tickets import Roster
from server.services.trials import Report
from server.solver.luck import has_luck
from server.store.backends.connections import Transaction
from server.store.database import Database
from server.store.queries.contests import STORE, add_entry
from server.store.queries.tickets import StoredTicket, find_unused


def create(
    db: Database, caller: Caller, rules: Rules, roster: Roster = (), **options: Any
) -> tuple[CompetitionView, list[str]]:
    """Create a contest, and return it with a new ticket for each name in `roster`.

    `options` are `games`, and optionally `opens_at`, `closes_at` or `hours`, `label`,
    `max_refusals` and `rank_by`.
    """
    access.player_id_of(caller)
    now = clock.now()
    times = {key: options.pop(key) for key in ("opens_at", "closes_at", "hours") if key in options}
    timetable = Timetable.new(now, **times)
    options |= timetable._asdict() | {"opened": timetable.opens_at <= now}
    options |= {"rank_by": _choose_ranking(rules, options.get("rank_by"))}
    with db.write() as tx:
        contest = competitions.add(
            tx, caller, STORE, rules, now, needs_ticket=bool(roster), **options
        )
        issued = tickets.issue(tx, contest, roster) if roster else []
    return CompetitionView(contest, contest.maker_id, now), [each.ticket for each in issued]


def _choose_ranking(rules: Rules, wanted: RankBy | None) -> RankBy:
    """Return a new contest's `rank_by`: the score, or the score with luck taken out.

    The default is the adjusted score if the server can measure luck under these rules, and the
    plain score otherwise. Raise `InvalidRequest` if `wanted` is the adjusted score and luck cannot
    be measured.
    """
    if has_luck(rules):
        return wanted or RankBy.ADJUSTED_SCORE
    if wanted is RankBy.ADJUSTED_SCORE:
        why = "Luck is not measured on large boards, so a contest with these rules ranks by score."
        raise InvalidRequest({"rank_by": [why]})
    return RankBy.SCORE


def change(
    db: Database, caller: Caller, contest_id: str, label: str | None = None, **times: datetime
) -> None:
    """Change the label of the caller's contest, or its `opens_at` and `closes_at` times.

    The clock is read while the contest is locked. So an extension is either saved before anyone
    sees the contest closed, or is refused.
    """
    competitions.check_maker(db, caller, STORE, contest_id, "change it")
    with db.write() as tx:
        access.hold_player(tx, caller)
        contest, now = STORE.get(tx, contest_id, lock=True), clock.now()
        timetable = contest.rescheduled(now, **times)
        wanted = timetable._asdict() | {"label": label or contest.label}
        if any(getattr(contest, name) != value for name, value in wanted.items()):
            opened = contest.opened or timetable.opens_at <= now
            STORE.update(tx, contest_id, opened=opened, **wanted)


def enter(
    db: Database, caller: Caller, contest_id: str, ticket: str | None = None, **options: Any
) -> tuple[Report, bool]:
    """Enter the caller in a contest. Return their trial, and whether this call created it.

    `options` are the trial's optional `label` and `metadata`.
    """
    contest, now = competitions.current(db, STORE, contest_id)
    player_id = access.player_id_of(caller)
    # Check once without locks, so that no games are generated for a caller who will be refused.
    with db.read() as tx:
        if not (entry := STORE.entry_of(tx, contest_id, player_id)):
            _admit(tx, contest, player_id, ticket, now)
    if not entry:
        options |= {"hints": False, "max_refusals": contest.max_refusals, "contest_id": contest_id}
        trial, dealt = trials.deal(caller, contest.rules, contest.games, **options)
        with db.write() as tx:
            access.hold_player(tx, caller, alone=True)
            if not (entry := STORE.entry_of(tx, contest_id, player_id)):
                report = trials.add(tx, trial, dealt)
                # Lock the contest last, so that inserting the games blocks no other entrant.
                contest = STORE.get(tx, contest_id, lock=True)
                admitted_by = _admit(tx, contest, player_id, ticket, clock.now())
                add_entry(tx, contest, trial, report.standing, admitted_by)
                return report, True
    return trials.get(db, entry.trial_id), False


def _admit(
    tx: Transaction, contest: Contest, player_id: str, ticket: str | None, now: datetime
) -> StoredTicket | None:
    """Raise unless the player may enter the contest.

    Some contests require a ticket, which is a single-use invitation code. For those, return the
    player's ticket, and otherwise None.
    """
    contest.check_may_enter(player_id, now)
    if not contest.needs_ticket:
        return None
    if not ticket:
        raise Forbidden("This contest needs a ticket. Ask its maker for one.")
    if stored := find_unused(tx, contest.id, ticket):
        return stored
    raise Forbidden(
        "That ticket is not one of this contest's, or it has been used or replaced. "
        "Ask the contest's maker to reissue it."
    )
