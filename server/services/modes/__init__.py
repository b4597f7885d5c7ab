"""The rules of each mode: who may play and watch its games, and what a move locks and updates.

Each value of `Mode` has a module of the same name here, with one subclass of `BaseMode`.
"""

from importlib import import_module

from server.engine.modes import Mode
from server.services.modes.base import MODES

for _mode in Mode:
    import_module(f"{__name__}.{_mode}")  # Defining the class adds it to `MODES`.

__all__ = ["MODES"]
