"""Finds a cube's face in a small picture, and samples its nine colors.

Each even patch that is about square may be one of the nine. A grid around such a patch scores by
having edges along its seams and none within its cells. The best are then nudged to fit.
"""

from cmath import phase, rect
from collections.abc import Iterator, Sequence
from heapq import nlargest
from itertools import product
from math import sqrt
from statistics import median
from typing import NamedTuple

from .shades import Rgb

SIDE = 192  # pixels that a picture's longer side should have
_EDGE = 0.3  # a change of color across two pixels, as a share of the brightness
_DARK = 120  # is added to the brightness, so that noise in the dark is no edge
_EVEN = (0.25, 0.55)  # of an edge; within a patch the color changes less
_SMALLEST = 20  # pixels of a patch
_PITCHES = (1.2, 1.45)  # times a patch's side
_MOST_PATCHES, _NUDGED = 50, 6
_LEAST_SIDE = 32  # pixels of a face
_WHITE = 0.75  # of the stickers' light, in every channel
_A_FACE = 0.62  # the least score
Quad = tuple[complex, ...]  # the corners: top left, top right, bottom left, bottom right


def _weights(points: Sequence[tuple[float, float]]) -> list[tuple[float, float, float]]:
    """For points that count in cells from the top left."""
    return [(x / 3, y / 3, x * y / 9) for x, y in points]


_CELLS = [(x + 0.5, y + 0.5) for y, x in product(range(3), repeat=2)]
_WITHIN = ((0, 0), *product((-0.2, 0.2), repeat=2))
_INSIDES = _weights([(x + dx, y + dy) for x, y in _CELLS for dx, dy in _WITHIN])
_ALONG = [(line, cell + step) for line in range(4) for cell in range(3) for step in (0.3, 0.7)]
_SEAMS = _weights([*_ALONG, *((x, y) for y, x in _ALONG)])
_CROSSINGS = _weights([(1, 1), (1, 2), (2, 1), (2, 2)])  # dark on a stickerless cube too
_SPREAD = list(product((-0.22, -0.11, 0, 0.11, 0.22), repeat=2))
_RING = [one for one in product((-0.27, -0.13, 0, 0.13, 0.27), repeat=2) if 0.27 in map(abs, one)]


class Pixels(NamedTuple):
    """Three bytes for each pixel, row by row."""

    pixels: bytes
    width: int

    @property
    def height(self) -> int:
        return len(self.pixels) // (3 * self.width)

    def places(self, quad: Quad, weights: Sequence[tuple[float, float, float]]) -> list[int]:
        """The pixel at each point of a grid; -1 outside the picture."""
        a, b, c, d = quad
        across, down, skew, width, height = b - a, c - a, a - b - c + d, self.width, self.height
        points = [a + x * across + y * down + both * skew for x, y, both in weights]
        return [
            int(one.imag) * width + int(one.real)
            if 0 <= one.real < width and 0 <= one.imag < height
            else -1
            for one in points
        ]


class _Finder:
    def __init__(self, picture: Pixels) -> None:
        self.picture, width = picture, picture.width
        channels = [picture.pixels[at::3] for at in range(3)]
        self.light, self.palest = ([*map(pick, *channels), 0] for pick in (max, min))
        changes = [
            [abs(a - b) for a, b in zip(one[width - step :], one[width + step :], strict=False)]
            for one in channels
            for step in (1, width)
        ]
        sums = map(sum, zip(*changes, strict=False))
        inner = [
            one / (_EDGE * (_DARK + 2 * lit))
            for one, lit in zip(sums, self.light[width:], strict=False)
        ]
        rim = [1.0] * width
        self.edges = [*rim, *(min(1.0, one) for one in inner), *rim]
        self.edges[::width] = self.edges[width - 1 :: width] = [1.0] * picture.height
        # A seam is found within a pixel or two of where it is looked for.
        wide = list(map(max, self.edges, [0.0, *self.edges], [*self.edges[1:], 0.0]))
        near = map(max, wide, [*rim, *wide], [*wide[width:], *rim])
        self.seams = [
            *(sqrt(one) * 0.85 + own * 0.15 for one, own in zip(near, self.edges, strict=True)),
            0.5,
        ]
        self.edges.append(1.0)

    def patches(self, even: float) -> Iterator[list[int]]:
        is_open, width = [one < even for one in self.edges], self.picture.width
        for start, is_new in enumerate(is_open):
            if is_new:
                is_open[start], patch = False, [start]
                for at in patch:
                    for beside in (at - 1, at + 1, at - width, at + width):
                        if is_open[beside]:
                            is_open[beside] = False
                            patch.append(beside)
                if _SMALLEST <= len(patch) < len(is_open) / 9:
                    yield patch

    def squares(self) -> Iterator[tuple[float, complex, complex]]:
        """How square a patch is, its middle, and its side as an arrow along the rows."""
        width = self.picture.width
        for patch in (one for even in _EVEN for one in self.patches(even)):
            points = [complex(at % width + 0.5, at // width + 0.5) for at in patch]
            middle = sum(points) / len(points)
            squares = [(one - middle) ** 2 for one in points]
            spread = sum(map(abs, squares))
            long, loose = abs(sum(squares)) / spread, 6 * spread / len(patch) ** 2
            if long < 0.4 and loose < 1.3:
                angle = phase(-sum(one * one for one in squares)) / 4
                yield -long - abs(loose - 1), middle, rect(sqrt(len(patch)) + 1, angle)

    def grids(self) -> Iterator[Quad]:
        for _, middle, side in nlargest(_MOST_PATCHES, self.squares(), key=lambda one: one[0]):
            for pitch, (x, y) in product(_PITCHES, _CELLS):
                step = side * pitch
                first = middle - complex(x, y) * step
                if 3 * abs(step) >= _LEAST_SIDE:
                    yield tuple(first + corner * step for corner in (0, 3, 3j, 3 + 3j))

    def score(self, quad: Quad) -> float:
        insides, seams = (self.picture.places(quad, one) for one in (_INSIDES, _SEAMS))
        size = len(_WITHIN)
        rough = [
            sum(map(self.edges.__getitem__, insides[at : at + size]))
            for at in range(0, len(insides), size)
        ]
        rough[4] /= 3  # it may have a logo
        lights = sorted(self.light[at] for at in insides[1::size])
        dark = sum(max(0.0, 1 - 2.5 * one / (lights[4] or 1)) for one in lights)
        lines = sum(map(self.seams.__getitem__, seams)) / len(seams)
        gaps = self.picture.places(quad, _CROSSINGS)
        shut = sum(min(1.0, self.light[at] / (lights[4] or 1)) for at in gaps) / len(gaps)
        if all(self.palest[at] > _WHITE * lights[4] for at in gaps):  # a cube of white plastic
            shut = 0
        return lines - 1.5 * sum(rough) / len(insides) - 0.2 * dark - 0.3 * max(0.0, shut - 0.3)

    def nudged(self, quad: Quad) -> tuple[float, Quad]:
        """Move the whole, one side or one corner, while that raises the score."""
        best = self.score(quad)
        for share in (0.05, 0.025):
            step, last = (quad[1] - quad[0]) * share, -1.0
            while best > last + 0.01:
                last = best
                for corners, way in product(_MOVED, (1, -1, 1j, -1j)):
                    moved = tuple(one + step * way * (at in corners) for at, one in enumerate(quad))
                    if (score := self.score(moved)) > best:
                        best, quad = score, moved
        return best, quad


_MOVED = ((0, 1, 2, 3), (0, 1), (2, 3), (0, 2), (1, 3), (0,), (1,), (2,), (3,))


def find_grid(picture: Pixels) -> tuple[float, Quad]:
    """The best grid, with its score."""
    if min(picture.width, picture.height) < _SMALLEST:
        return 0, ()
    finder, starts = _Finder(picture), list[Quad]()
    for quad in sorted(finder.grids(), key=finder.score, reverse=True):
        near = abs(quad[1] - quad[0]) / 6
        if all(abs(quad[0] - one[0]) + abs(quad[3] - one[3]) > near for one in starts):
            starts.append(quad)
        if len(starts) == _NUDGED:
            break
    return max(map(finder.nudged, starts), key=lambda one: one[0], default=(0, ()))


def colors_in(picture: Pixels, quad: Quad) -> list[Rgb]:
    """Medians, which glare does not move much. The center is sampled around any logo."""
    colors = []
    for cell, (x, y) in enumerate(_CELLS):
        points = [(x + dx, y + dy) for dx, dy in (_RING if cell == 4 else _SPREAD)]
        places = [max(0, at) for at in picture.places(quad, _weights(points))]
        r, g, b = (
            median(picture.pixels[3 * at + channel] for at in places) for channel in range(3)
        )
        colors.append((r, g, b))
    return colors


def find_face(picture: Pixels) -> list[Rgb] | None:
    """Its nine colors, row by row."""
    score, quad = find_grid(picture)
    return colors_in(picture, quad) if score >= _A_FACE else None
