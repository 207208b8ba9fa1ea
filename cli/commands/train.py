"""`rubik train`."""

from random import Random

import click

from rubik.solver.coach.drills.kinds import drills
from rubik.solver.coach.drills.kinds.searched import OPENINGS
from rubik.solver.coach.drills.ladder import LADDER
from rubik.solver.coach.drills.options import Practice
from rubik.solver.coach.history.attempts import METRONOME
from rubik.solver.coach.history.database import History
from rubik.solver.coach.practice.sitting import Sitting
from rubik.solver.cross.ideas import IDEAS
from rubik.solver.scrambles import CrossScrambles
from rubik.solver.wording import listing

from ..terminal.style import note
from ..terminal.training import train
from ..words.history import damage_line
from . import options

_KINDS = ["execute", *(kind for drill in drills() if drill.is_option for kind in drill.kinds)]


@click.command(short_help="Drill crosses, pairs, OLL or PLL.")
@click.option("--plan", is_flag=True, help="Run today's practice, as `analyze` gives it.")
@click.option(
    "--check-up", is_flag=True, help="Time each stage alone on your own cube, in ten minutes."
)
@click.option(
    "--moves", type=int, metavar="N", help="The optimal cross, first block or EOCross is N moves."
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
    type=click.Choice(_KINDS),
    help="For cases: be taught them, name them, or turn them from memory (the default). "
    "For pairs: no-rotation, keyhole, choose the best one, blind-pair without looking, follow "
    "one-piece or (look-ahead) two, or turn to a metronome. With no stage: the course's basics, or "
    "crosses on a new-color.",
)
@click.option("--tempo", type=int, metavar="N", help="The metronome starts at N beats a minute.")
@options.cross_or_as_moved
@options.drill_pairs
@options.drill_slot
@click.option(
    "--from",
    "path",
    is_flag=False,
    flag_value="",
    metavar="[FILE]",
    help="Drill what `analyze` finds in this export, or else in your history.",
)
@options.session
@options.goal
@click.option("--count", type=click.IntRange(1), metavar="N", help="Stop after N scrambles.")
@options.seed
def command(
    plan: bool,
    check_up: bool,
    moves: int | None,
    ladder: int | None,
    idea: str | None,
    stage: str | None,
    cases: str | None,
    kind: str | None,
    tempo: int | None,
    cross: str | None,
    pairs: int,
    slot: str | None,
    path: str | None,
    session: str | None,
    goal: float | None,
    count: int | None,
    seed: int | None,
) -> None:
    """Solve a stage, typed or on your own cube, and see it judged. Every attempt is saved.

    Without --moves the level follows your results, and what you miss comes back.

    \b
    Examples:
      rubik train
      rubik train --plan
      rubik train --check-up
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
    if session is not None and path is None and not plan:
        raise click.UsageError("--session needs --from FILE or --plan")
    if goal is not None and path is None and not (plan or check_up):
        raise click.UsageError("--goal needs --plan, --check-up or --from FILE")
    if tempo is not None and kind != METRONOME:
        raise click.UsageError("--tempo needs --stage pair --kind metronome")
    if path == "-":
        raise click.UsageError("train reads its answers from stdin, so --from takes a file's name")
    whole = {"plan": plan or None, "check-up": check_up or None}
    drill = {"stage": stage, "ladder": ladder, "idea": idea, "moves": moves, "slot": slot}
    for name, value in (drill | {"pairs": pairs or None, "cases": cases, "kind": kind}).items():
        options.only_one(**whole, **{name: value})
    later_stage = None if stage == "cross" else stage
    is_counted = later_stage and not (stage in OPENINGS and not pairs)
    if (path is not None or is_counted) and (moves is not None or pairs or (slot and path)):
        raise click.UsageError(
            "--moves and --pairs are for new crosses, with no --from or --stage; "
            f"--moves is for {listing(list(OPENINGS))} too"
        )
    if (cases is not None and not later_stage) or (
        (cases is not None or kind) and path is not None
    ):
        raise click.UsageError("--cases needs a --stage, and --from takes no --cases or --kind")
    if path is not None and stage == "first-pair":
        raise click.UsageError("--from drills any pair at which you paused: use --stage pair")
    options.only_one(ladder=ladder, moves=moves)
    for other in ({"stage": later_stage}, {"from": path}, {"pairs": pairs or None}, {"slot": slot}):
        if ladder is not None or idea:
            options.only_one(ladder=ladder, idea=idea, **other)
    if moves is not None and not (idea or later_stage):
        CrossScrambles(cross or "white", pairs, slot).check(moves)
    history.open()
    if history.damaged:
        note(damage_line(history))
    if plan or check_up or path is not None:
        from ..terminal.plans import Coach  # a drill does not wait for the analysis

        coach = Coach(history, path or None, cross, session, goal, rng)
        if check_up:
            coach.check_up(count)
        elif plan:
            coach.run_plan(count)
        else:
            coach.drill_weaknesses(stage, count)
    else:
        practice = Practice.named(stage or "cross", kind or idea or "", cases, ladder=ladder)
        practice = practice._replace(moves=moves, pairs=pairs, slot=slot, tempo=tempo, left=count)
        train(history, Sitting((practice,), cross or "white"), rng)
