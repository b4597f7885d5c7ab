"""Setting one code for many players, entering it, and reading how they did."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from server import clock
from server.engine.challenge import Challenge, Entry
from server.engine.game import Game
from server.engine.ids import new_id
from server.engine.modes import Mode
from server.engine.notation import Typed
from server.engine.refusals import found
from server.engine.rules import Rules
from server.engine.variants import variant_of
from server.services import access, clients, shares
from server.services.access import Caller
from server.services.games import choose_secret
from server.services.pasts import charge_for_past
from server.store.database import Database
from server.store.queries import challenges, games, players

SHOWN_ENTRIES = 100
ENTRIES_A_REQUEST = 500
"""A list of challenges is charged a request for this many entrants in all."""


@dataclass(frozen=True, kw_only=True, repr=False)
class SeenChallenge(Challenge):
    """A challenge as one caller sees it now."""

    open: bool
    entries: list[Entry]
    you: Entry | None

    @classmethod
    def of(
        cls, challenge: Challenge, entries: Sequence[Entry], caller: Caller, now: datetime
    ) -> "SeenChallenge":
        table = challenge.table(entries)
        you = next((entry for entry in table if entry.player_id == caller.player_id), None)
        return cls(
            **vars(challenge), open=challenge.is_open(now), entries=table[:SHOWN_ENTRIES], you=you
        )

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
    return SeenChallenge.of(challenge, [], caller, now)


def get(db: Database, caller: Caller, challenge_id: str) -> SeenChallenge:
    with db.read() as tx:
        challenge = found(challenges.find(tx, challenge_id), "challenge")
        entries = challenges.entries_of(tx, [challenge_id])
    return SeenChallenge.of(challenge, entries[challenge_id], caller, clock.now())


def enter(db: Database, caller: Caller, challenge_id: str) -> tuple[Game, bool]:
    """Return the caller's one game in a challenge, and whether it is new."""
    with db.write() as tx:
        access.hold_player(tx, caller)
        challenge = found(challenges.find(tx, challenge_id, lock=True), "challenge")
        player_id = access.player_id_of(caller)
        if tried := challenges.find_try(tx, challenge_id, player_id):
            return tried, False
        game = challenge.enter(player_id, clock.now(), clients.current.get())
        games.add(tx, game)
        challenges.count_change(tx, challenge_id, new_entrants=1)
    return game, True


def made_or_entered(
    db: Database, caller: Caller, before: tuple[datetime, str] | None, limit: int
) -> list[SeenChallenge]:
    player_id = access.player_id_of(caller)
    with db.read() as tx:
        charge_for_past(tx, player_id, Mode.CHALLENGE)
        listed = challenges.made_or_entered(tx, player_id, before, limit)
        shares.charge(sum(each.entrants for each in listed) // ENTRIES_A_REQUEST)
        entries = challenges.entries_of(tx, [each.id for each in listed])
    return [SeenChallenge.of(each, entries[each.id], caller, clock.now()) for each in listed]
