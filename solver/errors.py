"""The ways in which a solver can fail."""

from collections.abc import Sequence

from rubik import InputError
from rubik.errors import quote


class SolverError(Exception):
    """The input is fine, but there is no answer to give."""


class NoSolutionError(SolverError):
    """A search ended without a solution."""


class ImpossibleError(NoSolutionError):
    """No sequence of the allowed turns reaches the goal."""


class SearchTimeoutError(NoSolutionError):
    """The time ran out first."""


class KernelMissingError(SolverError):
    """The work needs the C kernel, which was not built."""

    def __str__(self) -> str:
        return (
            "this needs the C kernel; the Python kernel in use solves only plain crosses. Install "
            "a C compiler and Python's headers, then run "
            "`pip install --force-reinstall --no-cache-dir .` in the project's folder"
        )


def check_method(method: str, methods: Sequence[str]) -> None:
    """Raise InputError unless `method` is one of `methods`."""
    if method not in methods:
        raise InputError(f"{quote(str(method))} is not a method; use {' or '.join(methods)}")
