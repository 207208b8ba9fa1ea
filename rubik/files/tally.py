"""What a file had besides its solves."""

from collections import Counter
from collections.abc import Iterable, Iterator

from ..errors import InputError
from .rows import GUESS, Skipped, Solve

_PROBLEMS = 5  # bad rows to quote


class Tally:
    """The count of rows for each reason to skip them, and warnings: guesses and some bad rows."""

    def __init__(self) -> None:
        self.reasons, self.warnings = Counter[str](), list[str]()

    @property
    def skipped(self) -> str:
        """The counts in words; nothing if no row was skipped."""
        return ", ".join(f"{count:,} as {reason}" for reason, count in self.reasons.items())

    def solves(self, rows: Iterable[Solve | Skipped]) -> Iterator[Solve]:
        """The solves among some rows. Raises InputError at the end if there was none."""
        has_solves, unscrambled = False, 0
        for row in rows:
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
                if row.is_error and len(self.warnings) < _PROBLEMS:
                    self.warnings.append(f"{row.where}: {row.detail.splitlines()[0]}")
        if unscrambled:
            self.warnings.append(
                f"rows with a bad scramble keep their time: {unscrambled:,} in all"
            )
        if not has_solves:
            why = "".join(f"; {n:,} skipped as {reason}" for reason, n in self.reasons.items())
            raise InputError("\n  ".join([f"found no 3x3x3 solve{why}", *self.warnings]))
