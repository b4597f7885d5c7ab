"""Decides which tests a plain `pytest` or `make test` runs: the everyday tests.

Every test runs, except for these three kinds:

1. Tests against a real server or a browser. These are the tests in `REAL_PROCESSES`, and any test
   that uses one of `SERVER_FIXTURES`. Those with the mark `everyday` or `screen` do run.
2. The PostgreSQL run of a test that also runs on SQLite, unless the test is in `DATABASES_DIFFER`.
3. The slowest checks, which `SLOW` lists.

With `--all`, or with a folder, file or test named on the command line, nothing is left out.
"""

from pathlib import Path

TESTS = Path(__file__).parents[1]

REAL_PROCESSES = ("browser/", "clients/", "manual/", "processes/", "runtime/", "serving/")
SERVER_FIXTURES = {"server", "shared_servers"}
# The store, races and migrations.
DATABASES_DIFFER = ("store/", "processes/", "release/test_upgrade.py", "cli/test_serve.py")
# Each entry is the start of a test's id. These play every code, or build a database many times.
SLOW = (
    "api/test_trials.py::test_knuths_strategy",
    "cli/test_copy.py",
    "cli/test_signals.py",
    "engine/match/test_match.py::test_one_seat_has_the_turn",
    "growth/test_background.py",
    "growth/test_lists.py",
    "growth/test_requests.py",
    "release/test_matches.py",
    "release/test_playing_on.py",
    "solver/test_computers.py",
    "solver/test_planner.py",
    "solver/test_replay_and_review.py",
    "solver/test_row_limit.py",
    "solver/test_rules.py",
    "solver/test_suggestions.py",
    "solver/test_trees.py",
    "store/test_migrations.py::test_a_database_filled_at_any_revision",
    "store/test_urls.py",
)


def runs_everything(config):
    return config.getoption("--all") or config.args_source is config.ArgsSource.ARGS


def is_everyday(item):
    """Tell whether a collected test runs without `--all`."""
    path = item.path.relative_to(TESTS).as_posix()
    if f"{path}::{item.name}".startswith(SLOW):
        return False
    if _repeats_on_postgres(item) and not path.startswith(DATABASES_DIFFER):
        return False
    if path.startswith(REAL_PROCESSES) or SERVER_FIXTURES.intersection(item.fixturenames):
        return any(mark.name in ("everyday", "screen") for mark in item.iter_markers())
    return True


def _repeats_on_postgres(item):
    """A test that chooses its own backend, as with `on_postgres`, is not a repeat."""
    chooses = any("backend" in mark.args[0] for mark in item.iter_markers("parametrize"))
    parameters = item.callspec.params if hasattr(item, "callspec") else {}
    return parameters.get("backend") == "postgresql" and not chooses
