"""A right move is never blamed, and every finding has moves to show for it."""

import json
import re
from collections import Counter

import pytest
from helpers import has_cross, needs_native, run, solved_pairs

from rubik import Algorithm, Cube
from rubik.solver import list_cases, review, solve, standard_algorithms
from rubik.solver.coach.review.inputs import read_replay

pytestmark = needs_native
AUFS = ("", "U", "U2", "U'")


def last_layer(moves):
    return review(f"z2 {Algorithm(moves).inverse()} z2", f"z2 {moves}")


def solves(path):
    return list(map(json.loads, path.read_text().splitlines()))


@pytest.mark.parametrize("before", AUFS)
def test_no_listed_algorithm_is_faulted(before):
    for name, algorithms in standard_algorithms().items():
        for moves, after in ((one, auf) for one in algorithms for auf in AUFS):
            result = last_layer(f"{before} {moves} {after}")
            assert (result.cross, result.costliest) == ("white", ()), moves
            assert name in [stage.case for stage in result.stages]


@pytest.mark.parametrize("slot", ["FR", "FL", "BL", "BR"])
def test_no_listed_pair_is_faulted(slot):
    for case in list_cases("f2l", slot=slot):
        for moves in (f"{auf} {one}" for one in case.algorithms for auf in AUFS):
            result = review(f"z2 r U R' U R U2 r' {Algorithm(moves).inverse()}", moves)
            assert {one.kind for one in result.costliest} <= {"aufs"}, moves


def test_no_last_layer_of_our_own_is_faulted():
    for seed in range(100):
        solution = solve(cube := Cube.random(seed), style="human")
        assert not [one for stage in review(cube, solution).stages[-2:] for one in stage.findings]


def test_one_algorithm_for_the_whole_last_layer(data):
    cases = json.loads((data / "algorithm_sheets" / "zbll.json").read_text())["cases"]
    algorithms = [next(iter(case["algs"])) for case in cases.values()]
    assert len(algorithms) == 472
    assert [moves for moves in algorithms if last_layer(moves).stages[-2].findings] == []


def test_an_algorithm_that_is_two_short_ones_is_not_called_wrong():
    result = last_layer("R U2 R' U' R U' R' F R U R' U' F' R U R' U' R' F R2 U' R' U' R U R' F'")
    assert "wrong" not in [one.kind for one in result.costliest]


def test_the_reconstructions_that_were_blamed(data):
    rows = {row["id"]: row for row in solves(data / "reconstructions.jsonl")}

    def kinds(number):
        stages = review(rows[number]["scramble"], rows[number]["solution"]).stages
        return {(stage.name, one.kind) for stage in stages for one in stage.findings}

    assert {kind for stage, kind in kinds(8176) | kinds(8925) if "ll" in stage} <= {"aufs"}
    assert ("f2l", "broken") not in kinds(8926) | kinds(7625)
    assert ("cross", "long") not in kinds(6074) | kinds(8816)


def test_every_finding_shows_moves_that_do_as_much_in_fewer(data):
    found = Counter()
    for row in solves(data / "many_solvers.jsonl")[::6]:
        result, cube = review(row["scramble"], row["solution"]), Cube.from_scramble(row["scramble"])
        assert result.grade not in ("optimal", "excellent") or not result.stages[0].findings
        for stage in result.stages:
            better, kinds = cube.copy().apply(stage.better or ""), [x.kind for x in stage.findings]
            cube.apply(stage.moves)
            found.update(kinds)
            if set(kinds) - {"passed-over", "swapped"} and has_cross(cube, result.cross):
                assert has_cross(better, result.cross)
                assert stage.name == "cross" or solved_pairs(better) >= solved_pairs(cube)
                assert stage.name != "pll" or better.is_solved()
            if set(kinds) & {"long", "two-look", "wrong", "broken"}:
                assert len(Algorithm(stage.better)) <= stage.length - 2
    assert min(found[kind] for kind in ("long", "two-look", "aufs", "rotations")) > 5


def test_methods_are_named(data):
    rows = solves(data / "many_solvers.jsonl")
    rows = [one for at, one in enumerate(rows) if one["method"] == "roux" or at % 3 == 0]
    rows += [one | {"method": "ZZ"} for one in solves(data / "zz_solves.jsonl")]
    named = Counter(
        (one["method"], review(one["scramble"], one["solution"]).method) for one in rows
    )
    totals = Counter(one["method"] for one in rows)
    for method, share in (("roux", 0.95), ("ZZ", 0.9), ("cfop", 0.995)):
        assert named[method, method.lower()] >= share * totals[method]


def test_cross_edges_that_are_swapped_and_mended():
    pairs = "L U L' U L U' L' U R' U2 R U' R' U R U L' U L U' L' U' L R U R' U R U' R'"
    result = last_layer(f"F' L2 B U' F D' B2 R {pairs} M2 U2 M2 R U R' U R U2 R'")
    (finding,) = result.stages[0].findings
    assert (result.method, result.length, finding.kind, finding.moves) == ("cfop", 8, "swapped", 5)
    assert (result.stages[-3].moves, result.stages[-2].case) == ("M2 U2 M2", "OLL 27")


def test_a_side_whose_cross_stands_late_by_chance_is_not_the_cross():
    scramble = "L2 U2 F2 L' U' R2 B2 D' F' R2 L2 B2 U B2 D' B2 U L2 D"
    moves = "x2 D F2 D' F' D L R y U2 L' U L R U R' y' R U R' y' U2 R' F R F' R U R' U' "
    moves += "R2 D R' U2 R D' R' U2 R' R' U R' U' R' U' R' U R U R2 U'"
    assert review(scramble, moves).cross == "white"


def test_a_virtual_cubes_moves_keep_their_names():
    texts = "R U F2", "F2@0 U'@300 R'@700"
    assert read_replay(*texts, "virtual").upright().text(0, 3) == "F2 U' R'"
    assert read_replay(*texts).upright().text(0, 9) != "F2 U' R'"


def test_a_whole_solve_opens_with_its_costliest_moment():
    moves = "F' L2 B U' F D' B2 R U U' U' U L U L' U L U' L' U R' U2 R U' R' U R"
    scramble = f"z2 {Algorithm(moves).inverse()} z2"
    first, second, *rest = run("review", scramble, f"z2 {moves}").stdout.splitlines()
    assert (first[:9], second[:10], "fewest" in "".join(rest)) == ("Solved in", "Costliest:", False)
    at_once = re.sub(r"\S+", r"\g<0>@0", moves)
    assert "0.00 s)" not in run("review", scramble, f"z2 {at_once}").stdout


def test_a_missed_drill_is_not_praised():
    shown = run("train", "--moves", 4, "--seed", 1, "--count", 1, stdin="hint\nhint\nhint\n").stdout
    way = re.search("A good way: (.*)", shown)[1]
    text = run(
        "train", "--moves", 4, "--seed", 1, stdin=f"{way} U U' U U'\nR R' L L' {way}\n"
    ).stdout
    assert f"Missed (too long: {len(Algorithm(way)) + 4} moves, and 6 pass)" in text
    assert not re.search("Optimal|Excellent|Good", text)
