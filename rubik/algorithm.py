"""A sequence of turns, and its cancellation."""

from __future__ import annotations

import operator
from collections.abc import Iterable, Iterator
from math import lcm
from typing import Any, Protocol, TypeAlias

from . import moves
from .errors import InputError, NotationError
from .geometry.stickers import SOLVED, play
from .reading.quick_notation import quick_codes

_MOST_TURNS = 10_000_000  # after repeating


class _Solution(Protocol):
    @property
    def rotation(self) -> str: ...
    @property
    def moves(self) -> str: ...


Moves: TypeAlias = "str | Algorithm | _Solution | Iterable[int | str | Algorithm]"


class Algorithm:
    """An immutable sequence of turns, from notation, or from a list of moves or of the ints 0-11.

    `str()` gives plain notation and `len()` the length in the half-turn metric.
    Iterating and indexing go turn by turn, rotations included, and give algorithms of one turn;
    `len(list(algorithm))` counts those.
    Raises NotationError.
    """

    __slots__ = ("_codes",)

    def __init__(self, turns: Moves = "") -> None:
        self._codes = codes_of(turns)

    def inverse(self) -> Algorithm:
        """The turns that undo these."""
        return algorithm_of(moves.invert(self._codes))

    def mirror(self) -> Algorithm:
        """The same for the other hand: `R U R'` becomes `L' U' L`."""
        return algorithm_of(moves.mirror(self._codes))

    def order(self) -> int:
        """How many repeats bring a solved cube back to solved, and into its first hold."""
        effect, cycles = play(SOLVED, self._codes), []
        for start in SOLVED:
            place, steps = effect[start], 1
            while place != start:
                place, steps = effect[place], steps + 1
            cycles.append(steps)
        return lcm(*cycles)

    def length(self, metric: str = "htm") -> int:
        """The count in `htm` (a slice is 2), `qtm` (so is a half turn) or `stm` (a slice is 1)."""
        if not isinstance(metric, str) or metric.lower() not in moves.METRICS:
            raise InputError(f"the metric must be htm, qtm or stm, not {metric!r:.40}")
        return moves.length(self._codes, metric.lower())

    def __iter__(self) -> Iterator[Algorithm]:
        return (algorithm_of(bytes([code])) for code in self._codes)

    def __contains__(self, turns: Moves) -> bool:
        return codes_of(turns) in self._codes

    def __reversed__(self) -> Iterator[Algorithm]:
        return iter(self[::-1])

    def __getitem__(self, at: int | slice) -> Algorithm:
        return algorithm_of(self._codes[at] if isinstance(at, slice) else bytes([self._codes[at]]))

    def __mul__(self, times: int) -> Algorithm:
        """A negative count repeats the inverse."""
        if abs(operator.index(times)) * len(self._codes) > _MOST_TURNS:
            raise NotationError(f"too long: the limit is {_MOST_TURNS:,} turns")
        return algorithm_of((self.inverse() if times < 0 else self)._codes * abs(times))

    __rmul__ = __mul__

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


def codes_within(text: str, most: int) -> bytes:
    """The turn codes of a text with at most so many moves. Raises NotationError."""
    if (codes := quick_codes(text)) is not None and len(codes) <= most:
        return codes
    from .reading.notation import parse  # plain notation never pays for loading the parser

    return b"".join(turn.codes for turn in parse(text, most))


def codes_of(turns: Moves) -> bytes:
    """The turn codes of anything that can stand for moves. Raises NotationError."""
    if isinstance(turns, str):
        return codes_within(turns, moves.MAX_MOVES)
    if isinstance(turns, Algorithm):
        return turns._codes
    if isinstance(turns, Iterable):
        return b"".join(map(_codes_of_item, turns))
    if hasattr(turns, "rotation"):
        return codes_of(f"{turns.rotation} {turns.moves}")
    return _codes_of_item(turns)


def _codes_of_item(move: Any) -> bytes:
    if isinstance(move, str | Algorithm):
        return codes_of(move)
    try:
        if not isinstance(move, bool) and operator.index(move) >= 0:
            return bytes([moves.MOVE_CODES[move]])
    except (TypeError, IndexError):
        pass
    raise NotationError(
        f'{move!r:.40} is not a move; moves are the ints 0-11, or notation such as "R\'"'
    )
