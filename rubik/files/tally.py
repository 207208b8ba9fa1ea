"""What a file had besides its solves."""

from collections import Counter
from collections.abc import Iterable, Iterator

from ..errors import InputError, printable
from .by_event import of_event
from .events import ANY, USUAL, event_of
from .rows import GUESS, Skipped, Solve

_PROBLEMS, _EVENTS = 5, 20  # bad rows to quote, and events to name


class Tally:
    """The count of rows for each reason to skip them, and warnings: guesses and some bad rows."""

    def __init__(self) -> None:
        self.reasons, self.warnings = Counter[str](), list[str]()

    @property
    def skipped(self) -> str:
        """The counts in words; nothing if no row was skipped."""
        return ", ".join(f"{count:,} as {reason}" for reason, count in self.reasons.items())

    def solves(self, rows: Iterable[Solve | Skipped], event: str | None) -> Iterator[Solve]:
        """The solves of an event, or with None of the 3x3x3. Raises InputError if there is none."""
        has_solves, unscrambled, others = False, 0, dict[str, None]()
        for row in of_event(rows, event):
            if isinstance(row, Solve):
                has_solves = True
                yield row
            elif row.reason == GUESS:
                self.warnings.append(row.detail)
            elif not row.is_remark:
                if row.solve:
                    unscrambled += 1
                else:
                    self.reasons[row.reason] += 1
                    others |= dict.fromkeys(row.events)
                if row.is_error and len(self.warnings) < _PROBLEMS:
                    self.warnings.append(f"{row.where}: {row.detail.splitlines()[0]}")
        if unscrambled:
            self.warnings.append(
                f"rows with a bad scramble keep their time: {unscrambled:,} in all"
            )
        if not has_solves:
            why = "".join(f"; {n:,} skipped as {reason}" for reason, n in self.reasons.items())
            which = "" if event == ANY else f"{printable(event_of(event or USUAL).title)} "
            known = printable(", ".join(list(others)[:_EVENTS]))
            why += f"; its events are {known}" if others else ""
            raise InputError("\n  ".join([f"found no {which}solve{why}", *self.warnings]))
