"""The names that a release's tests, benchmarks and tools took from `server` still serve them."""

import pytest

from tests.release import names


def can_be_imported(name):
    try:
        names.load(name)
    except ImportError:
        return False
    return True


def test_every_name_can_still_be_imported(release):
    assert [name for name in release.read("names") if not can_be_imported(name)] == []


def test_functions_and_classes_accept_the_parameters_that_they_had(release):
    called = {name: old for name, old in release.read("names").items() if old}
    today = {name: names.parameters_of(names.load(name)) for name in called}
    changed = [name for name in called if not names.still_accepts(called[name], today[name])]
    assert changed == []


@pytest.mark.parametrize(
    ("new", "fits"),
    [
        (lambda a, b=1, d=2, *, c=1, e=3: None, True),
        (lambda a=0, b=1, c=1: None, True),
        (lambda a, *, c=1: None, False),
        (lambda a, b=1: None, False),
        (lambda a, d=2, b=1, *, c=1: None, False),
        (lambda a, b, *, c=1: None, False),
        (lambda a, b=1, *, c=1, d: None, False),
        (lambda a, /, b=1, *, c=1: None, False),
    ],
)
def test_parameters_fit_only_if_every_old_call_works(new, fits):
    old = names.parameters_of(lambda a, b=1, *, c=1: None)
    assert names.still_accepts(old, names.parameters_of(new)) is fits
