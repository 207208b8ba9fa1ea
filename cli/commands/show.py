"""`rubik show`."""

import click

from rubik.solver.holds import hold_words
from rubik.starts import Start

from ..actions.payloads import cube_payload, to_json
from ..terminal import crosses as views
from ..terminal.outputs import write_file
from ..terminal.style import net
from . import options


@click.command(short_help="Draw a cube's net.")
@click.argument("moves", nargs=-1)
@options.state
@options.as_json
@click.option("--svg", metavar="FILE", help="Also write the net as an SVG image; - is stdout.")
def command(moves: tuple[str, ...], state: str | None, as_json: bool, svg: str | None) -> None:
    """Draw the cube after MOVES, played on a solved cube or on --state.

    \b
    Examples:
      rubik show "R U R' U'"
      rubik show "[R, U]3" --svg cube.svg
      rubik show --state "WWWWWWWWW RRRRRRRRR GGGGGGGGG YYYYYYYYY OOOOOOOOO BBBBBBBBB"
    """
    played = options.read_start(moves, None) or Start.from_codes(b"")
    start = options.read_start((), state) or played
    cube = played.cube if start is played else start.cube.copy().apply(played.scramble or "")
    if svg is not None:
        write_file(svg, [cube.svg()])
    if svg == "-":
        return
    if as_json:
        click.echo(to_json(cube_payload(cube)))
    elif start is not played and played.scramble:
        click.echo(
            f"Your cube ({hold_words(start.cube)}) after:\n  {played.scramble}\n\n{net(cube)}"
        )
    else:
        click.echo("\n".join(views.start_lines(start)).rstrip("\n"))
