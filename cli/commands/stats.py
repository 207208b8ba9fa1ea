"""`rubik stats`."""

import os
from collections.abc import Iterator, Sequence
from datetime import datetime

import click

from rubik import InputError
from rubik.errors import printable
from rubik.solver.coach.history.attempts import Attempt
from rubik.solver.coach.history.database import History
from rubik.solver.coach.history.loading import load as load_into
from rubik.solver.coach.history.loading import undo_load
from rubik.solver.coach.history.solves import live_solves, session_figures, session_names
from rubik.solver.coach.training.standings import standings

from ..actions.payloads import to_json
from ..documents.cstimer import cstimer_export
from ..documents.csv_sheets import attempts_sheet
from ..terminal.charts import bar, table
from ..terminal.inputs import reading
from ..terminal.outputs import check_outputs, write_file
from ..terminal.style import bold, note
from ..words.analyses import figure
from ..words.drills import TREND, attempts_line, standing_tables
from ..words.history import CSTIMER_IMPORT, damage_line, loaded_line
from . import options

_DAYS = 14


@click.command(short_help="Your history: see it, load solves into it, or export it.")
@click.option("--load", metavar="FILE", help="First add a timer's export, or another history.")
@click.option("--undo", is_flag=True, help="First take the latest load back.")
@click.option("--export", metavar="FILE", help="Write your solves for csTimer; - is stdout.")
@click.option("--csv", metavar="FILE", help="Write a row for each attempt; - is stdout.")
@options.as_json
def command(
    load: str | None, undo: bool, export: str | None, csv: str | None, as_json: bool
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
    options.only_one(load=load, undo=undo or None)
    for source in filter(None, (str(history.path), load)):
        check_outputs(source, csv, export)
    if load is not None:
        _load(history, load)
    if undo:
        note(f"Took back the load of {printable(undo_load(history))}.")
    attempts = history.attempts()
    if export is not None:
        if not (solves := [row.solve for row in live_solves(history)]):
            raise InputError("the history has no solves to export")
        write_file(export, [cstimer_export(solves)])
        note(CSTIMER_IMPORT)
    sessions = [] if as_json else list(_sessions(history))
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
        loaded = load_into(history, source.read, os.path.basename(path), source.show)
    for warning in loaded.left_out.warnings:
        note(warning)
    note(loaded_line(loaded) + (" `rubik stats --undo` takes it back." if loaded.is_change else ""))


def _sessions(history: History) -> Iterator[str]:
    rows = []
    for name in session_names(history):
        figures = session_figures(history, name)
        best, now = (list(map(figure, one)) for one in (figures.best, figures.current))
        rows += [
            [printable(name[:20]) or "-", f"{figures.solves:,}", "best", *best],
            ["", "", "now", *now],
        ]
    if rows:
        yield from table(("session", "solves", "", "single", "ao5", "ao12", "ao100"), rows)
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
