"""An attempt made in training, as it is stored."""

import re
from collections.abc import Callable, Collection
from datetime import datetime
from functools import cache
from typing import Any, NamedTuple

from rubik import Cube
from rubik.geometry.colors import COLORS
from rubik.reading.quick_notation import quick_codes

from ...holds import cross_holds
from ...slots import SLOTS, slot_name

# The kinds of attempt that the coach reads more into. Each drill has its own `kinds`.
LEARN, RECOGNIZE, METRONOME, LOOK_AHEAD = "learn", "recognize", "metronome", "look-ahead"
NO_ROTATION, KEYHOLE, CHOOSE = "no-rotation", "keyhole", "choose"
BLIND_PAIR, ONE_PIECE, NEW_COLOR = "blind-pair", "one-piece", "new-color"
NOTATION, FINGERS, ALONE = BASICS = "notation", "fingers", "alone"  # stored under the cross
COLD, KNOWN, GIVEN = CHECKS = "check-cold", "check-known", "check-given"


class Attempt(NamedTuple):
    """A row of the table, whose columns say more."""

    id: int | None
    time: str
    color: str
    slot: str | None
    level: int
    scramble: str
    solution: str
    length: int | None
    hints: int
    seconds: float
    passed: bool
    source: str
    repeats: int | None
    stage: str = "cross"
    pairs: int = 0
    case_name: str | None = None
    kind: str = ""
    recognition: float | None = None

    @property
    def is_turned(self) -> bool:
        """Whether a case's `seconds` are those of its turning, and not of naming or typing it."""
        return self.recognition != self.seconds


COLUMNS = ", ".join(Attempt._fields)
# With the key that it has on every device, and the loads that brought it.
INSERT = f"INSERT INTO attempts (key, loads, {COLUMNS}) VALUES (?, ?{', ?' * len(Attempt._fields)})"


def _within(most: float, kind: type[float] = int) -> Callable[[Any], bool]:
    return lambda value: isinstance(value, kind) and 0 <= value <= most


_CHECKS: dict[str, Callable[[Any], object]] = {
    "time": lambda time: 1970 < datetime.fromisoformat(time).year < 9999,
    "color": lambda colors: set(str.split(colors, ",")) <= set(COLORS),
    "level": _within(40),
    # The page stores whatever scramble its address holds, however long.
    "scramble": lambda text: (
        all(map(quick_codes, text.split(" "))) if len(text) > 999 else quick_codes(text)
    ),
    "solution": lambda text: isinstance(text, str),
    "length": lambda length: length is None or _within(10_000)(length),
    "hints": _within(100),
    "seconds": _within(10**8, float),
    "passed": (0, 1).__contains__,
    "source": ("new", "missed", "export").__contains__,
    "stage": lambda stage: isinstance(stage, str) and re.fullmatch("[a-z0-9-]+", stage),
    "pairs": _within(2),
    "case_name": lambda name: isinstance(name, str | None),
    "kind": lambda kind: isinstance(kind, str),
    "recognition": lambda seconds: seconds is None or _within(10**8, float)(seconds),
    "repeats": lambda number: isinstance(number, int | None),
}


def bad_column(row: Attempt) -> str | None:
    """SQLite keeps no checksum of a row, and holds any value in any column.

    A drill that this version does not know may have other values, so only its names and time count.
    """
    return _unfit(row, ("stage", "kind", "time") if is_foreign(row) else _CHECKS)


def is_foreign(row: Attempt) -> bool:
    """Whether it is of a later version's drill: by its stage, or by a kind with odd values."""
    return row.stage not in _stages() or bool(row.kind and _unfit(row, _CHECKS))


def _unfit(row: Attempt, columns: Collection[str]) -> str | None:
    for column in columns:
        try:
            if not _CHECKS[column](getattr(row, column)):
                return column
        except (TypeError, ValueError):
            return column
    is_open = "color" not in columns or row.slot is None
    return None if is_open or row.slot in _slots_of(row.color) else "slot"


@cache
def _stages() -> Collection[str]:
    from ...methods.known import drill_stages  # the timer does not wait for them

    return drill_stages()


@cache
def _slots_of(color: str) -> list[str]:
    return [slot_name(slot, cross_holds(Cube(), color)[0].colors) for slot in SLOTS]
