"""`rubik scramble`."""

from collections.abc import Iterator
from itertools import islice, repeat
from random import Random

import click
from click.core import ParameterSource

from rubik.solver.scrambles import Drill, StageDrill, random_scramble
from rubik.starts import Start

from ..actions.payloads import Payload, to_json
from ..terminal.style import note
from ..words.basics import STANDARD_HOLD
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
    rng, later = Random(seed), stage not in (None, "cross")
    source = click.get_current_context().get_parameter_source
    if cases is not None and stage not in ("oll", "pll"):
        raise click.UsageError("--cases needs --stage oll or --stage pll")
    if later and cross_moves is not None:
        raise click.UsageError("give either --stage or --cross-moves, not both")
    for name in ("pairs", "slot") if later else ("cross", "pairs", "slot"):
        if cross_moves is None and source(name) != ParameterSource.DEFAULT:
            raise click.UsageError(f"--{name} needs --cross-moves N")
    if later:
        scrambles = _for_stage(StageDrill(str(stage), cross, cases), rng)
    elif cross_moves is not None:
        scrambles = _for_cross(Drill(cross, pairs, slot), cross_moves, rng)
    else:
        scrambles = ((random_scramble(rng), {}, "") for _ in repeat(None))
    for number, (start, known, comment) in enumerate(islice(scrambles, count)):
        if as_json:
            click.echo(
                to_json({"scramble": start.scramble, "facelets": start.cube.facelets} | known)
            )
            continue
        if not number:
            note(f"scramble with {STANDARD_HOLD}")
        click.echo(f"{start.scramble} // {comment}" if comment else start.scramble)


def _for_cross(drill: Drill, moves: int, rng: Random) -> Iterator[tuple[Start, Payload, str]]:
    known: Payload = {"cross": drill.cross, "cross_moves": moves}
    known |= {"slots": [drill.slot]} if drill.slot else {}
    while True:
        yield drill.scramble(moves, rng), known, f"{drill.slot} slot" if drill.slot else ""


def _for_stage(drill: StageDrill, rng: Random) -> Iterator[tuple[Start, Payload, str]]:
    while True:
        case = rng.choice(drill.cases) if drill.cases else None
        start, color = drill.scramble(case, rng)
        comment = f"{color} cross" if len(drill.holds) > 1 else ""
        yield start, {"cross": color, "stage": drill.stage, "case": case}, comment
