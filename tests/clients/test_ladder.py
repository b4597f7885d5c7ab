"""examples/ladder.py, and what the ratings make of its three strategies."""

import itertools
import random
import re
import runpy
import subprocess
import sys
from datetime import timedelta
from functools import partial

import pytest

from server import clock
from server.store.models import matches
from tests.support import duels, stored
from tests.support.marks import on_sqlite
from tests.support.servers import ROOT, at_once, environment, eventually

LADDER = ROOT / "examples/ladder.py"
ROUNDS = 40

pytestmark = on_sqlite


def run_bot(server, count, level):
    command = [sys.executable, "-S", LADDER, server.url, str(count), level]
    done = subprocess.run(command, env=environment(), capture_output=True, text=True, timeout=50)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def test_bots_play_their_duels_and_print_their_ratings_and_one_left_alone_stops(server, db):
    def let_the_odd_seat_lapse():
        eventually(lambda: len(stored.rows(db, "SELECT id FROM matches")) == 4)
        with db.write() as tx:
            odd = matches.update().filter_by(status="waiting")
            tx.execute(
                odd.values(updated_at=clock.now() - timedelta(minutes=1), due_at=clock.now())
            )

    bots = [partial(run_bot, server, 3, "random"), partial(run_bot, server, 6, "best")]
    *printed, _ = at_once([*bots, let_the_odd_seat_lapse])
    form = r"classic: (\d+), with (\d) won, (\d) drawn and (\d) lost\n"
    figures = [tuple(map(int, re.fullmatch(form, each).groups())) for each in printed]
    rows = stored.rows(db, "SELECT * FROM rating_summary ORDER BY player_name DESC")
    assert figures == [(row["rating"], row["won"], row["drawn"], row["lost"]) for row in rows]
    endings = stored.rows(db, "SELECT ending FROM matches ORDER BY created_at")
    assert [row["ending"] for row in endings] == ["completed"] * 3 + ["called_off"]


def remembering(strategy):
    """For a strategy that makes the same guess whenever it has the same clues."""
    known = {}

    def choose(rows):
        clues = tuple((*row["guess"], row["black"], row["white"]) for row in rows)
        if clues not in known:
            known[clues] = strategy(rows)
        return known[clues]

    return choose


@pytest.mark.long
def test_a_ladder_of_three_strengths_ends_with_the_weakest_rated_lowest(server, monkeypatch):
    """The strategies differ by a third of a guess, so luck could upset any short ladder.

    Here both seats get the same code, and the codes and the random guesses are seeded. The draw
    for seats decides nothing, since turns are equal.
    """
    monkeypatch.setattr(sys, "argv", [str(LADDER), server.url])
    monkeypatch.delitem(sys.modules, "trial", raising=False)
    monkeypatch.syspath_prepend(LADDER.parent)
    ladder, chance = runpy.run_path(str(LADDER)), random.Random(0)
    monkeypatch.setattr(random, "choice", random.Random(1).choice)
    tokens = {level: server.sign_up(level, bot=True) for level in ladder["STRATEGIES"]}
    strategies = {
        tokens[level]: each if level == "random" else remembering(each)
        for level, each in ladder["STRATEGIES"].items()
    }
    for pair in list(itertools.combinations(strategies, 2)) * ROUNDS:
        match, by_seat = duels.start(server, pair, chance.choice(ladder["CODES"]))
        rows = {1: [], 2: []}
        while all(its[-1]["status"] == "playing" for its in rows.values() if its):
            for seat, its in rows.items():
                guess = strategies[by_seat[seat]](its)
                its.append(server.play(duels.target(match, seat), guess, token=by_seat[seat]))
    entries = server.get("/v1/ratings/classic?bots=true").expect(200)["entries"]
    assert [each["won"] + each["drawn"] + each["lost"] for each in entries] == [2 * ROUNDS] * 3
    assert (entries[-1]["name"], entries[-1]["rank"]) == ("random", 3), entries
