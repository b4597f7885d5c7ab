"""Counts the candidates (the codes that fit all the clues) exactly, without listing every code.

The largest board has ten billion codes, so this package uses a meet-in-the-middle method:

- `halves.py` cuts a code into a left *half* and a right half, and lists every possible half. A
  half's *multiset* is how many pegs of each colour it has, ignoring their order.
- `cells.py` gives each half a *label* from the blacks that it scores, and groups the halves that
  have the same label and multiset into a *cell*.
- `joining.py` finds which left cells and right cells combine into candidates.
- `candidates.py` uses those pairs to count, list and sample the candidates.
"""
