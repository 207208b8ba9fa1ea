"""What every file reader yields."""

from typing import NamedTuple

from ..starts import Start

TITLE = "a title"
BAD_SCRAMBLE = "a bad scramble"


class Row(NamedTuple):
    """One cube from a file."""

    line: int
    start: Start


class Skipped(NamedTuple):
    """A row that gave no cube."""

    line: int
    reason: str
    detail: str

    @property
    def is_error(self) -> bool:
        """Whether the row is broken, and not merely of no use here."""
        return self.reason == BAD_SCRAMBLE
