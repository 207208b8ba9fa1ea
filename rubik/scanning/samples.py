"""The cube that fits 54 sampled colors best, with the stickers that are in doubt."""

from collections.abc import Sequence
from itertools import combinations, islice
from math import hypot
from numbers import Real
from statistics import fmean
from typing import Any, NamedTuple

from ..errors import StateError
from ..geometry.pieces import CORNER_PLACES, EDGE_PLACES
from ..nodes import FACES
from ..reading.legality import LawError, legal_position
from .fitting import Fit, Reading, best_fit, legal_readings
from .shades import Rgb, distances_to, scheme_of, shade

# These count in the usual distance between a sticker and its color, which this cube's samples give.
_RIVAL = 2.0  # another reading that costs less than so much more is nearly as good
_REPAIR = 3.5  # the most that a legal cube may cost over the best match
# By so much one sticker may be nearer to another color than to its own; and several, before the
# samples are no cube.
_STRAIN, _MISFIT = 1.8, 0.75
_APART = 1.5  # the least distance between two colors, for all pairs but one
_LEAST_NOISE, _SAME, _GRAY = 2.5, 0.5, 4  # as distances
_MOST_STRAINED, _MOST_DOUBTS = 4, 12


class Scan(NamedTuple):
    """`scheme` has the letter of each face's color."""

    position: bytes
    scheme: str
    doubts: tuple[int, ...]
    cost: float


def checked_samples(colors: Any, count: int = 54) -> list[Rgb]:
    """Raises StateError."""
    try:
        samples = [tuple(one) for one in islice(colors, count + 1)]
    except TypeError:
        raise StateError(f"the samples must be {count} triples of red, green and blue") from None
    if len(samples) != count:
        given = "more" if len(samples) > count else len(samples)
        raise StateError(f"there must be {count} samples, one for each sticker, not {given}")
    for at, one in enumerate(samples):
        if len(one) != 3 or not all(
            isinstance(it, Real) and not (it < 0) and it <= 255 for it in one
        ):
            raise StateError(f"sample {at + 1} is not three numbers from 0 to 255", [at])
    return [(float(r), float(g), float(b)) for r, g, b in samples]


def read_samples(samples: Sequence[Rgb]) -> Scan:
    """Raises StateError, with suspects, if they are no cube that can be solved."""
    fit = best_fit(samples)
    noise = max(
        _LEAST_NOISE,
        fmean(row[face] for row, face in zip(fit.distances, fit.reading, strict=True)),
    )
    _check_colors(fit, noise)
    if len(strained := _strained(fit, fit.reading, _MISFIT * noise)) > _MOST_STRAINED:
        raise StateError(
            f"no real cube looks like this: {len(strained)} stickers do not fit their pieces",
            strained,
        )
    readings = sorted(legal_readings(fit.distances, (_REPAIR + _RIVAL) * noise))
    if not readings or readings[0][0] > _REPAIR * noise:
        raise _unsolvable(fit.reading, _strained(fit, fit.reading, _STRAIN * noise))
    cost, reading = readings[0]
    rivals = [fit.reading, *(one for more, one in readings if more - cost < _RIVAL * noise)]
    doubts = {at for one in rivals for at in range(54) if one[at] != reading[at]}
    doubts.update(_strained(fit, reading, _STRAIN * noise))
    if len(doubts) > _MOST_DOUBTS:
        raise StateError(
            f"no cube fits this well: {len(doubts)} stickers are in doubt", sorted(doubts)
        )
    position = legal_position("".join(FACES[face] for face in reading))
    return Scan(position, scheme_of(fit.colors), tuple(sorted(doubts)), fit.cost + cost)


def _strained(fit: Fit, reading: Reading, most: float) -> list[int]:
    """The stickers that look like another color than they are read as. A center may: by a logo."""
    pairs = enumerate(zip(fit.distances, reading, strict=True))
    found = [at for at, (row, face) in pairs if row[face] - min(row) > most]
    centers = [at for at in found if at % 9 == 4]
    return found if len(centers) > 1 else [at for at in found if at not in centers]


def _check_colors(fit: Fit, noise: float) -> None:
    """Two may be close, as yellow and white are in a bright light: the pieces tell them apart."""
    if sum(hypot(*shade(one)[1:]) > _GRAY for one in fit.colors) < len(FACES) / 2:
        raise StateError("there is hardly any color in this: it is gray or too dark", range(54))
    apart = distances_to(fit.colors, fit.colors)
    pairs = sorted((apart[a][b] + apart[b][a], a, b) for a, b in combinations(range(len(FACES)), 2))
    (closest, one, other), second, usual = pairs[0], pairs[1][0], pairs[len(pairs) // 2][0]
    if closest < 2 * _SAME or min(second, usual / 2) < 2 * _APART * noise:
        raise StateError(
            "no real cube looks like this: its pieces do not have six clear colors",
            [at for at, face in enumerate(fit.reading) if face in (one, other)],
        )


def _unsolvable(reading: Reading, strained: Sequence[int]) -> StateError:
    """Which corner is twisted cannot be told, so all are suspects."""
    if strained:
        return StateError("no real cube looks like this: some stickers do not fit", strained)
    try:
        legal_position("".join(FACES[face] for face in reading))
    except LawError as error:
        pieces = {"twist": CORNER_PLACES, "flip": EDGE_PLACES, "swap": CORNER_PLACES + EDGE_PLACES}
        places = sorted({at for law in error.laws for one in pieces[law] for at in one})
        said = "If the cube really looks like this, it was put together wrongly"
        return LawError(f"{error.broken}, which no turning can mend. {said}", places)
    return StateError("too many cubes fit these colors; take them in a better light", range(54))
