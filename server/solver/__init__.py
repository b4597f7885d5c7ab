"""The solver: it counts the codes that could still be the secret, and chooses the next guess.

Start with `hints.py`, `replay.py` and `review.py`, which the rest of the server calls. The solver
imports only NumPy and the engine. Its modules share these terms:

- A *clue* (or *row*) is a guess together with its score in blacks and whites.
- A *place* is one slot of a code, and a *colour* is what fills it. Both are numbered from 0.
- A *candidate* is a code that the rules allow and that would have given every score so far.
- A *position* is the set of candidates that are left at some point in a game.
- A guess *splits* the candidates into *parts*: one group for each score that it could get.
- A position's *total* is the number of guesses needed to crack each candidate, added up.
- *Work* is CPU cost, in units of scoring one guess against one code (see `budgets.py`).

`counting` counts the candidates. `choosing` rates a guess by looking one move ahead, `search` looks
ahead to the end of the game, and `trees` holds strategies that were computed in advance.
"""

import os

# Limit NumPy's matrix library (BLAS) to one thread, because the worker processes already use every
# core. BLAS reads these variables only once, when NumPy is first imported.
for _variable in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
    os.environ.setdefault(_variable, "1")
