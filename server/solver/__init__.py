"""Counting the codes that fit a game's clues, and choosing guesses. NumPy and the engine only."""

import os

# Workers already fill the cores, and BLAS reads these once, when NumPy is first imported.
for _variable in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
    os.environ.setdefault(_variable, "1")
