"""`rubik stats`."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import groupby

import click

from rubik.solver.coach.history import Attempt, History
from rubik.solver.coach.progress import RECENT, standings
from rubik.solver.slots import cross_name

from ..actions.payloads import to_json
from ..documents.csv_sheets import attempts_sheet
from ..terminal.charts import bar
from ..terminal.outputs import check_outputs, write_file
from ..terminal.style import bold, note
from ..words.basics import counted
from ..words.drills import damage_line
from . import options

_DAYS = 14


@click.command(short_help="See how your training is going.")
@click.option("--csv", metavar="FILE", help="Write a row for each attempt; - is stdout.")
@options.as_json
def command(csv: str | None, as_json: bool) -> None:
    """Show the results of `rubik train`, by color and level, and by day.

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
    for (color, pairs), rows in groupby(standings(attempts), lambda row: (row.cross, row.pairs)):
        yield f"\n{bold(f'{color} {cross_name(pairs)}'.capitalize())}"
        yield f"  level  tries  passed{'':<16} extra moves  planning  last {RECENT}"
        for row in rows:
            share = row.passed / row.attempts
            extra = "-" if row.extra_moves is None else f"{row.extra_moves:+.1f}"
            recent = "".join("+" if passed else "." for passed in row.recent)
            yield (
                f"{row.level:>7}{row.attempts:>7}  {share:>4.0%} {bar(share, 16):<17}"
                f"{extra:>12}{row.seconds:>8.1f} s  {recent}"
            )


def _days(attempts: Sequence[Attempt]) -> Iterator[str]:
    days: dict[str, list[Attempt]] = {}
    for one in attempts:
        days.setdefault(str(datetime.fromisoformat(one.time).astimezone().date()), []).append(one)
    yield f"\n{bold('By day')}\n  day         tries  passed  mean level"
    for day, group in sorted(days.items())[-_DAYS:]:
        share = sum(one.passed for one in group) / len(group)
        level = sum(one.level for one in group) / len(group)
        yield f"  {day}{len(group):>7}{share:>8.0%}  {level:>4.1f} {bar(level / 10, 30)}"
