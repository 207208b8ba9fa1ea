"""`rubik scramble`."""

from random import Random

import click
from click.core import ParameterSource

from rubik.solver.scrambles import Drill, random_scramble

from ..actions.payloads import Payload, to_json
from ..terminal.style import note
from ..words.basics import STANDARD_HOLD
from . import options


@click.command(short_help="Make random-state scrambles, with a chosen cross if you like.")
@click.option("--count", type=click.IntRange(1), default=1, metavar="N", help="How many.")
@click.option(
    "--cross-moves", type=int, metavar="N", help="The optimal cross is exactly N moves (1 to 8)."
)
@options.one_cross
@options.drill_pairs
@options.drill_slot
@options.seed
@options.as_json
def command(
    count: int,
    cross_moves: int | None,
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
    """
    rng, drill = Random(seed), None
    known: Payload = {}
    if cross_moves is not None:
        drill = Drill(cross, pairs, slot)
        drill.check(cross_moves)
        known = {"cross": drill.cross, "cross_moves": cross_moves}
        known |= {"slots": [drill.slot]} if pairs else {}
    else:
        source = click.get_current_context().get_parameter_source
        for name in ("cross", "pairs", "slot"):
            if source(name) != ParameterSource.DEFAULT:
                raise click.UsageError(f"--{name} needs --cross-moves N")
    for number in range(count):
        start = drill.scramble(cross_moves or 0, rng) if drill else random_scramble(rng)
        if as_json:
            click.echo(
                to_json({"scramble": start.scramble, "facelets": start.cube.facelets} | known)
            )
            continue
        if not number:
            note(f"scramble with {STANDARD_HOLD}")
        click.echo(f"{start.scramble} // {drill.slot} slot" if drill and pairs else start.scramble)
