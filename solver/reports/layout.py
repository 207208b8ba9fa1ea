"""Text in columns and paragraphs."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import zip_longest

WIDTH = 79
Bold = Callable[[str], str]  # a terminal's emphasis, or `str` for none


def unstyled(text: str) -> str:
    return re.sub(r"\x1b\[[0-9;]*m", "", text)


def wrapped(text: str, bullet: str = "") -> str:
    """A paragraph that fits 80 columns, hanging from its bullet. textwrap is slow to load."""
    lines, indent = [bullet], " " * len(bullet)
    for word in text.split():
        if lines[-1] in (bullet, indent):
            lines[-1] += word
        elif len(lines[-1]) + len(word) < WIDTH:
            lines[-1] += " " + word
        else:
            lines.append(indent + word)
    return "\n".join(lines)


def beside(columns: Sequence[Sequence[str]], width: int) -> list[str]:
    """Blocks of lines next to each other, each in so many columns."""
    return [
        "".join(one + " " * (width - len(unstyled(one))) for one in row).rstrip()
        for row in zip_longest(*columns, fillvalue="")
    ]


def table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> Iterator[str]:
    """Aligned columns: the first to the left, and the figures to the right."""
    widths = [max(map(len, column)) for column in zip(header, *rows, strict=True)]
    for name, *cells in (header, *rows):
        figures = (cell.rjust(width) for cell, width in zip(cells, widths[1:], strict=True))
        yield "  ".join(["", name.ljust(widths[0]), *figures])
