"""Random matches, driven through joins, moves, leaves, timeouts, stalls and finishes."""

import random
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta

from server.engine.dealing import count_codes, nth_code
from server.engine.game import Source
from server.engine.match.formats import Format
from server.engine.match.match import Match
from server.engine.match.outages import Heartbeat
from server.engine.match.scoresheet import ScoredMatch
from server.engine.match.seats import Level, computers_in
from server.engine.match.state import Ending, MatchStatus, Scoring
from server.engine.refusals import Refusal
from server.engine.results import Status
from server.engine.rules import Rules

RULES = Rules(2, 3, 4)
CODES = [nth_code(RULES, index) for index in range(count_codes(RULES))]


class Evening:
    """A match with its rounds, and a clock."""

    def __init__(self, chance):
        self.chance, self.now = chance, datetime(2030, 1, 1, tzinfo=UTC)
        self.is_duel = chance.random() < 0.4
        seats = 2 if self.is_duel else chance.randint(2, 4)
        self.games, self.played, self.unfair = {}, [], set()
        one_device = chance.random() < 0.2
        computers = chance.choices(list(Level), k=0 if one_device else chance.randrange(seats))
        self.match = Match(
            id="m",
            variant="custom",
            rules=RULES,
            created_at=self.now,
            updated_at=self.now,
            seats=seats,
            seated=computers_in(seats, computers),
            format=Format.DUEL if self.is_duel else Format.ROUNDS,
            rounds=2 if self.is_duel else chance.choice([None, seats, 2 * seats]),
            scoring=chance.choice(list(Scoring)),
            turn_seconds=None if one_device else chance.choice([None, 30]),
            hints=chance.random() < 0.5,
            one_device=one_device,
        )

    @property
    def people(self):
        return [s.number for s in self.match.seated if not s.computer and not s.forfeited]

    def step(self):
        self.now += timedelta(seconds=self.chance.choice([1] * 30 + [30]))
        self.match = replace(self.match, heartbeat=Heartbeat(self.now))
        self.become(self.match.time_out(self.now))
        acts = [self.join, self.move, self.leave, self.finish, self.stall]
        [act] = self.chance.choices(acts, [10, 40, 1, 1, 1])
        with suppress(Refusal):
            self.become(act())

    def become(self, match):
        self.match = match
        self.played[match.rounds_started - len(match.recent) :] = match.recent

    def join(self):
        return self.match.join(None, self.now)[0]

    def move(self):
        code, turn = self.chance.choice(CODES), self.match.turn
        if self.match.open_round:
            before = replace(self.games[self.match.open_round.game_id], held=False)
            game = self.match.judged(before.guess(code, self.now, turn))
        else:
            self.match.check_may_set(turn)
            game = self.match.next_game(code, Source.CHOSEN, self.now)
        self.games[game.id] = game
        return self.match.with_round(game)

    def leave(self):
        people = self.people
        return self.match.forfeit(self.chance.choice(people), self.now) if people else self.match

    def finish(self):
        people = self.people
        if not people:
            return self.match
        seat = self.chance.choice(people)
        return self.stopped_by(seat, self.match.finish(seat, self.now))

    def stall(self):
        """The seat in turn never moves, until another gives in or an admin prunes."""
        if self.match.turn_ends_at or self.match.computer_to_move:
            return self.match
        self.now += timedelta(hours=1)
        after = self.finish() if self.chance.randrange(2) else self.match.abandon(self.now)
        return self.stopped_by(self.match.turn, after)

    def stopped_by(self, seat, after):
        if not self.match.finished_at and not self.is_fair():
            self.unfair.add(seat)
        return after

    def is_fair(self):
        """The rule, told from the list of rounds."""
        begun = [each for each in self.played if each.guesses_used]
        times_set = Counter(number % self.match.seats for number in range(len(begun)))
        is_even = len({times_set[seat] for seat in range(self.match.seats)}) == 1
        all_ended = all(each.status is not Status.PLAYING for each in begun)
        return not self.played or (self.match.rounds is None and is_even and all_ended)

    def check(self):
        match = self.match
        under_way = match.status in (MatchStatus.SETTING, MatchStatus.PLAYING)
        assert (match.turn in range(1, match.seats + 1)) == under_way
        assert (match.ending is None) == (match.finished_at is None)
        if under_way:
            seat = match.seat(match.turn)
            assert self.people
            assert seat.computer or not seat.forfeited
            is_timed = match.turn_seconds and match.rounds_started and not seat.computer
            assert bool(match.turn_ends_at) == bool(is_timed)
        winners = ScoredMatch.of(match, self.played).winners
        assert not any(match.seat(winner).forfeited for winner in winners)
        assert match.one_device or not self.unfair & set(winners)
        assert not (self.unfair and match.turn_seconds)
        if match.finished_at and (match.one_device or not self.unfair):
            scored = any(each.status in (Status.WON, Status.LOST) for each in self.played)
            assert winners or not scored
        assert winners or match.ending not in (Ending.FORFEIT, Ending.COMPLETED)
        if self.is_duel:
            self.check_duel(winners)

    def check_duel(self, winners):
        if not self.match.finished_at:
            assert all(each.status in (Status.PLAYING, Status.WON) for each in self.played)
        elif self.match.ending is Ending.COMPLETED:
            by_seat_2, by_seat_1 = self.played
            assert by_seat_1.guesses_used == by_seat_2.guesses_used
            cracked = [n for n in (1, 2) if self.played[2 - n].status is Status.WON]
            assert winners == (cracked or [1, 2])


def test_one_seat_has_the_turn_until_the_end_and_no_seat_wins_that_leaves_or_stops_unfairly():
    endings, played_on, unfair_stops = set(), 0, Counter()
    for seed in range(1000):
        evening = Evening(random.Random(seed))
        for _ in range(60):
            evening.step()
            evening.check()
        played_on += any(seat.forfeited and seat.computer for seat in evening.match.seated)
        endings.add(evening.match.ending)
        unfair_stops[evening.match.ending] += bool(evening.unfair)
        for _ in range(evening.match.seats):
            evening.become(evening.leave())
            evening.check()
        assert evening.match.status is MatchStatus.FINISHED
    assert endings == {None, *Ending} - {Ending.NO_SHOW}
    assert min(unfair_stops[Ending.CALLED_OFF], unfair_stops[Ending.ABANDONED]) > 20
    assert played_on > 20
