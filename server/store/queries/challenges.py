"""Queries for challenges. The standings are read from the entrants' games and ranked wins."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from server.engine.challenge import Challenge, ChallengeEntry, seconds_between
from server.engine.game import Game, Source
from server.engine.notation import read_written_code, write_code
from server.engine.results import Status, ranks
from server.store.backends.connections import Transaction
from server.store.models import challenge_wins as wins
from server.store.models import challenges, games, players
from server.store.queries.competitions import Competition, CompetitionStore
from server.store.queries.games import add as add_game
from server.store.queries.games import find_all

_ENTRIES = (
    sa.select(*games.c["challenge_id", "id", "player_id"], players.c.name)
    .add_columns(*games.c["status", "guesses_used", "created_at", "finished_at"])
    .join_from(games, players)
    .outerjoin(wins, wins.c.game_id == games.c.id)
)


def standings(tx: Transaction, challenge_id: str, places: range) -> list[ChallengeEntry]:
    """Read one page of a challenge's standings. `places` holds the page's offsets, from 0.

    Games won before the challenge closed come first, by fewest guesses and then fewest seconds. The
    other entries follow in the order in which their players entered.
    """
    best = _ENTRIES.where(wins.c.challenge_id == challenge_id)
    best = best.order_by(*wins.c["guesses_used", "seconds", "created_at", "game_id"])
    won = [_entry_from(row) for row in tx.execute(best.limit(places.stop))]
    won_ranks = ranks([(each.guesses_used, each.seconds) for each in won])
    rest = _ENTRIES.where(games.c.challenge_id == challenge_id, wins.c.game_id.is_(None))
    others = tx.execute(rest.order_by(games.c.created_at, games.c.id).limit(places.stop - len(won)))
    ranked = [replace(entry, rank=rank) for entry, rank in zip(won, won_ranks, strict=True)]
    return [*ranked, *map(_entry_from, others)][places.start :]


def entries_by(
    tx: Transaction, player_id: str, challenge_ids: Sequence[str]
) -> dict[str, ChallengeEntry]:
    """Read a player's entries in the given challenges, with ranks, keyed by challenge id."""
    other = wins.alias()
    is_better = sa.tuple_(*other.c["guesses_used", "seconds"]) < sa.tuple_(
        *wins.c["guesses_used", "seconds"]
    )
    ahead = sa.select(sa.func.count()).where(other.c.challenge_id == wins.c.challenge_id, is_better)
    rank = sa.case((wins.c.game_id.is_not(None), ahead.scalar_subquery() + 1))
    theirs = games.c.player_id == player_id, games.c.challenge_id.in_(challenge_ids)
    rows = tx.execute(_ENTRIES.add_columns(rank).where(*theirs))
    return {row.challenge_id: _entry_from(row) for row in rows}


def find_try(tx: Transaction, challenge_id: str, player_id: str) -> Game | None:
    query = sa.select(games).filter_by(challenge_id=challenge_id, player_id=player_id)
    return next(iter(find_all(tx, query)), None)


def add_entry(tx: Transaction, game: Game) -> None:
    """Save a new entrant's game, and count the entrant in the challenge."""
    add_game(tx, game)
    STORE.add_entrant(tx, str(game.challenge_id), str(game.player_id))


def lock_for(tx: Transaction, game: Game, clock: Callable[[], datetime]) -> bool:
    """Lock the challenge that a game belongs to, and return whether the move may be saved.

    The result is False if the challenge closed after the move was scored. The caller then retries
    the move with the current time, so that no win gets a rank after the close.
    """
    query = sa.select(challenges.c.closes_at).filter_by(id=game.challenge_id)
    closes_at = tx.execute(query.with_for_update(key_share=True)).scalar()
    return closes_at is not None and not game.updated_at < closes_at <= clock()


def count_move(tx: Transaction, game: Game) -> None:
    """Record a move in a challenge's game, and rank the game if it was won before the close.

    The challenge's version is incremented, so that long-polling clients see the change.
    """
    STORE.update(tx, str(game.challenge_id))
    challenge = STORE.find(tx, str(game.challenge_id)) if game.status is Status.WON else None
    if challenge and challenge.is_open(game.updated_at):
        seconds = seconds_between(game.created_at, game.updated_at)
        win = (game.id, challenge.id, game.guesses_used, seconds, game.created_at)
        tx.execute(wins.insert().values(win))


def _entry_from(row: Any) -> ChallengeEntry:
    challenge_id, game_id, player_id, name, status, *rest = row
    return ChallengeEntry(challenge_id, game_id, player_id, name, Status(status), *rest)


def _secret_columns(challenge: Challenge) -> dict[str, Any]:
    return {"secret": write_code(challenge.secret), "secret_source": challenge.source.value}


def _secret_fields(row: Any) -> dict[str, Any]:
    return {"secret": read_written_code(row.secret), "source": Source(row.secret_source)}


STORE = CompetitionStore(
    Competition.CHALLENGE, Challenge, standings, entries_by, _secret_columns, _secret_fields
)
