"""Running a match. Its rounds are played as any other game is."""

from contextlib import AbstractContextManager, nullcontext
from typing import NamedTuple

from server.engine.game import Game
from server.engine.ids import new_id
from server.engine.match import Match, Scoring
from server.engine.modes import Mode
from server.engine.notation import Typed
from server.engine.refusals import InvalidRequest, quote
from server.engine.rules import Rules
from server.engine.scoresheet import ScoredMatch
from server.engine.variants import variant_of
from server.services import access, clock, shares
from server.services.access import Caller
from server.services.games import choose_secret
from server.services.lookup import found
from server.store import games, matches, tokens
from server.store.database import Database, Transaction

ROUNDS_A_REQUEST = 200


class TakenSeat(NamedTuple):
    seat: int
    name: str
    token: str


def create(
    db: Database, caller: Caller, rules: Rules, seats: int, rounds: int | None, scoring: Scoring
) -> ScoredMatch:
    access.check_not_seated(caller)
    now = clock.now()
    match = Match(
        id=new_id(now),
        variant=variant_of(rules),
        rules=rules,
        seats=seats,
        rounds=rounds,
        scoring=scoring,
        created_at=now,
        updated_at=now,
    )
    with db.write() as tx:
        matches.add(tx, match)
    return ScoredMatch.of(match, ())


def get(db: Database, match_id: str) -> ScoredMatch:
    with db.read() as tx:
        match = found(matches.find(tx, match_id), "match")
        if match.rounds_started < ROUNDS_A_REQUEST:
            return matches.with_scores(tx, match)
    with _turn_to_show(match):
        return _scored(db, match_id)


def _turn_to_show(match: Match) -> AbstractContextManager[None]:
    """Charge for showing a match, which lists all its rounds. A long one is also a bulk call."""
    shares.charge(match.rounds_started // ROUNDS_A_REQUEST)
    is_long = match.rounds_started >= ROUNDS_A_REQUEST
    return shares.one_at_a_time(shares.BULK) if is_long else nullcontext()


def _scored(db: Database, match_id: str) -> ScoredMatch:
    with db.read() as tx:
        return matches.with_scores(tx, found(matches.find(tx, match_id), "match"))


def take_seat(
    db: Database, caller: Caller, match_id: str, name: str | None, own_token: str | None
) -> tuple[TakenSeat, bool]:
    """Take the next free seat. Return it, and whether it was taken just now."""
    access.check_not_seated(caller, except_in=match_id)
    with db.write() as tx:
        match = _lock(tx, match_id)
        if own_token and (holder := tokens.find(tx, own_token)):
            return _taken_before(match, holder, name, own_token), False
        match = match.join(name, clock.now())
        seat, name = len(match.names), match.names[-1]
        matches.add_seat(tx, match_id, seat, name)
        matches.save(tx, match)
        token = access.issue_token(tx, Caller(match_id=match_id, seat=seat), own_token)
    return TakenSeat(seat, name, token), True


def _taken_before(match: Match, holder: Caller, name: str | None, token: str) -> TakenSeat:
    if holder.seat and holder.match_id == match.id:
        first = TakenSeat(holder.seat, match.names[holder.seat - 1], token)
        if name in (None, first.name):
            return first
        why = f"This token already holds seat {first.seat}, as {quote(first.name)}."
        raise InvalidRequest({"token": [why]})
    raise access.token_in_use()


def start_round(db: Database, caller: Caller, match_id: str, secret: Typed | None) -> Game:
    with db.write() as tx:
        match = _lock(tx, match_id)
        round_ = match.next_round(access.seat_in(match_id, caller))
        code, source = choose_secret(match.rules, secret)
        game = Game.start(match.rules, code, source, clock.now(), mode=Mode.MATCH, round=round_)
        games.add(tx, game)
        matches.save(tx, match.with_round(game))
    return game


def finish(db: Database, caller: Caller, match_id: str) -> ScoredMatch:
    with db.read() as tx:
        seen = found(matches.find(tx, match_id), "match")
    access.seat_in(match_id, caller)
    with _turn_to_show(seen):
        with db.write() as tx:
            _finish(tx, _lock(tx, match_id))
        return _scored(db, match_id)


def _finish(tx: Transaction, match: Match) -> None:
    now = clock.now()
    if match.open_round:
        game = found(games.find(tx, match.open_round.game_id), "game")
        games.save(tx, game, game.resign(now))
    if (finished := match.finish(now)) is not match:
        matches.save(tx, finished)


def _lock(tx: Transaction, match_id: str) -> Match:
    return found(matches.find(tx, match_id, lock=True), "match")
