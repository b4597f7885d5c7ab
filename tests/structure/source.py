"""Reads the Python files of `server/` as syntax trees."""

import ast
from pathlib import Path

import server

SERVER = Path(server.__file__).parent


def syntax_trees(*folders):
    """Map each file's path within `server/` to its tree, for the given folders or for all files."""
    files = [file for folder in folders or ["."] for file in (SERVER / folder).rglob("*.py")]
    assert files
    return {
        file.relative_to(SERVER).as_posix(): ast.parse(file.read_text(encoding="utf-8"))
        for file in sorted(files)
    }
