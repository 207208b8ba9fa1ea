"""`rubik flat`."""

import click

from rubik import InputError
from rubik.games.warmups import FLAT_START, flat_moves, flat_turn

from ..terminal.prompt import complain, lines, split_quit


def _drawn(grid: str) -> str:
    return "".join(" ".join(grid[at : at + 3]) + "\n" for at in (0, 3, 6))


@click.command(short_help="Warm-up: shift the rows and columns of one face.")
def command() -> None:
    """Play on one 3x3 face. Type several moves a line, such as UUR; Q ends.

    \b
      U  the top row left        R  the right column up
      B  the bottom row right    L  the left column down

    A prime (U') reverses a move.
    """
    grid = FLAT_START
    click.echo("Type moves (U, R, L, B, with ' to reverse), or Q to quit.", err=True)
    click.echo(_drawn(grid))
    for line in lines("CUBE> "):
        text, quits = split_quit(line)
        try:
            moves = flat_moves(text)
        except InputError as error:
            complain(error)
            continue
        for move in moves:
            grid = flat_turn(grid, move)
            click.echo(f"{move}\n{_drawn(grid)}")
        if quits:
            break
    click.echo("Bye~")
