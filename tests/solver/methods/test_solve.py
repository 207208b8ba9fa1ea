import os
import re
from random import Random
from statistics import mean

import pytest
from helpers import COLORS, SCRAMBLE, check_solve, needs_native

from rubik import Cube, InputError
from rubik.cube import position_of
from rubik.games.shuffles import random_turns
from rubik.moves import spell
from rubik.solver import solve, solve_cross
from rubik.solver.methods.two_phase import solve_two_phase

pytestmark = needs_native
METHODS = ("cfop", "beginner", "two-phase")
CUBES = [Cube.random(seed) for seed in range(int(os.environ.get("CUBES", 100)))]
ODD = {
    "solved": "",
    "one turn away": "F'",
    "only an AUF": "D",
    "superflip": "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2",
    "only the last layer": "z2 R U R' U R U2 R' F R U R' U' F' z2",
    "only a PLL": "z2 R U R' U' R' F R2 U' R' U' R U R' F'",
    "held sideways": f"{SCRAMBLE} z y",
    "solved and held sideways": "x y",
    "slices": "M2 E2 S2",
}


@pytest.mark.parametrize("method", METHODS)
def test_random_cubes_in_every_color(method):
    for number, cube in enumerate(CUBES):
        solution = solve(cube, COLORS[number % 6], method)
        assert cube == Cube.random(number)
        check_solve(cube, solution)


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("name", ODD)
def test_odd_cubes(name, method):
    cube = Cube.from_scramble(ODD[name])
    solution = solve(cube, method=method)
    check_solve(cube, solution)
    assert (solution.length == 0) == cube.is_solved()


@pytest.mark.parametrize("method", METHODS)
def test_competition_scrambles(data, method):
    for line in (data / "scrambles.txt").read_text().splitlines()[::20]:
        check_solve(Cube.from_scramble(line), solve(Cube.from_scramble(line), method=method))


@pytest.mark.parametrize("method", METHODS)
def test_another_color_scheme(method):
    cube = Cube.from_state(CUBES[0].colors.translate(str.maketrans("YB", "BY")))
    check_solve(cube, solve(cube, "blue", method))


def test_effort_buys_moves():
    means = [mean(solve(cube, effort=effort).length for cube in CUBES[:50]) for effort in (1, 3, 9)]
    assert means[0] > means[1] > means[2]
    assert means[1] <= 42


def test_the_best_color_wins():
    assert solve(CUBES[0], "any").length == min(solve(CUBES[0], one).length for one in COLORS)


def test_the_beginner_is_told_the_true_hold_and_turns_only_triggers():
    for cube in CUBES[:20]:
        solution = solve(cube, method="beginner")
        assert len(solution.stages[0].parts) == len(solve_cross(cube, method="graph").steps)
        held = cube.copy().apply(solution.rotation)
        for stage in solution.stages:
            assert " ".join(part.moves for part in stage.parts) == stage.moves
            for part in stage.parts:
                top, front = re.search(r"(\w+) on top and (\w+) in front", part.text).groups()
                stated = held.copy().apply(part.moves if part.moves[0] == "y" else "")
                assert (top[0] + front[0]).upper() == stated.colors[4] + stated.colors[22]
                held.apply(part.moves)
                if stage.name == "f2l":
                    assert re.fullmatch(r"y['2]?|(U\S? )?(R U\S? R'|F' U\S? F)", part.moves)
            if stage.name == "f2l" and stage.parts:
                sides = {color[0].upper() for color in stage.slots[0].split("-")}
                assert sides == {held.colors[22], held.colors[13]}
                assert "insert" in stage.parts[-1].text
                assert stage.how.endswith("insert")
            assert len(stage.parts) <= {"cross": 4, "f2l": 8, "oll": 2, "pll": 3}[stage.name]


def test_two_phase_undoes_a_few_turns():
    rng = Random(0)
    for count in list(range(10)) * 3:
        cube = Cube.from_scramble(spell(random_turns(count, rng)))
        assert solve(cube, method="two-phase").length <= count


def test_two_phase_goes_shorter_and_gives_its_best_when_time_is_up():
    for cube in CUBES[:5]:
        assert solve(cube, method="two-phase", max_length=20).length <= 20
        check_solve(cube, solve(cube, method="two-phase", max_length=5, timeout=0.01))


@pytest.mark.parametrize(
    "bad", [{"method": "petrus"}, {"effort": 0}, {"max_length": -1}, {"cross": "pink"}]
)
def test_bad_arguments(bad):
    with pytest.raises(InputError):
        solve(Cube(), **bad)


def test_the_large_tables_change_no_answer():
    for position in map(position_of, CUBES[:40]):
        assert solve_two_phase(position, is_quick=True) == solve_two_phase(position)
