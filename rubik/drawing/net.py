"""The cube unfolded: U above L F R B, and D below."""

from collections.abc import Callable, Mapping

from ..nodes import FACES

# For each of the nine rows, the places of each face's three stickers.
NET_ROWS = [
    [range(start, start + 3) for start in (FACES.index(face) * 9 + row * 3 for face in band)]
    for band in ("U", "LFRB", "D")
    for row in range(3)
]
NET_WIDTHS = [3 * len(row) for row in NET_ROWS]
PAINTS = {
    "white": "#f8f8f4",
    "yellow": "#ffd835",
    "green": "#2fb45f",
    "blue": "#4a8cf0",
    "red": "#ee4b4b",
    "orange": "#ff9a2e",
}


def text_net(symbols: str, draw: Callable[[str], str] = " {}".format, width: int = 2) -> str:
    """The net in nine lines. `draw` turns a symbol into a cell that is `width` columns wide."""
    lines = []
    for row in NET_ROWS:
        faces = ["".join(draw(symbols[place]) for place in face) for face in row]
        lines.append(" ".join([" " * 3 * width, *faces] if len(faces) == 1 else faces))
    return "\n".join(lines)


def svg_net(symbols: str, colors: Mapping[str, str]) -> str:
    """The net as an SVG image. `colors` names the color of each symbol."""
    from html import escape

    parts = [
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 376 282" width="376" height="282" '
        'role="img" font-family="sans-serif" font-size="13" text-anchor="middle">',
        "<title>A cube unfolded: U above L F R B, and D below</title>",
    ]
    for line, row in enumerate(NET_ROWS):
        y = 3 + line * 30 + line // 3 * 4
        for column, face in enumerate(row, start=len(row) == 1):
            for cell, place in enumerate(face):
                x, symbol = 3 + column * 94 + cell * 30, symbols[place]
                parts.append(
                    f'<rect x="{x}" y="{y}" width="28" height="28" rx="4" stroke="#333" '
                    f'fill="{PAINTS[colors[symbol]]}"/>'
                    f'<text x="{x + 14}" y="{y + 19}" fill="#111">{escape(symbol)}</text>'
                )
    return "\n".join([*parts, "</svg>\n"])
