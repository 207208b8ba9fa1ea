"""Cubes and words on a terminal."""

import os
import sys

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


def net(cube: Cube) -> str:
    """The cube's net. Its letters are there with or without color."""
    if not has_color():
        return str(cube)
    cells = {
        symbol: click.style(f" {symbol} ", fg=16, bg=_BACKGROUNDS[color])
        for symbol, color in color_map(cube).items()
    }
    return text_net(cube.colors, cells.__getitem__, 3)


def wrapped(text: str, bullet: str = "") -> str:
    """A paragraph that fits 80 columns, hanging from its bullet."""
    from textwrap import fill

    indent = " " * len(bullet)
    return fill(text, 79, initial_indent=bullet, subsequent_indent=indent, break_on_hyphens=False)


def note(message: str) -> None:
    """A remark beside the results."""
    click.echo(f"Note: {message}", err=True)
