"""`rubik stats`."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import groupby

import click

from rubik.solver.coach.history import Attempt, History
from rubik.solver.coach.progress import RECENT, Standing, standings

from ..actions.payloads import to_json
from ..documents.csv_sheets import attempts_sheet
from ..terminal.charts import bar, table
from ..terminal.outputs import check_outputs, write_file
from ..terminal.style import bold, note
from ..words.basics import counted
from ..words.drills import damage_line, drill_name
from . import options

_DAYS = 14


@click.command(short_help="See how your training is going.")
@click.option("--csv", metavar="FILE", help="Write a row for each attempt; - is stdout.")
@options.as_json
def command(csv: str | None, as_json: bool) -> None:
    """Show the results of `rubik train`, by drill and by day.

    \b
    Examples:
      rubik stats
      rubik stats --csv attempts.csv
    """
    history = History()
    check_outputs(str(history.path), csv)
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
    yield f"{counted(len(attempts), 'attempt')}, {sum(one.passed for one in attempts):,} passed."
    for kind, rows in groupby(standings(attempts), lambda row: (row.stage, row.cross, row.pairs)):
        yield f"\n{bold(drill_name(*kind))}"
        first = "level" if kind[0] == "cross" else "case"
        header = (first, "tries", "passed", "extra moves", "seconds", "trend", f"last {RECENT}")
        yield from table(header, [_row(row) for row in rows])
    yield "The trend is the change in seconds over your latest attempts."


def _row(row: Standing) -> list[str]:
    extra, trend = ("-" if one is None else f"{one:+.1f}" for one in (row.extra_moves, row.trend))
    recent = "".join("+" if passed else "." for passed in row.recent)
    name = str(row.level) if row.stage == "cross" else row.case or "all"
    return [
        name,
        f"{row.attempts:,}",
        f"{row.passed / row.attempts:.0%}",
        extra,
        f"{row.seconds:.1f}",
        trend,
        recent,
    ]


def _days(attempts: Sequence[Attempt]) -> Iterator[str]:
    days: dict[str, list[Attempt]] = {}
    for one in attempts:
        days.setdefault(str(datetime.fromisoformat(one.time).astimezone().date()), []).append(one)
    yield f"\n{bold('By day')}\n  day         tries  passed"
    for day, group in sorted(days.items())[-_DAYS:]:
        share = sum(one.passed for one in group) / len(group)
        yield f"  {day}{len(group):>7}{share:>8.0%}  {bar(share, 30)}".rstrip()
