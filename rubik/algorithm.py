"""A sequence of turns, and its cancellation."""

from __future__ import annotations

import operator
from collections.abc import Iterable
from typing import TypeAlias

from . import moves
from .errors import NotationError
from .reading.quick_notation import quick_codes

Moves: TypeAlias = "str | Algorithm | Iterable[int | str]"


class Algorithm:
    """An immutable sequence of turns, from notation, or from a list of moves or of the ints 0-11.

    `str()` gives plain notation and `len()` the length in the half-turn metric.
    Raises NotationError.
    """

    __slots__ = ("_codes",)

    def __init__(self, turns: Moves = "") -> None:
        self._codes = codes_of(turns)

    def inverse(self) -> Algorithm:
        """The turns that undo these."""
        return algorithm_of(moves.invert(self._codes))

    def __add__(self, other: Moves) -> Algorithm:
        return algorithm_of(self._codes + codes_of(other))

    def __len__(self) -> int:
        return moves.length(self._codes)

    def __bool__(self) -> bool:
        return bool(self._codes)

    def __eq__(self, other: object) -> bool:
        return self._codes == other._codes if isinstance(other, Algorithm) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._codes)

    def __str__(self) -> str:
        return moves.spell(self._codes)

    def __repr__(self) -> str:
        return f'Algorithm("{self}")'


def simplify(turns: Moves) -> Algorithm:
    """Cancel moves: `R R` is `R2`, `R R'` is nothing, and `R L R'` is `L`.

    Takes notation or the ints 0-11. Raises NotationError.
    """
    return algorithm_of(moves.cancel(codes_of(turns)))


def algorithm_of(codes: bytes) -> Algorithm:
    """The algorithm with these turn codes."""
    algorithm = Algorithm.__new__(Algorithm)
    algorithm._codes = codes
    return algorithm


def codes_of(turns: Moves) -> bytes:
    """The turn codes of anything that can stand for moves. Raises NotationError."""
    if isinstance(turns, str):
        if (codes := quick_codes(turns)) is not None:
            return codes
        from .reading.notation import parse  # plain notation never pays for loading the parser

        return b"".join(turn.codes for turn in parse(turns))
    if isinstance(turns, Algorithm):
        return turns._codes
    if not isinstance(turns, Iterable):
        turns = [turns]
    return b"".join(map(_codes_of_item, turns))


def _codes_of_item(move: int | str) -> bytes:
    if isinstance(move, str):
        return codes_of(move)
    try:
        if not isinstance(move, bool) and operator.index(move) >= 0:
            return bytes([moves.MOVE_CODES[move]])
    except (TypeError, IndexError):
        pass
    raise NotationError(
        f'{move!r:.40} is not a move; moves are the ints 0-11, or notation such as "R\'"'
    )
