from helpers import notation
from hypothesis import given

from rubik import Cube
from rubik.cli.words import assist
from rubik.solver import solve_cross


@given(notation())
def test_following_the_hints_solves_the_cross_optimally_in_any_hold(text):
    cube = Cube.from_scramble(text)
    for left in range(solve_cross(cube).length, 0, -1):
        _, move, count, *_ = assist.hint(cube, "white").split()
        assert count == f"({left}"
        cube.apply(move)
    assert assist.hint(cube, "white") == "The white cross is solved."


@given(notation())
def test_the_steps_solve_the_cross_and_keep_the_hold(text):
    cube = Cube.from_scramble(text)
    centers = cube.colors[4::9]
    for step in assist.cross_steps(cube, "red"):
        assert "locks the red-" in step.says
        cube.apply(step.moves)
    assert (solve_cross(cube, "red").length, cube.colors[4::9]) == (0, centers)
