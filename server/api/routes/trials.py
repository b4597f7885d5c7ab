"""Routes for trials, which let a bot play many games in a few requests."""

from dataclasses import replace
from functools import partial
from typing import Any

from server.api import examples
from server.api.context import caller, db, retry_id
from server.api.examples import TRIAL_PATH
from server.api.extensions.smorest import LOCATION, Blueprint
from server.api.schemas import paging
from server.api.schemas import trials as schemas
from server.api.schemas.batches import BatchItem, BatchResultSchema, BatchResultsSchema, BatchSchema
from server.api.schemas.paging import Page, PageQuery
from server.api.schemas.setups import rules_of
from server.engine.luck import to_units
from server.engine.refusals import ContestClosed, Forbidden, InvalidRules, Unauthorized
from server.engine.variants import DEFAULT
from server.services import moves, trials
from server.services.trials import Report
from server.solver.luck import measure_rows
from server.store.queries.trials import Trial, TrialGame

_ABOUT = "A trial is a set of games that a bot plays in batches, to measure how well it plays."
blp = Blueprint("trials", __name__, url_prefix="/v1", description=_ABOUT)

_ORDERS = examples.named(
    two_games={"games": 2, "label": "first try"}, every_code={"exhaustive": True}
)
_CHANGES = examples.named(set_and_remove={"metadata": {"model": "my-model", "prompt": ""}})
_BATCHES = examples.named(one={"guesses": [{"game_id": examples.GAME_ID, "guess": "1122"}]})
_TRIAL = Trial(examples.TRIAL_ID, DEFAULT, examples.RULES, "first try", False, None, examples.START)
_TRIAL = _TRIAL._replace(has_luck=True, metadata={"model": "my-model"})
_SECOND = replace(examples.NEW_GAME, id=examples.OTHER_GAME_ID, luck=0)
_LUCK = sum(row.luck for row in measure_rows(examples.RULES, examples.WON_GAME.clues))
_GAMES = [TrialGame.of(replace(examples.WON_GAME, luck=to_units(_LUCK))), TrialGame.of(_SECOND)]
NEW_TRIAL = schemas.TrialSchema().dump(Report(_TRIAL, [TrialGame.of(examples.NEW_GAME), _GAMES[1]]))
_HALF_PLAYED = Report(_TRIAL, _GAMES)
_FINISHED = Report(_TRIAL, [_GAMES[0], TrialGame.of(_SECOND.resign(examples.LATER))])
_DEALT = schemas.TrialGamesSchema().dump({"games": _GAMES})
_PAGE = schemas.TrialPageSchema().dump(Page([_HALF_PLAYED]))
_RESULTS = {"results": [BatchResultSchema().dump(BatchItem.of(examples.GAME_ID, examples.GAME))]}


@blp.post("/trials")
@blp.arguments(schemas.NewTrialSchema(), required=False, examples=_ORDERS)
@blp.response(201, schemas.TrialSchema, example=NEW_TRIAL, headers=LOCATION)
@blp.refuses(Forbidden, InvalidRules)
def create_trial(body: dict[str, Any]) -> tuple[Report, dict[str, str]]:
    """Create a trial

    Send `games` or `exhaustive`. If the request has a player's token, that player owns the trial
    and its games.
    """
    rules = rules_of(body)
    size = None if body.get("exhaustive") else body.get("games", schemas.DEFAULT_GAMES)
    names = ("seed", "label", "metadata", "hints", "max_refusals")
    options = {name: body[name] for name in names if name in body}
    report = trials.create(db(), caller(), rules, size, **options)
    return report, {"Location": f"/v1/trials/{report.trial.id}"}


@blp.get("/trials/<trial_id>", parameters=TRIAL_PATH)
@blp.response(200, schemas.TrialSchema, example=schemas.TrialSchema().dump(_HALF_PLAYED))
def get_trial(trial_id: str) -> Report:
    """Read a trial's totals

    Compare bots by `adjusted_score`, which is `score` with luck taken out. Both cover every game.
    `total_guesses`, `mean` and `worst` cover only won games, so compare `total_guesses` with `par`
    or `solver_total` only when every game was won.
    """
    return trials.get(db(), trial_id)


@blp.patch("/trials/<trial_id>", parameters=TRIAL_PATH)
@blp.arguments(schemas.TrialChangeSchema(), examples=_CHANGES)
@blp.response(200, schemas.TrialSchema, example=schemas.TrialSchema().dump(_HALF_PLAYED))
@blp.refuses(Forbidden)
def change_trial(body: dict[str, Any], trial_id: str) -> Report:
    """Change a trial's metadata

    Adds or replaces the pairs that you send, and keeps the others. Anyone who may play the trial
    may do this, even after its games have ended. The request is safe to retry.
    """
    return trials.change_metadata(db(), caller(), trial_id, body["metadata"])


@blp.post("/trials/<trial_id>/guesses", parameters=TRIAL_PATH)
@blp.arguments(BatchSchema(), examples=_BATCHES)
@blp.response(200, BatchResultsSchema, example=_RESULTS)
@blp.refuses(Forbidden, ContestClosed)
@blp.repeatable
def guess_in_batch(body: dict[str, Any], trial_id: str) -> dict[str, Any]:
    """Guess in many games at once

    The batch is one transaction, and each entry gets a result or an error. A refused entry does not
    stop the others, and the whole batch is safe to send again.
    """
    entries = [(entry["game_id"], entry["guess"]) for entry in body["guesses"]]
    outcomes = moves.guess_all(db(), caller(), trial_id, entries, retry_id(entries))
    pairs = zip(entries, outcomes, strict=True)
    return {"results": [BatchItem.of(entry[0], outcome) for entry, outcome in pairs]}


@blp.get("/trials/<trial_id>/games", parameters=TRIAL_PATH)
@blp.response(200, schemas.TrialGamesSchema, example=_DEALT)
def list_trial_games(trial_id: str) -> dict[str, Any]:
    """Read the result of each game

    Trials with the same seed and rules have the same secrets in the same order, so you can compare
    two bots game by game.
    """
    return {"games": trials.with_games(db(), trial_id)[1]}


@blp.post("/trials/<trial_id>/finish", parameters=TRIAL_PATH)
@blp.response(200, schemas.TrialSchema, example=schemas.TrialSchema().dump(_FINISHED))
@blp.refuses(Forbidden)
@blp.repeatable
def finish_trial(trial_id: str) -> Report:
    """Finish a trial

    Resigns all the trial's games that are still in play. The request is safe to retry.
    """
    return trials.finish(db(), caller(), trial_id)


@blp.get("/players/me/trials")
@blp.arguments(PageQuery(), location="query")
@blp.response(200, schemas.TrialPageSchema, example=_PAGE)
@blp.refuses(Unauthorized, Forbidden)
def list_trials(query: dict[str, Any]) -> Page[Report]:
    """List the player's trials"""
    return paging.newest_first(partial(trials.owned, db(), caller()), query)
