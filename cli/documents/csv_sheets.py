"""CSV for spreadsheets."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from rubik.files.rows import PLUS_TWO
from rubik.geometry.colors import COLORS
from rubik.solver.coach.analysis.packed_solves import Solves
from rubik.solver.coach.history.database import Attempt

_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r]")
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}"
_NUMBER = re.compile(
    rf"(?=.*\d)(?:[\d\s.,:/e%+()$€£-]|{_MONTH}|[ap]m)+|true|false", re.IGNORECASE | re.DOTALL
)


def _text(cell: str) -> str:
    """A leading apostrophe keeps a spreadsheet from running text as a formula."""
    return "'" + cell if _FORMULA.match(cell) else cell


def _words(cell: str) -> str:
    """Nor should 1/2 or Jan 5 become a date."""
    return "'" + cell if len(cell) < 40 and _NUMBER.fullmatch(cell) else cell


def _sheet(header: Sequence[str], rows: Iterable[Sequence[object]]) -> Iterator[str]:
    """The lines, one at a time."""
    line = io.StringIO()
    writer = csv.writer(line)
    for row in chain([header], rows):
        writer.writerow([_text(one) if isinstance(one, str) else one for one in row])
        yield line.getvalue()
        line.seek(0)
        line.truncate()


def solves_sheet(solves: Solves) -> Iterator[str]:
    """A row for each solve, with its optimal cross lengths."""
    header = ("session", "number", "date", "time", "penalty", "scramble", *COLORS, "any", "comment")
    rows = (
        (
            *(_words(record.session), record.number, record.date, record.seconds),
            *(record.penalty.replace(PLUS_TWO, "plus 2"), scramble),
            *(*lengths, min(lengths), _words(record.comment)),
        )
        for record, scramble, lengths, _ in solves
    )
    return _sheet(header, rows)


def attempts_sheet(attempts: Sequence[Attempt]) -> Iterator[str]:
    """A row for each attempt in training."""
    return _sheet(Attempt._fields, attempts)
