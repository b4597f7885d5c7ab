"""Exporting a trial's guesses and a contest's standings as CSV files.

Each export is a generator of chunks of bytes. It reads nothing until its first chunk is taken, and
has no transaction open between two chunks.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from server.engine.competitions import MAX_ENTRANTS
from server.engine.contest import ContestEntry
from server.engine.game import Game
from server.engine.notation import write_code
from server.engine.referee import Refused
from server.engine.refusals import Forbidden, Unauthorized, missing
from server.services import access, competitions, trials
from server.services.access import Caller
from server.services.spreadsheets import Line, keep_as_text, to_file
from server.solver.luck import has_luck, measure_rows
from server.store.backends.connections import Transaction
from server.store.database import Database
from server.store.queries import contests, exports, games
from server.store.queries.exports import TrialNotes

GAMES_AT_ONCE = 100
"""How many games are read in one transaction, and sent as one chunk."""
ENTRIES_AT_ONCE = 100
"""How many lines of the standings are sent as one chunk."""

GUESS_COLUMNS = (
    *("game", "game_id", "status", "secret", "number", "guess", "black", "white"),
    *("consistent", "remaining", "luck", "refusal", "text", "created_at"),
)


def guesses_csv(db: Database, caller: Caller, trial_id: str) -> Iterator[bytes]:
    """Export a line for each guess and each refused guess of a trial, game by game."""
    trial, dealt = trials.with_games(db, trial_id)
    game_ids, with_text = [game.game_id for game in dealt], _may_play(trial.player_id, caller)
    pages = (
        _read_page(db, trial_id, game_ids[start : start + GAMES_AT_ONCE], with_text)
        for start in range(0, len(game_ids), GAMES_AT_ONCE)
    )
    yield from to_file(GUESS_COLUMNS, pages)


def _may_play(owner_id: str | None, caller: Caller) -> bool:
    try:
        access.check_owner(owner_id, caller)
    except (Forbidden, Unauthorized):
        return False
    return True


def _read_page(db: Database, trial_id: str, game_ids: list[str], with_text: bool) -> list[Line]:
    with db.read() as tx:
        loaded = games.find_in_trial(tx, trial_id, game_ids)
        refused = exports.refusals_by_game(tx, game_ids)
    if len(loaded) < len(game_ids):
        raise missing("trial")  # An admin has pruned it. Fail, so the file does not look whole.
    return [line for it in game_ids for line in _lines_of(loaded[it], refused[it], with_text)]


def _lines_of(game: Game, refused: Sequence[Refused], with_text: bool) -> list[Line]:
    """Return a game's guesses and refused guesses, in the order in which they were made.

    A refused guess has the `number` that it would have had if it had been accepted.
    """
    numbered: list[tuple[int, Line, datetime]] = []
    for each in refused:
        text = keep_as_text(each.text) if with_text else None
        numbered.append((each.after_row + 1, (*[None] * 6, each.code, text), each.created_at))
    for row, measures in zip(game.rows, _measures_of(game), strict=True):
        cells = write_code(row.guess), row.black, row.white, *measures, None, None
        numbered.append((row.number, cells, row.created_at))
    # The sort is stable, so refused guesses stay before the accepted guess with the same number.
    numbered.sort(key=lambda line: line[0])
    secret = game.shown_secret and write_code(game.shown_secret)
    start = game.trial_position, game.id, game.status.value, secret
    return [(*start, number, *cells, _as_utc_text(moment)) for number, cells, moment in numbered]


def _measures_of(game: Game) -> list[Line]:
    """Return `consistent`, `remaining` and `luck` for each of a game's rows, where they are shown.

    All three would be hints in a game in play. Rows show their luck only if the game has a stored
    luck, so that they add up to the figure that the API gives for the game.
    """
    if game.in_play or not has_luck(game.rules):
        return [(None, None, None)] * len(game.rows)
    is_counted = game.shown_luck is not None
    # Adding 0.0 turns -0.0 into 0.0.
    return [
        (row.consistent, row.remaining, round(row.luck, 4) + 0.0 if is_counted else None)
        for row in measure_rows(game.rules, game.clues)
    ]


def _as_utc_text(moment: datetime) -> str:
    return moment.isoformat(timespec="microseconds").replace("+00:00", "Z")


class StandingsLine(NamedTuple):
    """One entry in an export of a contest's standings. The field names are the column names."""

    rank: int
    name: str | None
    ticket: int | None
    ticket_name: str | None
    attempt: int
    adjusted_score: float | None
    adjusted_error: float | None
    score: float
    standard_error: float | None
    won: int
    playing: int
    refusals: int
    trial_id: str | None
    label: str | None
    metadata: str | None
    """The trial's metadata, as JSON text."""


def standings_csv(db: Database, caller: Caller, contest_id: str) -> Iterator[bytes]:
    """Export a contest's standings, as of one moment.

    Only the contest's maker and the entrant get an entry's ticket name, trial, label and metadata.
    """
    # This store reads each entry's label and metadata in the same transaction as the standings.
    store = replace(contests.STORE, standings=_read_lines)
    contest = competitions.get(db, caller, store, contest_id, range(MAX_ENTRANTS))
    own_trial_id = contest.you and contest.you.trial_id
    hidden = {"ticket_name": None, "trial_id": None, "label": None, "metadata": None}
    yield from standings_file(
        [
            line if contest.yours or line.trial_id == own_trial_id else line._replace(**hidden)
            for line in contest.entries
        ]
    )


def _read_lines(tx: Transaction, contest_id: str, places: range) -> list[StandingsLine]:
    entries = contests.standings(tx, contest_id, places)
    notes = exports.notes_by_trial(tx, [entry.trial_id for entry in entries])
    return [_line_of(entry, notes[entry.trial_id]) for entry in entries]


def _line_of(entry: ContestEntry, notes: TrialNotes) -> StandingsLine:
    """Fill each column from the attribute of that name on the entry, its totals or its notes."""
    sources = entry, entry.standing, notes
    cells = (
        next(getattr(source, name) for source in sources if hasattr(source, name))
        for name in StandingsLine._fields
    )
    return StandingsLine._make(cells)


def standings_file(lines: Sequence[StandingsLine]) -> Iterator[bytes]:
    starts = range(0, len(lines), ENTRIES_AT_ONCE)
    pages = (map(_with_names_as_text, lines[at : at + ENTRIES_AT_ONCE]) for at in starts)
    return to_file(StandingsLine._fields, pages)


def _with_names_as_text(line: StandingsLine) -> StandingsLine:
    name, ticket_name, label = map(keep_as_text, (line.name, line.ticket_name, line.label))
    return line._replace(name=name, ticket_name=ticket_name, label=label)
