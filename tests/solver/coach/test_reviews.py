import json

import pytest
from helpers import COLORS, SCRAMBLE, has_cross, needs_native, notation, solved_pairs
from hypothesis import given, strategies

from rubik import Algorithm, Cube, InputError
from rubik.solver import SearchTimeoutError, random_scramble, review, solve, solve_cross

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


def test_a_pseudo_cross_with_a_keyhole_pair_is_held_to_the_best_pseudo_cross():
    solution = Algorithm("F' R2 L U R U R' U R U' R' D F U F' L U2 L' B U B'")
    cube = Cube.from_scramble(f"z2 {solution.inverse()} z2")
    result = review(cube, f"z2 {solution}", "white")
    assert (result.pseudo, result.offset_after, result.length) == (True, 3, 3)
    assert result.target_length == solve_cross(cube, pseudo=True).length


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
    assert {result.method for result in results.values()} == {"cfop"}
    assert (results[3895].cross, results[3891].cross) == ("white", "yellow")


def undone(solution):
    """The review of a solution, on the cube that it solves with white on the bottom."""
    return review(f"z2 {Algorithm(solution).inverse()} z2", f"z2 {solution}")


LAST_LAYER = "U R U R' U R U2 R' U R U R' U' R' F R2 U' R' U' R U R' F'"
THREE_PAIRS = "U L' U2 L U' L' U L U2 L U L' U' L U' L' U R' U2 R U R' U' R"


@pytest.mark.parametrize("merged", ["R2", "R2'"])
def test_a_cross_that_stands_halfway_through_a_half_turn(merged):
    pairs = THREE_PAIRS.replace("U L' U2 L U' L' U L", "U F U' F'")  # or it would be ZZ
    result = undone(f"F' L2 B U' F D' B2 {merged} U R' U2 R U' R' {pairs} {LAST_LAYER}")
    cross, pair = result.stages[:2]
    assert (result.length, result.slots, cross.moves[-2:], pair.moves[:4]) == (8, (), " R", "R U ")
    assert result.distances[7:] == (1, 1, 0)
    assert result.total == sum(stage.length for stage in result.stages) - 1
    assert result.moves[-1].turns == 9


def test_pairs_that_share_a_half_turn_are_two_stages():
    result = undone(f"F' L2 D U L' U L U2 L U L' U R U' R2 U R {LAST_LAYER}")
    assert [(one.moves, len(one.slots)) for one in result.stages[-4:-2]] == [
        ("U R U' R'", 1),
        ("R' U R", 1),
    ]


def test_a_half_turn_that_goes_too_far_is_a_mistake():
    assert not review(SCRAMBLE, BEST + "2").cross_solved
    assert review(SCRAMBLE, f"{BEST}2 U F'").length == 9


ROUX = (
    "F' D2 R U' B M2 U F' L U2 R' U' Rw U R' M' U2 R U R' U2 Rw' U' R "
    "R U R' U R U2 R' U M' U M U' M' U' M' U2 M' U M2 U' M' U2 M"
)
EO_LINE = "F R' D B' L U F' R2 D'"
ZZ = f"{EO_LINE} U L' U R U2 L U' L2 U L U' L' R U' R2 U R' U2 R U R' U' R U R' {LAST_LAYER}"


@pytest.mark.parametrize(("method", "solution"), [("roux", ROUX), ("zz", ZZ)])
def test_other_methods_are_not_graded(method, solution):
    result = undone(solution)
    assert (result.method, result.cross, result.solved) == (method, "white", True)
    assert (result.grade, result.continuation) == (None, None)
    assert not any(move.lost for move in result.moves)


LINK = "https://alg.cubing.net/?setup=R_U_F2&alg=x2_D-_R-"


@pytest.mark.parametrize(
    "texts",
    [
        (LINK,),
        (LINK, " \n"),
        (" ", LINK),
        (LINK, LINK),
        (LINK, "x2 D' R'"),
        ("R U F F", LINK),
        ("R U F2 y", LINK),
        (Cube.from_scramble("R U F2"), LINK),
        ("https://alg.cubing.net/?setup=R_U_F2&alg=F2_U-_R-", "x2 D' R'"),
        ("https://alg.cubing.net/?alg=R_U_F2", "x2 D' R'"),
        ("R U F2", "https://alg.cubing.net/?alg=x2_D-_R-"),
        (["R", "U", "F2"], ["x2", "D'", "R'"]),
    ],
)
def test_a_link_brings_its_own_scramble(texts):
    assert review(*texts) == review("R U F2", "x2 D' R'")


@pytest.mark.parametrize(
    ("texts", "words"),
    [
        (("R U", LINK), "another cube"),
        ((LINK.replace("F2", "F"), LINK), "another cube"),
        ((LINK.partition("&")[0],), "no solution"),
        (("https://alg.cubing.net/?alg=R_U",), "no scramble"),
        (("", "R U"), "scramble is empty"),
    ],
)
def test_a_conflict_or_a_gap_is_an_error(texts, words):
    with pytest.raises(InputError, match=words):
        review(*texts)


def test_the_timeout_bounds_a_review():
    with pytest.raises(SearchTimeoutError, match="review did not finish"):
        review(CUBE, solve_cross(CUBE, pairs=2), timeout=0)


def test_a_computers_solution_is_neither_roux_nor_zz():
    """It orients the edges first too, but builds nothing until its last moves."""
    for seed in range(40):
        scramble = random_scramble(seed=seed)
        assert review(scramble, str(Algorithm(scramble).inverse())).method == "cfop"
