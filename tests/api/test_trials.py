import statistics
from collections import defaultdict

import pytest

from server.services.access import Caller
from server.services.moves import guess_all
from server.store.queries import games
from tests.support import stored


def secrets_of(db, trial):
    query = "SELECT id, secret FROM games WHERE trial_id = :id"
    by_id = {row["id"]: row["secret"] for row in stored.rows(db, query, id=trial["id"])}
    return [by_id[game_id] for game_id in trial["game_ids"]]


def test_knuths_strategy_is_reported_as_5801_guesses_and_5_at_worst(api, db):
    trial = api.new_trial(exhaustive=True, label="knuth")
    positions, moves = {(): trial["game_ids"]}, {}
    while positions:
        for clues in positions:
            asked = [dict(zip(("guess", "black", "white"), clue, strict=True)) for clue in clues]
            solved = api.post("/v1/solve", {"clues": asked, "strategy": "knuth", "limit": 0})
            moves[clues] = tuple(solved.json["suggestion"]["guess"])
        entries = [
            (game_id, clues) for clues, game_ids in positions.items() for game_id in game_ids
        ]
        reply = api.batch(trial["id"], [(game_id, moves[clues]) for game_id, clues in entries])
        positions = defaultdict(list)
        for (game_id, clues), outcome in zip(entries, reply.expect(200)["results"], strict=True):
            if (result := outcome["result"])["status"] == "playing":
                positions[(*clues, (moves[clues], result["black"], result["white"]))].append(
                    game_id
                )
    report = api.get(f"/v1/trials/{trial['id']}").expect(200)
    assert report == report | {
        "won": 1296,
        "total_guesses": 5801,
        "worst": 5,
        "mean": 4.476,
        "par": 5625,
    }
    assert [bar["games"] for bar in report["histogram"]] == [1, 6, 62, 533, 694]
    [summary] = stored.rows(db, "SELECT * FROM trial_summary")
    assert summary == summary | {"label": "knuth", "games": 1296, "total_guesses": 5801, "worst": 5}


def test_a_trial_deals_100_ordinary_games_by_default(api):
    reply = api.post("/v1/trials")
    trial = reply.expect(201)
    assert (trial["games"], trial["playing"], trial["par"], trial["mean"]) == (100, 100, None, None)
    assert api.get(reply.headers["Location"]).json == trial
    game = api.game(trial["game_ids"][0])
    assert game == game | {"mode": "trial", "trial_id": trial["id"], "ranked": False}
    assert game["created_at"] == trial["created_at"]
    assert api.act(game["id"], "restart").refusal == (409, "not_restartable")


@pytest.mark.parametrize("size", [{"games": 30}, {"exhaustive": True, "variant": "easy"}])
def test_a_seed_deals_the_same_secrets_in_the_same_order(api, db, size):
    one, same, other = (secrets_of(db, api.new_trial(seed=seed, **size)) for seed in (1, "1", 2))
    assert one == same != other


def test_the_order_of_game_ids_tells_nothing_of_the_secrets(api, db):
    trials = [api.new_trial(exhaustive=True) for _ in range(2)]
    first, second = (secrets_of(db, trial) for trial in trials)
    assert len(set(first)) == 1296
    rank = {secret: at for at, secret in enumerate(sorted(first))}
    by_id = [secret for _, secret in sorted(zip(trials[0]["game_ids"], first, strict=True))]
    for order in (sorted(first), second, by_id):
        ranks = [[rank[secret] for secret in secrets] for secrets in (first, order)]
        # Six standard deviations for independent orders of 1,296.
        assert abs(statistics.correlation(*ranks)) < 6 / 36


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"games": 5041}, "invalid_request"),
        ({"games": 5, "exhaustive": True}, "invalid_request"),
        ({"label": "a\x1b"}, "invalid_request"),
        ({"variant": "super", "exhaustive": True}, "invalid_rules"),
    ],
)
def test_a_trial_past_its_limits_is_refused(api, body, code):
    assert api.post("/v1/trials", body).refusal == (422, code)


def test_bad_entries_do_not_stop_good_ones_and_get_the_problem_they_would_alone(api, db):
    trial = api.new_trial(games=2, rules={"max_guesses": 2})
    (one, two), (secret, other) = trial["game_ids"], secrets_of(db, trial)
    misses = stored.wrong_guesses(other, 3)
    entries = [
        (one, "12"),
        (one, secret),
        (one, secret),
        (api.new_game(), "1122"),
        ("\x00,", "1122"),
    ]
    results = api.batch(trial["id"], entries + [(two, miss) for miss in misses]).expect(200)[
        "results"
    ]
    assert [
        each["error"]["code"] if each["error"] else each["result"]["status"] for each in results
    ] == [
        "wrong_length",
        "won",
        "duplicate_guess",
        "not_found",
        "not_found",
        "playing",
        "lost",
        "game_over",
    ]
    assert results[0]["error"] == api.guess(one, "12").json
    assert results[5]["result"]["secret"] is None
    report = api.get(f"/v1/trials/{trial['id']}").json
    assert report == report | {"playing": 0, "won": 1, "lost": 1, "total_guesses": 1}
    stored.check_games_agree_with_their_rows(db)


def test_a_batch_stores_what_single_guesses_would(api, db, set_clock):
    set_clock("2030-01-02T03:04:05Z")
    batched, single = (api.new_trial(games=1, seed=1) for _ in range(2))
    guesses = ["1111", *secrets_of(db, single)]
    api.batch(batched["id"], [(batched["game_ids"][0], guess) for guess in guesses]).expect(200)
    api.play(single["game_ids"][0], *guesses)
    for table, own in (("games", ("id", "salt", "trial_id")), ("guesses", ("game_id",))):
        rows = [str(row | dict.fromkeys(own)) for row in stored.everything(db)[table]]
        assert all(rows.count(row) == 2 for row in rows)


def test_a_batch_reads_each_game_as_a_single_guess_would(api, db):
    trial = api.new_trial(games=5, variant="super", seed=1)
    _, won, hinted, refused, resigned = ids = trial["game_ids"]
    stored.win(api, db, won, 2)
    api.act(hinted, "hint").expect(200)
    api.guess(refused, "bad").expect(422)
    api.act(resigned, "reveal").expect(200)
    with db.read() as tx:
        together = games.find_in_trial(tx, trial["id"], [*ids, api.new_game()])
    assert together == {game_id: games.load(db, game_id) for game_id in ids}


def test_a_batch_sent_twice_gives_back_every_score_and_under_its_key_stores_nothing(api, db):
    trial = api.new_trial(games=50)
    body = {"guesses": [{"game_id": game_id, "guess": "1122"} for game_id in trial["game_ids"]]}

    def send(**headers):
        return api.post(f"/v1/trials/{trial['id']}/guesses", body, headers=headers).json["results"]

    key = {"Idempotency-Key": "the-key-of-a-batch"}
    scores = [each["result"] for each in send(**key)]
    before = stored.everything(db)
    assert [each["error"]["previous"] for each in send(**key)] == scores
    assert stored.everything(db) == before
    assert [each["error"]["previous"] for each in send()] == scores
    after, in_play = stored.everything(db), [each["status"] for each in scores].count("playing")
    assert after["guesses"] == before["guesses"]
    assert [row["code"] for row in after["refusals"]] == ["duplicate_guess"] * in_play


def test_a_wrong_token_or_shape_refuses_the_whole_batch(api, db):
    token = api.sign_up("bot", bot=True)
    trial = api.new_trial(token, games=1)
    good = (trial["game_ids"][0], "1122")
    assert api.batch(trial["id"], [good]).status == api.guess(*good).status == 401
    assert api.batch(trial["id"], [good], api.sign_up("rival")).status == 403
    assert api.post(f"/v1/trials/{trial['id']}/guesses", {"guesses": {}}, token).status == 422
    assert api.batch(trial["id"], [good] * 5041, token).refusal == (422, "invalid_request")
    assert stored.everything(db)["guesses"] == []


@pytest.mark.parametrize("bad", [1.5, None, {"pegs": "1122"}, True])
def test_an_entry_that_cannot_be_read_gets_its_error_and_the_rest_are_played(api, bad):
    trial = api.new_trial(games=1, variant="extreme")
    [game_id] = trial["game_ids"]
    entries = [bad, *({"game_id": game_id, "guess": guess} for guess in (bad, "1" * 7))]
    results = api.post(f"/v1/trials/{trial['id']}/guesses", {"guesses": entries}).json["results"]
    assert [each["game_id"] for each in results] == ["", game_id, game_id]
    assert [each["error"]["code"] for each in results[:2]] == ["invalid_request"] * 2
    assert (list(results[1]["error"]["errors"]), results[2]["result"]["number"]) == (["guess"], 1)


def test_the_count_of_queries_does_not_grow_with_the_games(api, statements):
    counts = []
    for size in (2, 5040):
        statements.clear()
        trial = api.new_trial(games=size)
        api.batch(trial["id"], [(game_id, "1122") for game_id in trial["game_ids"]]).expect(200)
        counts.append(len(statements))
    assert 0 < counts[0] == counts[1]


@pytest.mark.parametrize("variant", ["classic", "bulls-and-cows-3"])
def test_a_bot_that_follows_best_totals_exactly_solver_total(api, variant):
    trial = api.new_trial(games=25, seed="sampled", variant=variant)
    path = f"/v1/trials/{trial['id']}"
    for game_id in trial["game_ids"]:
        assert api.get(path).json["solver_total"] is None
        while api.game(game_id)["status"] == "playing":
            api.play(game_id, api.act(game_id, "hint", strategy="best").json["suggestion"]["guess"])
    report = api.get(path).json
    assert (report["won"], report["hinted"], report["solver_total"]) == (
        25,
        25,
        report["total_guesses"],
    )


def test_solver_total_ignores_max_guesses_and_needs_a_stored_tree(api):
    def finished(**order):
        return api.post(f"/v1/trials/{api.new_trial(**order)['id']}/finish").expect(200)

    assert finished(exhaustive=True, rules={"max_guesses": 2})["solver_total"] == 5625
    assert finished(games=2, variant="extreme")["solver_total"] is None


def test_finish_resigns_what_is_in_play_and_games_shows_no_secret_before(api, db):
    token = api.sign_up("stuck bot")
    trial = api.new_trial(token, games=3)
    path, (won, hinted, untouched) = f"/v1/trials/{trial['id']}", trial["game_ids"]
    stored.win(api, db, won, 2, token)
    api.act(hinted, "hint", token)
    assert [tuple(game.values())[:5] for game in api.get(f"{path}/games").expect(200)["games"]] == [
        (won, "won", 2, False, api.game(won)["secret"]),
        (hinted, "playing", 0, True, None),
        (untouched, "playing", 0, False, None),
    ]
    assert [api.post(f"{path}/finish", token=each).status for each in (None, api.new_guest())] == [
        401,
        403,
    ]
    report = api.post(f"{path}/finish", token=token).expect(200)
    assert [report[name] for name in ("playing", "won", "resigned", "hinted")] == [0, 1, 2, 1]
    assert api.post(f"{path}/finish", token=token).expect(200) == report
    assert all(game["secret"] for game in api.get(f"{path}/games").json["games"])


def test_a_trial_without_hints_gives_none(api):
    trial = api.new_trial(games=1, hints=False)
    assert (trial["hints"], api.act(trial["game_ids"][0], "hint").refusal) == (
        False,
        (409, "hints_disabled"),
    )


def test_a_player_lists_their_trials_newest_first_without_game_ids(api):
    token = api.new_guest()
    made = [api.new_trial(owner, games=2) for owner in (token, None, token, token)]
    first = api.get("/v1/players/me/trials?limit=2", token).expect(200)
    rest = api.get(f"/v1/players/me/trials?cursor={first['next_cursor']}", token).json
    for trial in made:
        del trial["game_ids"], trial["instructions"]
    assert first["trials"] + rest["trials"] == [made[3], made[2], made[0]]


@pytest.mark.parametrize("overtaken", [1, 100, 101])
@pytest.mark.parametrize("first", ["1111111", "bad"])
def test_a_batch_that_another_overtakes_is_judged_on_the_games_as_that_left_them(
    api, db, monkeypatch, first, overtaken
):
    trial = api.new_trial(games=102, variant="extreme")
    ids, write = trial["game_ids"], db.write

    def write_after_another_batch():
        monkeypatch.setattr(db, "write", write)
        guess_all(db, Caller(), trial["id"], [(game_id, first) for game_id in ids[:overtaken]])
        return write()

    monkeypatch.setattr(db, "write", write_after_another_batch)
    entries = [(game_id, guess) for game_id in ids for guess in ("1111111", "2222222", "x")]
    results = api.batch(trial["id"], entries).expect(200)["results"]
    repeats = overtaken if first == "1111111" else 0
    assert [bool(each["error"]) for each in results[::3]] == [at < repeats for at in range(102)]
    assert {each["result"]["number"] for each in results[1::3]} == {2}
    assert api.get(f"/v1/trials/{trial['id']}").json["refusals"] == 102 + overtaken
    stored.check_games_agree_with_their_rows(db)
