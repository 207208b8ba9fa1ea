"""Finding and judging solutions."""

from importlib import import_module
from typing import TYPE_CHECKING

from .cross.solving import all_crosses, solve_cross, solve_crosses
from .engine.goal import Goal
from .errors import ImpossibleError, KernelMissingError, SearchTimeoutError, SolverError
from .methods.solve import solve
from .solution import Part, Solution, Stage, Step

__all__ = [
    "Analysis",
    "Case",
    "Goal",
    "ImpossibleError",
    "KernelMissingError",
    "Next",
    "Part",
    "Review",
    "SearchTimeoutError",
    "Solution",
    "SolverError",
    "Stage",
    "Step",
    "all_crosses",
    "analyze",
    "find",
    "find_all",
    "last_layer_case",
    "list_cases",
    "next_moves",
    "random_scramble",
    "read_solves",
    "review",
    "solve",
    "solve_cross",
    "solve_crosses",
    "standard_algorithms",
]

# These are loaded on first use, so that a plain cross does not wait for them.
_LATE = {
    **dict.fromkeys(("find", "find_all"), ".finder"),
    **dict.fromkeys(("Case", "list_cases"), ".reports.cases"),
    "random_scramble": ".scrambles",
    "read_solves": ".coach.history.solves",
    **dict.fromkeys(("Next", "next_moves"), ".what_next"),
    **dict.fromkeys(("last_layer_case", "standard_algorithms"), ".cases.last_layer"),
    **dict.fromkeys(("Review", "review"), ".reports.reviews"),
    **dict.fromkeys(("Analysis", "analyze"), ".reports.analyses"),
}

if TYPE_CHECKING:
    from .cases.last_layer import last_layer_case, standard_algorithms
    from .coach.history.solves import read_solves
    from .finder import find, find_all
    from .reports.analyses import Analysis, analyze
    from .reports.cases import Case, list_cases
    from .reports.reviews import Review, review
    from .scrambles import random_scramble
    from .what_next import Next, next_moves
else:

    def __getattr__(name: str) -> object:
        if name not in _LATE:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_LATE[name], __name__), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *_LATE})
