"""Asks the API which secrets a seed deals."""

REQUESTS = [
    ("games", {"seed": "readme"}),
    ("games", {"seed": 42, "variant": "no-repeats"}),
    ("games", {"seed": -1, "variant": "bulls-and-cows"}),
    ("games", {"seed": " Cafe\u0301  名 ", "variant": "extreme"}),
    ("games", {"seed": "a", "rules": {"pegs": 10, "colors": 10, "max_copies": 2}}),
    ("games", {"seed": "a", "rules": {"blanks": "color"}}),
    ("games", {"seed": "a", "rules": {"blanks": "partial"}}),
    ("games", {"seed": "a", "variant": "bulls-and-cows-no-leading-zero"}),
    ("games", {"seed": "a", "variant": "baseball"}),
    ("trials", {"seed": "readme", "games": 3}),
    ("trials", {"seed": 7, "games": 2, "variant": "super"}),
    ("trials", {"seed": 7, "exhaustive": True, "rules": {"pegs": 2, "colors": 3}}),
]


def dealt(api, resource, body):
    """The secret of a new game, or those of a new trial in order."""
    made = api.post(f"/v1/{resource}", body).expect(201)
    game_ids = made["game_ids"] if resource == "trials" else [made["id"]]
    return [api.act(game_id, "reveal").expect(200)["secret"] for game_id in game_ids]
