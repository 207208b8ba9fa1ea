"""`rubik stats`."""

import os
from collections.abc import Iterator, Sequence
from datetime import datetime

import click

from rubik.errors import printable
from rubik.files.events import USUAL
from rubik.solver.coach.averages import REPORTED
from rubik.solver.coach.drills.standings import standings
from rubik.solver.coach.history.attempts import Attempt
from rubik.solver.coach.history.changes import LOAD
from rubik.solver.coach.history.database import History
from rubik.solver.coach.history.loading import load as load_into
from rubik.solver.coach.history.sessions import session_events
from rubik.solver.coach.history.solves import live_solves, session_figures
from rubik.solver.coach.history.undoing import changes
from rubik.solver.reports.layout import table
from rubik.solver.reports.results import figure

from ..actions.payloads import to_json
from ..documents.cstimer import cstimer_export
from ..documents.csv_sheets import attempts_sheet
from ..terminal.charts import bar
from ..terminal.inputs import reading
from ..terminal.outputs import check_outputs, write_file
from ..terminal.style import bold, note
from ..terminal.undoing import take_back
from ..words.drills import TREND, attempts_line, standing_tables
from ..words.history import change_title, damage_line, export_line, loaded_line
from . import options

_DAYS, _CHANGES = 14, 5
_FIGURES = ("single", *REPORTED)


@click.command(short_help="Your history: see it, load solves into it, or export it.")
@click.option("--load", metavar="FILE", help="First add a timer's export, or another history.")
@options.undo(help="First take the latest load back, or the change with this number.")
@click.option("--export", metavar="FILE", help="Write your solves for csTimer; - is stdout.")
@click.option("--csv", metavar="FILE", help="Write a row for each attempt; - is stdout.")
@options.as_json
def command(
    load: str | None, undo: int | None, export: str | None, csv: str | None, as_json: bool
) -> None:
    """Show your sessions, and the results of `rubik train` by drill and by day.

    \b
    Examples:
      rubik stats
      rubik stats --load cstimer.txt
      rubik stats --export for-cstimer.txt
      rubik stats --csv attempts.csv
    """
    history = History()
    options.only_one(load=load, undo=undo)
    check_outputs(load, csv, export)
    if load is not None:
        _load(history, load)
    if undo is not None:
        take_back(history, undo, LOAD)
    attempts = history.attempts()
    if export is not None:
        text, left_out = cstimer_export(live_solves(history).values())
        write_file(export, [text])
        note(export_line(left_out))
    sessions = [] if as_json else [*_sessions(history), *_changes(history)]
    if history.damaged:
        note(damage_line(history))
    if csv is not None:
        write_file(csv, attempts_sheet(attempts), "utf-8-sig")
    if "-" in (csv, export):
        return
    if as_json:
        for row in standings(attempts):
            click.echo(to_json(row._asdict()))
    elif attempts:
        click.echo("\n".join([*sessions, *_levels(attempts), *_days(attempts)]))
    else:
        click.echo("\n".join([*sessions, "No attempts yet. Start with `rubik train`."]))


def _load(history: History, path: str) -> None:
    with reading(path, streams=False) as source:
        name = os.path.basename(path)
        loaded = load_into(history, source.read, name, source.show, size=source.size or 0)
    for warning in loaded.left_out.warnings:
        note(warning)
    note(loaded_line(loaded) + (" `rubik stats --undo` takes it back." if loaded.change else ""))


def _changes(history: History) -> Iterator[str]:
    if listed := changes(history)[:_CHANGES]:
        yield "`rubik stats --undo N` takes back:"
        yield from (f"{change.id:>4}  {change_title(change)}" for change in listed)
        yield ""


def _sessions(history: History) -> Iterator[str]:
    rows = []
    for name, event in session_events(history).items():
        figures = session_figures(history, name)
        best, now = (
            [figure(values.get(one), event, one == "single") for one in _FIGURES]
            for values in (figures.best, figures.current)
        )
        rows += [
            [printable(name[:18]) or "-", f"{figures.solves:,}", "best", *best],
            [f"  {printable(event[:16])}" if event != USUAL else "", "", "now", *now],
        ]
    if rows:
        yield from table(("session", "solves", "", *_FIGURES), rows)
        yield "`rubik analyze` says what to practice.\n"


def _levels(attempts: Sequence[Attempt]) -> Iterator[str]:
    yield attempts_line(attempts)
    for name, header, rows in standing_tables(attempts):
        yield f"\n{bold(name)}"
        yield from table(header, rows)
    yield TREND


def _days(attempts: Sequence[Attempt]) -> Iterator[str]:
    days: dict[str, list[Attempt]] = {}
    for one in attempts:
        days.setdefault(str(datetime.fromisoformat(one.time).astimezone().date()), []).append(one)
    yield f"\n{bold('By day')}\n  day         tries  passed"
    for day, group in sorted(days.items())[-_DAYS:]:
        share = sum(one.passed for one in group) / len(group)
        yield f"  {day}{len(group):>7}{share:>8.0%}  {bar(share, 30)}".rstrip()
