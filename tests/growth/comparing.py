"""Comparing the statements that one action ran on the small database and on the large one."""

import re
from collections import Counter

import pytest

from tests.growth.meter import SPARE_STEPS, cost_of


def growth_in_total(small, large):
    """List what is wrong, if the second list of statements costs more than the first."""
    if not cost_of(large).exceeds(cost_of(small)):
        return []
    steps = Counter()
    for sign, statements in ((-1, small), (1, large)):
        for statement in statements:
            steps[_shape(statement.sql)] += sign * statement.steps
    [(worst, _)] = steps.most_common(1)
    return [f"{cost_of(small)} grew to {cost_of(large)}, most of all in: {worst}"]


def growth_in_batches(small, large):
    """List what is wrong with a job that may run more transactions, but none that is larger.

    Each statement is compared with its like, so that a costly one cannot hide one that grows.
    """
    before, after = _most_steps(small), _most_steps(large)
    faults = [
        f"{before[shape]} steps grew to {steps} in: {shape}"
        for shape, steps in after.items()
        if steps > before.get(shape, max(before.values())) + SPARE_STEPS
    ]
    longest = [max(map(len, transactions)) for transactions in (small, large)]
    if longest[1] > longest[0]:
        faults.append("the longest transaction grew from {} statements to {}".format(*longest))
    return faults


def check_none(faults):
    if faults:
        pytest.fail("\n".join(faults), pytrace=False)


def _most_steps(transactions):
    """Give the most steps that a statement of each shape took."""
    most = Counter()
    for statement in (each for transaction in transactions for each in transaction):
        shape = _shape(statement.sql)
        most[shape] = max(most[shape], statement.steps)
    return most


def _shape(sql):
    """Shorten a statement to its tables and conditions, without the values that it was given."""
    sql = re.sub(r"'[^']*'|\b\d+\b", "?", " ".join(sql.split()))
    return re.sub(r"SELECT (?:(?!SELECT ).){60,}? FROM", "SELECT ... FROM", sql)
