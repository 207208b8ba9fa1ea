from random import Random

import pytest
from helpers import SCRAMBLE, needs_native

from rubik import Cube, InputError
from rubik.solver import all_crosses
from rubik.solver.coach.history import History
from rubik.solver.coach.training import Exercise, finish, next_exercise
from rubik.solver.scrambles import Drill

pytestmark = needs_native
EXERCISE = Exercise(SCRAMBLE, "white")
MOVES = "R' U2 F U R' D F"


def practice(results, drill=None):
    """The exercises given to a cuber who passes on a + and gives up on a dot."""
    history, rng, given = History(), Random(0), []
    for result in results:
        given.append(exercise := next_exercise(history, drill or Drill(), None, rng))
        finish(history, exercise, str(exercise.solution()) if result == "+" else "", 0, 1)
    return given


def test_an_offset_cross_is_unfinished_in_a_drill():
    outcome = finish(History(), EXERCISE, f"z2 y' {MOVES} D", 0, 1)
    assert outcome.attempt.passed  # it stood before the D
    outcome = finish(History(), Exercise("U R2", "white"), "z2 L2", 0, 1)
    assert (outcome.attempt.passed, outcome.review.grade, outcome.review.pseudo) == (
        False,
        None,
        False,
    )


def test_hints_come_by_degrees():
    assert EXERCISE.hint(1) == "It takes 7 moves."
    assert EXERCISE.hint(2).endswith("z2 y' R'")
    assert EXERCISE.hint(3).endswith(MOVES)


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
    finish(History(), EXERCISE, moves, hints, 3.5)
    (stored,) = History().attempts()
    assert (stored.level, stored.length, stored.passed, stored.seconds) == (7, length, passed, 3.5)


def test_a_typo_is_no_attempt():
    with pytest.raises(InputError):
        finish(History(), EXERCISE, "R Q", 0, 1)
    assert History().attempts() == []


def test_the_level_follows_results():
    assert [one.solution().length for one in practice("+++++++..+")] == [
        4,
        4,
        4,
        5,
        5,
        5,
        6,
        6,
        6,
        5,
    ]


@pytest.mark.parametrize("pairs", [0, 1])
def test_a_missed_cross_comes_back_once_under_another_scramble(pairs):
    given = practice(".+++++++", Drill("red", pairs))
    assert [one.source for one in given] == ["new"] * 4 + ["missed"] + ["new"] * 3
    missed, again = given[0], given[4]
    assert missed.scramble != again.scramble
    one, other = (
        all_crosses(Cube.from_scramble(each.scramble), "red", pairs=pairs, slots=each.slot)
        for each in (missed, again)
    )
    assert one == other


def test_an_x_cross_needs_its_pair():
    exercise = Exercise(SCRAMBLE, "white", "green-red")
    assert not finish(History(), exercise, f"z2 y' {MOVES}", 0, 1).attempt.passed
    assert finish(History(), exercise, str(exercise.solution()), 0, 1).attempt.passed
