from itertools import product
from statistics import mean

import pytest
from helpers import has_cross

from rubik import Cube, simplify
from rubik.solver import solve_cross


def edges_home(cube):
    centers = {node.name: node.colors[0] for node in cube.centers}
    bottom = [node for node in cube.edges if "D" in node.name]
    return [n.number for n in bottom if n.colors == tuple(centers[face] for face in n.name)]


def test_steps_lock_edges_and_cancel_to_the_moves():
    lengths = []
    for seed in range(300):
        cube = Cube.random(seed)
        solution = solve_cross(cube, method="graph")
        cube.apply(solution.rotation)
        for step in solution.steps:
            assert list(step.locked) == edges_home(cube)
            colors = set(cube.edges[step.start].colors)
            assert {step.edge, *step.locked} <= set(edges_home(cube.apply(step.path)))
            assert set(cube.edges[step.edge].colors) == colors
            assert len(step.path) <= 6
        assert has_cross(cube)
        assert str(simplify([m for step in solution.steps for m in step.path])) == solution.moves
        lengths.append(solution.length)
    assert mean(lengths) <= 8.6


@pytest.mark.parametrize("seed", range(4))
def test_each_step_is_the_lowest_shortest_path(seed):
    cube = Cube.random(seed)
    solution = solve_cross(cube, method="graph")
    cube.apply(solution.rotation)
    for step in solution.steps:
        if len(step.path) <= 3:
            candidates = [
                (length, edge, path)
                for length in range(len(step.path) + 1)
                for path in product(range(12), repeat=length)
                if set(home := edges_home(cube.copy().apply(path))) > set(step.locked)
                for edge in set(home) - set(step.locked)
            ]
            assert min(candidates)[1:] == (step.edge, step.path)
        cube.apply(step.path)
