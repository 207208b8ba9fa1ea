"""What every file reader yields."""

from collections.abc import Callable
from typing import NamedTuple

from ..cube import Cube
from ..errors import InputError, NotationError
from ..starts import Start
from .events import ON_THE_CUBE, USUAL, event_of

TITLE = "a title"
GUESS = "a guess"  # no row at all: its detail says how an unclear table was read
BAD_SCRAMBLE = "a bad scramble"
BAD_ROW = "a bad row"
NO_SCRAMBLE = "a time with no scramble"
NO_TIME = "a scramble with no time"
OTHER_PUZZLE = "another puzzle"
OTHER_EVENT = "another event"
MULTI_BLIND = "multi-blind"
ONE_STEP = "practice of one step"
PLACEHOLDER = "a placeholder scramble"
PLUS_TWO, DNF = "+2", "DNF"
# A shuffle is a virtual solve that does not count with the others: of a few turns, or pasted whole.
SOURCES = TIMER, TYPED, SMART, VIRTUAL, SHUFFLE = "timer", "typed", "smart", "virtual", "shuffle"
PLAYED = VIRTUAL, SHUFFLE  # on the screen
LONGEST_TIME = 24 * 3600  # seconds; anything beyond is a misread
Progress = Callable[[int], None] | None


class Solve(NamedTuple):
    """One solve, whether a timer's export has it or the history."""

    session: str = ""
    number: int | None = None
    """Within the session."""
    date: str = ""
    """In ISO form, where it could be read."""
    scramble: str = ""
    """Empty if the timer kept none, or it cannot be read."""
    seconds: float | None = None
    """With the penalty included. A DNF may have a time too."""
    penalty: int = 0
    """The seconds that were added."""
    dnf: bool = False
    comment: str = ""
    splits: tuple[float, ...] = ()
    """The seconds of each phase, in order."""
    moves: str = ""
    """As a smart or virtual cube recorded them, in timed notation."""
    source: str = ""
    """What timed it, where that is known: `timer`, `typed`, `smart`, `virtual` or `shuffle`."""
    event: str = USUAL
    """The WCA's id for it, or the name that its timer gave a puzzle that the WCA lacks."""

    @property
    def cube(self) -> Cube:
        """The scrambled cube. A list may give its stickers in place of a scramble."""
        if self.event not in ON_THE_CUBE:
            raise InputError(f"this solve is not of one 3x3x3: it is {event_of(self.event).title}")
        try:
            return Start.from_scramble(self.scramble).cube
        except NotationError:
            return Cube.from_state(self.scramble)

    @property
    def mark(self) -> str:
        """`DNF`, `+2`, `+4` or nothing."""
        return DNF if self.dnf else f"+{self.penalty}" if self.penalty else ""

    @property
    def millis(self) -> int | None:
        """The time without the penalty."""
        return round((self.seconds - self.penalty) * 1000) if self.seconds else None

    @property
    def has_result(self) -> bool:
        """Whether it has a time or is a DNF, and so counts in an average."""
        return bool(self.seconds or self.dnf)

    def marked(self, mark: str) -> "Solve":
        """With the +2 or more that its time includes, or as a DNF."""
        return self._replace(penalty=added_by(mark), dnf=mark == DNF) if mark else self


def added_by(mark: str) -> int:
    """The seconds that a mark such as `+2` adds to a time."""
    return int(mark) if mark.startswith("+") else 0


class Entry(NamedTuple):
    """A row of an export, before its scramble is read."""

    line: int
    scramble: object
    solve: Solve = Solve()
    puzzle: str = ""  # what the row itself names
    setting: str = ""  # csTimer's latest scramble type for the session
    place: str = ""  # for a file that has no lines to count
    is_solve: bool = True  # or only a scramble, as a competition lists them
    event: str = ""  # where the file states it beyond doubt


class Row(NamedTuple):
    """One cube from a file. In a JSON export, `line` counts the scrambles."""

    line: int
    start: Start
    solve: Solve = Solve()


class Skipped(NamedTuple):
    """A row that gave no cube. It has its `solve` if that counts all the same."""

    line: int
    reason: str
    detail: str
    session: str = ""
    place: str = ""
    solve: Solve | None = None
    is_named: bool = False  # whether the row itself names its puzzle
    other: Solve | None = None  # as a solve of another puzzle
    events: tuple[str, ...] = ()  # that this can be of, the likeliest first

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
