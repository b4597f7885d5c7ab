"""Strategies for `best` that were computed in advance, and are stored as trees in `json/`.

A *tree* is a decision tree that gives the next guess for each sequence of scores. A *line* is one
such sequence. `stored.py` loads the trees, `symmetry.py` adapts a tree to a game that used other
colours or places, and `totals.py` counts the guesses that a tree takes.
"""
