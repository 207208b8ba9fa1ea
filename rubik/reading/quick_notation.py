"""Read bare turns, such as `R U2 F'`, quickly. Any other text gives None: ask the parser."""

import sys
from functools import reduce

from ..geometry.stickers import IDENTITY, TURNS
from ..moves import CODES

_LIMIT = 10_000  # characters; longer text goes to the parser, which enforces the limits
_code_named = CODES.__getitem__


def quick_codes(text: str) -> bytes | None:
    """The turn codes of a text."""
    try:
        return bytes(map(_code_named, text.split())) if len(text) < _LIMIT else None
    except KeyError:
        return None


class _Pairs(dict[int, bytes]):
    """The permutation for two moves, by their four characters read as one number."""

    def __missing__(self, key: int) -> bytes:
        text = key.to_bytes(4, sys.byteorder).decode()
        names = (text[:2].rstrip(" "), text[2:].rstrip(" "))
        first, second = (TURNS[CODES[name]] if name else IDENTITY for name in names)
        self[key] = first.translate(second)
        return self[key]


_pair = _Pairs().__getitem__


def quick_play(position: bytes, text: str) -> bytes | None:
    """The position after a text's moves, played two at a time and with no loop in Python."""
    if len(text) >= _LIMIT or not text.isascii():
        return None
    packed = (text + " ").replace("' ", "'").replace("2 ", "2").encode()  # two bytes a move
    pairs = memoryview(packed + b" " * (-len(packed) % 4)).cast("I")
    try:
        return reduce(bytes.translate, map(_pair, pairs), position)
    except KeyError:
        return None
