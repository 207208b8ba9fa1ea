from random import Random

import pytest
from drilling import asked, drawn, finish
from helpers import SCRAMBLE, has_cross, needs_native

from rubik import Cube, InputError
from rubik.solver import all_crosses
from rubik.solver.coach.history.database import History

pytestmark = needs_native
MOVES = "R' U2 F U R' D F"


def practice(results, cross="white", pairs=0):
    """The exercises given to a cuber who passes on a + and gives up on a dot."""
    rng, given = Random(0), []
    for result in results:
        given.append(drill := drawn(rng, cross, pairs=pairs))
        finish(drill, str(drill.solution) if result == "+" else "")
    return given


def test_an_offset_cross_is_unfinished_in_a_drill():
    outcome = finish(asked("U R2", "white"), "z2 L2")
    assert (
        outcome.attempt.passed,
        outcome.judgment.review.grade,
        outcome.judgment.review.pseudo,
    ) == (
        False,
        None,
        False,
    )


def test_hints_come_by_degrees():
    assert asked(SCRAMBLE).hint(1) == "It takes at least 7 moves."
    way = asked(SCRAMBLE).hint(3).partition(": ")[2]
    assert way.startswith(asked(SCRAMBLE).hint(2).removeprefix("A good way starts with "))
    assert finish(asked(SCRAMBLE), way).attempt.passed


@pytest.mark.parametrize(
    ("moves", "hints", "length", "passed"),
    [
        (f"z2 y' {MOVES}", 1, 7, True),
        (MOVES, 0, 7, True),  # the rotation is supplied
        (f"z2 y' B B' {MOVES}", 0, 9, True),
        (f"z2 y' B L L' B' {MOVES}", 0, 11, False),
        (f"z2 y' {MOVES}", 2, 7, False),
        ("z2 R", 0, None, False),
        ("", 0, None, False),
    ],
)
def test_what_passes(moves, hints, length, passed):
    finish(asked(SCRAMBLE), moves, hints, 3.5)
    (stored,) = History().attempts()
    assert (stored.level, stored.length, stored.passed, stored.seconds) == (7, length, passed, 3.5)


def test_a_typo_is_no_attempt():
    with pytest.raises(InputError):
        finish(asked(SCRAMBLE), "R Q")
    assert History().attempts() == []


def test_the_level_follows_results():
    assert "".join(str(drill.level) for drill in practice("+++++++..+")) == "4445556665"


@pytest.mark.parametrize("pairs", [0, 1])
def test_a_missed_cross_comes_back_once_under_another_scramble(pairs):
    given = [drill.exercise for drill in practice(".+++++++", "red", pairs)]
    assert [one.source for one in given] == ["new"] * 4 + ["missed"] + ["new"] * 3
    missed, again = given[0], given[4]
    assert missed.scramble != again.scramble
    one, other = (
        all_crosses(Cube.from_scramble(each.scramble), "red", pairs=pairs, slots=each.slot)
        for each in (missed, again)
    )
    assert one == other


def test_an_x_cross_needs_its_pair():
    exercise = asked(SCRAMBLE, slot="green-red")
    assert not finish(exercise, f"z2 y' {MOVES}").attempt.passed
    assert finish(exercise, str(exercise.solution)).attempt.passed


@pytest.mark.parametrize(
    ("scramble", "moves"),
    [
        ("D' L' B' U B' L2 D2 R L2 U2 F2 B2 U R2 U D2 B2 L2 F2 R2 F'", "z2 y D2 L F D' R2 D"),
        (SCRAMBLE, f"z2 y' {MOVES} F R B L"),
        (SCRAMBLE, f"{MOVES} D"),
    ],
)
def test_a_drill_is_judged_by_where_the_answer_ends(scramble, moves):
    attempt, answer, *_ = finish(asked(scramble, "white"), moves)
    assert not has_cross(Cube.from_scramble(scramble).apply(attempt.solution))
    assert (attempt.passed, attempt.length, answer.review.grade) == (False, None, None)


@pytest.mark.parametrize(("more", "passed"), [("U", True), ("R R'", True), ("R U R'", False)])
def test_moves_after_the_cross_count(more, passed):
    attempt = finish(asked(SCRAMBLE), f"z2 y' {MOVES} {more}").attempt
    assert (attempt.passed, attempt.length) == (passed, 7 + len(more.split()))


def test_a_near_miss_is_judged_in_the_hold_that_fits_best():
    exercise = asked("U2 R2 U2 F' D2 U2 F' L2 B2 U2 F D' F R F D2 L' D B F' U2", "white")
    outcome = finish(exercise, "F' D2 R' L2")
    assert (outcome.judgment.supplied, outcome.attempt.passed) == ("z2", False)
    assert [(move.needed, move.lost) for move in outcome.judgment.review.moves][-1] == (1, 0)
    assert "after z2 (yellow on top, green in front)" in outcome.detail


def test_a_typed_hold_is_kept():
    outcome = finish(asked(SCRAMBLE), f"z2 {MOVES}")
    assert (outcome.judgment.supplied, outcome.attempt.passed) == (None, False)
