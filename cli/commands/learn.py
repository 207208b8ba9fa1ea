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
@click.option("--course", is_flag=True, help="You can solve it: go on to CFOP.")
def command(scramble: tuple[str, ...], state: str | None, cross: str, course: bool) -> None:
    """Type in your cube's colors, then solve it a step at a time, layer by layer.

    You need to know nothing. Your place is saved, so you can stop and come back.
    After your first solve, a course leads on to full CFOP.

    \b
    Examples:
      rubik learn
      rubik learn --course
      rubik learn "D2 F' L U2 B R' D F2 L' B2 U R2"
    """
    options.only_one(scramble=scramble, state=state, course=course or None)
    start = options.read_start(scramble, state)
    if click.get_current_context().get_parameter_source("cross") == ParameterSource.DEFAULT:
        cross = ""
    Tutor(cross).run(Cube.from_state(letters(start.cube)) if start else None, course)
