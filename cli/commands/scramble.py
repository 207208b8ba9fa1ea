"""`rubik scramble`."""

from itertools import islice
from random import Random

import click

from rubik.solver.holds import STANDARD_HOLD
from rubik.solver.scrambles import scrambles

from ..actions.own import kept_algorithms
from ..actions.payloads import Payload, to_json
from ..terminal.style import note
from . import options


@click.command(short_help="Make random-state scrambles, or ones for a drill.")
@click.option("--count", type=click.IntRange(1), default=1, metavar="N", help="How many.")
@click.option(
    "--cross-moves", type=int, metavar="N", help="The optimal cross is exactly N moves (1 to 8)."
)
@options.stage
@options.cases
@options.cross
@options.drill_pairs
@options.drill_slot
@options.seed
@options.as_json
def command(
    count: int,
    cross_moves: int | None,
    stage: str | None,
    cases: str | None,
    cross: str,
    pairs: int,
    slot: str | None,
    seed: int | None,
    as_json: bool,
) -> None:
    """Print scrambles, one a line, each uniform over the legal cubes.

    \b
    Examples:
      rubik scramble --count 5
      rubik scramble --cross-moves 4 --cross yellow
      rubik scramble --cross-moves 7 --pairs 1
      rubik scramble --stage oll --cases 21,22
    """
    own = kept_algorithms(note) if stage == "own" else ()
    made = scrambles(Random(seed), stage, cases, cross, cross_moves, pairs, slot, own)
    for number, one in enumerate(islice(made, count)):
        payload: Payload = {"scramble": one.start.scramble, "facelets": one.start.cube.facelets}
        comment = f"{one.slot} slot" if one.slot else ""
        if cross_moves is not None:
            payload |= {"cross": one.cross, "cross_moves": cross_moves}
            payload |= {"slots": [one.slot]} if one.slot else {}
        elif one.cross:
            payload |= {"cross": one.cross, "stage": stage, "case": one.case}
            comment = f"{one.cross} cross" if "," in cross else ""
        if as_json:
            click.echo(to_json(payload))
            continue
        if not number:
            note(f"scramble with {STANDARD_HOLD}")
        click.echo(f"{one.start.scramble} // {comment}" if comment else one.start.scramble)
