from itertools import permutations, product

import pytest
from helpers import ROOT, has_cross, solved_pairs

from rubik import Algorithm, Cube, StateError
from rubik.cube import position_of
from rubik.moves import spell
from rubik.solver.cases.last_layer import OLL, PLL

LINES = (ROOT / "tests" / "cases" / "last_layer.txt").read_text().splitlines()
PICTURES = dict(line.split(": ") for line in LINES if not line.startswith("#"))
SIDES = [place + at for place in (18, 9, 45, 36) for at in range(3)]
ALGORITHMS = OLL.algorithms | PLL.algorithms
AUFS = ("", "U", "U2", "U'")
CORNERS = ((8, 9, 20), (6, 18, 38), (0, 36, 47), (2, 45, 11))
EDGES = ((5, 10), (7, 19), (3, 37), (1, 46))


def picture(cube, oriented):
    stickers = [cube.facelets[place] for place in (*range(9), *SIDES)]
    return "".join("x" if one == "U" else one if oriented else "." for one in stickers)


def assembled(orders, turns):
    """The cube with its top pieces put in like this; None if that is not legal."""
    solved = Cube().facelets
    stickers = list(solved)
    for kind, order, twists in zip((CORNERS, EDGES), orders, turns, strict=True):
        for places, source, twist in zip(kind, order, twists, strict=True):
            for at, place in enumerate(places):
                stickers[place] = solved[kind[source][(at + twist) % len(places)]]
    try:
        return Cube.from_state("".join(stickers))
    except StateError:
        return None


def test_there_are_57_and_21():
    assert set(ALGORITHMS) == set(PICTURES)
    assert (sum("OLL" in name for name in PICTURES), len(PICTURES)) == (57, 78)
    assert (len(OLL.standard), len(PLL.standard)) == (216, 288)


@pytest.mark.parametrize("name", PICTURES)
def test_each_algorithm_solves_the_case_of_its_name(name):
    undo = Algorithm(spell(ALGORITHMS[name][0])).inverse()
    cubes = [Cube().apply(before).apply(undo).apply(after) for before in AUFS for after in AUFS]
    assert has_cross(cubes[0], "yellow")
    assert len(solved_pairs(cubes[0])) == 4
    assert PICTURES[name].replace(" ", "") in {picture(cube, "OLL" not in name) for cube in cubes}
    assert {
        (OLL if "OLL" in name else PLL).recognize(position_of(cube)).case for cube in cubes
    } == {name}


def test_all_216_orientations_are_solved():
    twists = [one for one in product(range(3), repeat=4) if sum(one) % 3 == 0]
    flips = [one for one in product(range(2), repeat=4) if sum(one) % 2 == 0]
    cubes = [assembled((range(4), range(4)), turns) for turns in product(twists, flips)]
    assert len(cubes) == 216
    for cube in cubes:
        assert cube.apply(spell(OLL.recognize(position_of(cube)).codes)).facelets[:9] == "U" * 9


def test_all_288_permutations_are_solved():
    orders = product(permutations(range(4)), repeat=2)
    cubes = [cube for order in orders if (cube := assembled(order, [[0] * 4] * 2))]
    assert len(cubes) == 288
    for cube in cubes:
        assert cube.apply(spell(PLL.recognize(position_of(cube)).codes)).is_solved()
