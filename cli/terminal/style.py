"""Cubes and words on a terminal."""

import os
import sys
from collections.abc import Sequence

import click

from rubik import Cube
from rubik.cube import color_map
from rubik.drawing.net import text_net

_BACKGROUNDS = {"white": 231, "yellow": 226, "green": 41, "blue": 33, "red": 196, "orange": 208}


def has_color() -> bool:
    """Whether stdout is a terminal whose user wants color."""
    wanted = not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    return wanted and sys.stdout.isatty()


def bold(text: str) -> str:
    """Emphasis, where there is color."""
    return click.style(text, bold=True) if has_color() else text


def cell(symbol: str, color: str | None, width: int = 3) -> str:
    """One sticker. Its letter is there with or without color."""
    text = f" {symbol} "[:width]
    return click.style(text, fg=16, bg=_BACKGROUNDS[color]) if color and has_color() else text


def net(cube: Cube, doubts: Sequence[int] = ()) -> str:
    """The cube's net. A sticker that is in doubt has a question mark."""
    if not has_color() and not doubts:
        return str(cube)
    names = color_map(cube)
    marked = [symbol + "?" * (at in doubts) for at, symbol in enumerate(cube.colors)]
    return text_net(marked, lambda symbol: cell(symbol, names[symbol[0]]), 3)


def note(message: str) -> None:
    """A remark beside the results."""
    click.echo(f"Note: {message}", err=True)
