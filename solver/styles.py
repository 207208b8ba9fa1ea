"""For whom to solve: the fewest moves, or a person's hands."""

import os
from io import BytesIO
from typing import TYPE_CHECKING, TypeAlias

from rubik import InputError

from .errors import check_choice

if TYPE_CHECKING:
    from .hands.model import Hands

STYLES = ("shortest", "human")
FileName: TypeAlias = str | os.PathLike[str] | None
OwnAlgorithms: TypeAlias = tuple[tuple[str, bytes, bool], ...]  # case, turns, and r for Rw


def read_hands(
    style: str, like: FileName | BytesIO = None, left_handed: bool = False
) -> "Hands | None":
    """None for the shortest style. Raises InputError, and OSError if the file cannot be opened."""
    if style == "shortest":
        if like is not None or left_handed:
            raise InputError("like and left-handed are for the human style")
        return None
    check_choice("the style", style, STYLES)
    from .hands.model import Hands

    if like is None:
        return Hands("", bool(left_handed))
    from .hands.own_solves import own_counts

    with like if isinstance(like, BytesIO) else open(os.fspath(like), "rb") as file:
        return Hands(own_counts(file.read()), bool(left_handed))
