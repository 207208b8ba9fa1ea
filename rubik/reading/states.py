"""Read a cube from its 54 stickers, typed in a row or pasted as a net."""

import re

from ..drawing.net import NET_ROWS, NET_WIDTHS
from ..errors import StateError
from ..geometry.colors import STANDARD
from ..geometry.stickers import CENTER_PLACES
from ..nodes import FACES
from .legality import legal_position, real_pieces
from .text import MAX_TEXT, clean, describe

_SEPARATORS = re.compile(r"""[\s/,;|+\-\[\]"'\u2500-\u257f]+""")
_SQUARES = str.maketrans("⬜🟥🟩🟨🟧🟦", STANDARD)
_NET_PLACES = [place for row in NET_ROWS for face in row for place in face]
_NEARLY_ALL = 16  # of the 20 pieces; stickers in a wrong order make far fewer real ones


def read_state(text: str) -> tuple[bytes, str]:
    """A position and the symbols of its centers, in the order U R F D L B. Raises StateError."""
    symbols = _read_symbols(text)
    if len(set(symbols)) != 6 or len(set(symbols.upper())) == 6:  # else b and B are two colors
        symbols = "".join(s.upper() if len(s.upper()) == 1 else s for s in symbols)
    if real_pieces(symbols) < _NEARLY_ALL <= real_pieces(_from_net(symbols)):
        symbols = _from_net(symbols)  # a net that was read across, or that lost its line ends
    try:
        position = legal_position(symbols)
    except StateError as error:
        from .suspects import explain

        raise explain(symbols, error) from None
    scheme = symbols[CENTER_PLACES]
    if set(scheme) == set(FACES):
        scheme = scheme.translate(str.maketrans(FACES, STANDARD))
    return position, scheme


def _read_symbols(text: str) -> str:
    if len(text) > MAX_TEXT:
        raise StateError(f"the text is too long: the limit is {MAX_TEXT:,} characters")
    lines = [_SEPARATORS.sub("", line) for line in clean(text).translate(_SQUARES).split("\n")]
    lines = [line for line in lines if line]
    symbols = _read_net(lines) or "".join(lines)
    if len(symbols) != 54:
        raise StateError(_miscount(symbols, lines if len(lines) > 1 else _SEPARATORS.split(text)))
    for symbol in symbols:
        if not symbol.isprintable():
            raise StateError(f"{describe(symbol)} cannot stand for a sticker")
    return symbols


def _from_net(drawn: str) -> str:
    """The stickers face by face, from the order in which a net's rows show them."""
    return "".join(symbol for _, symbol in sorted(zip(_NET_PLACES, drawn, strict=True)))


def _read_net(lines: list[str]) -> str:
    widths = [len(line) for line in lines]
    starts = [at for at in range(len(lines)) if widths[at : at + 9] == NET_WIDTHS]
    if len(starts) > 1:
        raise StateError("the text holds more than one net; give one cube at a time")
    if starts:
        return _from_net("".join(lines[starts[0] : starts[0] + 9]))
    if len(lines) == 9 and sum(widths[3:6]) > 27:
        at = next(at for at in range(9) if widths[at] != NET_WIDTHS[at])
        raise StateError(
            f"row {at + 1} of the net has {widths[at]} stickers and needs {NET_WIDTHS[at]}; "
            f"the net has {sum(widths)} of 54"
        )
    return ""


def _miscount(symbols: str, groups: list[str]) -> str:
    problem = f"a cube has 54 stickers (faces U R F D L B, row by row), but this has {len(symbols)}"
    groups = [group for group in groups if group]
    if len(groups) == 6:
        sizes = zip(FACES, map(len, groups), strict=True)
        problem += "".join(f"; face {face} has {size}" for face, size in sizes if size != 9)
    return problem
