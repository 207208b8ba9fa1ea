"""`rubik solve-cross`."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from rubik.solver import Solution, all_crosses
from rubik.solver.comfort import best_of
from rubik.solver.cross import MAX_EXTRA, METHODS, solve_each
from rubik.starts import Start

from .. import options, views
from ..payloads import solution_payload, to_json
from ..terminal import STANDARD_HOLD, note

if TYPE_CHECKING:
    from rubik.files import Row


@click.command(short_help="Solve the cross in the fewest moves.")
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
      rubik solve-cross --file scrambles.txt --json
    """
    options.only_one(scramble=scramble, state=state, file=path)
    every = every or extra is not None
    if every and method != "optimal":
        raise click.UsageError("--all and --extra list optimal solutions; leave out --method graph")

    def solve(start: Start) -> tuple[Solution, list[Solution], list[Solution] | None]:
        rivals = solve_each(start.cube, cross, method)
        best = best_of(rivals)
        return (
            best,
            rivals,
            all_crosses(start.cube, best.cross, extra=extra or 0) if every else None,
        )

    def answer(row: Row) -> str:
        best, rivals, solutions = solve(row.start)
        if as_json:
            payload = solution_payload(row.start, best, rivals, solutions)
            payload["line"] = row.line
            return to_json(payload)
        return "\n".join([views.short_line(row.line, one) for one in solutions or [best]])

    if path is not None:
        from ..batch import solve_file

        if not as_json:
            note(f"scrambles are applied with {STANDARD_HOLD}")
        solve_file(path, answer)
        return
    start = options.read_start(scramble, state) or _shuffled(seed)
    if as_json:
        click.echo(to_json(solution_payload(start, *solve(start))))
    else:
        click.echo("\n".join(views.cross_lines(start, *solve(start))))


def _shuffled(seed: int | None) -> Start:
    from random import Random

    from rubik.shuffles import random_turns

    return Start.from_codes(random_turns(25, Random(seed)))
