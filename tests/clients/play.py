"""Wins a game through the generated client, which must be on the path as `codebreaker_client`."""

import sys

from codebreaker_client import Client
from codebreaker_client.api.games import create_game, get_game, make_guess, take_hint
from codebreaker_client.models import Game, Hint, HintRequest, NewGame, NewGuess, Problem, Result

with Client(sys.argv[1], raise_on_unexpected_status=True) as client:
    game = create_game.sync(client=client, body=NewGame(seed="python"))
    assert isinstance(game, Game)

    refusal = make_guess.sync(game.id, client=client, body=NewGuess("123"))
    assert isinstance(refusal, Problem)
    assert refusal.code == "wrong_length"

    while game.status == "playing":
        hint = take_hint.sync(game.id, client=client, body=HintRequest(limit=1))
        assert isinstance(hint, Hint)
        guess = NewGuess(hint.candidates[0])
        result = make_guess.sync(game.id, client=client, body=guess)
        assert isinstance(result, Result)
        assert make_guess.sync(game.id, client=client, body=guess).previous == result
        game = get_game.sync(game.id, client=client)

    assert game.secret == result.guess
    print(game.id)
