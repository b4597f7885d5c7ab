"""A class's name is enough to find it, and means the same thing in every file."""

import ast
from collections import defaultdict

from tests.structure.source import syntax_trees


def test_no_two_classes_in_the_server_share_a_name():
    places = defaultdict(list)
    for path, tree in syntax_trees().items():
        for node in ast.walk(tree):
            if isinstance(node, ast.ClassDef):
                places[node.name].append(f"{path}:{node.lineno}")
    assert {name: found for name, found in places.items() if len(found) > 1} == {}
