"""Trials: many games in a few requests."""

from dataclasses import replace
from typing import Any

from server.api import examples, limits
from server.api.context import caller, db
from server.api.examples import TRIAL_PATH
from server.api.extensions.smorest import LOCATION, Blueprint
from server.api.schemas.batches import BatchResultSchema, BatchResultsSchema, BatchSchema, Outcome
from server.api.schemas.setups import rules_of
from server.api.schemas.trials import DEFAULT_GAMES, NewTrialSchema, TrialSchema
from server.engine.refusals import Forbidden, InvalidRules
from server.engine.variants import DEFAULT
from server.services import trials
from server.services.trials import Order, Report
from server.store.trials import Trial

_ABOUT = "A bot plays many games at once and is measured."
blp = Blueprint("trials", __name__, url_prefix="/v1/trials", description=_ABOUT)

_ORDERS = examples.named(
    two_games={"games": 2, "label": "first try"}, every_code={"exhaustive": True}
)
_BATCHES = examples.named(one={"guesses": [{"game_id": examples.GAME_ID, "guess": "1122"}]})
_TRIAL = Trial(examples.TRIAL_ID, DEFAULT, examples.RULES, "first try", False, None, examples.START)
_SECOND = replace(examples.NEW_GAME, id=examples.OTHER_GAME_ID).state
_NEW = TrialSchema().dump(Report(_TRIAL, [examples.NEW_GAME.state, _SECOND]))
_HALF_PLAYED = TrialSchema().dump(Report(_TRIAL, [examples.WON_GAME.state, _SECOND]))
_RESULTS = {"results": [BatchResultSchema().dump(Outcome.of(examples.GAME_ID, examples.GAME))]}


@blp.post("")
@limits.bulky
@blp.arguments(NewTrialSchema(), required=False, examples=_ORDERS)
@blp.response(201, TrialSchema, example=_NEW, headers=LOCATION)
@blp.refuses(Forbidden, InvalidRules)
@limits.costs(50)
def create_trial(body: dict[str, Any]) -> tuple[Report, dict[str, str]]:
    """Deal a trial

    Send `games` or `exhaustive`. With a player's token, the trial and its games are theirs.
    """
    count = None if body.get("exhaustive") else body.get("games", DEFAULT_GAMES)
    order = Order(rules_of(body), count, body.get("seed"), body.get("label"))
    report = trials.create(db(), caller(), order, limits.charge_trial)
    return report, {"Location": f"/v1/trials/{report.trial.id}"}


@blp.get("/<trial_id>", parameters=TRIAL_PATH)
@limits.bulky
@blp.response(200, TrialSchema, example=_HALF_PLAYED)
def get_trial(trial_id: str) -> Report:
    """Read a trial's totals

    They count won games, so they compare with `par` only when all are won.
    """
    return trials.get(db(), trial_id)


@blp.post("/<trial_id>/guesses", parameters=TRIAL_PATH)
@limits.bulky
@blp.arguments(BatchSchema(), examples=_BATCHES)
@blp.response(200, BatchResultsSchema, example=_RESULTS)
@blp.refuses(Forbidden)
@limits.costs(30)
def guess_in_batch(body: dict[str, Any], trial_id: str) -> dict[str, Any]:
    """Guess in many games at once

    The batch is one transaction, and each entry gets a result or an error. A refused entry does not
    stop the others, and the whole batch is safe to send again.
    """
    entries = [(entry["game_id"], entry["guess"]) for entry in body["guesses"]]
    outcomes = trials.guess_all(db(), caller(), trial_id, entries)
    pairs = zip(entries, outcomes, strict=True)
    return {"results": [Outcome.of(entry[0], outcome) for entry, outcome in pairs]}
