"""`rubik train`."""

from collections.abc import Iterable
from itertools import islice, repeat
from random import Random

import click

from rubik import InputError
from rubik.solver.coach.history import History
from rubik.solver.coach.training import Exercise, next_exercise
from rubik.solver.scrambles import Drill

from ..terminal.style import note
from ..terminal.training import train
from ..words.drills import damage_line
from . import options


@click.command(short_help="Drill crosses at your level.")
@click.option(
    "--moves", type=int, metavar="N", help="The optimal cross is exactly N moves (1 to 8)."
)
@options.one_cross
@options.drill_pairs
@options.drill_slot
@click.option("--from", "path", metavar="FILE", help="Drill the solves that `analyze` picks out.")
@options.session
@click.option("--count", type=click.IntRange(1), metavar="N", help="Stop after N scrambles.")
@options.seed
def command(
    moves: int | None,
    cross: str,
    pairs: int,
    slot: str | None,
    path: str | None,
    session: str | None,
    count: int | None,
    seed: int | None,
) -> None:
    """Plan a cross, type it, and see it reviewed. Every attempt is saved.

    Without --moves the level follows your results, and missed crosses come back.

    \b
    Examples:
      rubik train
      rubik train --moves 5 --cross yellow --count 10
      rubik train --pairs 1
      rubik train --from cstimer.txt
    """
    history, rng = History(), Random(seed)
    exercises: Iterable[Exercise]
    if path is None:
        if session is not None:
            raise click.UsageError("--session needs --from FILE")
        drill = Drill(cross, pairs, slot)
        if moves is not None:
            drill.check(moves)
        exercises = (next_exercise(history, drill, moves, rng) for _ in repeat(None))
    elif moves is not None or pairs or slot or path == "-":
        raise click.UsageError("--from takes a file's name, and no --moves, --pairs or --slot")
    else:
        exercises = _from_export(path, cross, session)
    history.open()
    if history.damaged:
        note(damage_line(history))
    train(history, islice(exercises, count))


def _from_export(path: str, cross: str, session: str | None) -> list[Exercise]:
    from ..terminal.exports import read_analysis

    slow = read_analysis(path, cross, session)[0].worth_a_look
    if not slow:
        raise InputError("the file has no solve with a short cross and a slow time to drill")
    return [Exercise(solve.scramble, solve.cross, source="export") for solve in slow]
