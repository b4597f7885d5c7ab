"""Routes that export a trial's guesses and a contest's standings as CSV files."""

from typing import Any

from flask import Response

from server.api import examples
from server.api.context import caller, db
from server.api.examples import CONTEST_PATH, TRIAL_PATH
from server.api.extensions.smorest import Blueprint
from server.api.extensions.streaming import download
from server.services import exports
from server.services.spreadsheets import Line, to_csv

_ABOUT = "Results as CSV files, for a spreadsheet or for pandas."
blp = Blueprint("exports", __name__, url_prefix="/v1", description=_ABOUT)

_CSV = "text/csv"
_GUESS = (1, examples.GAME_ID, "won", "1,1,1,3", 1, "1,1,2,2", 2, 0, True, 114, 0.1817, None, None)
_WHEN = "2026-01-05T09:30:00.000000Z"
_ENTRY = (1, "minimax", None, None, 1, 4.3742, 0.0215, 4.41, 0.0712, 100, 0, 0, None, None, None)


def _csv_response(*example: Line) -> dict[int, Any]:
    """Return the OpenAPI description of a CSV response, given the lines of an example."""
    content = {_CSV: {"schema": {"type": "string"}, "example": to_csv(example)}}
    about = "A CSV file with a header line, in UTF-8 with a byte order mark."
    return {200: {"description": about, "content": content}}


@blp.get("/trials/<trial_id>/guesses.csv", parameters=TRIAL_PATH)
@blp.doc(responses=_csv_response(exports.GUESS_COLUMNS, (*_GUESS, _WHEN)))
def export_guesses(trial_id: str) -> Response:
    """Download a trial's guesses as CSV

    The file has a line for each guess and each refused guess. `secret`, `consistent`, `remaining`
    and `luck` are empty for a game in play, and the last three are empty on large boards. `text` is
    a refused guess as it was sent, and is given only to a caller who may play the trial.
    """
    return download(exports.guesses_csv(db(), caller(), trial_id), "guesses.csv", _CSV)


@blp.get("/contests/<contest_id>/standings.csv", parameters=CONTEST_PATH)
@blp.doc(responses=_csv_response(exports.StandingsLine._fields, _ENTRY))
def export_standings(contest_id: str) -> Response:
    """Download a contest's standings as CSV

    The file has a line for each entry, best first, and all lines are read at the same moment. An
    entry's `ticket_name`, `trial_id`, `label` and `metadata` are given only to the contest's maker
    and to that entrant.
    """
    return download(exports.standings_csv(db(), caller(), contest_id), "standings.csv", _CSV)
