"""Games as rows of the database, and back."""

from collections.abc import Sequence
from operator import attrgetter
from typing import Any

from server.engine.game import Game, Row, Source
from server.engine.match.turns import Round
from server.engine.modes import Mode
from server.engine.notation import read_written_code, write_code
from server.engine.results import Status
from server.store.queries.rules import rules_from, rules_record

# The columns that change during play. Each has the name of the game's own attribute.
PROGRESS_COLUMNS = (
    "status",
    "guesses_used",
    "first_hint_after",
    "ranked",
    "version",
    "updated_at",
    "finished_at",
)
_progress = attrgetter("status.value", *PROGRESS_COLUMNS[1:])


def game_record(game: Game) -> dict[str, Any]:
    return {
        "id": game.id,
        "mode": game.mode.value,
        "variant": game.variant,
        **rules_record(game.rules),
        "secret": write_code(game.secret),
        "salt": game.salt,
        "secret_source": game.source.value,
        "restarted_from": game.restarted_from,
        "created_at": game.created_at,
        "player_id": game.player_id,
        "daily_date": game.daily_date,
        "match_id": game.match_id,
        "round_number": game.round and game.round.number,
        "seats": game.round and game.round.seats,
        "trial_id": game.trial_id,
        "trial_position": game.trial_position,
        "challenge_id": game.challenge_id,
        "hints": game.hints,
        "client": game.client,
        **progress_record(game),
    }


def progress_record(game: Game) -> dict[str, Any]:
    return dict(zip(PROGRESS_COLUMNS, _progress(game), strict=True))


def new_guess_records(before: Game, after: Game) -> list[dict[str, Any]]:
    rows = after.rows[len(before.rows) :]
    return [dict(row._asdict(), guess=write_code(row.guess), game_id=after.id) for row in rows]


def row_from(guess: Sequence[Any]) -> Row:
    """Make a row from the columns of a guess, given in the order of `Row`."""
    number, code, black, white, created_at, seat = guess
    return Row(number, read_written_code(code), black, white, created_at, seat)


def game_from(game: Any, rows: Sequence[Row]) -> Game:
    return Game(
        id=game.id,
        mode=Mode(game.mode),
        variant=game.variant,
        rules=rules_from(game),
        secret=read_written_code(game.secret),
        salt=game.salt,
        source=Source(game.secret_source),
        status=Status(game.status),
        rows=tuple(rows),
        version=game.version,
        hints=game.hints,
        client=game.client,
        first_hint_after=game.first_hint_after,
        created_at=game.created_at,
        updated_at=game.updated_at,
        finished_at=game.finished_at,
        restarted_from=game.restarted_from,
        player_id=game.player_id,
        daily_date=game.daily_date,
        # A hint unranks a daily game too, and then it does not matter whether it is late.
        late=game.mode == Mode.DAILY and not game.ranked,
        round=game.match_id and Round(game.match_id, game.round_number, game.seats),
        trial_id=game.trial_id,
        trial_position=game.trial_position,
        challenge_id=game.challenge_id,
    )
