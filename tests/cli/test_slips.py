"""Slips that are noticed late."""

from random import Random

import pytest
from helpers import needs_native
from slipping import asked, held, noticed

from rubik import Cube
from rubik.cli.actions.finding_slips import onward
from rubik.cli.actions.lessons import Lesson
from rubik.cli.words.lessons import finding_line, screen

pytestmark = needs_native


@pytest.mark.parametrize("seed", range(30))
def test_the_lesson_goes_on_from_the_real_cube_to_a_solved_one(seed):
    lesson, at, cube = noticed(Random(seed))
    guess, is_right, _ = asked(lesson, at, cube)
    assert is_right
    state, slips, step = onward(lesson, guess)
    lesson = Lesson(Cube.from_state(state), slips=slips)
    assert screen(lesson, step).text.startswith("Hold it with") or not guess.slip or slips
    cube = held(cube, lesson.cube_before(step))
    assert cube.apply([later.moves for later in lesson.steps[step:]]).is_solved()


def test_a_turn_the_wrong_way_with_a_step_on_top():
    lesson = Lesson(Cube.from_state("WOBRWYGBGRBRGRGBOOWWYRGROBYGOOBYWROGOYRYOWBRYYYBWBGWGW"))
    slipped = lesson.steps[16].moves.replace("L'", "L", 1)
    cube = lesson.cube_before(16).apply(f"{slipped} {lesson.steps[17].moves}")
    guess, is_right, _ = asked(lesson, 18, cube)
    assert is_right
    assert finding_line(lesson, guess).startswith("In step 17, move")
