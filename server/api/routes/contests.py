"""Routes for contests, in which every entrant plays their own trial and is ranked by score."""

from functools import partial
from typing import Any

from server.api import examples
from server.api.context import caller, db, wait_for
from server.api.examples import CONTEST_PATH, ENTRY_PATH, TICKET_PATH
from server.api.extensions.smorest import LOCATION, RETRY_AFTER, Blueprint
from server.api.routes.trials import NEW_TRIAL
from server.api.schemas import contests as schemas
from server.api.schemas import paging
from server.api.schemas.outputs import Shown
from server.api.schemas.paging import Page, PageQuery
from server.api.schemas.setups import rules_of
from server.api.schemas.tickets import (
    IssuedTicketListSchema,
    IssuedTicketSchema,
    NewTicketsSchema,
    TicketListSchema,
    roster_of,
)
from server.api.schemas.trials import DEFAULT_GAMES, TrialSchema
from server.engine.contest import ContestEntry, TrialSums
from server.engine.refusals import (
    ContestClosed,
    ContestNotOpen,
    Forbidden,
    InvalidRules,
    Unauthorized,
)
from server.services import competitions, contests, tickets, voiding
from server.services.competitions import CompetitionView
from server.services.trials import Report
from server.store.queries.contests import STORE

_ABOUT = "Each entrant plays a trial (a set of games) with their own codes, and is ranked by score."
blp = Blueprint("contests", __name__, url_prefix="/v1", description=_ABOUT)

_FIRST_PAGE = paging.places_of({})


def _shown(contest: CompetitionView, places: range = _FIRST_PAGE) -> Shown:
    """Add the response fields that depend on the caller, and cut the standings to one page."""
    trial_id = contest.you and contest.you.trial_id

    def line(entry: ContestEntry) -> Shown:
        you = entry.trial_id == trial_id
        hidden = {} if you or contest.yours else {"trial_id": None, "ticket_name": None}
        return Shown(entry, you=you, margin=entry.standing.margin(contest.rank_by), **hidden)

    page = paging.board_page(contest.entries, places).shown(line)
    you = contest.you and line(contest.you)
    own = {"you": you, "your_trial_id": trial_id, "tickets": None}
    return Shown(contest, entries=page.items, next_cursor=page.next_cursor, **own)


def _first_page(contest_id: str) -> Shown:
    """Read a contest with the first page of its standings, for the response to a change."""
    return _shown(competitions.get(db(), caller(), STORE, contest_id, _FIRST_PAGE))


_ROSTER = {"ticket_names": ["Ada", "Alan"]}
_ORDERS = examples.named(open={"games": 5}, for_a_class={"label": "Week 3", **_ROSTER})
_CHANGES = examples.named(rename={"label": "Week 4"}, extend={"closes_at": "2026-01-09T10:00:00Z"})
_MORE_TICKETS = examples.named(named=_ROSTER, nameless={"tickets": 2})
_ADA = {"number": 1, "name": "Ada", "fingerprint": "9b1d04c7"}
_TICKET = _ADA | {"ticket": "5f0c2e9a71b4d8366a1e"}
_LISTED = {"tickets": [_ADA | {"used": True}]}
_ENTRIES = examples.named(open={}, with_a_ticket={"ticket": _TICKET["ticket"]})
_SUMS = TrialSums(100, 441, 1995, 100, 0, 0, 437_420_000_000, 1_917_900_000_000)
_LEADER = ContestEntry("", examples.TRIAL_ID, "", "minimax", None, _SUMS, 1)
_VIEW = partial(CompetitionView, examples.CONTEST, examples.PLAYER_ID, examples.START)
_PLAYED = Shown(_shown(_VIEW(entries=[_LEADER])), entrants=1, version=7)
_NEW, _OPEN = map(schemas.ContestSchema().dump, (_shown(_VIEW()), _PLAYED))
_PAGE = schemas.ContestPageSchema().dump(Page([_PLAYED]))


@blp.post("/contests")
@blp.arguments(schemas.NewContestSchema(), required=False, examples=_ORDERS)
@blp.response(201, schemas.ContestSchema, example=_NEW, headers=LOCATION)
@blp.refuses(Unauthorized, Forbidden, InvalidRules)
def create_contest(body: dict[str, Any]) -> tuple[Shown, dict[str, str]]:
    """Create a contest

    Requires a player's token. The `tickets` appear only in this response, so save them.
    Without `tickets` or `ticket_names`, anyone who has the contest's id may enter.
    """
    names = ("games", "hours", "opens_at", "closes_at", "label", "max_refusals", "rank_by")
    options = {"games": DEFAULT_GAMES} | {name: body[name] for name in names if name in body}
    contest, issued = contests.create(db(), caller(), rules_of(body), roster_of(body), **options)
    location = {"Location": f"/v1/contests/{contest.id}"}
    return Shown(_shown(contest), tickets=issued or None), location


@blp.get("/contests/<contest_id>", parameters=CONTEST_PATH)
@blp.arguments(schemas.ContestQuery(), location="query")
@blp.response(200, schemas.ContestSchema, example=_OPEN, headers=RETRY_AFTER)
def get_contest(query: dict[str, Any], contest_id: str) -> tuple[Shown, dict[str, str]]:
    """Read a contest's standings, or wait for them to change

    `rank_by` names the figure that ranks the entries, and the lowest value ranks first.
    """
    places = paging.places_of(query)
    read = partial(competitions.get, db(), caller(), STORE, contest_id, places)
    contest, headers = wait_for("contests", read, query)
    return _shown(contest, places), headers


@blp.patch("/contests/<contest_id>", parameters=CONTEST_PATH)
@blp.arguments(schemas.ContestChangeSchema(), required=False, examples=_CHANGES)
@blp.response(200, schemas.ContestSchema, example=_OPEN)
@blp.refuses(Unauthorized, Forbidden, ContestClosed)
def change_contest(body: dict[str, Any], contest_id: str) -> Shown:
    """Change a contest's label or times

    Only the player who created the contest may change it, and only until it closes. Fields that
    you omit stay as they are. The request is safe to retry.
    """
    contests.change(db(), caller(), contest_id, **body)
    return _first_page(contest_id)


@blp.post("/contests/<contest_id>/entries", parameters=CONTEST_PATH)
@blp.arguments(schemas.NewEntrySchema(), required=False, examples=_ENTRIES)
@blp.response(201, TrialSchema, example=NEW_TRIAL, headers=LOCATION)
@blp.alt_response(200, schema=TrialSchema, example=NEW_TRIAL, headers=LOCATION)
@blp.refuses(Unauthorized, Forbidden, ContestClosed, ContestNotOpen)
def enter_contest(body: dict[str, Any], contest_id: str) -> tuple[Report, int, dict[str, str]]:
    """Enter a contest

    Creates a trial for the player, with hints turned off. Each player gets one entry, so repeating
    the request returns the same trial with status 200. A player whose entry was voided may enter
    again.
    """
    report, new = contests.enter(db(), caller(), contest_id, **body)
    return report, 201 if new else 200, {"Location": f"/v1/trials/{report.id}"}


@blp.post("/contests/<contest_id>/close", parameters=CONTEST_PATH)
@blp.response(200, schemas.ContestSchema, example=_OPEN | {"open": False, "closed": True})
@blp.refuses(Unauthorized, Forbidden)
@blp.repeatable
def close_contest(contest_id: str) -> Shown:
    """Close a contest now

    Only the player who created the contest may close it. The scores are then final. The request is
    safe to retry.
    """
    competitions.close(db(), caller(), STORE, contest_id)
    return _first_page(contest_id)


@blp.post("/contests/<contest_id>/entries/<trial_id>/void", parameters=ENTRY_PATH)
@blp.response(200, schemas.ContestSchema, example=_NEW | {"voided": 1, "version": 8})
@blp.refuses(Unauthorized, Forbidden, ContestClosed)
@blp.repeatable
def void_entry(contest_id: str, trial_id: str) -> Shown:
    """Void an entry

    The entry leaves the standings, and its unfinished games are resigned. Its player may enter
    again, but needs a new ticket if the contest needs tickets. Only the player who created the
    contest may void an entry, and only until the contest closes. The request is safe to retry.
    """
    voiding.void(db(), caller(), contest_id, trial_id)
    return _first_page(contest_id)


@blp.post("/contests/<contest_id>/tickets", parameters=CONTEST_PATH)
@blp.arguments(NewTicketsSchema(), examples=_MORE_TICKETS)
@blp.response(201, IssuedTicketListSchema, example={"tickets": [_TICKET]})
@blp.refuses(Unauthorized, Forbidden, ContestClosed)
def add_tickets(body: dict[str, Any], contest_id: str) -> dict[str, Any]:
    """Add tickets to a contest

    Only the player who created the contest may add tickets, and only to a contest that was created
    with tickets. A contest may have 1,000 in all. The tickets appear only in this response.
    """
    return {"tickets": tickets.add(db(), caller(), contest_id, roster_of(body))}


@blp.get("/contests/<contest_id>/tickets", parameters=CONTEST_PATH)
@blp.response(200, TicketListSchema, example=_LISTED)
@blp.refuses(Unauthorized, Forbidden)
def list_tickets(contest_id: str) -> dict[str, Any]:
    """List a contest's tickets

    Shows the player who created the contest which tickets have been used. The list does not have
    the tickets' secret text, so reissue a ticket that was lost.
    """
    return {"tickets": tickets.of_contest(db(), caller(), contest_id)}


@blp.post("/contests/<contest_id>/tickets/<int:number>/reissue", parameters=TICKET_PATH)
@blp.response(201, IssuedTicketSchema, example=_TICKET)
@blp.refuses(Unauthorized, Forbidden, ContestClosed)
def reissue_ticket(contest_id: str, number: int) -> Shown:
    """Replace a ticket with a new one

    The old ticket stops working, and an entry that was made with it is voided. Only the player who
    created the contest may reissue a ticket, and only until the contest closes. Send an
    `Idempotency-Key`, so that a retry returns the same ticket instead of replacing it again.
    """
    return Shown(tickets.reissue(db(), caller(), contest_id, number))


@blp.get("/players/me/contests")
@blp.arguments(PageQuery(), location="query")
@blp.response(200, schemas.ContestPageSchema, example=_PAGE)
@blp.refuses(Unauthorized, Forbidden)
def list_contests(query: dict[str, Any]) -> Page[Shown]:
    """List the contests that the player made or entered"""
    listed = partial(competitions.made_or_entered, db(), caller(), STORE)
    return paging.newest_first(listed, query).shown(_shown)
