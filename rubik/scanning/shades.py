"""Sampled colors: how far apart two are, the light on each face, and the names of six."""

from collections.abc import Iterable, Sequence
from itertools import permutations
from math import atan2, cbrt, degrees, dist, hypot
from statistics import fmean
from typing import TypeVar

from ..geometry.colors import STANDARD
from ..geometry.rotations import ROTATIONS
from ..nodes import FACES

Rgb = tuple[float, float, float]  # from 0 to 255
Shade = tuple[float, float, float]
_Item = TypeVar("_Item")
# Shadow and glare change a color's lightness and its strength, but hardly its hue.
_LIGHTNESS, _STRENGTH = 0.35, 0.3
_STRONG = 40  # chroma; a paler color has less of a hue
_STEADY = 60.0  # keeps a channel that is dark on a whole face from saying much about its light
_CLIPPED = 235  # a sample that is so bright says nothing of its light
_TINT = 0.5  # of a face's seeming tint is believed
# The middle and half the width of each color's usual hues, in degrees of CIELAB.
_HUES = {"R": (20, 18), "O": (57, 12), "Y": (105, 20), "G": (175, 42), "B": (280, 25)}
_STRANGE = 40  # degrees beyond those; a color that is further off is as far from any name
_USUAL = 45  # by so much the standard scheme may fit worse than another, and still be taken
USUAL_SCHEMES = {  # the standard one, in each hold
    "".join(STANDARD[FACES.index(one.source(face))] for face in FACES) for one in ROTATIONS
}
_SAME = 9  # the distance between two pictures of one sticker


def shade(color: Sequence[float]) -> Shade:
    """CIELAB, with less weight on lightness."""
    r, g, b = (((one / 255 + 0.055) / 1.055) ** 2.4 for one in color)
    x = cbrt(0.434 * r + 0.376 * g + 0.190 * b + 0.004)
    y = cbrt(0.213 * r + 0.715 * g + 0.072 * b + 0.004)
    z = cbrt(0.018 * r + 0.109 * g + 0.873 * b + 0.004)
    return 116 * _LIGHTNESS * y, 500 * (x - y), 200 * (y - z)


def distances_to(samples: Sequence[Rgb], colors: Sequence[Rgb]) -> list[list[float]]:
    """From each sample to each color."""
    axes = []
    for light, a, b in map(shade, colors):
        chroma = hypot(a, b)
        cosine, sine = (a / chroma, b / chroma) if chroma else (1, 0)
        axes.append((light, cosine, sine, chroma, 1 - (1 - _STRENGTH) * min(1, chroma / _STRONG)))
    return [
        [
            hypot(own - light, weight * (a * cosine + b * sine - chroma), a * sine - b * cosine)
            for light, cosine, sine, chroma, weight in axes
        ]
        for own, a, b in map(shade, samples)
    ]


def middle(colors: Iterable[Sequence[float]]) -> Rgb:
    """Each channel's mean, without its highest and its lowest of several."""
    channels = [sorted(one) for one in zip(*colors, strict=True)]
    r, g, b = (fmean(one[1:-1] if len(one) > 4 else one) for one in channels)
    return r, g, b


def evened(samples: Sequence[Rgb], expected: Sequence[Rgb]) -> list[Rgb]:
    """The samples, with each face's light changed to come closest to the colors expected there."""
    result = []
    for start in range(0, len(samples), 9):
        pairs = [(samples[at], expected[at]) for at in range(start, start + 9) if at % 9 != 4]
        ratios = sorted((sum(due) + _STEADY) / (sum(seen) + _STEADY) for seen, due in pairs)
        gain = fmean(ratios[2:-2])
        tints = (
            (sum(due[at] for _, due in pairs) + 8 * _STEADY)
            / (gain * sum(seen[at] for seen, _ in pairs) + 8 * _STEADY)
            for at in range(3)
        )
        red, green, blue = (gain * tint**_TINT for tint in tints)
        result += [
            (r, g, b) if min(r, g, b) > _CLIPPED else (r * red, g * green, b * blue)
            for r, g, b in samples[start : start + 9]
        ]
    return result


def scheme_of(colors: Sequence[Rgb]) -> str:
    """A letter for each face's color. One such as pink or black gets the letter that is left."""
    brightest = max(map(max, colors)) + 1
    white = max(colors, key=lambda one: min(one) / (max(one) + 1) + min(one) / brightest)
    gains = [(max(white) / (one + 1)) ** 0.7 for one in white]
    shades = [shade([a * b for a, b in zip(one, gains, strict=True)]) for one in colors]

    def misfit(face: int, letter: str) -> float:
        _, a, b = shades[face]
        if letter == "W":
            return hypot(a, b) * 2 + (colors[face] is not white) * 80
        hue, width = _HUES[letter]
        away = abs((degrees(atan2(b, a)) - hue + 180) % 360 - 180)
        away = min(away, width + _STRANGE)
        return max(0, away - width) ** 2 / 15 + away / 10 + 8 * max(0, 15 - hypot(a, b))

    table = [{letter: misfit(face, letter) for letter in STANDARD} for face in range(len(FACES))]

    def cost(scheme: str) -> float:
        (red, *reddish), (orange, *orangish) = (shades[scheme.index(letter)] for letter in "RO")
        # Orange is the lighter and the yellower of the two, in any light.
        is_crossed = red > orange and 0 < atan2(*orangish[::-1]) < atan2(*reddish[::-1])
        misfits = sum(map(dict.__getitem__, table, scheme))
        return misfits + _USUAL * (2 * is_crossed - (scheme in USUAL_SCHEMES))

    return min(map("".join, permutations(STANDARD)), key=cost)


def turned(face: Sequence[_Item], quarters: int) -> list[_Item]:
    """A face's nine, clockwise."""
    for _ in range(quarters):
        face = [face[at] for at in (6, 3, 0, 7, 4, 1, 8, 5, 2)]
    return list(face)


def is_same_face(one: Sequence[Rgb], other: Sequence[Rgb]) -> bool:
    """Whichever way up, and in a somewhat brighter or darker light."""
    gain = min(1.25, max(0.8, sum(map(sum, one)) / (sum(map(sum, other)) or 1)))
    shades = [shade(color) for color in one]
    lit = [shade([gain * channel for channel in color]) for color in other]
    distances = (sorted(map(dist, shades, turned(lit, quarters))) for quarters in range(4))
    return any(fmean(one) < _SAME and one[-1] < 2.5 * _SAME for one in distances)
