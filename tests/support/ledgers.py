"""A contest's standings, worked out from its guesses without any of the server's code."""

from collections import Counter
from functools import cache
from itertools import product
from math import log, sqrt
from statistics import mean, stdev

import pytest

from tests.support import stored

CLASSIC_CODES = list(product(range(1, 7), repeat=4))


@cache
def _score(code, guess):
    black = sum(one == other for one, other in zip(code, guess, strict=True))
    return black, sum(min(code.count(peg), guess.count(peg)) for peg in set(guess)) - black


def _to_go(score, size, rows_left):
    return 0 if score == (4, 0) else min(1 + 0.75 * log(size) ** 0.8, rows_left + 1)


def luck_of(game):
    """Return the luck of a game on the classic board, given the API's response for the game."""
    candidates, luck = CLASSIC_CODES, 0
    for row in game["guesses"]:
        guess, came = tuple(row["guess"]), (row["black"], row["white"])
        rows_left = game["rules"]["max_guesses"] - row["number"]
        parts = Counter(_score(code, guess) for code in candidates)
        average = sum(size * _to_go(score, size, rows_left) for score, size in parts.items())
        luck += average / len(candidates) - _to_go(came, parts[came], rows_left)
        candidates = [code for code in candidates if _score(code, guess) == came]
    return luck


def check_trial(api, db, trial_id, late=()):
    """Check a trial's luck in the API and the views, and return the figures that it should have.

    `late` has the ids of the games that ended after their contest had closed.
    """
    listed = api.get(f"/v1/trials/{trial_id}/games").expect(200)["games"]
    query = "SELECT id, luck FROM game_summary WHERE trial_id = :id"
    in_view = {row["id"]: row["luck"] for row in stored.rows(db, query, id=trial_id)}
    counted, adjusted, playing = [], [], 0
    for line in listed:
        game = api.game(line["game_id"])
        has_counted = game["status"] != "playing" and game["id"] not in late
        luck = luck_of(game) if has_counted else None
        assert line["luck"] == pytest.approx(luck, abs=0.51e-4)
        assert in_view[game["id"]] == pytest.approx(luck, abs=1e-8)
        is_won = game["status"] == "won"
        counted.append(len(game["guesses"]) if is_won else game["rules"]["max_guesses"] + 1)
        adjusted.append(counted[-1] + (luck or 0))
        playing += not has_counted
    error = stdev(adjusted) / sqrt(len(adjusted)) if len(adjusted) > 1 else None
    figures = {"score": mean(counted), "adjusted_score": mean(adjusted), "adjusted_error": error}
    trial = api.get(f"/v1/trials/{trial_id}").expect(200)
    [summary] = stored.rows(db, "SELECT * FROM trial_summary WHERE id = :id", id=trial_id)
    assert {name: trial[name] for name in figures} == pytest.approx(figures, abs=0.51e-4)
    assert _adjusted(summary) == _adjusted(trial)
    return trial | {"playing": playing}


def check_contest(api, db, contest_id, maker, late=()):
    """Check a contest's standings in the API and the views, and return them."""
    contest = api.get(f"/v1/contests/{contest_id}", maker).expect(200)
    entries, rank_by = contest["entries"], contest["rank_by"]
    query = "SELECT * FROM contest_standings WHERE contest_id = :id ORDER BY rank, trial_id"
    figures = [entry[rank_by] for entry in entries]
    assert figures == sorted(figures)
    assert len(entries) == contest["entrants"] > 0
    for entry, row in zip(entries, stored.rows(db, query, id=contest_id), strict=True):
        trial = check_trial(api, db, entry["trial_id"], late)
        assert _adjusted(entry) == _adjusted(row) == _adjusted(trial)
        assert (entry["score"], entry["playing"]) == (trial["score"], trial["playing"])
        assert entry["rank"] == row["rank"] == 1 + figures.index(entry[rank_by])
        assert row["rank_by"] == rank_by
    return entries


def _adjusted(line):
    return line["adjusted_score"], line["adjusted_error"]
