"""Each of the twelve public Python names has an example in its docstring, and the example works."""

import doctest
import gc
import pkgutil

import pytest

# These are the names under "What stays stable" in docs/architecture.md.
PUBLIC_NAMES = [
    "server.app:create_app",
    "server.settings:Settings",
    "server.store.database:Database",
    "server.store.migrate:migrate",
    "server.engine.rules:Rules",
    "server.engine.variants:set_up",
    "server.engine.scoring:score",
    "server.engine.notation:read_code",
    "server.solver.hints:hint",
    "server.solver.hints:solve",
    "server.solver.replay:replay",
    "server.solver.review:review",
]


@pytest.mark.parametrize("name", PUBLIC_NAMES)
def test_a_public_name_has_an_example_that_works(name, tmp_path, monkeypatch):
    """As with `python -m doctest`, an example can use the names that its module defines."""
    monkeypatch.chdir(tmp_path)  # An example may create a database file.
    [test] = doctest.DocTestFinder(recurse=False, exclude_empty=False).find(
        pkgutil.resolve_name(name), name
    )
    assert any(example.want for example in test.examples), "no example shows a result"

    report = []
    result = doctest.DocTestRunner(verbose=False).run(test, out=report.append)
    gc.collect()  # If the example left a connection open, this test fails, and not a later one.
    assert not result.failed, "".join(report)
