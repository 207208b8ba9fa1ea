"""The kernel in use: the C one where it was built, else its Python twin.

`RUBIK_KERNEL=python` asks for the twin. Both have the interface that twin.py documents.
"""

import os
import sys
from contextlib import suppress
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

__all__ = [
    "NAME",
    "Coordinate",
    "Found",
    "Goal",
    "Poll",
    "answer",
    "coordinate",
    "digest",
    "distance",
    "fill",
    "goal",
    "label",
    "orbit",
    "permute",
    "phrase",
    "play",
    "player",
    "search",
    "spell",
]


def _of_checkout() -> ModuleType | None:
    """The kernel that was compiled from this checkout's sources: here, or in an installed copy."""
    from importlib.machinery import PathFinder
    from importlib.util import module_from_spec
    from zlib import crc32

    checksum = 0
    for name in sorted(name for name in os.listdir(__path__[0]) if name.endswith((".c", ".h"))):
        with open(os.path.join(__path__[0], name), "rb") as file:
            checksum = crc32(file.read(), checksum)
    for folder in (__path__[0], *(os.path.join(one, *__name__.split(".")) for one in sys.path)):
        if (spec := PathFinder.find_spec(f"{__name__}._native", [folder])) and spec.loader:
            with suppress(AttributeError, ImportError):
                if (module := module_from_spec(spec)).checksum() == checksum:
                    spec.loader.exec_module(module)
                    return module
    return None


def _load() -> tuple[str, ModuleType]:
    if os.environ.get("RUBIK_KERNEL") != "python":
        if not os.path.exists(os.path.join(__path__[0], "..", "..", "setup.cfg")):
            with suppress(ImportError):
                return "native", import_module("._native", __name__)
        elif module := _of_checkout():
            return "native", module
    return "python", import_module(".twin", __name__)


NAME, _kernel = _load()

if TYPE_CHECKING:
    from .twin import (
        Coordinate,
        Found,
        Goal,
        Poll,
        answer,
        coordinate,
        digest,
        distance,
        fill,
        goal,
        label,
        orbit,
        permute,
        phrase,
        play,
        player,
        search,
        spell,
    )
else:
    coordinate, goal, fill = _kernel.coordinate, _kernel.goal, _kernel.fill
    distance, search, spell = _kernel.distance, _kernel.search, _kernel.spell
    Found, orbit, phrase = _kernel.Found, _kernel.orbit, _kernel.phrase
    player, play, permute = _kernel.player, _kernel.play, _kernel.permute
    answer, digest, label = _kernel.answer, _kernel.digest, _kernel.label
    Coordinate = Goal = Poll = object  # only for annotations
