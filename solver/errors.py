"""The ways in which a solver can fail."""

from collections.abc import Iterable, Sequence

from rubik import Cube, InputError
from rubik.errors import AdvisedError, quote

MORE_TIME = "; allow a longer timeout"


class SolverError(AdvisedError):
    """The input is fine, but there is no answer to give."""


class NoSolutionError(SolverError):
    """A search ended without a solution."""


class ImpossibleError(NoSolutionError):
    """No sequence of the allowed turns reaches the goal."""


class SearchTimeoutError(NoSolutionError):
    """The time ran out first."""


class KernelMissingError(SolverError):
    """The work needs the C kernel, which was not built."""

    def __init__(self, *_: object) -> None:
        super().__init__(
            "this needs the C kernel; the Python kernel in use solves only plain crosses",
            advice=". Install a C compiler and Python's headers, then run "
            "`pip install --force-reinstall --no-cache-dir .` in the project's folder",
        )


def check_choice(name: str, choice: str, choices: Sequence[str]) -> None:
    """Raise InputError unless an argument is one of its choices."""
    if choice not in choices:
        allowed = f"{', '.join(choices[:-1])} or {choices[-1]}"
        raise InputError(f"{name} must be {allowed}, not {quote(str(choice))}")


def check_cube(cube: Cube) -> Cube:
    """Raises TypeError."""
    if not isinstance(cube, Cube):
        raise TypeError(f"expected a Cube, not {cube!r:.40}; make one with Cube.from_scramble")
    return cube


def whole_number(name: str, value: float, least: int, most: int | None = None) -> int:
    """An argument as an int; 1.0 passes for 1. Raises InputError."""
    try:
        if value == int(value) and least <= value <= (value if most is None else most):
            return int(value)
    except (ArithmeticError, TypeError, ValueError):
        pass
    allowed = f"of {least} or more" if most is None else f"from {least} to {most}"
    raise InputError(f"{name} must be a whole number {allowed}, not {value!r:.40}")


def listed(name: str, value: str | Iterable[str]) -> str:
    """An argument that is a comma list, or a sequence of its items. Raises InputError."""
    try:
        return value if isinstance(value, str) else ",".join(value)
    except TypeError:
        raise InputError(f"{name} must be text, not {value!r:.40}") from None
