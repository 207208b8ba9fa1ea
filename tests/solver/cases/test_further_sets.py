"""COLL, CMLL, Winter Variation and ZBLL."""

import json
from random import Random

import pytest
from drilling import drawn, finish
from helpers import needs_native, run, run_json

from rubik import Algorithm, Cube
from rubik.solver import list_cases, review
from rubik.solver.cases.sheets import algorithms_in

pytestmark = needs_native
SIZES = {"coll": 40, "cmll": 42, "wv": 27, "zbll": 472}


def faces(cube):
    return [cube.colors.replace(" ", "")[at : at + 9] for at in range(0, 54, 9)]


def is_done(name, cube):
    """By the colors alone. The faces are U R F D L B."""
    top, right, front, bottom, left, back = faces(cube)
    sides = (right, front, left, back)
    has_corners = len({top[at] for at in (0, 2, 6, 8)}) == 1 and all(s[0] == s[2] for s in sides)
    if name == "cmll":
        ends = all(len({face[at] for at in (3, 5, 6, 8)}) == 1 for face in (front, back))
        return has_corners and ends and len(set(right[3:])) == len(set(left[3:])) == 1
    is_oriented = all(len(set(part)) == 1 for part in (top, bottom, *(s[3:] for s in sides)))
    return is_oriented and {"wv": True, "coll": has_corners, "zbll": cube.is_solved()}[name]


@pytest.mark.parametrize("name", SIZES)
def test_every_algorithm_solves_its_case(name):
    cases = list_cases(name)
    assert len({case.picture for case in cases}) == len(cases) == SIZES[name]
    assert len({case.cue for case in cases}) == len(cases)
    # What is left is a last layer whose corners are oriented, or for CMLL solved.
    whole = {"wv": 1, "cmll": 161 / 162}.get(name, 26 / 27)
    assert sum(case.probability for case in cases) == pytest.approx(whole)
    for case in cases:
        assert not is_done(name, Cube().apply(case.setup))
        for moves in case.algorithms:
            assert is_done(name, Cube().apply(case.setup).apply(moves)), (case.name, moves)


@pytest.mark.parametrize("name", SIZES)
def test_a_drill_passes_its_own_way_and_no_other(name):
    for seed in range(4):
        drill = drawn(Random(seed), stage=name)
        assert is_done(name, drill.cube.apply(drill.ways[0].moves))
        assert finish(drill, drill.ways[0].moves).attempt.passed
        assert not finish(drill, f"{drill.ways[0].moves} R").attempt.passed


def test_cases_are_named_by_shape_subset_and_number():
    assert [len(list_cases("zbll", words)) for words in ("T", "T1", "1-5", "H")] == [72, 12, 5, 40]
    assert [case.name for case in list_cases("coll", "pi 2")] == ["COLL Pi 2"]
    assert len(list_cases("cmll", "sune")) == 6


@pytest.mark.parametrize("form", ["{name}: {moves}", "case {number}: {moves}", "{moves}"])
@pytest.mark.parametrize("name", SIZES)
def test_a_sheet_goes_to_its_set(name, form):
    cases = list_cases(name, "T" if name == "zbll" else None)
    lines = (
        form.format(name=case.name, number=number, moves=case.algorithms[-1])
        for number, case in enumerate(cases)
    )
    kept = algorithms_in("\n".join(lines).encode(), strict=True).algorithms
    assert [(one.set, one.case) for one in kept] == [(name, case.name) for case in cases]


def test_a_sheet_of_cmll_leaves_oll_and_pll_alone(tmp_path):
    lines = (f"{case.name[5:]}: {case.algorithms[-1]}" for case in list_cases("cmll"))
    (path := tmp_path / "mine.txt").write_text("\n".join(lines))
    assert "42 cases of CMLL" in run("cases", "--load", path).stdout
    assert run_json("cases", "cmll", "--cases", "O Adjacent")["own"]
    assert not run_json("cases", "pll", "--cases", "Jb")["own"]


def reviewed(moves):
    """Of a whole solve that ends with these moves."""
    undone = f"z2 {Algorithm(moves).inverse()} z2"
    return review(undone, f"z2 {moves}", "white")


def test_a_review_credits_coll_zbll_and_winter_variation():
    pll = "M2 U M U2 M' U M2"
    for name, number, rest in (("coll", "U 1", pll), ("zbll", 8, ""), ("wv", 8, pll)):
        (case,) = list_cases(name, number)
        stages = reviewed(f"{case.algorithms[0]} {rest}").stages
        assert [stage.algorithm for stage in stages if stage.algorithm] == [case.name]
        assert not any(stage.findings for stage in stages)
    lucky = reviewed("R U R' U R U2 R'")
    assert not any(stage.algorithm for stage in lucky.stages)


@pytest.mark.parametrize("name", ["coll", "wv", "zbll"])
def test_no_algorithm_of_ours_gets_a_finding(name):
    for case in list_cases(name)[:: 5 if name == "zbll" else 1]:
        for moves in case.algorithms:
            stages = reviewed(moves + " M2 U M U2 M' U M2" * (name != "zbll")).stages
            assert {one.kind for stage in stages for one in stage.findings} <= {"aufs"}, moves


def test_a_real_coll_is_no_two_looks(data):
    rows = map(json.loads, (data / "many_solvers.jsonl").read_text().splitlines())
    row = next(row for row in rows if row["id"] == 3311)
    stage = review(row["scramble"], row["solution"]).stages[-2]
    assert (stage.algorithm[:4], stage.findings) == ("COLL", ())


def test_a_short_sheet_goes_to_the_set_that_is_named(tmp_path):
    lines = (f"{case.name[5:]}: {case.algorithms[0]}" for case in list_cases("cmll")[:4])
    (path := tmp_path / "mine.txt").write_text("\n".join(lines))
    assert "4 cases of CMLL." in run("cases", "cmll", "--load", path).stdout
