"""The cube that a user starts from: a scramble or a state."""

import re
from typing import NamedTuple

from .algorithm import codes_within
from .cube import Cube, contents_of, cube_at
from .drawing.net import NET_WIDTHS
from .errors import NotationError
from .geometry.colors import STANDARD
from .geometry.stickers import SOLVED, play, play_plain
from .moves import MAX_MOVES, spell
from .reading.quick_notation import quick_codes


class Start(NamedTuple):
    """A cube, and the scramble that made it in plain notation (None for a state)."""

    position: bytes
    scheme: str
    scramble: str | None

    @property
    def cube(self) -> Cube:
        """A new one each time. A file's many rows are solved without any."""
        return cube_at(self.position, self.scheme)

    @classmethod
    def from_codes(cls, codes: bytes) -> "Start":
        """The start that these turns make."""
        return cls(play(SOLVED, codes), STANDARD, spell(codes))

    @classmethod
    def from_scramble(cls, text: str, most: int = MAX_MOVES) -> "Start":
        """Raises NotationError, also for stickers that would pass for glued moves."""
        if len(text) <= 2 * most and (position := play_plain(SOLVED, text)):
            return cls(position, STANDARD, text)
        if quick_codes(text) is None and looks_like_state(text):
            raise NotationError(
                "this looks like a cube's stickers, not a scramble: put spaces between moves, "
                "or give it as a state",
                advice=" (--state)",
            )
        return cls.from_codes(codes_within(text, most))

    @classmethod
    def from_state(cls, text: str) -> "Start":
        """Raises StateError."""
        return cls(*contents_of(Cube.from_state(text)), None)


def looks_like_state(text: str) -> bool:
    """Whether text is stickers: 50 to 58 symbols in a run, threes, nines or a net's rows."""
    groups = re.sub("[/,;|]", " ", text).strip(" .").split()
    symbols = "".join(groups)
    if not 50 <= len(symbols) <= 58 or re.search(r"['’()\[\]:.,]", symbols):
        return False
    if symbols.count("2") > 1 and re.fullmatch("([URFDLB]w?2?)+", symbols):
        return False  # glued half turns
    if list(map(len, groups)) == NET_WIDTHS:
        return True
    # A slip leaves a group or two of the wrong size.
    grouped = any(sum(len(group) != size for group in groups) <= 2 for size in (3, 9))
    return len(groups) == 1 or (len(groups) >= 5 and grouped) or min(map(len, groups)) >= 18
