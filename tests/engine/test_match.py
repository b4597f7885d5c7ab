"""Random matches, driven through joins, moves, leaves, timeouts and finishes."""

import random
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from server.engine.codes import count_codes, nth_code
from server.engine.game import Source
from server.engine.match import Ending, Match, MatchStatus, Scoring
from server.engine.refusals import Refusal
from server.engine.rules import Rules
from server.engine.scoresheet import ScoredMatch
from server.engine.seats import Level, computers_in

RULES = Rules(2, 3, 4)
CODES = [nth_code(RULES, index) for index in range(count_codes(RULES))]


class Evening:
    """A match with its rounds, and a clock."""

    def __init__(self, chance):
        self.chance, self.now = chance, datetime(2030, 1, 1, tzinfo=UTC)
        seats = chance.randint(2, 4)
        self.game, self.played = None, []
        self.match = Match(
            id="m",
            variant="custom",
            rules=RULES,
            created_at=self.now,
            updated_at=self.now,
            seats=seats,
            seated=computers_in(seats, chance.choices(list(Level), k=chance.randrange(seats))),
            rounds=chance.choice([None, seats, 2 * seats]),
            scoring=chance.choice(list(Scoring)),
            turn_seconds=chance.choice([None, 30]),
        )

    @property
    def people(self):
        return [s.number for s in self.match.seated if not s.computer and not s.forfeited]

    def step(self):
        self.now += timedelta(seconds=self.chance.choice([1] * 30 + [30]))
        self.become(self.match.time_out(self.now))
        [act] = self.chance.choices([self.join, self.move, self.leave, self.finish], [10, 40, 1, 1])
        with suppress(Refusal):
            self.become(act())

    def become(self, match):
        self.match = match
        if match.last_round:
            self.played[match.rounds_started - 1 :] = [match.last_round]

    def join(self):
        return self.match.join(None, self.now)[0]

    def move(self):
        code, turn = self.chance.choice(CODES), self.match.turn
        if self.match.open_round:
            self.game = self.game.guess(code, self.now, turn)
        else:
            self.match.check_may_set(turn)
            self.game = self.match.next_game(code, Source.CHOSEN, self.now)
        return self.match.with_round(self.game)

    def leave(self):
        people = self.people
        return self.match.forfeit(self.chance.choice(people), self.now) if people else self.match

    def finish(self):
        people = self.people
        return self.match.finish(self.chance.choice(people), self.now) if people else self.match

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
        assert winners or match.ending not in (Ending.FORFEIT, Ending.COMPLETED)


def test_one_seat_has_the_turn_until_the_end_every_match_can_end_and_no_forfeited_seat_wins():
    endings, played_on = set(), 0
    for seed in range(400):
        evening = Evening(random.Random(seed))
        for _ in range(60):
            evening.step()
            evening.check()
        played_on += any(seat.forfeited and seat.computer for seat in evening.match.seated)
        endings.add(evening.match.ending)
        for _ in range(evening.match.seats):
            evening.become(evening.leave())
            evening.check()
        assert evening.match.status is MatchStatus.FINISHED
    assert endings == {None, Ending.COMPLETED, Ending.CALLED_OFF, Ending.FORFEIT}
    assert played_on > 20
