"""CSV for spreadsheets."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from rubik.files.cells import guarded
from rubik.geometry.colors import COLORS
from rubik.solver.cases.last_layer import SETS
from rubik.solver.coach.analysis.reports import Report
from rubik.solver.coach.analysis.stage_times import NAMES
from rubik.solver.coach.history.attempts import Attempt


def _sheet(header: Sequence[str], rows: Iterable[Sequence[object]]) -> Iterator[str]:
    """The lines, one at a time."""
    line = io.StringIO()
    writer = csv.writer(line)
    for row in chain([header], rows):
        writer.writerow(row)
        yield line.getvalue()
        line.seek(0)
        line.truncate()


def solves_sheet(report: Report) -> Iterator[str]:
    """A row for each solve, with its optimal cross lengths and, if it has them, its stages."""
    header = ["session", "number", "date", "time", "penalty", "scramble", *COLORS, "any", "comment"]
    header += [f"{stage}_{what}" for what in ("time", "moves") for stage in NAMES]
    rows = (_solve_row(report, place) for place in range(len(report.solves)))
    return _sheet([*header, *(f"{stage}_case" for stage in SETS)], rows)


def _solve_row(report: Report, place: int) -> list[object]:
    (solve, lengths), stages = report.solves[place], report.stage_times.row(place)
    seconds, moves, cases = zip(*stages, strict=True) if stages else [(None,) * len(NAMES)] * 3
    return [
        *(guarded(solve.session), solve.number, guarded(solve.date, False), solve.seconds),
        *(
            solve.mark.replace("+", "plus "),
            guarded(solve.scramble, False),
            *(lengths or [None] * len(COLORS)),
        ),
        min(lengths, default=None),
        *(guarded(solve.comment), *seconds, *moves),
        *(cases[NAMES.index(stage)] for stage in SETS),
    ]


def attempts_sheet(attempts: Sequence[Attempt]) -> Iterator[str]:
    """A row for each attempt in training."""
    rows = (
        [guarded(cell, False) if isinstance(cell, str) else cell for cell in attempt]
        for attempt in attempts
    )
    return _sheet(Attempt._fields, rows)
