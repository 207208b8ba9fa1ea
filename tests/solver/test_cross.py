import csv
from collections import Counter
from itertools import product

import pytest
from helpers import COLORS, SCRAMBLE, has_cross, needs_native, notation
from hypothesis import given, strategies

from rubik import Algorithm, Cube, InputError, NotationError
from rubik.cube import cube_at, position_of
from rubik.geometry.stickers import TURNS, play
from rubik.moves import FACE_TURNS
from rubik.nodes import sticker
from rubik.solver import (
    ImpossibleError,
    SearchTimeoutError,
    Solution,
    all_crosses,
    solve_cross,
    solve_crosses,
)
from rubik.solver.engine.search import Query, Search
from rubik.solver.goals import cross_goal
from rubik.solver.hands.comfort import prices_after
from rubik.solver.holds import Y_ROTATIONS

TURN_NAMES = [face + suffix for face in "RLFBUD" for suffix in ("", "2", "'")]


@needs_native
def test_every_cross_state_is_solved_at_its_distance():
    """A plain breadth-first search on the model, against the published counts and the solver."""
    frontier = [position_of(Cube())]
    homes = bytes(sticker("D" + side) for side in "FRBL")
    seen, counts = {homes}, []
    while frontier:
        reached = []
        for position in frontier:
            solution = solve_cross(cube_at(position), "yellow")
            assert solution.length == len(counts)
            assert has_cross(cube_at(position).apply(str(solution)), "yellow")
            places = bytes(position[home] for home in homes)
            for turn in FACE_TURNS:
                if (moved := places.translate(TURNS[turn])) not in seen:
                    seen.add(moved)
                    reached.append(play(position, bytes([turn])))
        counts.append(len(frontier))
        frontier = reached
    assert counts == [1, 15, 158, 1394, 9809, 46381, 97254, 34966, 102]


def test_competition_scrambles(data):
    cubes = map(Cube.from_scramble, (data / "scrambles.txt").read_text().splitlines())
    rows = csv.DictReader((data / "cross_lengths.csv").read_text().splitlines())
    for cube, row in zip(cubes, rows, strict=True):
        assert {color: str(solve_cross(cube, color).length) for color in COLORS} == row
        assert solve_cross(cube, "any").length == min(map(int, row.values()))


def test_few_crosses_turn_b():
    turns_b = Counter("B" in solve_cross(Cube.random(seed)).moves for seed in range(1000))
    assert turns_b[True] <= 200


@given(notation(), strategies.sampled_from(COLORS), strategies.sampled_from(["optimal", "graph"]))
def test_any_color_in_any_hold(text, color, method):
    for cube in (Cube.from_scramble(text), Cube.from_state(Cube.from_scramble(text).colors)):
        before = cube.copy()
        solution = solve_cross(cube, color, method)
        assert cube == before
        assert solution.length == len(Algorithm(solution.moves))
        assert has_cross(cube.apply(solution.rotation).apply(solution.moves), color)


def test_white_is_the_top_center_where_symbols_name_no_color():
    cube = Cube.random(4)
    digits = Cube.from_state(cube.facelets.translate(str.maketrans("URFDLB", "654321")))
    assert solve_cross(digits) == solve_cross(cube)


def test_a_solved_cross_on_the_bottom_needs_nothing():
    assert str(solve_cross(Cube.from_scramble("U"), "yellow")) == ""


def unrotated(solution):
    """A solution by the colors that it turns, with opposite turns as sets."""
    centers = {n.name: n.colors[0] for n in Cube.from_scramble(solution[0]).centers}
    groups = []
    for word in solution[1].split():
        axis = "RLFBUD".index(word[0]) // 2
        if not groups or groups[-1][0] != axis:
            groups.append((axis, set()))
        groups[-1][1].add(centers[word[0]] + word[1:])
    return tuple(frozenset(turns) for _, turns in groups)


@pytest.mark.parametrize("scramble", ["R L", "F R", "R D", "R2 U F2"])
def test_all_against_brute_force(scramble):
    cube = Cube.from_scramble(scramble)
    listed = all_crosses(cube, "yellow", extra=1)
    assert listed[0] == solve_cross(cube, "yellow")
    orders = {}
    for length in range(listed[0].length + 2):
        for words in product(TURN_NAMES, repeat=length):
            if has_cross(cube.copy().apply(text := " ".join(words)), "yellow"):
                groups = unrotated(("", text))
                if (
                    all(len({turn[0] for turn in g}) == len(g) for g in groups)
                    and sum(map(len, groups)) == length
                ):
                    early = any(
                        has_cross(cube.copy().apply(" ".join(words[:n])), "yellow")
                        for n in range(length)
                    )
                    orders.setdefault(groups, []).append(early)
    expected = [groups for groups, early in orders.items() if not any(early)]
    assert Counter(unrotated((s.rotation, s.moves)) for s in listed) == Counter(expected)


def test_opposite_turns_come_in_one_order():
    for seed in range(50):
        for solution in all_crosses(Cube.random(seed)):
            faces = "".join(word[0] for word in solution.moves.split())
            assert not any(pair in faces for pair in ("LR", "BF", "DU"))


@pytest.mark.parametrize("arguments", [{"cross": "pink"}, {"cross": ""}, {"method": "fast"}])
def test_bad_arguments(arguments):
    with pytest.raises(InputError):
        solve_cross(Cube(), **arguments)


@needs_native
def test_tabulating_changes_no_answer():
    query = Query(cross_goal(), prices=tuple(map(prices_after, Y_ROTATIONS)))
    searched, tabulated = Search([query]), Search([query])
    tabulated.expect_many()
    for seed in range(2000):
        state = position_of(Cube.random(seed))
        assert searched.run(state) == tabulated.run(state)


@pytest.mark.parametrize(
    "options", [{}, {"cross": "any"}, {"method": "graph"}, {"faces": "RUFLD"}, {"cross": ["red"]}]
)
def test_many_at_once_are_solved_as_each_alone(options):
    scrambles = [*(f"{SCRAMBLE} {turn}" for turn in ("R", "U", "x", "x", "M", "F")), " R  U", ""]
    other = Cube.from_state("".join(letter * 9 for letter in "WRGBOY")).apply(SCRAMBLE)
    given = [*scrambles, Algorithm("R U"), other, other, Cube.random(1)]
    cubes = [one if isinstance(one, Cube) else Cube.from_scramble(one) for one in given]
    assert solve_crosses(iter(given), **options) == [solve_cross(one, **options) for one in cubes]


def test_a_long_batch_is_tabulated_and_changes_no_answer():
    cubes = [Cube.random(seed) for seed in range(300)]
    alone = [solve_cross(cube, "orange") for cube in cubes]
    assert solve_crosses(cubes * 20, "orange") == alone * 20


def test_a_bad_one_among_many_costs_no_other():
    first, typo, impossible, number, last = solve_crosses(["R", "R Q", "F R", 99, "R2"], faces="R")
    assert (first.length, last.length) == (1, 1)
    assert [type(one) for one in (typo, impossible, number)] == [
        NotationError,
        ImpossibleError,
        NotationError,
    ]
    assert (str(typo)[:9], str(impossible)[:9]) == ("index 1: ", "index 2: ")
    with pytest.raises(TypeError, match="solve_cross"):
        solve_crosses("R U")
    with pytest.raises(InputError, match="pink"):
        solve_crosses([], "pink")
    with pytest.raises(InputError, match="does not fit"):
        solve_crosses(["R"], pairs=1, slots="white-red")
    assert typo.__traceback__ is None


@needs_native
def test_a_slow_one_among_many_costs_no_other():
    results = solve_crosses(["R", "R", SCRAMBLE, "U"], pairs=4, timeout=0)
    assert [type(one) for one in results] == [Solution, Solution, SearchTimeoutError, Solution]
