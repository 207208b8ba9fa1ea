"""The search kernel in use: the C one where it was built, else its Python twin.

`RUBIK_KERNEL=python` asks for the twin. Both have the interface that twin.py documents.
"""

import os
import sys
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

__all__ = [
    "NAME",
    "Coordinate",
    "Found",
    "Goal",
    "Poll",
    "coordinate",
    "distance",
    "fill",
    "goal",
    "search",
    "spell",
]

# A checkout that shadows an installed copy has no compiled kernel of its own: use that copy's.
if os.path.exists(os.path.join(__path__[0], "..", "..", "setup.cfg")):
    __path__ += [os.path.join(folder, *__name__.split(".")) for folder in sys.path]


def _load() -> tuple[str, ModuleType]:
    if os.environ.get("RUBIK_KERNEL") != "python":
        try:
            return "native", import_module("._native", __name__)
        except ImportError:
            pass
    return "python", import_module(".twin", __name__)


NAME, _kernel = _load()

if TYPE_CHECKING:
    from .twin import Coordinate, Found, Goal, Poll, coordinate, distance, fill, goal, search, spell
else:
    coordinate, goal, fill = _kernel.coordinate, _kernel.goal, _kernel.fill
    distance, search, spell = _kernel.distance, _kernel.search, _kernel.spell
    Coordinate = Found = Goal = Poll = object  # only for annotations
