"""Moves from any text that can stand for them: notation, a simulator's link, or a Python list."""

import re

from ..errors import NotationError
from ..moves import MAX_MOVES, Turn
from .labels import pasted_row
from .parser import parse_moves
from .quick_notation import quick_codes
from .text import MAX_TEXT, clean

_WHOLE_SCRAMBLE = 14  # moves
_QUOTED_MOVE = r"""\s*+(?:"[\w-]{1,6}'?"|'[\w-]{1,6}(?:\\')?')\s*+"""
_PYTHON_LIST = re.compile(rf"\s*+\[{_QUOTED_MOVE}(?:,{_QUOTED_MOVE})*+,?\s*\]\s*")
# A solution as csTimer copies it: the moves, the puzzle, and from a virtual cube their count.
_RECORDED = re.compile(r'\s*+\[\s*+"([^"]*+)"\s*+,\s*+(?:"333"|null)\s*+(?:,\s*+\d+\s*+)?\]\s*')


def parse(text: str, most: int = MAX_MOVES) -> list[Turn]:
    """The moves of a text or a simulator link, with groups and brackets expanded up to `most`.

    Raises NotationError, which points at the first mistake.
    """
    if len(text) > MAX_TEXT:
        raise NotationError(f"the text is too long: the limit is {MAX_TEXT:,} characters")
    text = clean(text)
    if is_link(text):
        from .urls import read_link

        setup, moves, _ = read_link(text, most)
        if len(setup) + len(moves) > most:
            raise NotationError(f"the link is too long: the limit is {most:,} moves")
        return setup + moves
    if recorded := _RECORDED.fullmatch(text):
        text = recorded[1]
    elif _PYTHON_LIST.fullmatch(text):
        items = (item.strip()[1:-1] for item in text.strip()[1:-1].split(","))
        text = " ".join(items).replace("\\", "")
    return parse_moves(pasted_row(text), most)


def scrambles_joined(text: str) -> int:
    """How many lines of a text would each pass for a whole scramble, if more than one would."""
    lines = [codes for line in clean(text).splitlines() if (codes := quick_codes(line))]
    count = sum(len(codes) >= _WHOLE_SCRAMBLE for codes in lines)
    return count if count > 1 else 0


def is_link(text: str) -> bool:
    """Whether the text is a web address and not moves."""
    starts = ("http:", "https:", "www.", "alg.cubing.", "alpha.twizzle.", "twizzle.", "cubedb.")
    return text.lstrip()[:20].lower().startswith(starts)
