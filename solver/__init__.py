"""Finding and judging solutions."""

from importlib import import_module
from typing import TYPE_CHECKING

from .cross import all_crosses, solve_cross
from .errors import ImpossibleError, KernelMissingError, SearchTimeoutError, SolverError
from .solution import Solution, Step
from .whole.methods import solve

__all__ = [
    "Analysis",
    "ImpossibleError",
    "KernelMissingError",
    "Part",
    "Review",
    "SearchTimeoutError",
    "Solution",
    "SolverError",
    "Stage",
    "Step",
    "all_crosses",
    "analyze",
    "review",
    "solve",
    "solve_cross",
]

# These are loaded on first use, so that a plain cross does not wait for them.
_LATE = {
    **dict.fromkeys(("Part", "Stage"), ".whole.stages"),
    **dict.fromkeys(("Review", "review"), ".coach.reviews"),
    **dict.fromkeys(("Analysis", "analyze"), ".coach.analysis"),
}

if TYPE_CHECKING:
    from .coach.analysis import Analysis, analyze
    from .coach.reviews import Review, review
    from .whole.stages import Part, Stage
else:

    def __getattr__(name: str) -> object:
        if name not in _LATE:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_LATE[name], __name__), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *_LATE})
