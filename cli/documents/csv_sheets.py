"""CSV for spreadsheets."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from rubik.geometry.colors import COLORS
from rubik.solver.cases.last_layer import SETS
from rubik.solver.coach.analysis.sessions import Analyzed, Packed
from rubik.solver.coach.analysis.stage_times import NAMES
from rubik.solver.coach.history.attempts import Attempt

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


def solves_sheet(solves: Packed) -> Iterator[str]:
    """A row for each solve, with its optimal cross lengths and, if it has them, its stages."""
    header = ["session", "number", "date", "time", "penalty", "scramble", *COLORS, "any", "comment"]
    header += [f"{stage}_{what}" for what in ("time", "moves") for stage in NAMES]
    return _sheet([*header, *(f"{stage}_case" for stage in SETS)], map(_solve_row, solves))


def _solve_row(one: Analyzed) -> list[object]:
    solve, lengths, stages = one
    seconds, moves, cases = zip(*stages or [(None, None, None)] * len(NAMES), strict=True)
    return [
        *(_words(solve.session), solve.number, solve.date, solve.seconds),
        *(solve.mark.replace("+", "plus "), solve.scramble, *lengths, min(lengths)),
        *(_words(solve.comment), *seconds, *moves),
        *(cases[NAMES.index(stage)] for stage in SETS),
    ]


def attempts_sheet(attempts: Sequence[Attempt]) -> Iterator[str]:
    """A row for each attempt in training."""
    return _sheet(Attempt._fields, attempts)
