"""Example values for the OpenAPI spec. The real engine plays the games, so they are valid."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import Any

from server.engine.challenge import Challenge
from server.engine.contest import Contest, RankBy
from server.engine.game import Game, Source
from server.engine.match.formats import Format
from server.engine.match.match import Match
from server.engine.modes import Mode
from server.engine.rules import Code
from server.engine.variants import DEFAULT, set_up

GAME_ID = "6955b900Zk3vQ8pLx2TnW7cRb5YdHg"
MATCH_ID = "6955b900mC4tJ9sVw1KeP6aNz8UqFw"
TRIAL_ID = "6955b900Rg7yD2hXo5BfL3iSv9MtEA"
PLAYER_ID = "6955b900Tn8bW4kGe6ZrC1uJp3XaSQ"
CHALLENGE_ID = "6955b900Jw2cF8rNk4UzD6yQa1HxVg"
CONTEST_ID = "6955b900Qe4xM7tBc1YsH5nWd8KgPA"
OTHER_GAME_ID = "6955b900Hs5dN7qYf2VmA9wKc4LxRg"
TOKEN = "cb_an-example-only-a-real-token-is-random-0000"

START = datetime(2026, 1, 1, tzinfo=UTC)
LATER = START + timedelta(seconds=20)
RULES = set_up()
SECRET: Code = (2, 1, 1, 4)


def _in_path(name: str, description: str, **more: str) -> list[dict[str, Any]]:
    return [{"in": "path", "name": name, "description": description, **more}]


def _id_in_path(kind: str, made_at: str) -> list[dict[str, Any]]:
    """Describe an id in a URL path. It has no example, since trying a made-up id gives a 404."""
    return _in_path(f"{kind}_id", f"The {kind}'s `id`, as from `POST /v1/{made_at}`.")


# Pass these as a route's `parameters`, to give its path parameter a description in the spec.
GAME_PATH = _id_in_path("game", "games")
MATCH_PATH = _id_in_path("match", "matches")
TRIAL_PATH = _id_in_path("trial", "trials")
CHALLENGE_PATH = _id_in_path("challenge", "challenges")
CONTEST_PATH = _id_in_path("contest", "contests")
ENTRY_PATH = CONTEST_PATH + _in_path("trial_id", "The entry's `trial_id` in the standings.")
TICKET_PATH = CONTEST_PATH + _in_path("number", "The ticket's `number`, counted from 1.")
VARIANT_PATH = _in_path("variant", "The name of a variant.", example=DEFAULT)


def named(**bodies: Any) -> dict[str, Any]:
    """Build the OpenAPI `examples` object for a request body, from example names and bodies."""
    return {name: {"value": body} for name, body in bodies.items()}


def _pinned(game: Game, game_id: str = GAME_ID) -> Game:
    return replace(game, id=game_id, salt="5f1d3a9c7e2b48d0a6c4e8f1b3d57902")


NEW_GAME = _pinned(Game.start(RULES, SECRET, Source.RANDOM, START))
GAME = NEW_GAME.guess("1122", LATER)
NEARLY_WON_GAME = GAME.guess("1344", LATER).guess("5215", LATER)
WON_GAME = NEARLY_WON_GAME.guess("2114", LATER)
# This game starts with the `best` strategy's first guess, so reviewing it at startup is fast.
REVIEWED_GAME = NEW_GAME.guess("1123", LATER).guess("1415", LATER).guess("2114", LATER)
RESIGNED_GAME = GAME.resign(LATER)
RESTARTED_GAME = _pinned(GAME.restart(LATER), OTHER_GAME_ID)
DAILY_GAME = replace(GAME, mode=Mode.DAILY, daily_date=START.date())

NEW_MATCH = Match(
    id=MATCH_ID,
    variant=DEFAULT,
    rules=RULES,
    seats=2,
    created_at=START,
    updated_at=START,
)
FULL_MATCH = NEW_MATCH.join("Red team", START)[0].join(None, START)[0]
ROUND = _pinned(FULL_MATCH.next_game(SECRET, Source.CHOSEN, START))
MATCH = FULL_MATCH.with_round(ROUND)
CRACKED_ROUND = ROUND.guess("2114", LATER, seat=2)
FINISHED_MATCH = MATCH.with_round(CRACKED_ROUND).finish(2, LATER)
FORFEITED_MATCH = MATCH.forfeit(2, LATER)
PAIRING = replace(
    NEW_MATCH, format=Format.DUEL, rounds=2, turn_seconds=60, hints=False, paired=True
)
PAIRING = PAIRING.join("minimax", START, PLAYER_ID)[0]

_COMPETITION: dict[str, Any] = {"variant": DEFAULT, "rules": RULES, "maker_id": PLAYER_ID}
_COMPETITION |= {"maker": "Red team", "created_at": START, "closes_at": START + timedelta(days=7)}
CHALLENGE = Challenge(
    id=CHALLENGE_ID, label="Friday", secret=SECRET, source=Source.CHOSEN, **_COMPETITION
)
CHALLENGE_GAME = _pinned(CHALLENGE.enter("an entrant", START))
CONTEST = Contest(
    id=CONTEST_ID,
    label="Week 3",
    games=100,
    needs_ticket=False,
    rank_by=RankBy.ADJUSTED_SCORE,
    opens_at=START,
    **_COMPETITION,
)
LATER_CONTEST = replace(CONTEST, opens_at=START + timedelta(hours=9), opened=False)
