"""Every route costs the same on both databases. Paged lists have more cases in `test_lists.py`."""

from typing import NamedTuple

import pytest

from server.api.schemas.challenges import SHOWN_ENTRIES
from server.api.web_page import installed_page
from server.engine.competitions import MAX_ENTRANTS
from server.engine.match.match import MAX_OPEN_ROUNDS
from tests.growth.comparing import check_none, growth_in_total
from tests.growth.meter import cost_of
from tests.growth.world import CODE, LONG_CLOCK, MISS

KEY = {"Idempotency-Key": "a-key-that-is-long-enough"}

RANK = "A rank is found by counting the entries ahead of it in an index."


class Case(NamedTuple):
    """A request, with the $names of `world.py`."""

    request: str
    who: str | None = None
    body: dict | None = None
    status: int | None = None
    """The status of a request that is meant to be refused."""
    headers: dict | None = None
    after: "Case | None" = None
    """A request that is sent first, and is not measured."""
    may_grow: str | None = None
    """The reason why this request is allowed more steps on the larger database."""

    def __str__(self):
        parts = self.request, self.who, self.body, self.headers and "keyed", self.after and "second"
        return " ".join(str(part) for part in parts if part)

    def __call__(self, site):
        site.call(self.request, self.who, self.body, status=self.status, headers=self.headers)


GAMES = [
    Case("GET /v1/variants"),
    Case("POST /v1/rules/check", None, {"rules": {"distinct_guesses": True}}),
    Case("POST /v1/solve", None, {"clues": []}),
    Case("POST /v1/games"),
    Case("POST /v1/games", "veteran"),
    Case("POST /v1/games", "veteran", headers=KEY),
    Case(
        "POST /v1/games",
        "veteran",
        headers=KEY,
        after=Case("POST /v1/games", "veteran", headers=KEY),
    ),
    Case("POST /v1/games", "veteran", {"daily": True}),
    Case("POST /v1/games", "old_guest", {"daily": True}),
    Case("GET /v1/games/$game", "veteran"),
    Case("GET /v1/games/$refused_game"),
    Case("GET /v1/games/$daily_game", "entrant"),
    Case("GET /v1/games/$challenge_game", "entrant"),
    Case("GET /v1/games/$contest_game", "entrant"),
    Case("GET /v1/games/$duel_game", "duellist"),
    Case("POST /v1/games/$game/guesses", "veteran", {"guess": MISS}),
    Case("POST /v1/games/$game/guesses", "veteran", {"guess": "$game_code"}),
    Case("POST /v1/games/$game/guesses", "veteran", {"guess": "1"}, status=422),
    Case("POST /v1/games/$refused_game/guesses", None, {"guess": "1"}, status=422),
    Case("POST /v1/games/$refused_game/guesses", None, {"guess": MISS}, headers=KEY),
    Case("POST /v1/games/$daily_game/guesses", "entrant", {"guess": "$daily_game_code"}),
    Case("POST /v1/games/$challenge_game/guesses", "entrant", {"guess": "$challenge_game_code"}),
    Case("POST /v1/games/$contest_game/guesses", "entrant", {"guess": "$contest_game_code"}),
    Case("POST /v1/games/$long_trial_game/guesses", "veteran", {"guess": MISS}),
    Case("POST /v1/games/$duel_game/guesses", "duellist", {"guess": MISS}),
    Case("POST /v1/games/$duel_game/guesses", "duellist", {"guess": "$duel_code"}),
    Case("POST /v1/games/$game/hint", "veteran"),
    Case("POST /v1/games/$game/reveal", "veteran"),
    Case("POST /v1/games/$daily_game/reveal", "entrant"),
    Case("POST /v1/games/$challenge_game/reveal", "entrant"),
    Case("POST /v1/games/$contest_game/reveal", "entrant"),
    Case("POST /v1/games/$game/restart", "veteran"),
    Case("GET /v1/games/$won_game/replay", "veteran"),
    Case("GET /v1/games/$won_game/review", "veteran"),
]

PLAYERS = [
    Case("POST /v1/players", None, {"name": "somebody"}),
    Case("POST /v1/players", None, {"name": "veteran"}, status=409),
    Case("POST /v1/players", None, {"guest": True}),
    Case("GET /v1/players/me", "veteran"),
    Case("PATCH /v1/players/me", "veteran", {"name": "somebody"}),
    Case(
        "PATCH /v1/players/me",
        "old_guest",
        {"name": "somebody"},
        may_grow="A guest's daily results join the boards. That happens once, and a guest can "
        "have only one result for each variant and day.",
    ),
    Case("POST /v1/players/me/token", "veteran"),
    # A long history is erased in batches, which `test_background.py` measures.
    Case("DELETE /v1/players/me", "newcomer"),
    # With a short history, only the size of the tables differs.
    *(
        Case(f"GET /v1/players/me/{things}", "newcomer")
        for things in ("games", "matches", "trials", "challenges", "contests", "records")
    ),
    Case("GET /v1/players/me/records", "veteran"),
    Case("GET /v1/players/me/records", "specialist"),
    Case(
        "GET /v1/players/me/records",
        "old_guest",
        may_grow="The reply has an entry for each set of rules that the player has played.",
    ),
]

BOARDS = [
    Case("GET /v1/dailies/classic"),
    Case("GET /v1/dailies/classic", "veteran"),
    Case("GET /v1/dailies/classic?bots=true"),
    Case("GET /v1/dailies/classic?date=2029-12-31"),
    Case("GET /v1/leaderboards/classic?limit=1", "newcomer", may_grow=RANK),
    Case("GET /v1/leaderboards/classic?limit=1&date=today", "newcomer", may_grow=RANK),
    Case("GET /v1/ratings/classic?limit=1", "rival", may_grow=RANK),
    Case("GET /v1/contests/$full_contest?limit=1", "entrant", may_grow=RANK),
]

CHALLENGES = [
    Case("POST /v1/challenges", "veteran"),
    Case("GET /v1/challenges/$challenge", "veteran"),
    Case(
        "GET /v1/challenges/$full_challenge",
        "veteran",
        may_grow=f"The reply holds the table, up to its first {SHOWN_ENTRIES} entries.",
    ),
    Case("POST /v1/challenges/$challenge/games", "veteran"),
    Case("POST /v1/challenges/$challenge/close", "partner"),
    Case("POST /v1/challenges/$full_challenge/games", "veteran"),
    Case("POST /v1/challenges/$full_challenge/games", "newcomer"),
]

_WAITS = Case("POST /v1/pairings", "newcomer")
_OFFERS = Case("POST /v1/matches/$ended_match/rematch", "partner")
MATCHES = [
    Case("POST /v1/matches", "veteran", LONG_CLOCK),
    Case("GET /v1/matches/$match"),
    Case("GET /v1/matches/$duel", "veteran"),
    Case("GET /v1/matches/$duel/exits", "veteran"),
    Case("GET /v1/matches/$duel/secret", "veteran"),
    Case("GET /v1/matches/$old_match"),
    Case(
        "GET /v1/matches/$long_match", may_grow=f"It lists its rounds: {MAX_OPEN_ROUNDS} at most."
    ),
    Case("POST /v1/matches/$open_match/seats"),
    Case("POST /v1/matches/$open_match/seats", "veteran", {"as_me": True}),
    Case("POST /v1/matches/$match/rounds", "veteran", {"secret": CODE}),
    Case("POST /v1/matches/$long_match/rounds", "long_match_setter", {"secret": CODE}),
    Case("POST /v1/matches/$match/finish", "veteran"),
    Case("POST /v1/matches/$match/leave", "veteran"),
    Case("POST /v1/matches/$duel/leave", "veteran"),
    Case("POST /v1/matches/$ended_match/rematch", "veteran"),
    Case("POST /v1/matches/$ended_match/rematch", "veteran", after=_OFFERS),
    _WAITS,
    _WAITS._replace(after=_WAITS),
    Case("POST /v1/pairings", "veteran"),
    Case("POST /v1/pairings", "veteran", after=_WAITS),
    Case("POST /v1/pairings", "rival"),
]


def _batch(game, guess):
    return {"guesses": [{"game_id": game, "guess": guess}]}


TRIALS = [
    Case("POST /v1/trials", "veteran", {"games": 2}),
    Case("GET /v1/trials/$trial", "veteran"),
    Case("GET /v1/trials/$trial/games", "veteran"),
    Case("GET /v1/trials/$trial/guesses.csv", "veteran"),
    Case("PATCH /v1/trials/$trial", "veteran", {"metadata": {"model": "tiny"}}),
    Case("POST /v1/trials/$trial/guesses", "veteran", _batch("$trial_game", "$trial_game_code")),
    Case("POST /v1/trials/$long_trial/guesses", "veteran", _batch("$long_trial_game", MISS)),
    Case("POST /v1/trials/$trial/finish", "veteran"),
]

_VOIDS = Case("POST /v1/contests/$retried_contest/entries/$last_try/void", "partner")
CONTESTS = [
    Case("POST /v1/contests", "veteran", {"games": 1, "tickets": 2}),
    Case("GET /v1/contests/$contest", "veteran"),
    Case("GET /v1/contests/$contest/standings.csv", "partner"),
    Case(
        "GET /v1/contests/$full_contest/standings.csv",
        may_grow="The file has a line for each entry, and a contest has at most 1,000.",
    ),
    Case("POST /v1/contests/$contest/entries", "veteran"),
    Case("POST /v1/contests/$full_contest/entries", "veteran"),
    Case("POST /v1/contests/$full_contest/entries", "newcomer"),
    Case("POST /v1/contests/$ticket_contest/entries", "veteran", {"ticket": "$ticket"}),
    Case("GET /v1/trials/$contest_trial", "entrant"),
    Case(
        "POST /v1/trials/$contest_trial/guesses",
        "entrant",
        _batch("$contest_game", "$contest_game_code"),
    ),
    Case("POST /v1/trials/$contest_trial/finish", "entrant"),
    Case("POST /v1/contests/$contest/close", "partner"),
    Case("PATCH /v1/contests/$retried_contest", "partner", {"label": "Week 4"}),
    Case("POST /v1/contests/$ticket_contest/tickets", "partner", {"ticket_names": ["Ada"]}),
    Case(
        "GET /v1/contests/$ticket_contest/tickets",
        "partner",
        may_grow=f"The reply lists the contest's tickets: {MAX_ENTRANTS} at most.",
    ),
    Case("POST /v1/contests/$ticket_contest/tickets/1/reissue", "partner"),
    # The first ticket of this contest has been used and reissued once for each rival.
    Case("GET /v1/contests/$retried_contest", "retrier"),
    Case("GET /v1/players/me/contests", "retrier"),
    Case("POST /v1/contests/$retried_contest/tickets/1/reissue", "partner"),
    _VOIDS,
    Case(
        "POST /v1/contests/$retried_contest/entries",
        "retrier",
        {"ticket": "$spare_ticket"},
        after=_VOIDS,
    ),
    Case("POST /v1/games/$voided_game/guesses", "retrier", {"guess": MISS}, status=409),
]

PAGES = [
    Case("GET /healthz"),
    Case("GET /readyz"),
    Case("GET /"),
    Case(f"GET /web/{installed_page().version}/main.js"),
    Case("GET /docs/"),
    Case("GET /docs/swagger-ui.css"),
    Case("GET /openapi.json"),
    Case("GET /problems/not_found"),
]

CASES = GAMES + PLAYERS + BOARDS + CHALLENGES + MATCHES + TRIALS + CONTESTS + PAGES


@pytest.mark.parametrize("case", [case for case in CASES if not case.may_grow], ids=str)
def test_a_request_costs_no_more_on_a_larger_database(sites, case):
    check_none(growth_in_total(*(site.record(case, case.after) for site in sites)))


@pytest.mark.parametrize("case", [case for case in CASES if case.may_grow], ids=str)
def test_an_exempt_request_takes_more_steps_but_no_more_statements(sites, case):
    """An exemption that is not needed any more fails here, and should be removed."""
    small, large = (cost_of(site.record(case, case.after)) for site in sites)
    assert large.exceeds(small)
    assert large.statements <= small.statements
