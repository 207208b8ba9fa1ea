from collections import Counter
from random import Random

import pytest
from helpers import COLORS, needs_native

from rubik import Cube
from rubik.solver import all_crosses, solve_cross
from rubik.solver.engine.tables.catalog import CROSS
from rubik.solver.engine.tables.sampling import sample
from rubik.solver.scrambles import CrossScrambles, random_start

pytestmark = needs_native


def test_a_scramble_makes_the_uniformly_chosen_cube():
    for seed in range(20):
        assert Cube.from_scramble(random_start(Random(seed)).scramble) == Cube.random(seed)


@pytest.mark.parametrize("moves", range(1, 9))
def test_the_cross_has_the_length_asked_for(moves):
    for color in COLORS:
        scramble = CrossScrambles(color).scramble(moves, Random(moves)).scramble
        assert solve_cross(Cube.from_scramble(scramble), color).length == moves


@pytest.mark.parametrize("moves", range(1, 11))
def test_the_x_cross_has_the_length_asked_for(moves):
    for drill in (
        CrossScrambles("red", 1),
        CrossScrambles("white", 1, "blue-orange"),
        CrossScrambles("white", 1, "blue-red"),
    ):
        cube = Cube.from_scramble(drill.scramble(moves, Random(moves)).scramble)
        assert solve_cross(cube, drill.cross, pairs=1, slots=drill.slot).length == moves


def test_each_cross_of_a_length_is_as_likely():
    rng = Random(0)
    counts = Counter(tuple(sample(CROSS, 2, rng).items()) for _ in range(158 * 50))
    assert len(counts) == 158
    assert sum((count - 50) ** 2 / 50 for count in counts.values()) < 220  # chi-squared, p = 0.001


def test_the_same_cross_under_another_scramble():
    cube = Cube.random(5)
    again = CrossScrambles("green").again(cube, Random(0)).cube
    assert again != cube
    assert all_crosses(again, "green") == all_crosses(cube, "green")
