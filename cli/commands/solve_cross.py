"""`rubik solve-cross`."""

import click

from rubik import Cube
from rubik.solver.cross.options import CrossOptions
from rubik.solver.cross.solving import METHODS, CrossSolver
from rubik.solver.hands.styles import read_hands

from ..actions.solving import CrossTask
from . import options
from .answering import answer_shortest


@click.command(short_help="Solve the cross, alone or with pairs, in the fewest moves.")
@options.scramble
@options.state
@options.file
@options.cross
@options.explain
@click.option(
    "--method",
    type=click.Choice(METHODS),
    default="optimal",
    help="A shortest cross (the default), or edge by edge on the node graph.",
)
@options.every
@options.extra
@click.option(
    "--pairs",
    type=click.IntRange(0, 4),
    default=0,
    metavar="N",
    help="Solve N pairs too: 1 is an x-cross, 2 an xx-cross, up to 4.",
)
@click.option(
    "--slot",
    "slots",
    multiple=True,
    metavar="SLOTS",
    help="The slots to choose among, by their side colors: green-red,blue-red.",
)
@click.option("--eo", is_flag=True, help="Orient all edges too.")
@click.option("--pseudo", is_flag=True, help="Allow a last turn of D to be left undone.")
@click.option(
    "--faces", metavar="LETTERS", help="Turn only these, as in RUFLD; in RUrD, r is wide."
)
@options.style
@options.like
@options.left_handed
@options.timeout
@options.jobs
@options.seed
@options.as_json
def command(
    scramble: tuple[str, ...],
    state: str | None,
    path: str | None,
    cross: str,
    explain: bool,
    method: str,
    every: bool,
    extra: int | None,
    pairs: int,
    slots: tuple[str, ...],
    eo: bool,
    pseudo: bool,
    faces: str | None,
    style: str,
    like: str | None,
    left_handed: bool,
    timeout: float,
    jobs: int,
    seed: int | None,
    as_json: bool,
) -> None:
    """Solve the cross of SCRAMBLE, applied with white on top and green in front.

    With no input, scramble a cube and solve that.

    \b
    Examples:
      rubik solve-cross --explain "D2 F' L U2 B R' D F2"
      rubik solve-cross --style human --cross any
      rubik solve-cross --method graph --seed 7
      rubik solve-cross --cross white,yellow --all R2 U F D2 L
      rubik solve-cross --pairs 1 --faces RUFLD
      rubik solve-cross --file scrambles.txt --json
    """
    options.only_one(scramble=scramble, state=state, file=path)
    if every:
        extra = extra or 0
    if extra is not None and (method != "optimal" or style == "human"):
        raise click.UsageError(
            "--all and --extra list optimal solutions, in no other method or style"
        )
    chosen = CrossOptions.read(pairs, slots or None, faces, eo, pseudo)
    solver = CrossSolver(
        cross, method, chosen, read_hands(style, like, left_handed, options.mention)
    )
    if path is not None:
        solver.holds(Cube())  # one message for a slot that does not fit, and not one for each line
    task = CrossTask(solver, timeout, extra, explain)
    answer_shortest(task, scramble, state, path, jobs, seed, as_json)
