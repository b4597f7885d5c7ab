"""The twelve public Python names work, from their modules, with no other name of ours."""

from collections import namedtuple
from contextlib import closing

from server.app import create_app
from server.engine.notation import read_code
from server.engine.rules import Rules
from server.engine.scoring import score
from server.engine.variants import set_up
from server.settings import Settings
from server.solver.hints import hint, solve
from server.solver.replay import replay
from server.solver.review import review
from server.store.database import Database
from server.store.migrate import migrate

Clue = namedtuple("Clue", "guess black white")
RULES = Rules(pegs=2, colors=3, max_guesses=10)
SECRET = (2, 1)
CLUES = [Clue((1, 1), 1, 0), Clue((1, 2), 0, 2), Clue(SECRET, 2, 0)]


def test_a_program_can_migrate_a_database_and_serve_games_from_it(empty_url):
    with closing(Database(empty_url)) as db:
        assert [migrate(db), migrate(db)] == [True, False]
    app = create_app(Settings(database_url=empty_url))
    with closing(app.extensions["codebreaker"].db):
        assert app.test_client().post("/v1/games").status_code == 201


def test_a_program_can_set_up_rules_and_score_typed_codes():
    assert set_up("classic", {"pegs": 2, "colors": 3}) == RULES
    assert score(read_code("2114", set_up()), read_code("red red blue blue", set_up())) == (1, 2)


def test_a_program_can_ask_what_clues_leave():
    assert hint(RULES, CLUES[:1]).remaining == 4
    assert solve(RULES, CLUES[:2]).code == SECRET


def test_a_program_can_replay_and_review_a_game():
    assert replay(RULES, SECRET, "best").guesses[-1].guess == SECRET
    assert [row.remaining for row in review(RULES, CLUES)] == [4, 1, 1]
