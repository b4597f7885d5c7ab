"""Decides which tests a plain `pytest` or `make test` runs: the everyday tests.

Every test runs, except for these two kinds:

1. Tests against a real server or a browser. These are the tests in `REAL_PROCESSES`, and any test
   that uses one of `SERVER_FIXTURES`. Those with the mark `everyday` or `screen` do run.
2. The PostgreSQL run of a test that also runs on SQLite, unless the test is in `DATABASES_DIFFER`.

With `--all`, or with a folder, file or test named on the command line, nothing is left out.
"""

from pathlib import Path

TESTS = Path(__file__).parents[1]

REAL_PROCESSES = ("browser/", "clients/", "manual/", "processes/", "runtime/", "serving/")
SERVER_FIXTURES = {"server", "shared_servers"}
# The store, races and migrations.
DATABASES_DIFFER = ("store/", "processes/", "release/test_upgrade.py", "cli/test_serve.py")


def runs_everything(config):
    return config.getoption("--all") or config.args_source is config.ArgsSource.ARGS


def is_everyday(item):
    """Tell whether a collected test runs without `--all`."""
    path = item.path.relative_to(TESTS).as_posix()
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
