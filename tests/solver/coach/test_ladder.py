import json
import re
from collections import Counter
from random import Random

import pytest
from drilling import asked, drawn, finish
from helpers import SCRAMBLE, needs_native, run
from solid_cube import SolidCube, spot

from rubik import InputError
from rubik.solver import solve_cross
from rubik.solver.coach.drills.ladder import LADDER, rung_due
from rubik.solver.coach.drills.records import PLACED
from rubik.solver.coach.history.database import History

pytestmark = needs_native


def right_answer(drill):
    return f"{drill.pair.corner} {drill.pair.edge}" if drill.form == PLACED else drill.ways[0].moves


def test_right_answers_climb_every_step_and_misses_go_back():
    history, rng, kinds = History(), Random(0), []
    for _ in range(3 * len(LADDER) + 1):
        drill = drawn(rng, "any", ladder=0)
        assert finish(drill, right_answer(drill), 0, 9).attempt.passed
        kinds.append(drill.exercise.kind)
    assert kinds == [*(rung.name for rung in LADDER for _ in range(3)), LADDER[-1].name]
    for _ in range(2):
        finish(drill, None, 0, 9, got_it=False)
    assert rung_due(history) == LADDER[-2]
    assert re.search(r"cross and pair +\d +\d+% .* \++\.\.\n", run("stats").stdout)
    rows = map(json.loads, run("stats", "--json").stdout.splitlines())
    tries = [(row["kind"], row["attempts"]) for row in rows]
    assert Counter(kinds + kinds[-2:]) == sum((Counter({kind: n}) for kind, n in tries), Counter())


@pytest.mark.parametrize("step", [1, 2, 3])
def test_only_the_edges_that_are_asked_for_count(step):
    for seed in range(8):
        drill = drawn(Random(seed), "red", ladder=step)
        moves, sides = right_answer(drill), re.findall(r"red-(\w+)", drill.question().task)
        cube = SolidCube(f"{drill.exercise.scramble} {moves}")
        assert len(sides) == step
        assert all(cube.is_home("red", side) for side in sides)
        assert finish(drill, f"{moves} y").attempt.passed
        assert "an edge is not in" in finish(drill, f"{moves} D").verdict


def test_the_pair_ends_where_the_drill_says():
    for seed in range(12):
        drill = drawn(Random(seed), ladder=7)
        slot, corner, edge = drill.pair.name, drill.pair.corner, drill.pair.edge
        cube, sides = SolidCube(f"{drill.exercise.scramble} {drill.solution}"), slot.split("-")
        assert (cube.where("white", *sides), cube.where(*sides)) == (spot(corner), spot(edge))
    assert finish(drill, f"{edge}, {corner[::-1]}".lower()).attempt.passed
    wrong = finish(drill, f"{corner} DF")
    assert "not where the edge will be" in wrong.verdict
    with pytest.raises(InputError, match="the corner's place and the edge's"):
        finish(drill, corner)


@pytest.mark.parametrize("moves", [None, "z2 y' R' U2 F U R' D F"])
def test_inspection_has_fifteen_seconds(moves):
    drill = asked(SCRAMBLE, kind="inspection")
    assert finish(drill, moves, 0, 14.99).attempt.passed
    assert finish(drill, moves, 0, 15).verdict.startswith("Missed (over 15 s)")


def test_the_last_step_needs_a_pair():
    drill = asked(SCRAMBLE, kind="plus-one")
    outcome = finish(drill, "z2 y' R' U2 F U R' D F")
    assert "no pair is in" in outcome.verdict


@pytest.mark.parametrize(
    ("idea", "words"),
    [
        ("relative", "not at its center"),
        ("two-edges", "serves"),
        ("flipped", r"makes \w+ good"),
        ("aside", "aside for a moment"),
    ],
)
def test_the_best_cross_of_an_ideas_drill_uses_it(idea, words):
    for moves in (3, 4, 6):
        drill = drawn(Random(moves), kind=idea, moves=moves)
        best = solve_cross(drill.cube, explain=True)
        assert (best.length, str(best)) == (moves, drill.ways[0].moves)
        assert any(re.search(words, part.text) for part in best.parts)


def test_one_key_on_a_real_cube():
    text = run("train", "--ladder", "--count", 4, stdin="\n" * 11 + "miss\n").stdout
    assert "Up to step 2 of 8" in text
    assert [one.passed for one in History().attempts()] == [True, True, True, False]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--ladder 9", "the step of the ladder must be a whole number from 1 to 8"),
        ("--ladder --stage oll", "either --ladder or --stage"),
        ("--idea aside --pairs 1", "either --idea or --pairs"),
        ("--idea aside --moves 2", "shows an idea must be a whole number from 3 to 8"),
    ],
)
def test_choices_that_do_not_fit(options, cause):
    result = run("train", *options.split(), stdin="")
    assert (result.exit_code, cause in " ".join(result.stderr.split())) == (2, True), result.stderr
