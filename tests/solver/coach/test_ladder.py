import json
from random import Random

import pytest
from helpers import SCRAMBLE, needs_native, run
from solid_cube import SolidCube, spot

from rubik import InputError
from rubik.cli.words.drills import result_line
from rubik.cli.words.planning import edge_colors
from rubik.solver import solve_cross
from rubik.solver.coach.history.database import History
from rubik.solver.coach.training.exercises import Exercise
from rubik.solver.coach.training.ladder import LADDER
from rubik.solver.coach.training.planning import idea_exercise, ladder_exercise, rung_due
from rubik.solver.coach.training.schedule import finish

pytestmark = needs_native


def right_answer(exercise):
    return " ".join(exercise.tracked()[1:]) if exercise.rung.tracks else exercise.ways()[0].moves


def test_right_answers_climb_every_step_and_misses_go_back():
    history, rng, kinds = History(), Random(0), []
    for _ in range(3 * len(LADDER) + 1):
        exercise = ladder_exercise(history, "any", None, rng)
        assert finish(history, exercise, right_answer(exercise), 0, 9).attempt.passed
        kinds.append(exercise.kind)
    assert kinds == [*(rung.name for rung in LADDER for _ in range(3)), LADDER[-1].name]
    for _ in range(2):
        finish(history, exercise, None, 0, 9, got_it=False)
    assert rung_due(history) == LADDER[-2]
    assert "cross and pair" in run("stats").stdout
    rows = map(json.loads, run("stats", "--json").stdout.splitlines())
    assert {row["kind"] for row in rows} == set(kinds)


@pytest.mark.parametrize("step", [1, 2, 3])
def test_only_the_edges_that_are_asked_for_count(step):
    for seed in range(8):
        exercise = ladder_exercise(History(), "red", step, Random(seed))
        moves, sides = right_answer(exercise), edge_colors(exercise)
        cube = SolidCube(f"{exercise.scramble} {moves}")
        assert len(sides) == step
        assert all(cube.is_home("red", side) for side in sides)
        assert finish(History(), exercise, f"{moves} y", 0, 1).attempt.passed
        assert "an edge is not in" in result_line(finish(History(), exercise, f"{moves} D", 0, 1))


def test_the_pair_ends_where_the_drill_says():
    for seed in range(12):
        exercise = ladder_exercise(History(), "white", 7, Random(seed))
        slot, corner, edge = exercise.tracked()
        cube, sides = SolidCube(f"{exercise.scramble} {exercise.solution()}"), slot.split("-")
        assert (cube.where("white", *sides), cube.where(*sides)) == (spot(corner), spot(edge))
    assert finish(History(), exercise, f"{edge}, {corner[::-1]}".lower(), 0, 1).attempt.passed
    wrong = finish(History(), exercise, f"{corner} DF", 0, 1)
    assert "not where the edge will be" in result_line(wrong)
    with pytest.raises(InputError, match="the corner's place and the edge's"):
        finish(History(), exercise, corner, 0, 1)


@pytest.mark.parametrize("moves", [None, "z2 y' R' U2 F U R' D F"])
def test_inspection_has_fifteen_seconds(moves):
    exercise = Exercise(SCRAMBLE, "white", kind="inspection")
    assert finish(History(), exercise, moves, 0, 14.99).attempt.passed
    assert result_line(finish(History(), exercise, moves, 0, 15)).startswith("Missed (over 15 s)")


def test_the_last_step_needs_a_pair():
    exercise = Exercise(SCRAMBLE, "white", kind="plus-one")
    outcome = finish(History(), exercise, "z2 y' R' U2 F U R' D F", 0, 1)
    assert "no pair is in" in result_line(outcome)


@pytest.mark.parametrize(
    ("idea", "words"),
    [
        ("relative", "not at its center"),
        ("two-edges", "serves"),
        ("flipped", "makes"),
        ("aside", "aside for a moment"),
    ],
)
def test_the_best_cross_of_an_ideas_drill_uses_it(idea, words):
    for moves in (3, 4, 6):
        exercise = idea_exercise(History(), "white", idea, moves, Random(moves))
        best = solve_cross(exercise.cube, explain=True)
        assert (best.length, str(best)) == (moves, exercise.ways()[0].moves)
        assert any(words in part.text for part in best.parts)


def test_one_key_on_a_real_cube():
    text = run("train", "--ladder", "--count", 4, stdin="\n" * 11 + "miss\n").stdout
    assert "Up to step 2 of 8" in text
    assert [one.passed for one in History().attempts()] == [True, True, True, False]


@pytest.mark.parametrize(
    "options",
    ["--ladder 9", "--ladder --stage oll", "--idea aside --pairs 1", "--idea aside --moves 2"],
)
def test_choices_that_do_not_fit(options):
    assert run("train", *options.split(), stdin="").exit_code == 2
