"""Two small puzzles that teach the operation a turn is made of: the cyclic shift."""

import re
from collections.abc import Sequence
from typing import TypeVar

from ..errors import InputError, point_at, quote
from ..reading.text import clean, describe

T = TypeVar("T")

FLAT_START = "RRWGCWGBB"
# The cells of each move's row or column; a move shifts them toward the first.
_LINES = {"U": (0, 1, 2), "R": (2, 5, 8), "L": (6, 3, 0), "B": (8, 7, 6)}
_AMOUNTS = {"": 1, "2": 2, "'": -1}


def shift(items: Sequence[T], left: int) -> list[T]:
    """`items` moved `left` places toward the front, with wrap-around."""
    at = left % len(items) if items else 0
    return [*items[at:], *items[:at]]


def push(word: str, amount: str, direction: str) -> str:
    """Shift a word by whole letters, as typed: `push("apple", "3", "L")`. Raises InputError."""
    from wcwidth import iter_graphemes

    if not word:
        raise InputError("the word is empty")
    number = clean(amount).strip().replace("−", "-")
    if not re.fullmatch(r"[+-]?[0-9]{1,9}", number) or not -100 <= int(number) < 100:
        raise InputError(f"N must be a whole number from -100 to 99, not {quote(amount)}")
    sign = {"L": 1, "R": -1}.get(direction.upper())
    if sign is None:
        raise InputError(f"the direction must be L or R, not {quote(direction)}")
    return "".join(shift(list(iter_graphemes(word)), sign * int(number)))


def flat_moves(text: str) -> list[str]:
    """The moves of the flat puzzle in a text. Raises InputError."""
    text = clean(text)
    moves = []
    for found in re.finditer(r"([URLBurlb]['2]?)|[^\s,]", text):
        if not found[1]:
            problem = f"{describe(found[0])} is not a move here; use U R L B, with ' or 2"
            raise InputError(problem + point_at(text, *found.span()))
        moves.append(found[1].upper())
    return moves


def flat_turn(grid: str, move: str) -> str:
    """The nine cells, row by row, after one of `flat_moves`."""
    line = _LINES[move[0]]
    moved = dict(zip(line, shift([grid[at] for at in line], _AMOUNTS[move[1:]]), strict=True))
    return "".join(moved.get(at, cell) for at, cell in enumerate(grid))
