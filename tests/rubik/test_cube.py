import copy
import pickle
from collections import Counter
from math import prod
from xml.etree import ElementTree

import magiccube
import pytest
from helpers import notation
from hypothesis import given

from rubik import Cube, NotationError
from rubik.cube import position_of
from rubik.geometry import chance


@given(notation())
def test_against_an_independent_library(text):
    other = magiccube.Cube(3)
    for word in text.split():
        other.rotate(word.upper() if word[0] in "xyz" else word)
    faces = [magiccube.Face[face] for face in "URFDLB"]
    assert Cube.from_scramble(text).colors == other.get(faces)


def test_published_position_counts():
    seen, frontier, counts = {Cube().colors}, [Cube()], []
    for _ in range(3):
        reached = {
            c.colors: c for old in frontier for c in (old.copy().apply([m]) for m in range(12))
        }
        frontier = [cube for colors, cube in reached.items() if colors not in seen]
        seen |= set(reached)
        counts.append(len(frontier))
    assert counts == [12, 114, 1068]


def test_copies_are_equal_and_independent():
    cube = Cube.from_state(Cube.random(2).facelets.translate(str.maketrans("URFDLB", "123456")))
    assert cube.edges
    for other in (cube.copy(), copy.copy(cube), pickle.loads(pickle.dumps(cube)), eval(repr(cube))):
        assert other == cube
        assert other.apply("R") != cube
        assert other.edges[2].colors != cube.edges[2].colors


def test_solved_in_any_hold():
    assert Cube.from_scramble("x y M").is_solved() is False
    assert Cube.from_scramble("z Rw L'").is_solved()


@pytest.mark.parametrize("moves", ["R U Q", [0, 12], [-1], [1.0], [True], ["R", "Q"], [b"R"]])
def test_bad_moves_change_nothing(moves):
    cube = Cube()
    with pytest.raises(NotationError):
        cube.apply(moves)
    assert cube == Cube()


def test_random_cubes_are_legal_repeatable_and_even():
    cubes = [Cube.random(seed) for seed in range(1200)]
    assert cubes[5] == Cube.random(5) != cubes[6]
    assert all(Cube.from_state(cube.colors) == cube for cube in cubes[:100])
    for kind in ("edges", "corners"):
        counts = Counter(getattr(cube, kind)[-1].colors for cube in cubes)
        assert len(counts) == 24
        assert sum((count - 50) ** 2 / 50 for count in counts.values()) < 50  # p = 0.001


def test_svg_escapes_its_symbols():
    image = ElementTree.fromstring(Cube.from_state("".join(s * 9 for s in "<>&abc"))._repr_svg_())
    assert Counter(text.text for text in image.findall("{*}text"))["<"] == 9


def test_cubes_without_a_seed_are_legal_and_each_piece_goes_everywhere():
    cubes = [Cube.random() for _ in range(2400)]
    assert all(Cube.from_state(cube.colors) == cube for cube in cubes[:200])
    for home in set(range(54)) - set(range(4, 54, 9)):
        counts = Counter(position_of(cube)[home] for cube in cubes)
        assert len(counts) == 24
        assert max(counts.values()) < 180  # 100 are due, and this is eight deviations more
    assert prod(map(len, chance._levels())) == 43_252_003_274_489_856_000


def test_a_seed_gives_the_cube_that_it_always_gave():
    assert Cube.random(1).facelets == "RDRUUDUFRBLUURBDFLFUDLFBRDFDBLRDDUBBULLRLFBFFFRBRBUDLL"
