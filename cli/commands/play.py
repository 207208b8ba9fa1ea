"""`rubik play`."""

from random import Random

import click

from rubik.games.game import Game

from ..terminal.play import keyboard
from ..terminal.play.shell import Shell
from ..words.games import farewell
from . import options


@click.command(short_help="Play a cube in the terminal.")
@click.option("--scramble", metavar="TEXT", help="Start from this scramble.")
@options.state
@options.cross
@click.option("--keys", is_flag=True, help="Full screen, one key a turn, in csTimer's layout.")
@options.seed
def command(
    scramble: str | None, state: str | None, cross: str, keys: bool, seed: int | None
) -> None:
    """Play a cube, with a clock, a move count, and hints for the cross.

    \b
    Examples:
      rubik play
      rubik play --scramble "R U F2 D' L B"
      rubik play --keys
    """
    if state == "-":
        raise click.UsageError("play reads its moves from stdin, so give --state as text")
    start = options.read_start(() if scramble is None else (scramble,), state)
    game, rng = Game(start.cube if start else None), Random(seed)
    if keys:
        keyboard.run(game, rng, cross)
    else:
        Shell(game, rng, cross).run()
    click.echo(farewell(game))
