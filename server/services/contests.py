"""Creating and entering contests. Each entry is a trial, and is played like any other trial."""

import secrets
from typing import Any

from server import clock
from server.engine.contest import Contest, RankBy
from server.engine.refusals import Forbidden, InvalidRequest
from server.engine.rules import Rules
from server.services import access, competitions, trials
from server.services.access import Caller
from server.services.competitions import CompetitionView
from server.services.trials import Report
from server.solver.luck import has_luck
from server.store.backends.connections import Transaction
from server.store.database import Database
from server.store.queries.contests import STORE, add_entry, add_tickets, unused_ticket


def create(
    db: Database, caller: Caller, rules: Rules, tickets: int = 0, **options: Any
) -> tuple[CompetitionView, list[str]]:
    """Create a contest, and return it with its new tickets, which are stored only as hashes.

    `options` are `games`, and optionally `hours`, `label`, `max_refusals` and `rank_by`.
    """
    access.player_id_of(caller)
    options["rank_by"] = _choose_ranking(rules, options.get("rank_by"))
    made = [secrets.token_hex(10) for _ in range(tickets)]
    with db.write() as tx:
        contest = competitions.add(tx, caller, STORE, rules, needs_ticket=bool(made), **options)
        add_tickets(tx, contest.id, made)
    return contest, made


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


def enter(db: Database, caller: Caller, contest_id: str, ticket: str | None) -> tuple[Report, bool]:
    """Enter the caller in a contest. Return their trial, and whether this call created it."""
    # Check once without locks, so that no games are generated for a caller who will be refused.
    with db.read() as tx:
        contest, player_id = STORE.get(tx, contest_id), access.player_id_of(caller)
        if not (entry := STORE.entry_of(tx, contest_id, player_id)):
            _admit(tx, contest, player_id, ticket)
    if not entry:
        options = {"hints": False, "max_refusals": contest.max_refusals, "contest_id": contest_id}
        trial, dealt = trials.deal(caller, contest.rules, contest.games, None, None, **options)
        with db.write() as tx:
            access.hold_player(tx, caller, alone=True)
            if not (entry := STORE.entry_of(tx, contest_id, player_id)):
                report = trials.add(tx, trial, dealt)
                # Lock the contest last, so that inserting the games blocks no other entrant.
                contest = STORE.get(tx, contest_id, lock=True)
                number = _admit(tx, contest, player_id, ticket)
                add_entry(tx, contest, trial, report.standing, number)
                return report, True
    return trials.get(db, entry.trial_id), False


def _admit(tx: Transaction, contest: Contest, player_id: str, ticket: str | None) -> int | None:
    """Raise unless the player may enter the contest.

    Some contests require a ticket, which is a single-use invitation code. For those, return the
    number of the player's ticket, and otherwise None.
    """
    if refusal := contest.obstacle_for(player_id, clock.now()):
        raise refusal
    if not contest.needs_ticket:
        return None
    if not ticket:
        raise Forbidden("This contest needs a ticket. Ask its maker for one.")
    if number := unused_ticket(tx, contest.id, ticket):
        return number
    raise Forbidden("That ticket is not one of this contest's, or someone has entered with it.")
