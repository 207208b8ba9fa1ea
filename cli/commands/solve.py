"""`rubik solve`."""

import click
from click.core import ParameterSource

from rubik.solver.hands.styles import read_hands
from rubik.solver.methods.solve import LESSONS, MAX_EFFORT, METHODS, WholeSolver
from rubik.solver.solution import EFFORT, MAX_LENGTH
from rubik.starts import Start

from ..actions.solving import SolveTask
from ..terminal import crosses as views
from ..terminal.solves import solve_lines
from ..terminal.style import note
from ..words.solutions import missed_length
from . import options

_ONLY_FOR = {
    "cross": ("cfop", "roux", "zz", *LESSONS),
    "steps": ("cfop", "roux", "zz", *LESSONS),
    "effort": ("cfop",),
    "max_length": ("two-phase",),
    "timeout": ("two-phase",),
}


@click.command(short_help="Solve the whole cube: CFOP, for beginners, or in 21 moves.")
@options.scramble
@options.state
@options.file
@options.cross
@click.option(
    "--method",
    type=click.Choice(METHODS),
    default="cfop",
    help="A short CFOP solve (the default); layer by layer, or from there toward CFOP, with each "
    "step explained; at most 21 moves; or Roux or ZZ.",
)
@click.option("--steps", is_flag=True, help="Draw the cube after each step.")
@click.option(
    "--effort",
    type=click.IntRange(1, MAX_EFFORT),
    default=EFFORT,
    metavar="N",
    help=f"cfop: more takes longer and finds fewer moves (default {EFFORT}). Above that, the "
    "human style sees all of F2L ahead.",
)
@click.option(
    "--max-length",
    type=click.IntRange(0),
    default=MAX_LENGTH,
    metavar="N",
    help=f"two-phase: look for at most N moves (default {MAX_LENGTH}).",
)
@options.style
@options.like
@options.left_handed
@options.algs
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
    steps: bool,
    effort: int,
    max_length: int,
    style: str,
    like: str | None,
    left_handed: bool,
    algs: str | None,
    timeout: float,
    jobs: int,
    seed: int | None,
    as_json: bool,
) -> None:
    """Solve the whole cube after SCRAMBLE, applied with white on top and green in front.

    With no input, scramble a cube and solve that. The first run builds tables for a few seconds.

    \b
    Examples:
      rubik solve "D2 F' L U2 B R' D F2 L' B2 U R2"
      rubik solve --style human --algs mine.txt
      rubik solve --method layers --steps --state "WWWWWWOOO WRRWRRWRR ..."
      rubik solve --method two-phase --max-length 19
      rubik solve --file scrambles.txt --jobs 2 --json
    """
    options.only_one(scramble=scramble, state=state, file=path)
    _mention_unused(method)
    hands, own = (
        read_hands(style, like, left_handed, options.mention),
        options.read_own_algorithms(algs),
    )
    task = SolveTask(WholeSolver(cross, method, effort, max_length, timeout, hands, own))
    task.solver.check()
    if steps and (path is not None or as_json):
        note("--steps has no effect with --file or --json")
    if path is not None:
        from ..terminal.batch import solve_file

        solve_file(path, task, as_json, jobs)
        return
    given = options.read_start(scramble, state)
    answer = task.run(given or _scrambled(seed))
    if as_json:
        from ..actions.payloads import answer_payload, to_json

        click.echo(to_json(answer_payload(answer)))
    else:
        is_moot = method == "layers" and not answer.best.length
        start = [] if is_moot else views.start_lines(answer.start, not given)
        click.echo("\n".join([*start, *solve_lines(answer, steps)]))
        if not given:
            click.echo("This was a random cube. For yours, give its scramble or run `rubik learn`.")
    if caveat := missed_length(answer):
        note(caveat)


def _mention_unused(method: str) -> None:
    source = click.get_current_context().get_parameter_source
    for name, methods in _ONLY_FOR.items():
        if method not in methods and source(name) != ParameterSource.DEFAULT:
            option = "--" + name.replace("_", "-")
            note(f"{option} has an effect only with --method {' or '.join(methods)}")


def _scrambled(seed: int | None) -> Start:
    from random import Random

    from rubik.solver.scrambles import random_start

    return random_start(Random(seed))
