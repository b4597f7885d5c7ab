"""Trials: many games in a few requests."""

from dataclasses import replace
from types import SimpleNamespace
from typing import Any

from server.api import examples, limits
from server.api import trial_schemas as schemas
from server.api.context import caller, db
from server.api.setups import rules_of
from server.api.smorest import LOCATION, Blueprint
from server.api.trial_schemas import Outcome, TrialSchema
from server.engine import refusals as no
from server.engine.variants import DEFAULT
from server.services import trials
from server.services.trials import Order, Report
from server.store.trials import Trial

blp = Blueprint("trials", __name__, description="A bot plays many games at once and is measured.")

_TRIAL = Trial(examples.TRIAL_ID, DEFAULT, examples.RULES, "first try", False, None, examples.START)
_SECOND = replace(examples.NEW_GAME, id=examples.OTHER_GAME_ID).state
_NEW = Report(_TRIAL, [examples.NEW_GAME.state, _SECOND])
_HALF_PLAYED = Report(_TRIAL, [examples.WON_GAME.state, _SECOND])
_RESULTS = SimpleNamespace(results=[Outcome.of(examples.GAME_ID, examples.GAME)])


@blp.operation("POST", "/v1/trials", no.Forbidden, no.InvalidRules)
@blp.body(
    schemas.NewTrialSchema,
    two_games={"games": 2, "label": "first try"},
    every_code={"exhaustive": True},
)
@blp.replies(201, TrialSchema, "The new trial.", _NEW, headers=LOCATION)
def create_trial(body: dict[str, Any]) -> tuple[Report, dict[str, str]]:
    """Deal a trial

    Send `games` or `exhaustive`. With a player's token, the trial and its games are theirs.
    """
    count = None if body.get("exhaustive") else body.get("games", schemas.DEFAULT_GAMES)
    order = Order(rules_of(body), count, body.get("seed"), body.get("label"))
    report = trials.create(db(), caller(), order, limits.charge_trial)
    return report, {"Location": f"/v1/trials/{report.trial.id}"}


@blp.operation("GET", "/v1/trials/<trial_id>")
@blp.replies(200, TrialSchema, "The trial.", _HALF_PLAYED)
def get_trial(trial_id: str) -> Report:
    """Read a trial's totals

    They count won games, so they compare with `par` only when all are won.
    """
    return trials.get(db(), trial_id)


@blp.operation("POST", "/v1/trials/<trial_id>/guesses", no.Forbidden)
@blp.body(schemas.BatchSchema, one={"guesses": [{"game_id": examples.GAME_ID, "guess": "1122"}]})
@blp.replies(200, schemas.BatchResultsSchema, "A result or an error for each entry.", _RESULTS)
def guess_in_batch(body: dict[str, Any], trial_id: str) -> SimpleNamespace:
    """Guess in many games at once

    The batch is one transaction. A refused entry does not stop the others, and the whole batch is
    safe to send again.
    """
    entries = [(entry["game_id"], entry["guess"]) for entry in body["guesses"]]
    outcomes = trials.guess_all(db(), caller(), trial_id, entries)
    pairs = zip(entries, outcomes, strict=True)
    return SimpleNamespace(results=[Outcome.of(entry[0], outcome) for entry, outcome in pairs])
