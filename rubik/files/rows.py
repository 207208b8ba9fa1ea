"""What every file reader yields."""

from typing import NamedTuple

from ..errors import InputError, quote
from ..plain import plain_codes
from ..starts import Start

TITLE = "a title"
BAD_SCRAMBLE = "a bad scramble"
BAD_ROW = "a bad row"
OTHER_PUZZLE = "another puzzle"
MULTI_BLIND = "multi-blind"
PLUS_TWO, DNF = "+2", "DNF"
LONGEST_TIME = 24 * 3600  # seconds; anything beyond is a misread

# The WCA's names, which Twisty Timer and TNoodle share.
_EVENTS = ("333", "333bf", "333fm", "333oh", "333ft")


class Record(NamedTuple):
    """What an export says beside a scramble."""

    session: str = ""
    number: int | None = None  # within the session
    seconds: float | None = None  # with a +2 included
    penalty: str = ""
    date: str = ""
    comment: str = ""
    names_puzzle: bool = False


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
    place: str = ""  # for a file that has no lines to count

    @property
    def where(self) -> str:
        """The row's place, for a message."""
        return self.place or f"line {self.line}"

    @property
    def is_error(self) -> bool:
        """Whether the row is broken, and not merely of no use here."""
        return self.reason in (BAD_SCRAMBLE, BAD_ROW)


def other_event(event: str) -> str | None:
    """Why an event's rows are skipped; None for the 3x3x3 events that count."""
    if event in _EVENTS:
        return None
    return MULTI_BLIND if event in ("333mbf", "333mbo") else OTHER_PUZZLE


def export_row(line: int, scramble: object, record: Record, place: str = "") -> Row | Skipped:
    """The row for one scramble of an export."""
    try:
        if not isinstance(scramble, str) or not scramble.strip():
            raise InputError("the scramble is missing")
        codes = plain_codes(scramble)
        start = Start.from_codes(codes) if codes else Start.from_scramble(scramble)
        if not start.scramble:
            raise InputError(f"{quote(scramble)} holds no moves")
    except InputError as error:
        return Skipped(line, BAD_SCRAMBLE, str(error), record.session, place)
    return Row(line, start, record)
