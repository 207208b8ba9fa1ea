"""Moves from any text that can stand for them: notation, a simulator's link, or a Python list."""

import re

from ..errors import NotationError
from ..moves import Turn
from .parser import MAX_MOVES, parse_moves
from .text import MAX_TEXT, clean

_QUOTED_MOVE = r"""\s*+(?:"[\w-]{1,6}'?"|'[\w-]{1,6}(?:\\')?')\s*+"""
_PYTHON_LIST = re.compile(rf"\s*+\[{_QUOTED_MOVE}(?:,{_QUOTED_MOVE})*+,?\s*\]\s*")


def parse(text: str) -> list[Turn]:
    """The moves of a text or a simulator link, with groups and brackets expanded.

    Raises NotationError, which points at the first mistake.
    """
    if len(text) > MAX_TEXT:
        raise NotationError(f"the text is too long: the limit is {MAX_TEXT:,} characters")
    text = clean(text)
    if is_link(text):
        from .urls import read_link

        setup, moves = read_link(text)
        if len(setup) + len(moves) > MAX_MOVES:
            raise NotationError(f"the link is too long: the limit is {MAX_MOVES:,} moves")
        return setup + moves
    if _PYTHON_LIST.fullmatch(text):
        items = (item.strip()[1:-1] for item in text.strip()[1:-1].split(","))
        text = " ".join(items).replace("\\", "")
    return parse_moves(text)


def is_link(text: str) -> bool:
    """Whether the text is a web address and not moves."""
    starts = ("http:", "https:", "www.", "alg.cubing.", "alpha.twizzle.", "twizzle.", "cubedb.")
    return text.lstrip()[:20].lower().startswith(starts)
