"""A mock language model, and a mock of OpenAI's chat completions endpoint that serves it."""

import itertools
import json
import re
from collections import Counter

from tests.support.clients import Reply
from tests.support.mock_http import mock_server

USAGE = {"prompt_tokens": 100, "completion_tokens": 7, "total_tokens": 107}


def think(prompt):
    """Reply with the lowest classic code that fits the scores in the prompt."""
    rows = re.findall(r"You guessed ([\d ]+): (\d) black, (\d) white", prompt)
    clues = [(guess.split(), (int(black), int(white))) for guess, black, white in rows]
    codes = itertools.product("123456", repeat=4)
    code = next(each for each in codes if all(_score(each, g) == score for g, score in clues))
    return f"I could try [6 6 6 6], but another code fits better.\n\n**Guess:** {' '.join(code)}"


def _score(secret, guess):
    black = sum(a == b for a, b in zip(secret, guess, strict=True))
    return black, (Counter(secret) & Counter(guess)).total() - black


def completion(content, finish_reason="stop", usage=USAGE):
    message = {"role": "assistant", "content": content, "refusal": None}
    choice = {"index": 0, "message": message, "finish_reason": finish_reason, "logprobs": None}
    body = {"id": "chatcmpl-1", "object": "chat.completion", "created": 1, "model": "mock"}
    return Reply(200, {}, json.dumps(body | {"choices": [choice], "usage": usage}))


def prompt_of(request):
    return request.json["messages"][-1]["content"]


def play_well(request):
    return completion(think(prompt_of(request)))


def endpoint(respond=play_well):
    return mock_server(respond)


def losing_first_guess(upstream):
    """A relay to a game server that delivers the first guess, but loses the response to it."""
    guesses = itertools.count()

    def respond(request):
        answer = request.forward(upstream)
        return None if request.path.endswith("/guesses") and next(guesses) == 0 else answer

    return mock_server(respond)
