"""An Inspect AI task that plays on a Codebreaker server. It needs `pip install inspect-ai`.

Usage: inspect eval examples/inspect_task.py --model PROVIDER/MODEL -T games=20. The task imports
chat_model.py from the same folder, so both use the same prompt, and their scores can be compared.
"""

from anyio.to_thread import run_sync
from chat_model import MAX_REFUSALS, PROMPT_VERSION, Game
from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.model import ChatMessageUser, get_model
from inspect_ai.scorer import Score, Scorer, Target, mean, scorer, stderr
from inspect_ai.solver import Generate, Solver, TaskState, solver
from json_api import LOCAL_SERVER, GameServer


@task
def codebreaker(
    games: int = 20, variant: str = "classic", seed: str | None = None, server: str = LOCAL_SERVER
) -> Task:
    """Each sample is one game. With a `seed`, every run and every epoch has the same secrets."""
    samples = [
        Sample(f"Game {n}", id=n, metadata={"seed": None if seed is None else f"{seed}-{n}"})
        for n in range(1, games + 1)
    ]
    return Task(samples, solver=play(server, variant), scorer=guesses(server))


@solver
def play(url: str, variant: str) -> Solver:
    """Play a sample as a new trial of one game, so that Inspect can repeat or retry any sample."""
    server = GameServer(url)

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        order = {"games": 1, "variant": variant, "seed": state.metadata["seed"], "hints": False}
        metadata = {"model": str(state.model), "prompt": PROMPT_VERSION}
        order |= {"max_refusals": MAX_REFUSALS, "metadata": metadata}
        # The client blocks, so it runs in a thread while Inspect plays the other samples.
        trial = await run_sync(server.call, "POST", "/trials", order)
        state.store.set("trial_id", trial["id"])
        game = await run_sync(Game, server, trial, trial["game_ids"][0])
        state.messages.clear()
        while game.playing:
            # The model sees only the latest prompt. The list of messages is for Inspect's log.
            prompt = ChatMessageUser(content=game.prompt())
            state.output = await get_model().generate([prompt])
            state.messages += [prompt, state.output.message]
            cut_off = state.output.stop_reason in ("max_tokens", "model_length", "content_filter")
            await run_sync(game.answer, state.output.completion, cut_off)
        return state

    return solve


@scorer(metrics={"*": [mean(), stderr()]})
def guesses(url: str) -> Scorer:
    """Read a game's figures from the server. A lower `adjusted_score` or `score` is better."""
    server = GameServer(url)

    async def score(state: TaskState, target: Target) -> Score:
        # If one of Inspect's limits stopped the sample early, finishing the trial resigns its game.
        path = f"/trials/{state.store.get('trial_id')}"
        trial = await run_sync(server.call, "POST", f"{path}/finish")
        names = ("adjusted_score", "score", "won", "refusals")
        figures = {name: trial[name] for name in names if trial[name] is not None}
        return Score(value=figures, explanation=f"Every guess: {server.url}{path}/guesses.csv")

    return score
