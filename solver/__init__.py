"""Finding and judging solutions."""

from importlib import import_module
from typing import TYPE_CHECKING

from .cross import all_crosses, solve_cross
from .errors import ImpossibleError, KernelMissingError, SearchTimeoutError, SolverError
from .solution import Solution, Step
from .whole.methods import solve

__all__ = [
    "ImpossibleError",
    "KernelMissingError",
    "Part",
    "SearchTimeoutError",
    "Solution",
    "SolverError",
    "Stage",
    "Step",
    "all_crosses",
    "solve",
    "solve_cross",
]

# These are loaded on first use, so that a plain cross does not wait for them.
_LATE = {"Part": ".whole.stages", "Stage": ".whole.stages"}

if TYPE_CHECKING:
    from .whole.stages import Part, Stage
else:

    def __getattr__(name: str) -> object:
        if name not in _LATE:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_LATE[name], __name__), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *_LATE})
