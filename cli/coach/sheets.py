"""CSV for spreadsheets."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from rubik.colors import COLORS
from rubik.files.rows import PLUS_TWO
from rubik.solver.coach.analysis import Analysis
from rubik.solver.coach.history import Attempt

_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r]")
_NUMBER = re.compile(r"\s*[$€£(]?[.,]?\d[\d\s.,:/eE%+)-]*|(?i:true|false)")


def _text(cell: str) -> str:
    """A leading apostrophe keeps a spreadsheet from running text as a formula."""
    return "'" + cell if _FORMULA.match(cell) else cell


def _comment(cell: str) -> str:
    """Nor should 1/2 become a date."""
    return "'" + cell if _NUMBER.fullmatch(cell) else cell


def _sheet(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    sheet = io.StringIO()
    writer = csv.writer(sheet)
    writer.writerow(header)
    writer.writerows([_text(one) if isinstance(one, str) else one for one in row] for row in rows)
    return sheet.getvalue()


def solves_sheet(analysis: Analysis) -> str:
    """A row for each solve, with its optimal cross lengths."""
    header = ("session", "number", "date", "time", "penalty", "scramble", *COLORS, "any", "comment")
    rows = (
        (
            *(record.session, record.number, record.date, record.seconds),
            *(record.penalty.replace(PLUS_TWO, "plus 2"), scramble),
            *(*lengths, min(lengths), _comment(record.comment)),
        )
        for record, scramble, lengths, _ in analysis._rows
    )
    return _sheet(header, rows)


def attempts_sheet(attempts: Sequence[Attempt]) -> str:
    """A row for each attempt in training."""
    return _sheet(Attempt._fields, attempts)
