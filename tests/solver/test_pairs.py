import csv
from itertools import count, product

import pytest
from helpers import COLORS, SCRAMBLE, has_cross, needs_native, solved_pairs

from rubik import Cube, InputError
from rubik.solver import ImpossibleError, SearchTimeoutError, all_crosses, solve_cross
from rubik.solver.engine.tables.catalog import XCROSS

pytestmark = needs_native
CUBE = Cube.from_scramble(SCRAMBLE)
SLOTS = ("green-red", "green-orange", "blue-red", "blue-orange")


def check(cube, solution, pairs):
    after = cube.copy().apply(str(solution))
    assert has_cross(after, solution.cross)
    assert len(solution.slots) == pairs
    assert set(solution.slots) <= solved_pairs(after)


def test_the_table_holds_the_published_distribution():
    published = [1, 15, 172, 1950, 21535, 220368, 1989591, 13431990, 40963892, 16325184, 36022]
    assert XCROSS.data()  # a build is checked against the histogram
    assert XCROSS.histogram == published


def test_the_reference_lengths(data):
    with (data / "xcross_lengths.csv").open() as file:
        rows = list(csv.DictReader(file))
    for line, row in zip((data / "scrambles.txt").read_text().splitlines(), rows, strict=False):
        for color, pairs in product(COLORS, (1, 2)):
            solution = solve_cross(Cube.from_scramble(line), color, pairs=pairs)
            assert solution.length == int(row[f"{color}_{pairs}"])


@pytest.mark.parametrize("pairs", [1, 2])
def test_random_cubes_in_any_hold(pairs):
    for seed in range(60):
        cube = Cube.random(seed).apply(("", "x", "z y")[seed % 3])
        check(cube, solve_cross(cube, COLORS[seed % 6], pairs=pairs), pairs)


def test_the_best_of_the_listed_slots():
    alone = {slot: solve_cross(CUBE, pairs=1, slots=slot) for slot in SLOTS}
    assert [one.slots for one in alone.values()] == [(slot,) for slot in SLOTS]
    assert solve_cross(CUBE, pairs=1).length == min(one.length for one in alone.values())
    assert set(solve_cross(CUBE, pairs=2, slots="Red-Green,blue-red").slots) == set(SLOTS[::2])
    assert solve_cross(CUBE, "any", pairs=1, slots="white-red").cross in ("green", "blue")


def test_all_and_extra():
    solutions = all_crosses(CUBE, pairs=1, extra=1)
    assert solutions[0] == solve_cross(CUBE, pairs=1)
    assert len(set(map(str, solutions))) == len(solutions) > 1
    for solution in solutions:
        check(CUBE, solution, 1)


@pytest.mark.parametrize(("faces", "pairs"), [("RUFLD", 0), ("RUFLD", 1), ("RUFD", 1), ("RFLD", 0)])
def test_only_the_listed_faces_turn(faces, pairs):
    solution = solve_cross(CUBE, pairs=pairs, faces=faces)
    check(CUBE, solution, pairs)
    assert {move[0] for move in solution.moves.split()} <= set(faces)
    assert solution.length >= solve_cross(CUBE, pairs=pairs).length


def test_faces_count_in_any_hold():
    assert solve_cross(Cube.from_scramble("B"), faces="R").moves == "R'"


@pytest.mark.parametrize(("scramble", "faces"), [(SCRAMBLE, "RU"), ("R U", "D"), ("M2 U M2", "UD")])
def test_impossible(scramble, faces):
    with pytest.raises(ImpossibleError, match="impossible"):
        solve_cross(Cube.from_scramble(scramble), faces=faces)


def test_impossible_for_every_color():
    with pytest.raises(ImpossibleError, match="other colors"):
        solve_cross(CUBE, "any", faces="RU")


def test_out_of_time_is_not_impossible():
    with pytest.raises(SearchTimeoutError, match="in time"):
        solve_cross(CUBE, pairs=2, faces="RUFLD", timeout=0)


@pytest.mark.parametrize(
    ("arguments", "word"),
    [
        ({"pairs": 5}, "pairs"),
        ({"pairs": 1.5}, "pairs"),
        ({"pairs": "1"}, "pairs"),
        ({"faces": 5}, "faces"),
        ({"cross": None}, "cross"),
        ({"pairs": 1, "slots": 5}, "slots"),
        ({"timeout": -1}, "seconds"),
        ({"timeout": "3"}, "seconds"),
        ({"slots": "green-red"}, "pairs"),
        ({"pairs": 1, "slots": "green-blue"}, "has the slots"),
        ({"pairs": 1, "slots": "FR"}, "side colors"),
        ({"faces": "RUM"}, "RLFBUD"),
        ({"pairs": 1, "method": "graph"}, "optimal"),
        ({"pairs": 1, "timeout": float("nan")}, "seconds"),
    ],
)
def test_bad_arguments(arguments, word):
    with pytest.raises(InputError, match=word):
        solve_cross(CUBE, **arguments)


def test_whole_numbers_may_be_floats():
    assert all_crosses(CUBE, pairs=1.0, extra=1.0) == all_crosses(CUBE, pairs=1, extra=1)


def test_the_timeout_covers_the_listing(monkeypatch):
    looks = count()  # a second passes with each look at the clock
    monkeypatch.setattr("rubik.solver.engine.deadline.monotonic", lambda: next(looks))
    all_crosses(CUBE, extra=1, timeout=10**9)
    enough = next(looks)
    assert all_crosses(CUBE, extra=1, timeout=enough)
    with pytest.raises(SearchTimeoutError, match="could not all be listed"):
        all_crosses(CUBE, extra=3, timeout=enough)
