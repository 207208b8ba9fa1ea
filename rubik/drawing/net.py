"""The cube unfolded: U above L F R B, and D below."""

from collections.abc import Callable, Sequence

from ..nodes import FACES

# For each of the nine rows, the places of each face's three stickers.
NET_ROWS = [
    [range(start, start + 3) for start in (FACES.index(face) * 9 + row * 3 for face in band)]
    for band in ("U", "LFRB", "D")
    for row in range(3)
]
NET_WIDTHS = [3 * len(row) for row in NET_ROWS]


def text_net(
    symbols: Sequence[str], draw: Callable[[str], str] = " {}".format, width: int = 2
) -> str:
    """The net in nine lines. `draw` turns a symbol into a cell that is `width` columns wide."""
    lines = []
    for row in NET_ROWS:
        faces = ["".join(draw(symbols[place]) for place in face) for face in row]
        lines.append(" ".join([" " * 3 * width, *faces] if len(faces) == 1 else faces))
    return "\n".join(lines)
