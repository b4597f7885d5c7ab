"""Creating, joining, reading and ending matches. Guesses in a match go through `moves.py`."""

from collections.abc import Callable, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from server import clock
from server.engine.dealing import choose_secret
from server.engine.game import Game, Source
from server.engine.ids import new_id
from server.engine.match.formats import FORMATS, Format
from server.engine.match.match import Match
from server.engine.match.scoresheet import Exits, ScoredMatch
from server.engine.match.seats import MIN_SEATS, Level, computers_in
from server.engine.match.state import MatchStatus
from server.engine.notation import Typed
from server.engine.refusals import Forbidden, InvalidRequest, found, quote
from server.engine.rules import Code, Rules
from server.engine.variants import variant_of
from server.services import access
from server.services.access import Caller
from server.store.backends.connections import Transaction
from server.store.database import Database
from server.store.queries import games, matches, players, tokens
from server.store.queries.paging import Span
from server.store.queries.tokens import Holder
from server.store.queries.versions import turn_versions


def create(
    db: Database,
    caller: Caller,
    rules: Rules,
    seats: int = MIN_SEATS,
    computers: Sequence[Level] = (),
    **options: Any,
) -> ScoredMatch:
    """Create a match. `options` are fields of `Match`, such as `rounds` and `turn_seconds`."""
    access.check_not_seated(caller)
    now = clock.now()
    options.setdefault("rounds", FORMATS[options.get("format", Format.ROUNDS)].fixed_size)
    match = Match(
        id=new_id(now),
        variant=variant_of(rules),
        rules=rules,
        seats=seats,
        seated=computers_in(seats, list(computers)),
        created_at=now,
        updated_at=now,
        **options,
    )
    with db.write() as tx:
        matches.add(tx, match)
    return ScoredMatch.of(match, ())


def get(db: Database, match_id: str) -> ScoredMatch:
    with db.read() as tx:
        return found(next(iter(matches.find_scored(tx, [match_id])), None), "match")


def exits(db: Database, caller: Caller, match_id: str) -> Exits:
    """Return what leaving or finishing the match now would do for the caller. Change nothing."""
    match, now = get(db, match_id), clock.now()
    return match.exits(access.seat_to_act(match, caller, now), now)


class OwnSecret(NamedTuple):
    game_id: str | None
    secret: Code | None


def own_secret(db: Database, caller: Caller, match_id: str) -> OwnSecret:
    """Return the code that the caller chose for the match's latest round, or for this duel.

    A random code is withheld, because frontends tell players that nobody knows such a code. A seat
    that has forfeited is refused, because a computer may be setting its codes now.
    """
    match = found(matches.load(db, match_id), "match")
    seat = access.seat_to_act(match, caller, clock.now())
    if match.one_device:
        raise Forbidden("In a match on one device, every player would see the code.")
    game_id = match.latest_game_set_by(seat)
    if not (game := games.load(db, game_id) if game_id else None):
        return OwnSecret(None, None)
    return OwnSecret(game.id, game.secret if game.source is Source.CHOSEN else game.shown_secret)


def seated_in(
    db: Database, caller: Caller, status: MatchStatus | None, span: Span, *, hide_unfilled: bool
) -> list[ScoredMatch]:
    """List the matches in which a seat is linked to the calling player, newest first."""
    player_id = access.player_id_of(caller)
    with db.read() as tx:
        ids = matches.newest_of(tx, player_id, status, span, hide_unfilled=hide_unfilled)
        return matches.find_scored(tx, ids)


class Turns(NamedTuple):
    """The matches that are waiting for one player's move. `id` is the player's id."""

    id: str
    version: int
    matches: list[ScoredMatch]


def turns_of(db: Database, caller: Caller, status: MatchStatus | None, span: Span) -> Turns:
    player_id = access.player_id_of(caller)
    with db.read() as tx:
        ids = matches.newest_of(tx, player_id, status, span, their_turn=True)
        listed = matches.find_scored(tx, ids)
        return Turns(player_id, turn_versions(tx, [player_id])[player_id], listed)


def start_round(db: Database, caller: Caller, match_id: str, secret: Typed | None) -> Game:
    with db.write() as tx:
        match, now = lock(tx, match_id), clock.now()
        match.check_may_set(access.seat_to_act(match, caller, now))
        game = match.next_game(*choose_secret(match.rules, secret), now, caller.client)
        matches.allow_timed_move(match, sets_code=True)
        matches.add_round(tx, match, game)
    matches.meter_computers(match)
    return game


def finish(db: Database, caller: Caller, match_id: str, only_if_fair: bool) -> ScoredMatch:
    def call_off(match: Match, now: datetime) -> Match:
        return match.finish(access.seat_to_act(match, caller, now), now, only_if_fair=only_if_fair)

    return _change(db, match_id, call_off)


def leave(db: Database, caller: Caller, match_id: str) -> ScoredMatch:
    return _change(db, match_id, lambda match, now: match.leave(access.seat_in(match, caller), now))


def lock(tx: Transaction, match_id: str) -> Match:
    return found(matches.find(tx, match_id, lock=True), "match")


def _change(db: Database, match_id: str, change: Callable[[Match, datetime], Match]) -> ScoredMatch:
    """Lock a match, apply `change`, save it, and return the match with its scores.

    If the current turn's deadline has passed, that timeout is applied before `change`, which
    usually makes the late player forfeit.
    """
    with db.write() as tx:
        match, now = lock(tx, match_id), clock.now()
        matches.allow_timed_move(match)
        matches.save(tx, match, change(match.time_out(now), now))
    return get(db, match_id)


class TakenSeat(NamedTuple):
    seat: int
    name: str
    token: str


def sit(
    db: Database, caller: Caller, match_id: str, name: str | None, own_token: str | None
) -> tuple[TakenSeat, bool]:
    """Give the caller a match's next free seat. Return the seat, and whether it is newly taken.

    A retry with the same `own_token` gets the seat that the first request took.
    """
    access.check_not_seated(caller, except_in=match_id)
    with db.write() as tx:
        match = lock(tx, match_id)
        match.check_open_to_all()
        if own_token and (holder := tokens.find(tx, own_token)):
            return _taken_before(match, holder, name, own_token), False
        joined, seat = match.join(name, clock.now())
        matches.save(tx, match, joined)
        token = access.issue_token(tx, Holder(match_id=match_id, seat=seat.number), own_token)
    return TakenSeat(seat.number, seat.name, token), True


def sit_as_me(db: Database, caller: Caller, match_id: str, token: str) -> tuple[TakenSeat, bool]:
    """Give the calling player a seat linked to their account, for which their own token works.

    Return the seat, and False if the player already had it. A player can have one such seat in a
    match.
    """
    player_id = access.player_id_of(caller)
    with db.write() as tx:
        access.hold_player(tx, caller)
        match = lock(tx, match_id)
        match.check_open_to_all()
        if number := access.seat_of(match, caller):
            return TakenSeat(number, match.seat(number).name, token), False
        name = found(players.find(tx, player_id), "player").name
        joined, seat = match.join(name, clock.now(), player_id)
        matches.save(tx, match, joined)
    return TakenSeat(seat.number, seat.name, token), True


def _taken_before(match: Match, holder: Holder, name: str | None, token: str) -> TakenSeat:
    if holder.seat and holder.match_id == match.id:
        first = TakenSeat(holder.seat, match.seat(holder.seat).name, token)
        if name in (None, first.name):
            return first
        why = f"This token already holds seat {first.seat}, as {quote(first.name)}."
        raise InvalidRequest({"token": [why]})
    raise access.token_in_use()
