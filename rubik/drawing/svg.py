"""A cube as an SVG image: its net, or its top layer seen from above."""

from collections.abc import Container, Iterator, Mapping
from html import escape

from ..errors import InputError
from ..geometry.colors import COLORS, read_color
from ..geometry.pieces import read_pieces, stickers_from
from ..geometry.rotations import centered
from ..nodes import NODE_AT, sticker
from .net import NET_ROWS

PAINTS = {
    "white": "#f8f8f4",
    "yellow": "#ffd835",
    "green": "#2fb45f",
    "blue": "#4a8cf0",
    "red": "#ee4b4b",
    "orange": "#ff9a2e",
}
_GRAY = "#8a8f98"

Box = tuple[int, int, int, int, int]  # a place, and its x, y, width and height


def _net() -> Iterator[Box]:
    for line, row in enumerate(NET_ROWS):
        for column, face in enumerate(row, start=len(row) == 1):
            for cell, place in enumerate(face):
                yield place, 3 + column * 94 + cell * 30, 3 + line * 30 + line // 3 * 4, 28, 28


def _top() -> Iterator[Box]:
    for place in range(9):
        x, y, name = 19 + place % 3 * 30, 19 + place // 3 * 30, NODE_AT[place]
        yield place, x, y, 28, 28
        rims = {
            "B": (x, 3, 28, 12),
            "F": (x, 111, 28, 12),
            "L": (3, y, 12, 28),
            "R": (111, y, 12, 28),
        }
        yield from ((sticker(side + name), *rims[side]) for side in name if side != "U")


_VIEWS = {
    "net": (_net, 376, 282, "A cube unfolded: U above L F R B, and D below"),
    "top": (_top, 126, 126, "The top layer from above, with the front at the lower edge"),
}


def grayed(words: str, position: bytes, colors: list[str]) -> set[int]:
    """The places of these pieces and colors. `colors` names each place's. Raises InputError."""
    state, places = centered(position), set[int]()
    for word in words.replace(",", " ").split():
        if word.lower() in COLORS:
            places.update(at for at, color in enumerate(colors) if color == read_color(word))
        else:
            places.update(state[home] for home in stickers_from(read_pieces(word)[0]))
    return places


def draw(symbols: str, colors: Mapping[str, str], view: str, gray: Container[int]) -> str:
    """The image. `colors` names the color of each symbol. Raises InputError."""
    if view not in _VIEWS:
        raise InputError(f"the view must be net or top, not {view!r:.40}")
    boxes, width, height, title = _VIEWS[view]
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" '
        f'height="{height}" role="img" font-family="sans-serif" font-size="13" '
        'text-anchor="middle">',
        f"<title>{title}</title>",
    ]
    for place, x, y, wide, high in boxes():
        paint = _GRAY if place in gray else PAINTS[colors[symbols[place]]]
        size = f'width="{wide}" height="{high}"'
        box = f'<rect x="{x}" y="{y}" {size} rx="4" stroke="#333" fill="{paint}"/>'
        if view == "net" and place not in gray:
            box += f'<text x="{x + 14}" y="{y + 19}" fill="#111">{escape(symbols[place])}</text>'
        parts.append(box)
    return "\n".join([*parts, "</svg>\n"])
