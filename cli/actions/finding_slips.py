"""Find where a learner's cube went astray, from as few of its stickers as will tell."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from math import log
from typing import NamedTuple

from rubik import Cube
from rubik.algorithm import codes_of
from rubik.cube import cube_at, position_of, scheme_of
from rubik.geometry.rotations import ROTATIONS, rotation_of
from rubik.geometry.stickers import play
from rubik.solver.methods.slips import SEEN, Slip

from .lessons import Lesson

_LATEST = 3  # steps that may have been done on top of a slip
_RARE = 0.05  # how likely a turn of the wrong face is, beside another slip
_LIKELY = 30  # and how likely it is that nothing is wrong
_LATER = 0.6  # for each step that a slip went unnoticed
_CHANCE = 0.002  # that a cube which went astray in another way passes a guess's checks
_MOST_ASKED = 12
_LONGEST_REPAIR = 24  # moves; beyond it, a new lesson from the cube is the safer way


class Guess(NamedTuple):
    """What the learner's cube may look like, when it is held as for the questions.

    It has made the steps before `reached`, and in the one of `step` it made a `slip`, if any.
    """

    colors: str
    position: bytes
    reached: int
    weight: float
    step: int = 0
    choice: int = 0
    slip: Slip | None = None


class Onward(NamedTuple):
    """How a lesson goes on."""

    state: str
    slips: str
    step: int


def asking_hold(lesson: Lesson, at: int) -> Cube:
    return lesson.cube_before(min(at + 1, len(lesson.steps)))


def guesses(lesson: Lesson, at: int, like: Cube | None = None) -> list[Guess]:
    """No slip, or one in the step that is shown or in the last few. Of two alike, the likelier."""
    scheme, centers = scheme_of(lesson.cube), (like or asking_hold(lesson, at)).colors[4::9]
    holds: dict[str, bytes] = {}  # from each hold to the one that is asked for
    likeliest: dict[str, Guess] = {}
    for guess in sorted(_possible(lesson, at), key=lambda guess: -guess.weight):
        if (name := rotation_of(guess.position).name) not in holds:
            turned = (
                (rotation.table, guess.position.translate(rotation.table)) for rotation in ROTATIONS
            )
            fitting = (
                table
                for table, position in turned
                if cube_at(position, scheme).colors[4::9] == centers
            )
            holds[name] = next(fitting, ROTATIONS[0].table)
        colors = cube_at(guess.position.translate(holds[name]), scheme).colors
        likeliest.setdefault(colors, guess._replace(colors=colors))
    return list(likeliest.values())


def _possible(lesson: Lesson, at: int) -> Iterator[Guess]:
    ends = [end for end in (at, at + 1) if end <= len(lesson.steps)]
    for end in ends:
        yield Guess("", position_of(lesson.cube_before(end)), end, _LIKELY)
    mended = [step for step, made in enumerate(lesson.steps[: at + 1]) if made.done != made.moves]
    for step in range(
        max([0, at - 1 - _LATEST, *(step + 1 for step in mended if step < at)]), ends[-1]
    ):
        before = position_of(lesson.cube_before(step))
        on_top = {
            end: codes_of(" ".join(later.moves for later in lesson.steps[step + 1 : end]))
            for end in ends
            if 0 < end - step <= _LATEST + 1
        }
        for choice, slip in lesson.numbered_slips(step).items():
            slipped, weight = (
                play(before, codes_of(slip.moves)),
                _RARE if slip.kind == "mistaken" else 1,
            )
            for end, codes in on_top.items():
                yield Guess(
                    "",
                    play(slipped, codes),
                    end,
                    weight * _LATER ** (end - step),
                    step,
                    choice,
                    slip,
                )


def fitting(possible: Sequence[Guess], seen: Mapping[int, str]) -> list[Guess]:
    return [guess for guess in possible if all(guess.colors[at] == seen[at] for at in seen)]


def next_sticker(possible: Sequence[Guess], seen: Mapping[int, str]) -> int | None:
    """The one that tells most, in view if any there does; None once all is said.

    When one guess is left, it is the sticker most likely to refute that.
    """
    unseen = [place for place in range(54) if place not in seen and place % 9 != 4]
    if len(left := fitting(possible, seen)) == 1:
        return _check(left[0], possible, seen, unseen)

    def entropy(place: int) -> tuple[bool, float]:
        weights: dict[str, float] = {}
        for guess in left:
            weights[guess.colors[place]] = weights.get(guess.colors[place], 0) + guess.weight
        total = sum(weights.values())
        bits = -sum(weight / total * log(weight / total) for weight in weights.values())
        return len(weights) > 1, bits * (1.15 if place < SEEN.stop else 1)

    return max(unseen, key=entropy) if left else None


def _check(
    guess: Guess, possible: Sequence[Guess], seen: Mapping[int, str], unseen: Sequence[int]
) -> int | None:
    """The other guesses stand for all the ways in which a cube can go astray."""
    others = [other for other in possible if other is not guess]

    def share(place: int) -> float:
        alike = Counter(other.colors[place] for other in others)[guess.colors[place]]
        return max(1 / 6, alike / max(1, len(others)))

    # Any cube fits some guess by chance; only the stickers beyond that have tested this one.
    chance = len(possible) if guess.slip else 1.0
    for place in seen:
        chance *= share(place)
    return (
        None
        if chance < _CHANCE or len(seen) >= _MOST_ASKED
        else min(unseen, key=lambda place: (share(place), place >= SEEN.stop))
    )


def guess_for(lesson: Lesson, at: int, cube: Cube) -> Guess | None:
    """For a cube that was given whole, in whatever hold."""
    return next((guess for guess in guesses(lesson, at, cube) if guess.colors == cube.colors), None)


def onward(lesson: Lesson, guess: Guess) -> Onward:
    """Its `state` is the lesson's own, unless a new one begins."""
    if not guess.slip:
        return Onward(lesson.cube.colors, lesson.slips, guess.reached)
    later = guess.reached - guess.step - 1
    if later and len(lesson.repair(guess.step, guess.slip, later)) > _LONGEST_REPAIR:
        return Onward(guess.colors, "", 0)
    return Onward(
        lesson.cube.colors, lesson.after_slip(guess.step, guess.choice, later), guess.reached
    )
