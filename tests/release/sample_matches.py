"""The sample's matches: one for each way to end, and for each state in which one can be left."""

from datetime import timedelta

from server.services import turns
from server.services.admin import pruning
from tests.support import duels, stored
from tests.support.turns import serve_until

HOUR = 3600
DAY = 24 * HOUR
WEEK = 7 * DAY


class SampleMatch:
    """A match, with the tokens of its people in the order of their seats."""

    def __init__(self, api, db, label, **body):
        self.api, self.db, self.label, self.tokens = api, db, label, []
        self.id = api.post("/v1/matches", body).expect(201)["id"]

    def seat(self, *names):
        for name in names:
            token = f"sample-seat-{self.label}-{len(self.tokens) + 1}".ljust(32, "-")
            self._post("seats", {"name": name, "token": token}).expect(201)
            self.tokens.append(token)
        return self

    def seat_as_me(self, *tokens):
        for token in tokens:
            self._post("seats", {"as_me": True}, token).expect(201)
            self.tokens.append(token)
        return self

    def set_code(self, secret=None):
        self.api.new_round(self.id, self._token_to_move(), secret)
        return self

    def miss(self, times=1):
        used = len(self.api.game(self._game_id())["guesses"])
        for guess in stored.wrong_guesses(self._secret(), used + times)[used:]:
            self.guess(guess)
        return self

    def guess(self, guess):
        self.api.play(self._game_id(), guess, token=self._token_to_move())
        return self

    def crack(self):
        return self.guess(self._secret())

    def round(self, guesses):
        """A random code, cracked in so many guesses."""
        return self.set_code().miss(guesses - 1).crack()

    def give_up(self):
        self.api.act(self._game_id(), "reveal", self._token_to_move()).expect(200)
        return self

    def act(self, seat, action):
        self._post(action, None, self.tokens[seat - 1]).expect(200)
        return self

    def take_due_turn(self):
        turns.take_due_turn(self.db, self.id)
        return self

    def let_computers_play(self):
        while (turn := self._turn()) and self.api.match(self.id)["players"][turn - 1]["computer"]:
            self.take_due_turn()
        return self

    def _post(self, action, body, token=None):
        return self.api.post(f"/v1/matches/{self.id}/{action}", body, token)

    def _turn(self):
        return self.api.match(self.id)["turn"]

    def _token_to_move(self):
        return self.tokens[self._turn() - 1]

    def _game_id(self):
        return self.api.match(self.id)["game_ids"][-1]

    def _secret(self):
        return stored.secret_of(self.db, self._game_id())


class SampleDuel(SampleMatch):
    def __init__(self, api, db, label, match_id, tokens=()):
        self.api, self.db, self.label, self.id, self.tokens = api, db, label, match_id, [*tokens]

    def set_codes(self):
        return self.set_code().set_code()

    def _game_id(self):
        return duels.target(self.api.match(self.id), self._turn())


def play_all(api, db, time, player, guest, rival):
    """Time is skipped first, while no match that is to stay unfinished could suffer by it."""

    def new(label, **body):
        return SampleMatch(api, db, label, **body)

    return [
        *_left_alone(new, db, time),
        *_completed(new, player, guest),
        *_cut_short(new),
        *_unfinished(new, player, guest),
        *_with_computers(new),
        *_duels(api, db),
        *_paired(api, db, player, guest, rival),
        *_with_clocks(new, player),
    ]


def _left_alone(new, db, time):
    abandoned = new("abandoned").seat("Зоя", None).round(2).set_code().miss()
    late = new("timed-out", turn_seconds=HOUR).seat("Зоя", None).round(2).round(1)
    late.set_code().miss()
    time.skip(hours=2)
    serve_until(db, time.now())
    pruning.end_idle_matches(db, timedelta(hours=1), dry_run=False)
    return [abandoned, late.take_due_turn()]


def _completed(new, player, guest):
    yield new("tied", rounds=2).seat("Зоя", None).round(5).round(4)
    on_points = new("played-out", rounds=2, scoring="points").seat("Зоя", None)
    yield on_points.set_code("1234").crack().set_code().give_up()
    yield new("as-me-over", rounds=2, scoring="points").seat_as_me(player, guest).round(2).round(3)
    against = new("computer-over", rounds=2, scoring="points", computers=["best"]).seat("Зоя")
    yield against.set_code("6543").let_computers_play().crack()


def _cut_short(new):
    led = new("called-off").seat("Зоя", None).set_code("1234").crack()
    yield led.set_code("5566").guess("1122").act(1, "finish")
    led = new("leader-quit", rounds=2, scoring="points").seat("Зоя", None).round(1)
    yield led.set_code().miss(5).act(1, "finish")
    yield (
        new("clock-stopped", turn_seconds=HOUR).seat("Зоя", None).round(2).round(3).act(2, "finish")
    )
    yield new("left").seat("Зоя", None).round(2).act(2, "leave")
    yield new("left-lobby").seat("Зоя").act(1, "leave")
    three = new("stand-in-over", seats=3, rounds=3, scoring="points").seat("Зоя", None, None)
    three.round(6).round(2).act(3, "leave")
    yield three.let_computers_play().miss(2).crack()


def _unfinished(new, player, guest):
    yield new("waiting").seat("Зоя")
    yield new("setting").seat("Зоя", None).set_code("1234").guess("1122").crack()
    three = new("playing", seats=3, scoring="points").seat("Зоя", None, None)
    yield three.set_code("2114").guess("1122")
    yield new("last-round", rounds=2, hints=False).seat("Зоя", None).round(5).set_code().miss()
    yield new("one-device", one_device=True).seat("Зоя", None).round(2)
    yield new("as-me", rounds=4).seat_as_me(guest, player).round(3).set_code().miss()


def _with_computers(new):
    yield new("computer-waiting", seats=3, computers=["normal"]).seat("Зоя")
    yield new("computer", computers=["easy"]).seat("Зоя").set_code().let_computers_play().miss()
    yield new("computer-due", rounds=2, computers=["best"]).seat("Зоя").set_code()
    three = new("stand-in", seats=3).seat("Зоя", None, None).round(2).act(2, "leave")
    yield three.let_computers_play().miss()


def _duels(api, db):
    def new(label):
        match_id = api.post("/v1/matches", {"format": "duel"}).expect(201)["id"]
        return SampleDuel(api, db, label, match_id).seat("Зоя", None)

    yield new("duel-one-code").set_code()
    yield new("duel-to-answer").set_codes().miss().miss().crack()
    yield new("duel-left").set_codes().miss().act(2, "leave")
    drawn = new("duel-drawn").set_codes().crack().crack()
    yield drawn
    offer = duels.ask(api, drawn.id, "rematch", drawn.tokens[1]).expect(201)
    yield SampleDuel(api, db, "rematch-offered", offer["match_id"], [offer["token"]])


def _paired(api, db, player, guest, rival):
    """Enough rated duels to be on the board, one in play, and a pairing that waits."""

    def pair(label, other):
        match_id, tokens = duels.pair(api, player, other, turn_seconds=DAY)
        return SampleDuel(api, db, label, match_id, [tokens[1], tokens[2]])

    for number, other in enumerate([guest, *[rival] * 5]):
        yield pair(f"rated-{number}", other).set_codes().miss().crack()
    yield pair("paired", rival).set_codes().miss()
    order = {"variant": "super", "turn_seconds": DAY}
    waiting = api.post("/v1/pairings", order, rival).expect(201)
    yield SampleDuel(api, db, "pairing", waiting["id"], [rival])


def _with_clocks(new, player):
    """The sample's last move starts the last of these clocks."""
    yield new("clock-not-begun", turn_seconds=30).seat("Зоя", None)
    yield new("clock", turn_seconds=WEEK).seat_as_me(player).seat(None).round(2).set_code().miss()
