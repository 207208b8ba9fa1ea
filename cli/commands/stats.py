"""`rubik stats`."""

from collections.abc import Iterator, Sequence
from datetime import datetime

import click

from rubik.solver.coach.history.database import Attempt, History
from rubik.solver.coach.training.standings import standings

from ..actions.payloads import to_json
from ..documents.csv_sheets import attempts_sheet
from ..terminal.charts import bar, table
from ..terminal.outputs import check_outputs, write_file
from ..terminal.style import bold, note
from ..words.drills import TREND, attempts_line, damage_line, loaded_line, standing_tables
from . import options

_DAYS = 14


@click.command(short_help="See how your training is going.")
@click.option("--csv", metavar="FILE", help="Write a row for each attempt; - is stdout.")
@click.option("--load", metavar="FILE", help="First add a history that the page downloaded.")
@options.as_json
def command(csv: str | None, load: str | None, as_json: bool) -> None:
    """Show the results of `rubik train`, by drill and by day.

    \b
    Examples:
      rubik stats
      rubik stats --csv attempts.csv
      rubik stats --load rubik-history.sqlite3
    """
    history = History()
    check_outputs(str(history.path), csv)
    if load is not None:
        from rubik.files.lines import check_size
        from rubik.solver.coach.history.loading import load_history

        from ..terminal.inputs import reading

        with reading(load, streams=False) as source:
            check_size(source.size or 0)
            note(loaded_line(load_history(history, b"".join(iter(source.read, b"")))))
    attempts = history.attempts()
    if history.damaged:
        note(damage_line(history))
    if csv is not None:
        write_file(csv, attempts_sheet(attempts), "utf-8-sig")
    if csv == "-":
        return
    if as_json:
        for row in standings(attempts):
            click.echo(to_json(row._asdict()))
    elif attempts:
        click.echo("\n".join([*_levels(attempts), *_days(attempts)]))
    else:
        click.echo("No attempts yet. Start with `rubik train`.")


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
