"""Find where a learner's cube went astray, from as few of its stickers as will tell."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import log
from typing import NamedTuple

from rubik import Cube
from rubik.cube import position_of
from rubik.geometry.rotations import ROTATIONS
from rubik.solver.methods.slips import SEEN, Slip

from .lessons import Lesson

_CHECKS = 3  # stickers to ask for at least, before any guess is trusted
_RARE = 0.05  # how likely a turn of the wrong face is, beside another slip


class Guess(NamedTuple):
    """What the learner's cube may look like, and how the lesson goes on if it does."""

    colors: str
    slips: str
    step: int
    slip: Slip | None = None
    weight: float = 1


def guesses(lesson: Lesson, at: int) -> list[Guess]:
    """No slip at all, before or after the step that is shown; or one in it or in the last."""
    steps = (one for one in (at, at + 1) if one <= len(lesson.steps))
    found = [Guess(lesson.cube_before(one).colors, lesson.slips, one) for one in steps]
    for step in (at, at - 1):
        before = lesson.cube_before(step)
        for choice, slip in lesson.numbered_slips(step).items():
            colors, weight = (
                before.copy().apply(slip.moves).colors,
                _RARE if slip.kind == "mistaken" else 1,
            )
            found.append(Guess(colors, lesson.after_slip(step, choice), step + 1, slip, weight))
    likeliest: dict[str, Guess] = {}
    for one in sorted(found, key=lambda one: -one.weight):
        likeliest.setdefault(one.colors, one)
    return list(likeliest.values())


def held_like(cube: Cube, possible: Sequence[Guess]) -> dict[Guess, Guess]:
    """Each guess as it looks when held like `cube`, and as it is. Of two alike, the first stays."""
    centers, held = cube.colors[4::9], dict[str, Guess]()
    turnings = [position_of(Cube().apply(rotation.name)) for rotation in ROTATIONS]
    for guess in possible:
        for turning in turnings:
            turned = dict(zip(turning, guess.colors, strict=False))
            if (colors := "".join(map(turned.__getitem__, range(54))))[4::9] == centers:
                held.setdefault(colors, guess)
    return {guess._replace(colors=colors): guess for colors, guess in held.items()}


def fitting(possible: Sequence[Guess], seen: Mapping[int, str]) -> list[Guess]:
    return [one for one in possible if all(one.colors[at] == seen[at] for at in seen)]


def next_sticker(possible: Sequence[Guess], seen: Mapping[int, str]) -> int | None:
    """The one that tells most, in view if any there does; None once all is said."""
    left = fitting(possible, seen)
    if not left or (len(left) == 1 and len(seen) >= _CHECKS):
        return None

    def entropy(place: int) -> float:
        weights = Counter[str]()
        for one in left if len(left) > 1 else possible:
            weights[one.colors[place]] += round(one.weight / _RARE)
        return -sum(n * log(n / weights.total()) for n in weights.values())

    unseen = [place for place in range(54) if place not in seen]
    return max(unseen, key=lambda place: (place < SEEN.stop and entropy(place) > 0, entropy(place)))


def guess_for(cube: Cube, possible: Sequence[Guess]) -> Guess | None:
    """For a cube that was given whole, in whatever hold."""
    holds = {cube.copy().apply(rotation.name).colors for rotation in ROTATIONS}
    alike = [one for one in possible if one.colors in holds]
    return max(alike, key=lambda one: (one.colors == cube.colors, not one.slip), default=None)
