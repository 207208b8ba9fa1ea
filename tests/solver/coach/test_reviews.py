import json

import pytest
from helpers import COLORS, SCRAMBLE, has_cross, needs_native, notation, solved_pairs
from hypothesis import given, strategies

from rubik import Algorithm, Cube, InputError
from rubik.solver import review, solve, solve_cross

pytestmark = needs_native
CUBE = Cube.from_scramble(SCRAMBLE)
BEST = "z2 y' R' U2 F U R' D F"


def test_an_optimal_cross():
    result = review(SCRAMBLE, BEST)
    assert (result.cross, result.optimal_length, result.grade) == ("white", 7, "optimal")
    assert result.distances == (6, 5, 4, 3, 2, 1, 0)
    assert (result.solved, result.cross_solved, result.continuation) == (False, True, None)
    assert result.lengths == {color: solve_cross(CUBE, color).length for color in COLORS}


@pytest.mark.parametrize("double", ["U U", "U' U'", "U2'", "U y U y'"])
def test_a_half_turn_is_one_move_however_it_is_written(double):
    result = review(SCRAMBLE, BEST.replace("U2", double))
    assert (result.length, result.grade) == (7, "optimal")
    assert len(result.distances) == 6 + double.count("U")


@pytest.mark.parametrize(("times", "grade"), [(1, "excellent"), (2, "good"), (3, "long")])
def test_grades_start_from_two_over(times, grade):
    detours = ["B B'", "L L'", "R R'"][:times]
    result = review(SCRAMBLE, BEST.replace("U2", " ".join(["U2", *detours])))
    assert (result.length, result.grade) == (7 + 2 * times, grade)
    assert sum(move.lost for move in result.moves) == 2 * times


@given(notation(max_size=6), strategies.sampled_from(COLORS))
def test_distances_and_the_continuation_replay_in_any_hold(detour, color):
    finish = solve_cross(CUBE.copy().apply(detour), color)
    text = f"{detour} {finish}"
    result, cube, expected = review(SCRAMBLE, text, color), CUBE.copy(), []
    for word in text.split():
        cube.apply(word)
        if word[0] not in "xyz" and 0 not in expected:
            expected.append(solve_cross(cube, color).length)
    assert list(result.distances) == expected
    assert sum(move.lost for move in result.moves) == result.length - result.target_length
    if result.continuation is not None and not result.pseudo:
        at = next(at for at, move in enumerate(result.moves) if move.lost)
        cube = CUBE.copy().apply(" ".join(move.move for move in result.moves[:at]))
        for word in result.moves[at].move.split():
            if word[0] not in "xyz":
                break
            cube.apply(word)
        assert solve_cross(cube.apply(result.continuation), color).length == 0
        assert at + len(Algorithm(result.continuation)) <= result.target_length


@pytest.mark.parametrize("pairs", [1, 2])
def test_a_cross_with_pairs_is_held_to_that_optimum(pairs):
    best = solve_cross(CUBE, "green", pairs=pairs)
    result = review(CUBE, str(best))
    assert (result.cross, {*result.slots}, result.grade) == ("green", {*best.slots}, "optimal")
    assert result.optimal_length == solve_cross(CUBE, "green").length < result.target_length


def test_a_pseudo_cross_is_no_mistake():
    # The cross stands a D away, and the pairs go in before it is lined up.
    solution = Algorithm("F' R2 F U' F' B U' B' R U' R' L' U' L D R U R' U R U2 R'")
    result = review(f"z2 {solution.inverse()} z2", f"z2 {solution}")
    assert (result.pseudo, result.length, result.solved) == (True, 2, True)
    assert not any(move.lost for move in result.moves)


def test_a_keyhole_x_cross_is_judged_as_one_and_its_offset_named():
    solution = Algorithm("F' R2 L U R U R' U R U' R' D F U F' L U2 L' B U B'")
    result = review(f"z2 {solution.inverse()} z2", f"z2 {solution}", "white")
    assert (result.pseudo, result.offset_after, result.length) == (False, 3, 12)
    cube = Cube.from_scramble(f"z2 {solution.inverse()} z2")
    assert result.target_length == solve_cross(cube, pairs=len(result.slots)).length
    assert result.slots


def test_turning_back_and_forth_is_not_free():
    assert review(SCRAMBLE, BEST.replace(" F ", " F F' F F' F ")).length == 11


def test_a_solution_can_be_the_library_s_own():
    assert review(CUBE, solve_cross(CUBE)) == review(CUBE, Algorithm(BEST)) == review(CUBE, BEST)
    with pytest.raises(TypeError, match="expected moves"):
        review(CUBE, None)


@pytest.mark.parametrize("seed", range(8))
def test_the_stages_of_a_whole_solve(seed):
    cube = Cube.random(seed)
    solution = solve(cube, COLORS[seed % 6], "beginner")
    result = review(cube, " ".join([solution.rotation, *(one.moves for one in solution.stages)]))
    assert (result.cross, result.solved) == (solution.cross, True)
    assert [one.name for one in result.stages[-2:]] == ["oll", "pll"]
    assert result.stages[-2].case == solution.stages[-2].case
    for stage in result.stages:
        if stage.best is not None:
            shortest = cube.copy().apply(stage.best)
            assert has_cross(shortest, result.cross)
            assert set(stage.slots) <= solved_pairs(shortest)
            assert stage.optimal_length <= stage.length
        cube.apply(stage.moves)
    assert cube.is_solved()


def test_solutions_that_stop_short():
    result = review(SCRAMBLE, BEST.removesuffix(" D F"))
    assert (result.cross, result.cross_solved, result.grade) == ("white", False, None)
    assert result.distances[-1] == 2
    whole = solve(CUBE)
    result = review(SCRAMBLE, str(whole).rpartition(" ")[0])
    assert (result.cross_solved, result.solved, result.stages[-1].finished) == (True, False, False)


@pytest.mark.parametrize(
    ("scramble", "solution", "words"),
    [("R Q", "R", "in the scramble"), ("R", "R Q", "in the solution"), ("R", "(R U)501", "limit")],
)
def test_bad_input(scramble, solution, words):
    with pytest.raises(InputError, match=words):
        review(scramble, solution)


def test_real_reconstructions(data):
    solves = map(json.loads, (data / "reconstructions.jsonl").read_text().splitlines())
    results = {one["id"]: review(one["scramble"], one["solution"]) for one in solves}
    assert len(results) == 440
    assert [number for number, result in results.items() if not result.solved] == [7643]
    assert (results[3895].cross, results[3891].cross) == ("white", "yellow")
