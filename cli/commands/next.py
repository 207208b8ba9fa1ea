"""`rubik next`."""

from collections.abc import Iterator

import click

from rubik.moves import readable
from rubik.solver import Next
from rubik.solver.hands.model import Hands
from rubik.solver.hands.styles import read_hands
from rubik.solver.holds import hold_words

from ..actions.own import kept_algorithms
from ..actions.payloads import json_data, to_json
from ..actions.what_next import next_after
from ..terminal.style import bold, note
from ..words.what_next import headline, slot_line, way_aside
from . import options


@click.command(short_help="Stuck in a solve? See what to turn next.")
@click.argument("texts", nargs=-1, metavar="SCRAMBLE [MOVES SO FAR]")
@options.state
@click.option(
    "--cross",
    metavar="COLORS",
    callback=options.check_colors,
    help="The cross color, a list or any. Default: the one that stands or is held down, or white.",
)
@options.own_method
@options.like
@options.left_handed
@options.algs
@options.as_json
def command(
    texts: tuple[str, ...],
    state: str | None,
    cross: str | None,
    method: str,
    like: str | None,
    left_handed: bool,
    algs: str | None,
    as_json: bool,
) -> None:
    """Show the best crosses, pairs or algorithms from here, in the hold that your moves end in.

    SCRAMBLE is applied with white on top and green in front, so write your rotation too.

    \b
    Examples:
      rubik next "D2 F' L U2 B R' D F2 L' B2 U R2 F D' L2 B' U' R F2 D"
      rubik next "D2 F' L U2 B R' D F2 L' B2 U R2 F D' L2 B' U' R F2 D" "z2 y' R' U2 F U R' D F"
    """
    scramble, moves = ((), texts) if state is not None else (texts[:1], texts[1:])
    if not (start := options.read_start(scramble, state)):
        raise click.UsageError("give a scramble in quotes, or --state, and then any moves so far")
    hands = read_hands("human", like, left_handed, options.mention) or Hands()
    own = options.read_own_algorithms(algs) + kept_algorithms(note)
    cube, advice = next_after(start, "\n".join(moves), cross, hands, own, method)
    if as_json:
        click.echo(to_json(json_data(advice)))
    else:
        click.echo(
            "\n".join([f"Holding {hold_words(cube)}.", bold(headline(advice)), *_lines(advice)])
        )
        if advice.stage == "cross" and moves and cross is None:
            click.echo("If you are building another color, name it with --cross.")


def _lines(advice: Next) -> Iterator[str]:
    groups = [(slot_line(slot), slot.ways) for slot in advice.slots] or [("", advice.ways)]
    width = max((len(readable(way.moves)) for _, ways in groups for way in ways), default=0)
    for title, ways in groups:
        yield from ["", title] if title else []
        yield from (
            f"  {readable(way.moves):<{width}}  // {way_aside(way, advice)}" for way in ways
        )
