"""Routes for challenges, in which every entrant plays their own game against the same code."""

from functools import partial
from typing import Any

from server.api import examples
from server.api.context import caller, db, wait_for
from server.api.examples import CHALLENGE_PATH
from server.api.extensions.smorest import LOCATION, RETRY_AFTER, Blueprint
from server.api.routes.games import GameReply, game_example, game_reply
from server.api.schemas import paging
from server.api.schemas.challenges import (
    SHOWN_ENTRIES,
    ChallengePageSchema,
    ChallengeQuery,
    ChallengeSchema,
    NewChallengeSchema,
)
from server.api.schemas.games import GameSchema
from server.api.schemas.outputs import Shown
from server.api.schemas.paging import Page, PageQuery
from server.api.schemas.setups import rules_of
from server.engine import refusals
from server.engine.challenge import ChallengeEntry
from server.engine.refusals import Forbidden, Unauthorized
from server.engine.results import Status
from server.services import challenges, competitions
from server.services.competitions import CompetitionView
from server.store.queries.challenges import STORE

_ABOUT = "Everyone who has a challenge's link plays their own game against the same secret code."
blp = Blueprint("challenges", __name__, url_prefix="/v1", description=_ABOUT)

_FIRST_PAGE = paging.places_of({}, SHOWN_ENTRIES)


def _shown(challenge: CompetitionView, places: range = _FIRST_PAGE) -> Shown:
    """Mark which entry and game are the caller's, and cut the standings to one page."""
    game_id = challenge.you and challenge.you.game_id
    page = paging.board_page(challenge.entries, places)
    entries = [Shown(each, you=each.game_id == game_id) for each in page.items]
    you = challenge.you and Shown(challenge.you, you=True)
    return Shown(
        challenge, entries=entries, next_cursor=page.next_cursor, you=you, your_game_id=game_id
    )


_ORDERS = examples.named(race={"hours": 1}, puzzle={"secret": "2114", "label": "Friday"})
_WIN = ChallengeEntry("", "", "", "minimax", Status.WON, 4, examples.START, examples.LATER, rank=1)
_NEW = _shown(CompetitionView(examples.CHALLENGE, examples.PLAYER_ID, examples.START))
_PLAYED = Shown(_NEW, entrants=1, version=6, entries=[Shown(_WIN, you=False)])
_CLOSED = Shown(_PLAYED, open=False, closed=True, version=7)
_GAME = game_example(examples.CHALLENGE_GAME)


@blp.post("/challenges")
@blp.arguments(NewChallengeSchema(), required=False, examples=_ORDERS)
@blp.response(201, ChallengeSchema, example=ChallengeSchema().dump(_NEW), headers=LOCATION)
@blp.refuses(Unauthorized, Forbidden, refusals.InvalidRules, refusals.InvalidSecret)
def create_challenge(body: dict[str, Any]) -> tuple[Shown, dict[str, str]]:
    """Create a challenge

    Requires a player's token. A guest's token is accepted.
    """
    options = {name: body[name] for name in ("secret", "label", "hours") if name in body}
    challenge = challenges.create(db(), caller(), rules_of(body), **options)
    return _shown(challenge), {"Location": f"/v1/challenges/{challenge.id}"}


@blp.get("/challenges/<challenge_id>", parameters=CHALLENGE_PATH)
@blp.arguments(ChallengeQuery(), location="query")
@blp.response(200, ChallengeSchema, example=ChallengeSchema().dump(_PLAYED), headers=RETRY_AFTER)
def get_challenge(query: dict[str, Any], challenge_id: str) -> tuple[Shown, dict[str, str]]:
    """Read a challenge's standings, or wait for them to change

    Games won before the challenge closes are ranked by fewest guesses, and then by the seconds
    between entering and winning.
    """
    places = paging.places_of(query, SHOWN_ENTRIES)
    read = partial(competitions.get, db(), caller(), STORE, challenge_id, places)
    challenge, headers = wait_for("challenges", read, query)
    return _shown(challenge, places), headers


@blp.post("/challenges/<challenge_id>/games", parameters=CHALLENGE_PATH)
@blp.response(201, GameSchema, example=_GAME, headers=LOCATION)
@blp.alt_response(200, schema=GameSchema, example=_GAME, headers=LOCATION)
@blp.refuses(Unauthorized, Forbidden, refusals.ChallengeClosed)
def enter_challenge(challenge_id: str) -> GameReply:
    """Enter a challenge

    Starts the player's game. Each player gets one game, so repeating the request returns the same
    game with status 200. The game allows no hints and cannot be restarted.
    """
    game, new = challenges.enter(db(), caller(), challenge_id)
    return game_reply(game, new=new)


@blp.post("/challenges/<challenge_id>/close", parameters=CHALLENGE_PATH)
@blp.response(200, ChallengeSchema, example=ChallengeSchema().dump(_CLOSED))
@blp.refuses(Unauthorized, Forbidden)
@blp.repeatable
def close_challenge(challenge_id: str) -> Shown:
    """Close a challenge now

    Only the player who created the challenge may close it. The ranks are then final, and anyone may
    read the entrants' games. The request is safe to retry.
    """
    competitions.close(db(), caller(), STORE, challenge_id)
    return _shown(competitions.get(db(), caller(), STORE, challenge_id, _FIRST_PAGE))


@blp.get("/players/me/challenges")
@blp.arguments(PageQuery(), location="query")
@blp.response(200, ChallengePageSchema, example=ChallengePageSchema().dump(Page([_PLAYED])))
@blp.refuses(Unauthorized, Forbidden)
def list_challenges(query: dict[str, Any]) -> Page[Shown]:
    """List the challenges that the player made or entered"""
    listed = partial(competitions.made_or_entered, db(), caller(), STORE)
    return paging.newest_first(listed, query).shown(_shown)
