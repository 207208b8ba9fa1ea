"""A cube as an SVG image: its net, its top layer seen from above, or three of its sides."""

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


def _corner(is_mirrored: bool) -> Iterator[tuple[int, str]]:
    """The places of the top, the right and the front, each with its outline; or of the left."""
    # A face's first corner, and the steps along its rows and down its columns.
    faces = (
        ((81, 3), (26, 14), (-26, 14)),
        ((81, 87), (26, -14), (0, 30)),
        ((3, 45), (26, 14), (0, 30)),
    )
    for place in range(27):
        (start, along, down), (row, column) = faces[place // 9], divmod(place % 9, 3)
        corners = ((column, row), (column + 1, row), (column + 1, row + 1), (column, row + 1))
        points = [
            [start[axis] + a * along[axis] + b * down[axis] for axis in (0, 1)] for a, b in corners
        ]
        outline = " ".join(f"{162 - x if is_mirrored else x},{y}" for x, y in points)
        yield (
            (0, 36, 18)[place // 9] + 3 * row + 2 - column if is_mirrored else place,
            f'polygon points="{outline}" stroke-width="2" stroke-linejoin="round"',
        )


def _boxes(boxes: Iterator[Box]) -> Iterator[tuple[int, str]]:
    for place, x, y, wide, high in boxes:
        yield place, f'rect x="{x}" y="{y}" width="{wide}" height="{high}" rx="4"'


_VIEWS = {
    "net": (tuple(_boxes(_net())), 376, 282, "A cube unfolded: U above L F R B, and D below"),
    "top": (
        tuple(_boxes(_top())),
        126,
        126,
        "The top layer from above, with the front at the lower edge",
    ),
    "corner": (tuple(_corner(False)), 162, 180, "A cube's top, front and right"),
    "left": (tuple(_corner(True)), 162, 180, "A cube's top, left and front"),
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
        raise InputError(f"the view must be net, top, corner or left, not {view!r:.40}")
    shapes, width, height, title = _VIEWS[view]
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" '
        f'height="{height}" role="img" font-family="sans-serif" font-size="13" '
        'text-anchor="middle">',
        f"<title>{title}</title>",
    ]
    letters = {place: (x + 14, y + 19) for place, x, y, *_ in _net() if view == "net"}
    for place, shape in shapes:
        paint = _GRAY if place in gray else PAINTS[colors[symbols[place]]]
        parts.append(f'<{shape} stroke="#333" fill="{paint}"/>')
        if place in letters and place not in gray:
            x, y = letters[place]
            parts[-1] += f'<text x="{x}" y="{y}" fill="#111">{escape(symbols[place])}</text>'
    return "\n".join([*parts, "</svg>\n"])
