"""A page of a list costs the same however long the list is, with any filters and on any page."""

from itertools import product
from typing import NamedTuple
from urllib.parse import urlencode

import pytest

from server.engine.match.state import MatchStatus
from server.engine.modes import Mode
from server.engine.results import Status
from tests.growth.comparing import check_none, growth_in_total
from tests.growth.meter import cost_of


class Listing(NamedTuple):
    path: str
    field: str
    """The field of the reply that holds the items."""
    callers: list[str | None]
    filters: dict[str, list[str]] = {}  # noqa: RUF012
    """Values for each filter. Every combination is tried, with each filter also left out."""
    ranked: bool = False
    """A page of a board costs more the further down it is, since its first rank is found by
    counting the entries ahead of it in an index. So its last page is not measured."""

    def __str__(self):
        return self.path

    def queries(self):
        for values in product(*([None, *values] for values in self.filters.values())):
            yield {name: value for name, value in zip(self.filters, values, strict=True) if value}

    def read(self, site, who, query):
        return site.call(f"GET {self.path}?{urlencode(query)}", who).json


PLAYERS = ["veteran", "specialist"]
# The veteran has many games of the first two, one old game of "super", and none of "extreme".
VARIANTS = ["classic", "easy", "super", "extreme"]
BOTS = {"bots": ["true"]}

LISTS = [
    Listing(
        "/v1/players/me/games",
        "games",
        PLAYERS,
        {"status": list(Status), "mode": list(Mode), "variant": VARIANTS},
    ),
    Listing(
        "/v1/players/me/matches",
        "matches",
        PLAYERS,
        {"status": list(MatchStatus), "your_turn": ["true"], "hide_unfilled": ["true"]},
    ),
    Listing("/v1/players/me/trials", "trials", PLAYERS),
    Listing("/v1/players/me/challenges", "challenges", PLAYERS),
    Listing("/v1/players/me/contests", "contests", PLAYERS),
    Listing(
        "/v1/leaderboards/classic", "entries", ["veteran", None], BOTS | {"date": ["today"]}, True
    ),
    Listing("/v1/ratings/classic", "entries", ["veteran", None], BOTS, True),
    Listing("/v1/contests/$full_contest", "entries", ["veteran", None], ranked=True),
    Listing("/v1/challenges/$full_challenge", "entries", ["veteran", None], ranked=True),
]


def record_pages(site, listing, who, query):
    """Record the first, the second and the last page of one item, if the list has such pages."""
    replies = []

    def read(limit, cursor=None):
        """Return the statements that read a page, and the page's `next_cursor`."""
        page = query | {"limit": limit} | ({"cursor": cursor} if cursor else {})
        statements = site.record(lambda site: replies.append(listing.read(site, who, page)))
        return statements, replies[-1]["next_cursor"]

    recorded = {}
    recorded["first"], cursor = read(1)
    if cursor:
        recorded["second"], _ = read(1, cursor)
    if cursor and not listing.ranked:
        while further := read(100, cursor)[1]:
            cursor = further
        if all_but_one := len(replies[-1][listing.field]) - 1:
            _, cursor = read(all_but_one, cursor)
        recorded["last"], _ = read(1, cursor)
    return recorded


@pytest.mark.parametrize(
    ("listing", "who"), [(each, who) for each in LISTS for who in each.callers], ids=str
)
def test_a_page_costs_no_more_on_a_larger_database(sites, listing, who):
    grown = []
    for query in listing.queries():
        small, large = (record_pages(site, listing, who, query) for site in sites)
        for page in small:
            for fault in growth_in_total(small[page], large[page]):
                grown.append(f"?{urlencode(query)}, {page} page: {fault}")
    check_none(grown)


@pytest.mark.parametrize("listing", LISTS, ids=str)
def test_twenty_items_take_as_many_statements_as_two(sites, listing):
    def statements_for(limit):
        def read(site):
            assert len(listing.read(site, "veteran", {"limit": limit})[listing.field]) == limit

        return cost_of(sites[1].record(read)).statements

    assert statements_for(20) == statements_for(2)
