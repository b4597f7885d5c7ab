"""Filtering and paging a player's games."""

import random
from datetime import UTC, datetime, timedelta
from itertools import product
from urllib.parse import urlencode

from tests.support.stored import lose, win

FILTERS = {
    "status": [None, "playing", "won", "lost", "resigned"],
    "mode": [None, "solo", "daily", "trial", "challenge", "match"],
    "variant": [None, "classic", "custom"],
}


def play_every_kind(api, db, set_clock, token):
    """Play games of every mode and status, of which some begin at one moment. Return them."""
    chance, now, made = random.Random(1), datetime(2030, 5, 1, tzinfo=UTC), []
    starts = [
        lambda rules: api.new_game(token, rules=rules),
        lambda rules: api.new_game(token, daily=True, date=f"2029-01-{len(made) + 1:02}"),
        lambda rules: api.new_trial(token, games=1, rules=rules)["game_ids"][0],
        lambda rules: api.enter(api.new_challenge(token, rules=rules)["id"], token).json["id"],
    ]
    endings = [
        lambda game_id: None,
        lambda game_id: win(api, db, game_id, 1, token),
        lambda game_id: lose(api, db, game_id, token),
        lambda game_id: api.act(game_id, "reveal", token),
    ]
    for _ in range(30):
        set_clock(now := now + timedelta(seconds=chance.choice([0, 1])))
        game_id = chance.choice(starts)(chance.choice([{}, {"max_guesses": 2}]))
        chance.choice(endings)(game_id)
        made.append(api.game(game_id, token))
    return made


def listed(api, token, filters):
    ids, cursor = [], ""
    while cursor is not None:
        query = urlencode(filters | {"limit": 3, "cursor": cursor})
        page = api.get(f"/v1/players/me/games?{query}", token).expect(200)
        ids += [game["id"] for game in page["games"]]
        cursor = page["next_cursor"]
    return ids


def test_every_combination_of_filters_lists_its_games_newest_first(api, db, set_clock):
    token = api.new_guest()
    api.new_game(api.new_guest())
    made = play_every_kind(api, db, set_clock, token)
    made.sort(key=lambda game: (game["created_at"], game["id"]), reverse=True)
    for values in product(*FILTERS.values()):
        filters = {name: value for name, value in zip(FILTERS, values, strict=True) if value}
        assert listed(api, token, filters) == [
            game["id"]
            for game in made
            if filters.items() <= game.items() and ("mode" in filters or game["mode"] != "trial")
        ], filters
