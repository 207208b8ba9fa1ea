"""`rubik train`."""

from collections.abc import Iterator
from itertools import chain, islice, repeat
from random import Random

import click

from rubik import InputError
from rubik.solver.cases.stages import KINDS
from rubik.solver.coach.history.database import History
from rubik.solver.coach.history.settings import own_algorithms
from rubik.solver.coach.training.exercises import Exercise
from rubik.solver.coach.training.ladder import LADDER
from rubik.solver.coach.training.planning import idea_exercise, ladder_exercise, rung_due
from rubik.solver.coach.training.schedule import deck_for, next_exercise, next_stage_exercise
from rubik.solver.cross.ideas import IDEAS
from rubik.solver.scrambles import Drill, StageDrill

from ..terminal.style import note
from ..terminal.training import Remark, no_remark, train
from ..words.history import damage_line
from ..words.planning import climb_line
from . import options


@click.command(short_help="Drill crosses, pairs, OLL or PLL.")
@click.option(
    "--moves", type=int, metavar="N", help="The optimal cross is exactly N moves (1 to 8)."
)
@click.option(
    "--ladder",
    is_flag=False,
    flag_value=0,
    type=int,
    metavar="[STEP]",
    help=f"Learn to plan, from one edge to cross and pair; or stay on a step, 1 to {len(LADDER)}.",
)
@click.option("--idea", type=click.Choice(list(IDEAS)), help="Crosses whose best way uses this.")
@options.stage
@options.cases
@click.option(
    "--kind",
    type=click.Choice(list(KINDS)),
    help="For cases: be taught them, name them, or turn them from memory (the default).",
)
@options.cross
@options.drill_pairs
@options.drill_slot
@click.option("--from", "path", metavar="FILE", help="Drill what `analyze` finds in this export.")
@options.session
@click.option("--count", type=click.IntRange(1), metavar="N", help="Stop after N scrambles.")
@options.seed
def command(
    moves: int | None,
    ladder: int | None,
    idea: str | None,
    stage: str | None,
    cases: str | None,
    kind: str | None,
    cross: str,
    pairs: int,
    slot: str | None,
    path: str | None,
    session: str | None,
    count: int | None,
    seed: int | None,
) -> None:
    """Solve a stage, typed or on your own cube, and see it judged. Every attempt is saved.

    Without --moves the level follows your results, and what you miss comes back.

    \b
    Examples:
      rubik train
      rubik train --ladder
      rubik train --idea relative
      rubik train --moves 5 --cross yellow --count 10
      rubik train --pairs 1 --cross any
      rubik train --stage two-look-oll --kind learn
      rubik train --stage pll --cases T,Y,G
      rubik train --stage pair --cases 1-10 --slot BR
      rubik train --from cstimer.txt
    """
    history, rng = History(), Random(seed)
    exercises: Iterator[Exercise]
    remark: Remark = no_remark
    if session is not None and path is None:
        raise click.UsageError("--session needs --from FILE")
    later_stage = None if stage == "cross" else stage
    if (path is not None or later_stage) and (moves is not None or pairs or (slot and path)):
        raise click.UsageError("--moves and --pairs are for new crosses: no --from or --stage")
    if (cases is not None or kind) and (path is not None or not later_stage):
        raise click.UsageError(
            "--cases and --kind need a --stage such as pair or pll, and no --from"
        )
    if path is not None and stage == "first-pair":
        raise click.UsageError("--from drills any pair at which you paused: use --stage pair")
    options.only_one(ladder=ladder, moves=moves)
    for other in ({"stage": later_stage}, {"from": path}, {"pairs": pairs or None}, {"slot": slot}):
        if ladder is not None or idea:
            options.only_one(ladder=ladder, idea=idea, **other)
    if ladder is not None:
        exercises = (ladder_exercise(history, cross, ladder or None, rng) for _ in repeat(None))
        remark = no_remark if ladder else lambda one: climb_line(one, rung_due(history))
    elif idea:
        exercises = (idea_exercise(history, cross, idea, moves, rng) for _ in repeat(None))
    elif path is not None:
        exercises = _from_export(path, cross, session, stage, rng)
    elif stage in (None, "cross"):
        drill = Drill(cross, pairs, slot)
        if moves is not None:
            drill.check(moves)
        exercises = (next_exercise(history, drill, moves, rng) for _ in repeat(None))
    else:
        later = StageDrill(str(stage), cross, cases, slot, kind, own_algorithms(history))
        exercises = (next_stage_exercise(history, later, rng) for _ in repeat(None))
        remark = _days_share(history, later) if kind == "learn" else no_remark
    history.open()
    if history.damaged:
        note(damage_line(history))
    train(history, islice(exercises, count), remark)


def _days_share(history: History, drill: StageDrill) -> Remark:
    from ..words.course import today_line

    return lambda _: today_line(deck_for(history, drill))


def _from_export(
    path: str, cross: str, session: str | None, stage: str | None, rng: Random
) -> Iterator[Exercise]:
    from rubik.solver.coach.training.own_drills import own_exercises

    from ..terminal.exports import read_report

    if path == "-":
        raise click.UsageError("train reads its answers from stdin, so --from takes a file's name")
    exercises = own_exercises(read_report(path, cross, session), stage, rng)
    if not (first := next(exercises, None)):
        lacks = (
            "no solve with a short cross and a slow time"
            if stage in (None, "cross")
            else "no timed moves"
        )
        raise InputError(f"the file has {lacks} to drill")
    return chain([first], exercises)
