"""For whom to solve: the fewest moves, or a person's hands."""

import os
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, TypeAlias

from rubik import InputError

from ..errors import check_choice

if TYPE_CHECKING:
    from .model import Hands

STYLES = ("shortest", "human")
FileName: TypeAlias = str | os.PathLike[str] | None


def read_hands(
    style: str,
    like: FileName | bytes = None,
    left_handed: bool = False,
    report: Callable[[Sequence[str]], None] | None = None,
) -> "Hands | None":
    """None for the shortest style. `like` is a file or its bytes; `report` hears of its bad lines.

    Raises InputError, and OSError if the file cannot be opened.
    """
    if style == "shortest":
        if like is not None or left_handed:
            raise InputError("like and left-handed are for the human style")
        return None
    check_choice("the style", style, STYLES)
    from .model import Hands

    if like is None:
        return Hands("", bool(left_handed))
    from .reconstructions import own_counts, read_counts_of

    own = own_counts(like) if isinstance(like, bytes) else read_counts_of(like)
    if report:
        report(own.refused)
    return Hands(own.counts, bool(left_handed))
