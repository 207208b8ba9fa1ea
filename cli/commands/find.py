"""`rubik find`."""

import click

from rubik.solver.engine.goal import ORIENTED
from rubik.solver.finder import FACES, Finder, asked_goal
from rubik.solver.goals import named_goals

from ..actions.solving import FindTask
from . import options
from .answering import answer_shortest


@click.command(short_help="Find the fewest moves to any goal: blocks, EO, algorithms.")
@options.scramble
@options.state
@options.file
@click.option("--goal", "name", type=click.Choice(list(named_goals())), help="A ready goal.")
@click.option("--pieces", metavar="PLACES", help='The pieces to solve, as in "DL FL DFL L".')
@click.option("--orient", type=click.Choice(list(ORIENTED)), help="Orient all of these too.")
@click.option(
    "--moves",
    default=FACES,
    metavar="LAYERS",
    help='The layers to turn, as in "R Rw M U"; R2 allows only the half turn. Default: the faces.',
)
@click.option("--auf", is_flag=True, help="A turn of U before and after is free; rank for hands.")
@options.every
@options.extra
@options.timeout
@options.jobs
@options.seed
@options.as_json
def command(
    scramble: tuple[str, ...],
    state: str | None,
    path: str | None,
    name: str | None,
    pieces: str | None,
    orient: str | None,
    moves: str,
    auf: bool,
    every: bool,
    extra: int | None,
    timeout: float,
    jobs: int,
    seed: int | None,
    as_json: bool,
) -> None:
    """Find the fewest moves that reach a goal after SCRAMBLE, in the hold that it ends in.

    --goal, --pieces and --orient add up. The first use of a goal builds its tables.

    \b
    Examples:
      rubik find --goal eo-line "D2 F' L U2 B R' D F2"
      rubik find --pieces "DL FL BL DFL DBL L" --moves "R Rw M U F B D" "D2 F' L U2 B"
      rubik find --goal solved --moves "M U" --all "M2 U M2 U2 M2 U M2"
      rubik find --goal oll --moves "R U F" --auf --all "F U R U' R' F'"
    """
    options.only_one(scramble=scramble, state=state, file=path)
    if not (name or orient) and pieces is None:
        raise click.UsageError("say what to find, with --goal, --pieces or --orient")
    finder = Finder(asked_goal(name, pieces, orient), moves, auf)
    task = FindTask(finder, timeout, (extra or 0) if every else extra)
    answer_shortest(task, scramble, state, path, jobs, seed, as_json)
