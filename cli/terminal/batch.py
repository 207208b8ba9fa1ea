"""Run a solver over a file, and print the answers as they come."""

import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from time import monotonic
from typing import NamedTuple

import click
import msgspec

from rubik import InputError
from rubik.files import Row, Skipped, read_rows
from rubik.files.rows import GUESS, TITLE
from rubik.solver.holds import STANDARD_HOLD
from rubik.solver.wording import counted

from ..actions.payloads import answer_payload
from ..actions.solving import Answer, Task, run_all
from . import crosses as views
from .inputs import Source, reading
from .style import note

_PATIENCE = 0.05  # seconds that an answer may wait, to be written together with later ones


class _Remark(NamedTuple):
    """What a row gives in place of an answer, and the exit status that it calls for."""

    text: str
    status: int


_Solver = Callable[[Sequence[Row | Skipped]], Iterator[str | _Remark]]


def _solve(task: Task, as_json: bool, rows: Sequence[Row | Skipped]) -> Iterator[str | _Remark]:
    """Each row's answer, or the remark in its place."""
    write = _json_line if as_json else views.short_lines
    answers = run_all(task, [row.start for row in rows if isinstance(row, Row)])
    for row in rows:
        if isinstance(row, Skipped):
            yield _remark(row)
        elif isinstance(answer := next(answers), Exception):
            status = 2 if isinstance(answer, InputError) else 1
            yield _Remark(f"Error: line {row.line}: {answer}", status)
        else:
            yield write(answer, row.line)


def _json_line(answer: Answer, line: int) -> str:
    """The standard library would take longer over it than reading and solving did."""
    payload = answer_payload(answer)
    payload["line"] = line
    return msgspec.json.format(msgspec.json.encode(payload), indent=0).decode()


def _remark(row: Skipped) -> _Remark:
    if row.is_error:
        return _Remark(f"Error: {row.where}: {row.detail}", 2)
    return _Remark(f"Note: {row.where} skipped as {row.reason}: {row.detail}", 0)


class _Batch:
    """Rows wait until the next read, which may block; then they are solved and printed."""

    def __init__(self, source: Source, solver: _Solver) -> None:
        self.source, self.solver = source, solver
        self.rows: list[Row | Skipped] = []
        self.answers: list[str] = []
        self.solved = self.status = self.shown = 0

    def read(self) -> bytes:
        self.solve()
        return self.source.read()

    def solve(self) -> None:
        rows, self.rows = self.rows, []
        if not rows:
            return
        due, span = monotonic() + _PATIENCE, self.source.done - self.shown
        try:
            for number, result in enumerate(self.solver(rows), 1):
                if isinstance(result, str):
                    self.answers.append(result)
                else:
                    self.write()
                    click.echo(result.text, err=True)
                    self.status = max(self.status, result.status)
                if monotonic() > due:
                    self.write()
                    self.source.show(self.shown + span * number // len(rows))
                    due = monotonic() + _PATIENCE
        finally:
            self.write()
        self.shown += span
        self.source.show(self.shown)

    def write(self) -> None:
        answers, self.answers = self.answers, []
        if answers:
            self.solved += len(answers)
            sys.stdout.write("\n".join([*answers, ""]))
            sys.stdout.flush()


def _solver(task: Task, as_json: bool, jobs: int) -> AbstractContextManager[_Solver]:
    work = partial(_solve, task, as_json)
    if jobs == 1:
        return nullcontext(work)
    from .workers import workers

    return workers(work, jobs, lambda row: isinstance(row, Row))


def solve_file(path: str, task: Task, as_json: bool, jobs: int) -> None:
    """Print an answer for each row. A bad row makes the exit status 2, and an unsolved one 1."""
    if not as_json:
        note(f"scrambles are applied with {STANDARD_HOLD}")
    with reading(path, streams=True) as source, _solver(task, as_json, jobs) as solver:
        batch, others = _Batch(source, solver), Counter[str]()
        try:
            for row in read_rows(batch.read):
                if isinstance(row, Skipped) and not row.is_error and row.reason != TITLE:
                    others[row.reason] += 1  # an export may have millions
                else:
                    batch.rows.append(row)
        except InputError:
            batch.solve()
            raise
        batch.solve()
        del others[GUESS]  # about times, which play no part here
        for reason, count in others.items():
            note(f"skipped {counted(count, 'row')} as {reason}")
        if not batch.solved and not batch.status:
            raise InputError("found no 3x3x3 scramble or state")
    click.get_current_context().exit(batch.status)
