"""Goals and move sets, against a plain breadth-first search on an independent cube."""

import pickle
from functools import cache
from random import Random

import magiccube
import pytest
from helpers import ROOT, SCRAMBLE, has_cross, needs_native, run, run_json, solved_pairs, spawn

from rubik import Algorithm, Cube, InputError
from rubik.cube import position_of
from rubik.moves import CODES, spell
from rubik.solver import (
    Goal,
    ImpossibleError,
    SearchTimeoutError,
    all_crosses,
    find,
    review,
    solve,
    solve_cross,
)
from rubik.solver.engine.search import Query, Search
from rubik.solver.engine.tables.catalog import CROSSES
from rubik.solver.engine.tables.coordinates import Coordinate
from rubik.solver.goals import named_goals

pytestmark = needs_native
CUBE = Cube.from_scramble(SCRAMBLE)
U_PERM, H_PERM = "R U' R U R U R U' R' U' R2", "M2 U M2 U2 M2 U M2"
# Each piece's stickers in a string of 54, the reference for orientation first.
STICKERS = {
    "UR": (5, 10),
    "UF": (7, 19),
    "UL": (3, 37),
    "UB": (1, 46),
    "DR": (32, 16),
    "DF": (28, 25),
    "DL": (30, 43),
    "DB": (34, 52),
    "FR": (23, 12),
    "FL": (21, 41),
    "BL": (50, 39),
    "BR": (48, 14),
    "DFL": (27, 44, 24),
    "DBL": (33, 53, 42),
    "DFR": (29, 26, 15),
    "DBR": (35, 17, 51),
    "L": (40,),
    "D": (31,),
}
SOLVED_COLORS = Cube().colors


def edges_oriented(colors):
    """Relative to the centers of white or yellow on top; `colors[22]` is the front."""
    sides = {colors[13], colors[40]}
    edges = [places for places in STICKERS.values() if len(places) == 2]
    return all(colors[a] not in sides and colors[b] not in "WY" for a, b in edges)


def test_the_independent_cube_agrees_on_a_roux_block():
    solution = find(CUBE, "roux-first-block", "R Rw M U F B D")
    other = magiccube.Cube(3)
    other.rotate(f"{SCRAMBLE} {solution.moves}")
    colors = other.get([magiccube.Face[face] for face in "URFDLB"])
    assert at_home(colors, "DL FL BL DFL DBL L")
    assert named_goals()["roux-first-block"].is_reached(CUBE.copy().apply(solution), CUBE)


def at_home(colors, pieces):
    return all(colors[at] == SOLVED_COLORS[at] for name in pieces.split() for at in STICKERS[name])


def words(layers):
    return [
        one
        for layer in layers.split()
        for one in ([layer] if "2" in layer else [layer, f"{layer}2", f"{layer}'"])
    ]


def fewest(cube, layers, is_done, most):
    """Breadth-first over whole cubes."""
    frontier, seen = [cube], {cube.colors}
    for length in range(most + 1):
        if any(map(is_done, frontier)):
            return length
        children = (one.copy().apply(word) for one in frontier for word in words(layers))
        frontier = [one for one in children if one.colors not in seen and not seen.add(one.colors)]
    return None


@pytest.mark.parametrize(
    ("pieces", "layers"),
    [
        ("DL FL BL DFL DBL L", "R Rw M U F B D"),
        ("DF DB D", "M U Rw"),
        ("DL DB BL DBL", "R L F B U D"),
        ("DF DR DB DL FR DFR", "R U F"),
        ("UF UR UB DFR FR", "R2 U F2"),
    ],
)
def test_lengths_against_brute_force(pieces, layers):
    rng = Random(pieces)
    for _ in range(4):
        moves = " ".join(rng.choices(words(layers), k=3))
        # The goal is for the hold that the scramble ends in: name the colors by that.
        cube = Cube.from_state(Cube.from_scramble(moves).facelets)
        try:
            solution = find(cube, Goal(pieces), layers, timeout=1)
        except (ImpossibleError, SearchTimeoutError):
            assert fewest(cube, layers, lambda one: at_home(one.colors, pieces), 3) is None
            continue
        assert at_home(cube.copy().apply(solution).colors, pieces)
        assert set(solution.moves.split()) <= set(words(layers))
        shorter = min(2, solution.length - 1)
        assert fewest(cube, layers, lambda one: at_home(one.colors, pieces), shorter) is None


def test_the_published_distribution_of_the_eo_line():
    (table,) = [one for one in CROSSES if one.name == "eo-line"]
    assert table.histogram == [1, 9, 91, 851, 6831, 41703, 130239, 88683, 1927, 1]
    after = CUBE.copy().apply(find(CUBE, "eo-line")).colors
    assert (edges_oriented(after), at_home(after, "DF DB")) == (True, True)


@pytest.mark.parametrize(
    ("algorithm", "moves", "length"), [(U_PERM, "R U", 11), (H_PERM, "M U", 7)]
)
def test_it_finds_algorithms(algorithm, moves, length):
    cube = Cube().apply(Algorithm(algorithm).inverse())
    answer = run_json("find", "--state", cube.colors, "--goal", "solved", "--moves", moves, "--all")
    assert (answer["length"], answer["optimal"]) == (length, True)
    assert algorithm in [one["moves"] for one in answer["solutions"]]
    assert all(cube.copy().apply(one["moves"]) == Cube() for one in answer["solutions"])


@pytest.mark.parametrize("name", named_goals())
def test_named_goals_in_any_hold(name):
    cube = Cube.from_scramble("x y R U2 F' L D B2 R' z")
    solution = find(cube, name)
    assert 0 < solution.length <= 7
    assert not named_goals()[name].is_reached(cube)
    assert named_goals()[name].is_reached(cube.apply(solution))


def test_domino_and_oll_are_what_cubers_mean():
    colors = CUBE.copy().apply(find(CUBE, "domino")).colors
    assert set(colors[:9] + colors[27:36]) == set("WY")
    assert edges_oriented(colors)
    cube = Cube.from_scramble("R2 U R U R' U' R' U' R' U R' F R U R' U' F'")
    assert (find(cube, "oll").length, cube.apply(find(cube, "oll")).colors[:9]) == (6, "W" * 9)


@pytest.mark.parametrize(
    ("scramble", "goal", "moves"),
    [
        ("F", Goal(orient="edges"), "R U L D"),
        ("L", Goal("DL"), "R U"),
        ("R U R' F' R U R' U' R' F R2 U' R' U'", "solved", "R U"),
        ("R", "solved", "R2 U2"),
    ],
)
def test_an_unreachable_goal_says_so(scramble, goal, moves):
    with pytest.raises(ImpossibleError, match="impossible"):
        find(Cube.from_scramble(scramble), goal, moves)


def test_a_far_goal_times_out():
    result = run("find", SCRAMBLE, "--goal", "solved", "--timeout", 0.05)
    assert (result.exit_code, "in time" in result.stderr) == (1, True)


@pytest.mark.parametrize(
    ("call", "word"),
    [
        (lambda: Goal("DU"), "not a piece"),
        (lambda: Goal(), "empty"),
        (lambda: Goal("DF", orient="all"), "edges, corners or both"),
        (lambda: find(CUBE, "cross"), "eo-line"),
        (lambda: find(CUBE, "oll", "R x"), "whole cube"),
        (lambda: find(CUBE, "oll", ""), "no moves"),
        (lambda: find(CUBE, "oll", timeout=-1), "seconds"),
    ],
)
def test_bad_arguments(call, word):
    with pytest.raises(InputError, match=word):
        call()


def test_a_goal_is_a_frozen_value():
    goal = Goal("fd, LFD l", orient="edges")
    assert (
        goal
        == Goal(["DF", "DFL", "L"], "edges")
        == eval(repr(goal))
        == pickle.loads(pickle.dumps(goal))
    )
    with pytest.raises(AttributeError):
        goal.pieces = ""


def test_a_coordinate_needs_no_order_among_its_turns():
    turns = bytes(CODES[name] for name in ("R", "R'", "U", "U'"))
    cube = Cube.from_scramble("U R U' R")
    (found,) = Search([Query(Goal("UF UR DR"), turns)]).run(position_of(cube))
    assert Goal("UF UR DR").is_reached(cube.apply(spell(found.path)))
    assert Coordinate(bytes([5, 7]), turns=turns).size == 7 * 6


def test_made_tables_are_listed_and_evicted(tmp_path, monkeypatch):
    monkeypatch.setenv("RUBIK_CACHE_DIR", str(tmp_path))
    monkeypatch.setenv("RUBIK_CACHE_MB", "1")
    for pieces in ("DF DR DFR FR UF", "DF DB UF UBL"):
        assert spawn("find", SCRAMBLE, "--pieces", pieces).returncode == 0
    assert sum(path.stat().st_size for path in tmp_path.iterdir()) <= 10**6
    monkeypatch.delenv("RUBIK_CACHE_MB")
    spawn("find", SCRAMBLE, "--goal", "roux-first-block")
    assert "Made for your goals" in run("tables").stdout


# The crosses that are goals like any other.


@cache
def near_cubes():
    rng = Random(0)
    return [Cube.from_scramble(["z2", *rng.choices(words("R L F B U D"), k=3)]) for _ in range(6)]


def is_pseudo(cube, pairs):
    for finish in ("", "D", "D2", "D'"):
        if has_cross(done := cube.copy().apply(finish)):
            home = [
                len(name)
                for name, at in STICKERS.items()
                if all(done.facelets[n] == "URFDLB"[n // 9] for n in at)
                and (len(name) == 3 or name[0] in "FB")
            ]
            return min(home.count(2), home.count(3)) >= pairs
    return False


def is_eo_cross(cube):
    return has_cross(cube) and any(edges_oriented(cube.copy().apply(y).colors) for y in ("", "y"))


@pytest.mark.parametrize(
    ("options", "is_done"),
    [
        ({"eo": True}, is_eo_cross),
        ({"pseudo": True}, lambda cube: is_pseudo(cube, 0)),
        ({"pseudo": True, "pairs": 2}, lambda cube: is_pseudo(cube, 2)),
        ({"pairs": 3}, lambda cube: has_cross(cube) and len(solved_pairs(cube)) >= 3),
        ({"pairs": 4}, lambda cube: has_cross(cube) and len(solved_pairs(cube)) == 4),
    ],
)
def test_new_crosses_against_brute_force(options, is_done):
    for cube in near_cubes():
        solution = solve_cross(cube, **options)
        assert is_done(cube.copy().apply(solution))
        assert fewest(cube, "R L F B U D", is_done, min(2, solution.length - 1)) is None


@pytest.mark.parametrize("faces", [None, "RUFLD", "RUrDF", "RUFDu"])
@pytest.mark.parametrize("pairs", [0, 1])
def test_the_options_combine(faces, pairs):
    cube = Cube.from_scramble("R U F2 D' L B")
    for one in all_crosses(cube, "white,yellow", pairs=pairs, faces=faces, eo=True, pseudo=True):
        after = cube.copy().apply(one)
        assert edges_oriented(after.colors)
        assert has_cross(after.apply(one.finish), one.cross)
        assert len(one.slots) == len(one.corners) == pairs


def test_wide_faces():
    cube = Cube.from_scramble("z2 Rw U Rw' D")
    assert solve_cross(cube, faces="RUrD").moves == "D' Rw U' Rw'"
    assert solve_cross(cube, faces="R U Rw D") == solve_cross(cube, faces="RUrD")
    assert solve_cross(CUBE, faces="rufld") == solve_cross(CUBE, faces="RUFLD")


def test_a_pseudo_cross_is_reviewed_against_the_best_one():
    for seed in range(30):
        cube = Cube.random(seed)
        if (best := solve_cross(cube, pseudo=True)).finish:
            result = review(cube, best, "white")
            assert (result.pseudo, result.grade, result.target_length) == (
                True,
                "optimal",
                best.length,
            )
            assert is_pseudo(cube.apply(result.best), 0)


def test_what_releases_pickled_still_loads():
    cube, algorithm, *crosses = pickle.loads((ROOT / "tests/cases/release_1.pickle").read_bytes())
    assert (cube, algorithm) == (CUBE, Algorithm("R U2 M' x"))
    assert crosses == [solve_cross(CUBE), solve_cross(CUBE, method="graph")]
    cube, layers, goal = pickle.loads((ROOT / "tests/cases/release_2.pickle").read_bytes())
    assert (str(layers), goal) == (str(solve(cube, method="layers")), Goal("UF"))


@pytest.mark.parametrize(("scramble", "moves"), [("M", "M U"), ("M U", "M U"), ("Rw U", "Rw U")])
def test_solved_is_solved_in_any_hold(scramble, moves):
    cube = Cube.from_scramble(scramble)
    assert Algorithm(find(cube, "solved", moves)) == Algorithm(scramble).inverse()
