"""Roux and ZZ: solved, reviewed, drilled and coached."""

import json
from random import Random
from statistics import fmean

import pytest
from drilling import drawn, finish
from helpers import SCRAMBLE, needs_native, run

from rubik import Algorithm, Cube
from rubik.solver import analyze, find, list_cases, next_moves, review, solve
from rubik.solver.coach.history.database import History
from rubik.solver.coach.history.settings import store_settings

pytestmark = needs_native
STAGES = {
    "roux": ["first-block", "second-block", "cmll", "lse"],
    "zz": ["eo-cross", "f2l", "oll", "pll"],
}


def count(moves):
    return sum(word[0] not in "xyz" for word in moves.split())


def rows(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


@pytest.mark.parametrize(("method", "most"), [("roux", 48), ("zz", 55)])
def test_solves_replay_and_are_short(method, most):
    solutions = [solve(Cube.random(seed), "white,red", method) for seed in range(25)]
    for seed, solution in enumerate(solutions):
        assert Cube.random(seed).apply(solution).is_solved()
        assert solution.length == count(solution.moves)
        assert [stage.name for stage in solution.stages] == STAGES[method]
    assert fmean(solution.length for solution in solutions) <= most
    assert "a slice counting one" in run("solve", SCRAMBLE, "--method", method).stdout


@pytest.mark.parametrize("method", STAGES)
def test_next_leads_through_the_stages(method):
    for seed in range(5):
        cube, seen = Cube.random(seed), []
        while (advice := next_moves(cube, method=method)).stage != "solved" and len(seen) < 5:
            seen.append(advice.stage)
            cube.apply(advice.ways[-1].moves)
        assert cube.is_solved()
        assert seen == [name for name in STAGES[method] if name in seen]
    assert "on the bottom" in run("next", SCRAMBLE, "--method", method).stdout


def staged(solution):
    return " ".join([solution.rotation, *(stage.moves for stage in solution.stages)])


def test_a_review_splits_our_roux_and_blames_only_a_detour():
    solution = solve(cube := Cube.random(3), method="roux")
    result = review(cube, staged(solution))
    assert [stage.length for stage in result.stages] == [count(s.moves) for s in solution.stages]
    assert (result.total, result.costliest) == (sum(s.length for s in result.stages), ())
    first, second, *rest = (stage.moves for stage in solution.stages)
    detour = " ".join(["R U R' U'"] * 6)
    slow = review(cube, " ".join([solution.rotation, first, detour, second, *rest])).stages[1]
    assert [one.kind for one in slow.findings] == ["long"]
    after = cube.copy().apply(f"{solution.rotation} {first} {slow.better}")
    assert next_moves(after, method="roux").stage == "cmll"


def test_no_cmll_of_ours_gets_a_finding():
    blocks = "F' D R U2 B Rw U R' U' M U2 Rw U' R' U Rw U Rw'"
    for case in list_cases("cmll"):
        for moves in case.algorithms:
            played = f"{blocks} {moves} M' U M U' M' U2 M' U M2"
            stage = review(Algorithm(played).inverse(), played).stages[2]
            assert (stage.case, stage.findings) == (case.name, ())


def as_a_smart_cube(moves):
    """Faces by their centers, a slice as two of them, with a long stop before each stage."""
    cube, millis, told = Cube(), 0, []
    parts = {"M": ("R L'", "x'"), "Rw": ("L", "x")}
    for word in moves.split():
        if word == "|":
            millis += 2000
            continue
        layer, times = word.rstrip("2'"), {"2": 2, "'": 3}.get(word[-1], 1)
        turns, rotation = ("", layer) if layer in "xyz" else parts.get(layer, (layer, ""))
        for turn in turns.split():
            center = cube.colors.replace(" ", "")["URFDLB".index(turn[0]) * 9 + 4]
            quarters = times * (3 if turn[1:] else 1) % 4
            told.append(
                f"{'URFDLB'['WRGYOB'.index(center)]}{('', '', '2', chr(39))[quarters]}@{millis}"
            )
        cube.apply(" ".join([rotation] * times))
        millis += 300 * bool(turns)
    return " ".join(told)


def smart_solve(seed):
    scramble = str(Algorithm(solve(Cube.random(seed), method="two-phase").moves).inverse())
    solution = solve(Cube.from_scramble(scramble), method="roux")
    first, second, corners, edges = (stage.moves for stage in solution.stages)
    played = f"{solution.rotation} {first} | | {second} {corners} {edges}"
    return scramble, as_a_smart_cube(played), edges


def test_a_smart_cubes_slices_are_shown_as_they_were_turned():
    scramble, moves, edges = smart_solve(3)
    result = review(scramble, moves)
    assert (result.method, result.solved) == ("roux", True)
    assert [word.partition("@")[0] for word in result.stages[-1].moves.split()] == edges.split()


def test_a_session_of_roux_has_stages_stops_and_a_plan(tmp_path):
    solves = [smart_solve(seed)[:2] for seed in range(6)]
    listed = [
        [[0, int(moves.rpartition("@")[2])], scramble, "", 1767268800 + at, [moves, "333"]]
        for at, (scramble, moves) in enumerate(solves)
    ]
    (path := tmp_path / "cstimer.txt").write_text(json.dumps({"session1": listed}))
    analysis = analyze(path)
    assert [stage.stage for stage in analysis.recent] == STAGES["roux"]
    assert analysis.recent[1].stopped == pytest.approx(4, abs=0.7)
    assert analysis.plan[0].options["stage"] == "second-block"
    assert "You stop for" in run("analyze", path).stdout


@pytest.mark.parametrize(
    "stage", ["first-block", "second-block", "lse", "eo-cross", "eo-line", "zz-f2l"]
)
def test_a_drill_passes_its_own_way_and_no_other(stage):
    for seed in range(3):
        drill = drawn(Random(seed), stage=stage)
        assert finish(drill, drill.ways[0].moves).attempt.length == count(drill.ways[0].moves)
        assert not finish(drill, f"{drill.ways[0].moves} F D").attempt.passed
    shown = run("train", "--stage", stage, "--count", 1, stdin="hint\nskip\n").stdout
    assert "A good way" in shown
    assert run("stats").exit_code == run("analyze").exit_code == 0


@pytest.mark.parametrize("stage", ["first-block", "eo-cross"])
def test_an_opening_of_a_chosen_length(stage):
    assert [drawn(Random(n), stage=stage, moves=n).level for n in (1, 4, 7)] == [1, 4, 7]


def test_a_second_block_is_found_with_the_middle_slice_off():
    cube = Cube().apply("Rw U R' U M2 U R M")
    solution = find(cube, "roux-second-block", "R Rw M U")
    assert 0 < solution.length <= 7
    assert next_moves(cube.apply(solution), method="roux").stage in ("cmll", "lse", "solved")


@pytest.mark.parametrize(("name", "share"), [("roux", 0.93), ("zz", 0.85)])
def test_stages_end_where_reconstructors_say(data, name, share):
    def agrees(row):
        result, words = review(row["scramble"], row["solution"]), row["solution"].split()
        ends = [at for key, at in row["ends"].items() if key != "eo"][: 4 if name == "roux" else 2]
        ours = [" ".join(s.moves for s in result.stages[: n + 1]) for n in range(len(ends))]
        return result.method == name and all(
            end is None or abs(count(moves) - count(" ".join(words[:end]))) <= 1
            for moves, end in zip(ours, ends, strict=True)
        )

    assert fmean(map(agrees, rows(data / f"{name}_stages.jsonl"))) >= share


def test_real_smart_solves_are_split_as_their_timer_splits_them(data):
    for row in rows(data / "ordinary_solves.jsonl"):
        if row["method"] == "roux":
            assert [s.end for s in review(row["scramble"], row["solution"]).stages] == row["ends"]


@pytest.mark.parametrize("method", STAGES)
def test_an_opening_alone_is_reviewed_by_the_cubers_method(method):
    for seed in range(8):
        solution = solve(cube := Cube.random(seed), method=method)
        moves = f"{solution.rotation} {solution.stages[0].moves}"
        first = review(cube, moves, method=method).stages[0]
        assert (first.name, first.finished, first.findings) == (STAGES[method][0], True, ())
        assert not review(cube, f"{solution.rotation} R", method=method).stages[0].finished
    assert "A slice counts" in run("review", SCRAMBLE, "z2 R U", "--method", method).stdout


def test_cmll_in_two_looks():
    played = (
        "F' D R U2 B Rw U R' U' M U2 Rw U' R' U Rw U Rw' R U R' U R U2 R' U "
        "R U R' F' R U R' U' R' F R2 U' R' M' U M U' M' U2 M' U M2"
    )
    assert [one.kind for one in review(Algorithm(played).inverse(), played).stages[2].findings] == [
        "two-look"
    ]


def test_the_pages_method_sets_the_plan():
    store_settings(History(), {"method": "roux"})
    assert "--stage first-block" in run("analyze").stdout
