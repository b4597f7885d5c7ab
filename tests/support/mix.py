"""A mix of games of every kind, played through the API, with a ledger kept apart from it."""

import random
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from tests.support import stored
from tests.support.clients import Client

FIRST_DAY = datetime(2020, 3, 1, 23, 30, tzinfo=UTC)
PLAYERS = {"=1+1": False, "[bold]x": False, "robot": True}
CLIENTS = ["curl", "=cmd", "[red]bot"]


class _Named(Client):
    def __init__(self, api, name):
        self.api, self.name = api, name

    def send(self, method, path, data, headers):
        return self.api.send(method, path, data, headers | {"User-Agent": f"{self.name}/1.0 (x)"})


@dataclass
class Played:
    id: str
    variant: str
    mode: str
    player: str | None
    began: datetime
    secret: str
    guesses: list[str]
    status: str
    ranked: bool
    first_hint_after: int | None
    restarted_from: str | None
    client: str = ""


def play_mix(api, db, set_clock, games=70):
    """Every game that ends takes 90 seconds."""
    chance = random.Random(4)
    tokens = {None: None} | {name: api.sign_up(name, bot=bot) for name, bot in PLAYERS.items()}
    ledger = []
    for number in range(games):
        began = FIRST_DAY + timedelta(minutes=37 * number)
        set_clock(began)
        client = CLIENTS[number % len(CLIENTS)]
        game = _begin(_Named(api, client), db, chance, tokens, ledger, began)
        game.client = client
        set_clock(began + timedelta(seconds=90))
        _play(api, chance, game, tokens[game.player])
        ledger.append(game)
    return ledger, tokens


def _begin(api, db, chance, tokens, ledger, began):
    player, variant = chance.choice(list(tokens)), chance.choice(["classic", "classic", "super"])
    kind = chance.choice(["plain"] * 5 + ["seeded", "restart", "trial", "daily"])
    ended = [game for game in ledger if game.status != "playing" and game.mode == "solo"]
    parent = None
    if kind == "restart" and ended:
        parent = chance.choice(ended)
        player, variant = parent.player, parent.variant
        game_id = api.act(parent.id, "restart", tokens[player]).expect(201)["id"]
    elif kind == "trial":
        [game_id] = api.new_trial(tokens[player], variant=variant, games=1)["game_ids"]
    else:
        player = None if kind == "daily" else player
        source = {"seeded": {"seed": 1}, "daily": {"daily": True}}.get(kind, {})
        game_id = api.new_game(tokens[player], variant=variant, **source)
    mode = kind if kind in ("trial", "daily") else "solo"
    ranked = not parent and kind not in ("seeded", "trial")
    secret = stored.secret_of(db, game_id)
    return Played(
        game_id,
        variant,
        mode,
        player,
        began,
        secret,
        [],
        "playing",
        ranked,
        None,
        parent and parent.id,
    )


def _play(api, chance, game, token):
    game.status = chance.choice(["won", "won", "won", "lost", "resigned", "playing"])
    rows = {"classic": 10, "super": 12}[game.variant]
    misses = rows if game.status == "lost" else chance.randrange(5)
    game.guesses = stored.wrong_guesses(game.secret, misses) + [game.secret] * (
        game.status == "won"
    )
    if game.guesses and chance.random() < 0.25:
        game.first_hint_after, game.ranked = chance.randrange(len(game.guesses)), False
    for made, guess in enumerate(game.guesses):
        if made == game.first_hint_after:
            api.act(game.id, "hint", token).expect(200)
        api.play(game.id, guess, token=token)
    if game.status == "resigned":
        api.act(game.id, "reveal", token).expect(200)
