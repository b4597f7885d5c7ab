#!/usr/bin/env python3
"""Measures a language model behind any OpenAI-compatible chat endpoint. Standard library only.

The model plays a trial, which is a set of games on a Codebreaker server. If the endpoint needs an
API key, put it in CHAT_API_KEY. This script imports json_api.py from the same folder.
"""

import argparse
import csv
import io
import json
import threading
from collections import Counter
from functools import partial
from multiprocessing.pool import ThreadPool
from typing import Any

from json_api import LOCAL_SERVER, Api, ApiError, GameServer, note, stop

MAX_REFUSALS = 5
# Change this name whenever you change `Game.prompt`, because the prompt affects the score.
PROMPT_VERSION = "codebreaker-1"
ASK = 'You may reason first. End your reply with one line: "Guess:" followed by your next guess.'
CUT_OFF = "(The reply was cut off.)"
# This many characters always fit in the 1 MiB body of a batch, however JSON escapes them.
MAX_REPLY = 80_000


class Game:
    """One game of a trial. The server holds its state, so a new process can continue it."""

    def __init__(self, server: GameServer, trial: Any, game_id: str) -> None:
        self.server, self.trial, self.path = server, trial, f"/games/{game_id}"
        self.state = server.call("GET", self.path)
        self.complaints: list[str] = []

    @property
    def playing(self) -> bool:
        return bool(self.state["status"] == "playing")

    def prompt(self) -> str:
        """Return the rules, the scores so far, and why any replies since then were refused."""
        lines = [self.trial["instructions"], ""]
        for row in self.state["guesses"]:
            code = " ".join("_" if peg is None else str(peg) for peg in row["guess"])
            lines.append(f"You guessed {code}: {row['black']} black, {row['white']} white.")
        lines += [f"A reply of yours was refused: {each}" for each in self.complaints]
        return "\n".join([*lines, f"Guesses left: {self.state['guesses_left']}. {ASK}"])

    def answer(self, reply: str, cut_off: bool) -> None:
        """Send the model's reply to the server, which finds the guess in it and plays it."""
        # A reply that was cut off may mention a code that the model was only considering. Send a
        # note in its place, which the server records as the refusal `no_guess`.
        entry = {"game_id": self.state["id"], "reply": CUT_OFF if cut_off else reply[-MAX_REPLY:]}
        batch = self.server.call(
            "POST", f"/trials/{self.trial['id']}/guesses", {"guesses": [entry]}
        )
        before, self.state = self.state, self.server.call("GET", self.path)
        if self.state["guesses_left"] < before["guesses_left"]:
            self.complaints.clear()
            return
        detail = batch["results"][0]["error"]["detail"]
        self.complaints.append("It was too long, and was cut off." if cut_off else detail)
        # Without this, a trial that has no `max_refusals` could call the model for ever.
        if self.playing and self.state["refusals"] >= (self.trial["max_refusals"] or MAX_REFUSALS):
            self.state = self.server.call("POST", f"{self.path}/reveal")


class Model:
    """Asks the model for replies, and keeps its token counts in the trial's `metadata`."""

    def __init__(self, endpoint: Api, fields: dict[str, Any], server: GameServer, trial: Any):
        self.endpoint, self.fields = endpoint, fields
        self.save = partial(server.call, "PATCH", f"/trials/{trial['id']}")
        names = ("replies", "cut_off", "prompt_tokens", "completion_tokens")
        self.counts = Counter({name: int(trial["metadata"].get(name, 0)) for name in names})
        self.lock = threading.Lock()

    def ask(self, prompt: str) -> tuple[str, bool]:
        """Return the model's reply, and whether the endpoint cut it off before its end."""
        request = self.fields | {"messages": [{"role": "user", "content": prompt}]}
        completion = self.endpoint.call("POST", "/chat/completions", request)
        try:
            choice, usage = completion["choices"][0], completion.get("usage") or {}
            content = choice["message"].get("content") or ""
            # Some endpoints send a reasoning model's thinking and its text as a list of parts.
            if isinstance(content, list):
                content = "".join(part["text"] for part in content if part["type"] == "text")
            reply = content.strip()
        except (LookupError, TypeError, AttributeError):
            raise ApiError(f"{self.endpoint.url} did not answer with a chat completion.") from None
        cut_off = choice.get("finish_reason") in ("length", "content_filter")
        tokens = {name: usage.get(name) or 0 for name in ("prompt_tokens", "completion_tokens")}
        with self.lock:
            self.counts.update(tokens, replies=1, cut_off=cut_off)
            self.save({"metadata": {name: str(count) for name, count in self.counts.items()}})
        return reply, cut_off


def open_trial(server: GameServer, args: argparse.Namespace) -> Any:
    """Create a trial, or fetch the one to resume, and record which model plays it."""
    params = json.dumps(args.params, sort_keys=True)
    metadata = {"model": args.model, "params": params, "prompt": PROMPT_VERSION}
    if not args.trial:
        order = {"games": args.games, "variant": args.variant, "seed": args.seed, "hints": False}
        order |= {"max_refusals": MAX_REFUSALS, "label": args.model[-64:], "metadata": metadata}
        return server.call("POST", "/trials", order)
    recorded = server.call("GET", f"/trials/{args.trial}")["metadata"]
    for name, value in metadata.items():
        if recorded.get(name, value) != value:
            raise ApiError(f"This trial began with {name} {recorded[name]!r}, not {value!r}.")
    return server.call("PATCH", f"/trials/{args.trial}", {"metadata": metadata})


def play(server: GameServer, trial: Any, model: Model, at_once: int) -> None:
    """Play the trial's unfinished games, and print a line of progress as each one ends."""

    def play_one(game_id: str) -> Any:
        game = Game(server, trial, game_id)
        while game.playing:
            game.answer(*model.ask(game.prompt()))
        return game.state

    games = server.call("GET", f"/trials/{trial['id']}/games")["games"]
    left = [game["game_id"] for game in games if game["status"] == "playing"]
    # Unlike ThreadPoolExecutor, this pool lets Ctrl-C stop the program while a model is thinking.
    with ThreadPool(at_once) as pool:
        for done, game in enumerate(
            pool.imap_unordered(play_one, left), len(games) - len(left) + 1
        ):
            result = (
                f"{game['status']}, guesses {len(game['guesses'])}, refusals {game['refusals']}"
            )
            note(f"{done}/{len(games)} {result}")


def report(server: GameServer, trial_id: str) -> None:
    trial = server.call("GET", f"/trials/{trial_id}")
    path = f"/trials/{trial_id}/guesses.csv"
    lines = csv.DictReader(io.StringIO(server.call("GET", path), newline=""))
    refusals = Counter(line["refusal"] for line in lines if line["refusal"])
    # A large board has no adjusted score, and a trial of one game has no error.
    for name, error in ("adjusted_score", "adjusted_error"), ("score", "standard_error"):
        if trial[name] is not None:
            margin = "" if trial[error] is None else f" (standard error {trial[error]:.2f})"
            print(f"{name.replace('_', ' ')}: {trial[name]:.2f}{margin}")
    print(f"won: {trial['won']} of {trial['games']}")
    print("refusals:", ", ".join(f"{kind} {n}" for kind, n in refusals.most_common()) or "none")
    usage = "replies: {replies} ({cut_off} cut off)\ntokens: {prompt_tokens} in, "
    print((usage + "{completion_tokens} out").format_map(Counter(trial["metadata"])))
    print(f"every guess: {server.url}{path}")


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("base_url", help="the endpoint's URL, without /chat/completions")
    add("model", help="the model's name at that endpoint")
    add("--games", type=int, default=20, help="how many games to play (default: 20)")
    add("--variant", default="classic", help="the rules to play by (default: classic)")
    add("--seed", help="the same seed gives the same secrets (default: random secrets)")
    add("--params", type=json.loads, default={}, help="a JSON object of more request fields")
    add("--parallel", type=int, default=4, help="how many games to play at once (default: 4)")
    add("--trial", help="the id of a trial to resume, or of a contest entry to play")
    add("--server", default=LOCAL_SERVER, help=f"the Codebreaker server (default: {LOCAL_SERVER})")
    args = parser.parse_args()
    if not isinstance(args.params, dict) or args.params.keys() & {"model", "messages", "stream"}:
        parser.error("--params must be a JSON object, without model, messages or stream")
    if args.parallel < 1:
        parser.error("--parallel must be at least 1")
    return args


def main() -> None:
    args, resume = arguments(), ""
    try:
        server, endpoint = GameServer(args.server), Api(args.base_url, "CHAT_API_KEY", timeout=1800)
        trial = open_trial(server, args)
        resume = f"To resume, run the same command with --trial {trial['id']}"
        note(f"Playing {trial['playing']} games. {resume}")
        model = Model(endpoint, args.params | {"model": args.model}, server, trial)
        play(server, trial, model, args.parallel)
        report(server, trial["id"])
    except (ApiError, KeyboardInterrupt) as error:
        stop(f"{str(error) or 'Stopped.'}\n{resume}".strip())


if __name__ == "__main__":
    main()
