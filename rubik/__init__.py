"""A Rubik's cube as a graph of nodes. The solvers are in `rubik.solver`."""

import os

from .algorithm import Algorithm, simplify
from .cube import Cube
from .errors import InputError, NotationError, StateError
from .moves import Move
from .nodes import Node

__version__ = "1.3.0"
__all__ = [
    "Algorithm",
    "Cube",
    "InputError",
    "Move",
    "Node",
    "NotationError",
    "StateError",
    "simplify",
]

# In a checkout, solver/ and cli/ stand beside this package and not inside it.
if not os.path.isdir(os.path.join(__path__[0], "solver")):
    __path__.append(os.path.dirname(__path__[0]))
