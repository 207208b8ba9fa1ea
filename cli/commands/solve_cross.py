"""`rubik solve-cross`."""

import click

from rubik import Cube
from rubik.solver.cross import MAX_EXTRA, METHODS, checked_holds
from rubik.solver.search import Limits
from rubik.starts import Start

from ..actions.solving import CrossTask
from ..terminal import crosses as views
from . import options


@click.command(short_help="Solve the cross, x-cross or xx-cross in the fewest moves.")
@options.scramble
@options.state
@options.file
@options.cross
@click.option(
    "--method",
    type=click.Choice(METHODS),
    default="optimal",
    help="A shortest cross (the default), or edge by edge on the node graph.",
)
@click.option("--all", "every", is_flag=True, help="List every optimal solution.")
@click.option(
    "--extra",
    type=click.IntRange(0, MAX_EXTRA),
    metavar="N",
    help="As --all, and add solutions up to N moves longer.",
)
@click.option(
    "--pairs",
    type=click.IntRange(0, 2),
    default=0,
    metavar="N",
    help="Solve N pairs too: 1 is an x-cross, 2 an xx-cross.",
)
@click.option(
    "--slot",
    "slots",
    multiple=True,
    metavar="SLOTS",
    help="The slots to choose among, by their side colors: green-red,blue-red.",
)
@click.option("--faces", metavar="LETTERS", help="Turn only these faces, as in RUFLD.")
@options.timeout
@options.jobs
@options.seed
@options.as_json
def command(
    scramble: tuple[str, ...],
    state: str | None,
    path: str | None,
    cross: str,
    method: str,
    every: bool,
    extra: int | None,
    pairs: int,
    slots: tuple[str, ...],
    faces: str | None,
    timeout: float,
    jobs: int,
    seed: int | None,
    as_json: bool,
) -> None:
    """Solve the cross of SCRAMBLE, applied with white on top and green in front.

    With no input, scramble a cube and solve that.

    \b
    Examples:
      rubik solve-cross "D2 F' L U2 B R' D F2"
      rubik solve-cross --method graph --seed 7
      rubik solve-cross --cross white,yellow --all R2 U F D2 L
      rubik solve-cross --pairs 1 --faces RUFLD
      rubik solve-cross --file scrambles.txt --json
    """
    options.only_one(scramble=scramble, state=state, file=path)
    if every:
        extra = extra or 0
    if extra is not None and method != "optimal":
        raise click.UsageError("--all and --extra list optimal solutions; leave out --method graph")
    limits = Limits.read(pairs, ",".join(slots) if slots else None, faces)
    task = CrossTask(cross, method, limits, timeout, extra)
    if path is not None:
        from ..terminal.batch import solve_file

        checked_holds(Cube(), cross, method, limits)  # one message, and not one for each line
        solve_file(path, task, as_json, jobs)
        return
    given = options.read_start(scramble, state)
    answer = task.run(given or _shuffled(seed))
    if as_json:
        from ..actions.payloads import answer_payload, to_json

        click.echo(to_json(answer_payload(answer)))
    else:
        lines = [*views.start_lines(answer.start, not given), *views.cross_lines(answer)]
        click.echo("\n".join(lines))


def _shuffled(seed: int | None) -> Start:
    from random import Random

    from rubik.games.shuffles import random_turns

    return Start.from_codes(random_turns(25, Random(seed)))
