"""`rubik learn`."""

import click
from click.core import ParameterSource

from rubik import Cube

from ..actions.payloads import letters
from ..terminal.learn.tutor import Tutor
from . import options


@click.command(short_help="Solve the cube in your hand, and learn how.")
@options.scramble
@options.state
@options.cross
def command(scramble: tuple[str, ...], state: str | None, cross: str) -> None:
    """Type in your cube's colors, then solve it a step at a time, layer by layer.

    You need to know nothing. Your place is saved, so you can stop and come back.

    \b
    Examples:
      rubik learn
      rubik learn "D2 F' L U2 B R' D F2 L' B2 U R2"
    """
    start = options.read_start(scramble, state)
    if click.get_current_context().get_parameter_source("cross") == ParameterSource.DEFAULT:
        cross = ""
    Tutor(cross).run(Cube.from_state(letters(start.cube)) if start else None)
