"""`rubik push`."""

import sys
from collections.abc import Sequence

import click

from rubik import InputError
from rubik.games.warmups import push

from ..terminal.prompt import QUIT_WORDS, complain, lines


def _pushed(words: Sequence[str]) -> str:
    if len(words) != 3:
        raise InputError("give a word, a number and L or R, as in: apple 3 L")
    return push(*words)


@click.command(
    short_help="Warm-up: shift a word with wrap-around.",
    # A negative N must not be taken for an option.
    context_settings={"ignore_unknown_options": True, "allow_interspersed_args": False},
)
@click.argument("words", nargs=-1, metavar="[WORD N L|R]")
def command(words: tuple[str, ...]) -> None:
    """Shift WORD by N letters (-100 to 99) to the left or right. A negative N goes the other way.

    With no arguments, ask for them.

    \b
    Examples:
      rubik push apple 3 L       leapp
      rubik push cat -4 R        atc
    """
    if words:
        click.echo(_pushed(words))
        return
    click.echo("Type a word, a number and L or R, as in: apple 3 L", err=True)
    for line in filter(None, lines("> ")):
        if line.lower() in QUIT_WORDS:
            return
        try:
            click.echo(_pushed(line.split()))
        except InputError as error:
            complain(error)
        else:
            if sys.stdin.isatty():  # a pipe gets an answer to each of its lines
                return
