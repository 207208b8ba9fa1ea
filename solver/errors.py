"""The ways in which a solver can fail."""

from collections.abc import Sequence

from rubik import InputError
from rubik.errors import quote


def check_method(method: str, methods: Sequence[str]) -> None:
    """Raise InputError unless `method` is one of `methods`."""
    if method not in methods:
        raise InputError(f"{quote(str(method))} is not a method; use {' or '.join(methods)}")
