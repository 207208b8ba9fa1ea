"""A learner who slips, goes on, and then answers the finder's questions."""

from rubik import Cube
from rubik.cli.actions import finding_slips as finder
from rubik.cli.actions.lessons import Lesson
from rubik.geometry.rotations import ROTATIONS
from rubik.solver.methods.slips import every_slip


def held(cube, like):
    holds = (cube.copy().apply(rotation.name) for rotation in ROTATIONS)
    return next(turned for turned in holds if turned.colors[4::9] == like.colors[4::9])


def noticed(rng, slips=1):
    """A lesson, the step that is shown, and the real cube, with slips up to three steps back."""
    lesson = Lesson(Cube.random(rng.randrange(10**9)))
    first, late = rng.randrange(len(lesson.steps) - 3), rng.randrange(slips - 1, 4)
    cube, wrong = (
        lesson.cube_before(first),
        {first, *rng.sample(range(first + 1, first + late + 1), slips - 1)},
    )
    for step in range(first, first + late + 1):
        moves = lesson.steps[step].moves
        if step in wrong:
            kind = rng.choice(sorted({slip.kind for slip in every_slip(moves)}))
            moves = rng.choice([slip for slip in every_slip(moves) if slip.kind == kind]).moves
        cube.apply(moves)
    return lesson, first + late + rng.randrange(2), cube


def asked(lesson, at, cube):
    """The finder's guess or None, whether that is the cube, and the count of questions."""
    possible, real, seen = (
        finder.guesses(lesson, at),
        held(cube, finder.asking_hold(lesson, at)),
        {},
    )
    while (place := finder.next_sticker(possible, seen)) is not None:
        seen[place] = real.colors[place]
    guess = next(iter(finder.fitting(possible, seen)), None)
    return guess, bool(guess) and guess.colors == real.colors, len(seen)
