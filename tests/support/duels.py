"""Playing duels through the API."""

CODES = {1: "1234", 2: "6543"}
"""What each seat hides."""


def ask(api, match_id, action, token, /, **body):
    return api.post(f"/v1/matches/{match_id}/{action}", body or None, token)


def set_codes(api, match_id, tokens):
    """The games, by the seat that breaks them."""
    first, second = (api.new_round(match_id, tokens[seat], CODES[seat]) for seat in (1, 2))
    return {1: second, 2: first}


def pair(api, one, other, **body):
    """The duel's id, and the two players' tokens by seat."""
    api.post("/v1/pairings", body, one).expect(201)
    match = api.post("/v1/pairings", body, other).expect(201)
    return match["id"], {match["your_seat"]: other, 3 - match["your_seat"]: one}


def rated(api, winner, loser, *, drawn=False):
    """Pair two players and play their duel out. The match, as the winner sees it."""
    match_id, tokens = pair(api, winner, loser)
    for seat, game_id in set_codes(api, match_id, tokens).items():
        cracks = drawn or tokens[seat] == winner
        api.play(game_id, CODES[3 - seat] if cracks else "1111", token=tokens[seat])
    return api.get(f"/v1/matches/{match_id}", winner).expect(200)
