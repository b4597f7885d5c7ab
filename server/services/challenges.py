"""Setting one code for many players, entering it, and reading how they did."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from server import clock
from server.engine.challenge import Challenge, ChallengeEntry
from server.engine.dealing import choose_secret
from server.engine.game import Game
from server.engine.ids import new_id
from server.engine.notation import Typed
from server.engine.refusals import found
from server.engine.rules import Rules
from server.engine.variants import variant_of
from server.services import access
from server.services.access import Caller
from server.store.database import Database
from server.store.queries import challenges, players
from server.store.queries.competitions import LONGEST_COMMIT
from server.store.queries.paging import Span

SHOWN_ENTRIES = 100


@dataclass(frozen=True, kw_only=True, repr=False)
class SeenChallenge(Challenge):
    """A challenge as one caller sees it now."""

    open: bool
    may_enter: bool
    you: ChallengeEntry | None
    entries: Sequence[ChallengeEntry]

    @classmethod
    def of(
        cls,
        challenge: Challenge,
        player_id: str | None,
        now: datetime,
        you: ChallengeEntry | None = None,
        entries: Sequence[ChallengeEntry] = (),
    ) -> "SeenChallenge":
        may_enter = bool(player_id and not you and not challenge.obstacle_for(player_id, now))
        is_open = challenge.is_open(now)
        return cls(**vars(challenge), open=is_open, may_enter=may_enter, you=you, entries=entries)

    @property
    def your_game_id(self) -> str | None:
        return self.you.game_id if self.you else None


def create(
    db: Database, caller: Caller, rules: Rules, secret: Typed | None, label: str | None, hours: int
) -> SeenChallenge:
    maker_id, now = access.player_id_of(caller), clock.now()
    code, source = choose_secret(rules, secret)
    with db.write() as tx:
        access.hold_player(tx, caller)
        challenge = Challenge(
            id=new_id(now),
            variant=variant_of(rules),
            rules=rules,
            secret=code,
            source=source,
            label=label,
            maker_id=maker_id,
            maker=found(players.find(tx, maker_id), "player").name,
            created_at=now,
            closes_at=now + timedelta(hours=hours),
        )
        challenges.add(tx, challenge)
    return SeenChallenge.of(challenge, maker_id, now)


def get(db: Database, caller: Caller, challenge_id: str) -> SeenChallenge:
    """Read a challenge. One that has just closed is read after any win that got in before then."""
    seen = _read(db, caller, challenge_id)
    if seen.open or clock.now() - seen.closes_at > LONGEST_COMMIT:
        return seen
    with db.write() as tx:
        challenges.find(tx, challenge_id, lock=True)
    return _read(db, caller, challenge_id)


def _read(db: Database, caller: Caller, challenge_id: str) -> SeenChallenge:
    with db.read() as tx:
        challenge = found(challenges.find(tx, challenge_id), "challenge")
        entries = challenges.first_entries(tx, challenge_id, SHOWN_ENTRIES)
        own = (
            challenges.entries_by(tx, caller.player_id, [challenge_id]) if caller.player_id else {}
        )
    return SeenChallenge.of(
        challenge, caller.player_id, clock.now(), own.get(challenge_id), entries
    )


def enter(db: Database, caller: Caller, challenge_id: str) -> tuple[Game, bool]:
    """Return the caller's one game in a challenge, and whether it is new."""
    with db.write() as tx:
        access.hold_player(tx, caller)
        challenge = found(challenges.find(tx, challenge_id, lock=True), "challenge")
        player_id = access.player_id_of(caller)
        if tried := challenges.find_try(tx, challenge_id, player_id):
            return tried, False
        game = challenge.enter(player_id, clock.now(), caller.client)
        challenges.add_entry(tx, game)
    return game, True


def made_or_entered(db: Database, caller: Caller, span: Span) -> list[SeenChallenge]:
    player_id = access.player_id_of(caller)
    with db.read() as tx:
        listed = challenges.made_or_entered(tx, player_id, span)
        own = challenges.entries_by(tx, player_id, [each.id for each in listed])
    return [SeenChallenge.of(each, player_id, clock.now(), own.get(each.id)) for each in listed]
