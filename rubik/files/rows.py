"""What every file reader yields."""

from collections.abc import Callable
from typing import NamedTuple

from ..starts import Start

TITLE = "a title"
GUESS = "a guess"  # no row at all: its detail says how an unclear table was read
BAD_SCRAMBLE = "a bad scramble"
BAD_ROW = "a bad row"
OTHER_PUZZLE = "another puzzle"
MULTI_BLIND = "multi-blind"
ONE_STEP = "practice of one step"
PLACEHOLDER = "a placeholder scramble"
PLUS_TWO, DNF = "+2", "DNF"
SMART, VIRTUAL = "smart", "virtual"  # the kinds of cube that record their moves
LONGEST_TIME = 24 * 3600  # seconds; anything beyond is a misread
Progress = Callable[[int], None] | None


class Record(NamedTuple):
    """What an export says beside a scramble."""

    session: str = ""
    number: int | None = None  # within the session
    seconds: float | None = None  # with a +2 included
    penalty: str = ""
    date: str = ""
    comment: str = ""
    splits: tuple[float, ...] = ()  # the seconds of each phase, in order
    moves: str = ""  # the solve as a smart or virtual cube recorded it, in timed notation
    source: str = ""  # which of the two, where that is known


class Entry(NamedTuple):
    """A row of an export, before its scramble is read."""

    line: int
    scramble: object
    record: Record
    puzzle: str = ""  # what the row itself names
    setting: str = ""  # csTimer's latest scramble type for the session
    place: str = ""  # for a file that has no lines to count
    is_solve: bool = True  # or only a scramble, as a competition lists them


class Row(NamedTuple):
    """One cube from a file. In a JSON export, `line` counts the scrambles."""

    line: int
    start: Start
    record: Record = Record()


class Skipped(NamedTuple):
    """A row that gave no cube."""

    line: int
    reason: str
    detail: str
    session: str = ""
    place: str = ""

    @property
    def where(self) -> str:
        """The row's place, for a message."""
        return self.place or f"line {self.line}"

    @property
    def is_error(self) -> bool:
        """Whether the row is broken, and not merely of no use here."""
        return self.reason in (BAD_SCRAMBLE, BAD_ROW)

    @property
    def is_remark(self) -> bool:
        """Whether this is about the file, and stands for no scramble."""
        return self.reason in (TITLE, GUESS)
