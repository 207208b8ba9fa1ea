"""Every stage of a review, the advice from timed solves, and the drills for each."""

import csv
import json
import shlex
from functools import cache
from random import Random

import pytest
from drilling import asked, drawn, finish
from helpers import has_cross, needs_native, read_file, run, run_json, solved_pairs, spawn

from rubik import Algorithm, Cube
from rubik.solver import analyze, last_layer_case, read_solves, review, solve, solve_cross
from rubik.solver.coach.averages import DNF_TIME, best_and_current
from rubik.solver.coach.history.database import History
from rubik.solver.engine.tables.cache import BREAKDOWNS
from rubik.solver.scrambles import CrossScrambles, StageScrambles

pytestmark = needs_native
CROSS = "F' L2 B U' F D' B2 R"
PAIRS = ["L U L' U L U' L'", "U R' U2 R U' R' U R", "U L' U L U' L' U' L", "R U R' U R U' R'"]
WITH_F = "U F U' F'"  # with R, U and L alone, a solve is ZZ
SUNE, T_PERM = "R U R' U R U2 R'", "R U R' U' R' F R2 U' R' U' R U R' F'"
Y_PERM = "F R U' R' U' R U R' F' R U R' U' R' F R F'"
U_PERM = "R U' R U R U R U' R' U' R2"


def undone(*stages, timed=False):
    moves = " ".join(stages)
    written = (
        " ".join(f"{turn}@{100 * at}" for at, turn in enumerate(Algorithm(moves), 1))
        if timed
        else moves
    )
    return review(f"z2 {Algorithm(moves).inverse()} z2", f"z2 {written}", "white")


def kinds(result):
    return {
        (result.stages[one.stage].name, one.kind)
        for stage in result.stages
        for one in stage.findings
    }


@pytest.mark.parametrize(
    ("pairs", "last_layer", "found"),
    [
        (PAIRS, [SUNE, T_PERM], None),
        (PAIRS, ["F R U R' U' F'", "U2", SUNE, T_PERM], ("oll", "two-look")),
        (PAIRS, [SUNE, T_PERM, "U", U_PERM], ("pll", "two-look")),
        (PAIRS, [SUNE, U_PERM, "U", T_PERM], ("pll", "wrong")),
        (PAIRS, ["U U' U", SUNE, T_PERM], ("oll", "aufs")),
        ([*PAIRS[:3], "y y y y", PAIRS[3]], [SUNE, T_PERM], ("f2l", "rotations")),
        ([*PAIRS[:2], WITH_F, f"L U L' L U' L' {PAIRS[3]}"], [SUNE, T_PERM], ("f2l", "broken")),
        (
            ["R U R' U' R U R' U' R U R' U2 R U' R'", "L U L'", PAIRS[1], WITH_F],
            [SUNE, T_PERM],
            ("f2l", "long"),
        ),
    ],
)
def test_findings(pairs, last_layer, found):
    result = undone(CROSS, *pairs, *last_layer)
    if found is None:
        assert not [kind for stage, kind in kinds(result) if stage in ("oll", "pll")]
        return
    assert found in kinds(result)
    assert 1 <= len(result.costliest) <= 3
    cube = Cube().apply("z2").apply(Algorithm([stage.moves for stage in result.stages]).inverse())
    for stage in result.stages:
        if stage.better and stage.name in ("oll", "pll"):
            after = cube.copy().apply(stage.better)
            assert after.is_solved() or (stage.name, after.facelets[:9]) == ("oll", "U" * 9)
            assert stage.astray
        cube.apply(stage.moves)


def test_times_of_each_stage():
    result = undone(CROSS, *PAIRS, "U", SUNE, T_PERM, timed=True)
    oll, pll = result.stages[-2:]
    assert (result.stages[0].end, oll.seconds, oll.pause, pll.pause) == (0.8, 0.8, 0.2, 0.1)
    assert (pll.end, result.tps) == (pytest.approx(sum(one.seconds for one in result.stages)), 10)


def test_cubeasts_own_splits_and_a_smart_cubes_hold(data):
    rows = list(csv.DictReader((data / "cubeast.csv").read_text().splitlines()))
    agreed = 0
    for row in rows:
        result = review(row["scramble"], row["solution"])
        agreed += round(result.stages[-3].end * 1000) == int(row["step_4_cumulative_time"])
        cube = Cube.from_scramble(row["scramble"]).apply(result.stages[0].moves)
        assert has_cross(cube, result.cross)
        assert ("f2l", "rotations") not in kinds(result)
    assert agreed >= 10
    assert "Timeline" in run("review", rows[0]["scramble"], rows[0]["solution"]).stdout


def test_cstimers_own_splits(data):
    agreed = []
    for (_, *splits), scramble, _, _, (moves, *_) in json.loads(
        (data / "cstimer_virtual.txt").read_text()
    )["session1"][:100]:
        ends = {stage.name: stage.end for stage in review(scramble, moves).stages}
        theirs = zip(("pll", "oll", "f2l", "cross"), splits, strict=True)
        agreed += [ends.get(name) == pytest.approx(end / 1000) for name, end in theirs]
    assert sum(agreed) >= 0.95 * len(agreed)


@pytest.mark.parametrize(
    ("times", "size", "expected"),
    [
        ([11.93, 14.2, 15.87, DNF_TIME, 14.09], 5, (14.72, 14.72)),
        ([9, 10, 11, 12, DNF_TIME, DNF_TIME], 5, (11, None)),
        ([DNF_TIME] * 5 + [*range(95)], 100, (49.5, 49.5)),
        ([10] * 11, 12, (None, None)),
    ],
)
def test_averages_as_cstimer_counts_them(times, size, expected):
    assert best_and_current(times, size) == expected


@cache
def made_up():
    starts = [CrossScrambles().scramble(5, Random(seed)) for seed in range(120)]
    return [(start.scramble, solve(start.cube, style="human")) for start in starts]


def export(path, weakness):
    """Even solves, with one weakness planted in them."""
    rng, solves = Random(0), []
    for scramble, solution in made_up():
        now, words = 0, [f"{turn}@0" for turn in Algorithm(solution.rotation)]
        for stage in solution.stages:
            detour = (
                "B L F F' L' B'" if weakness == "long crosses" == f"long {stage.name}es" else ""
            )
            now += 1500 if weakness == stage.name and stage.moves else 0
            for turn in Algorithm(f"{detour} {stage.moves}"):
                now += rng.randint(160, 240) * (3 if weakness == stage.case else 1)
                words.append(f"{turn}@{now}")
        solves.append([[0, now], scramble, "", 1767268800, [" ".join(words), "333"]])
    path.write_text(json.dumps({"session1": solves}))
    return path


@pytest.mark.parametrize(
    ("weakness", "first"),
    [
        *((stage, (stage, "pause")) for stage in ("f2l", "oll", "pll")),
        ("T", ("pll", "case")),
        ("long crosses", ("cross", "moves")),
    ],
)
def test_a_planted_weakness_comes_first_and_its_drill_runs(weakness, first, tmp_path):
    advice = analyze(export(tmp_path / "my solves.txt", weakness)).advice[0]
    assert (advice.stage, advice.kind) == first
    drill = spawn(*shlex.split(advice.command)[1:], "--count", 1, input="skip\n")
    assert (drill.returncode, "Passed 0 of 1" in drill.stdout) == (0, True)


def test_the_stages_add_up_to_the_solve_and_the_gains_to_the_gap(tmp_path):
    result = analyze(export(tmp_path / "even.txt", "none"), goal=9)
    assert sum(one.seconds for one in result.advice) == pytest.approx(result.average - 9, abs=0.05)
    stages = sum(one.seconds for one in result.stages)  # without a rotation after the last turn
    assert stages == pytest.approx(result.sessions[0].mean, abs=0.03)


def test_phase_splits_alone_and_times_alone(tmp_path):
    solves = [[[0, 20000 + n, 10000, 8000, 2000], made_up()[n][0]] for n in range(9)]
    (path := tmp_path / "splits.txt").write_text(json.dumps({"session1": solves}))
    result = analyze(path)
    assert (result.advice[0].stage, result.stages[1].seconds, result.cases) == ("pll", 6, ())
    path.write_text(
        json.dumps({f"session{n}": [[one[0][:2], one[1]] for one in solves] for n in range(60)})
    )
    text = run("analyze", path).stdout
    assert (analyze(path).advice, "--check-up" in text, text.count("\n") < 24) == ((), True, True)


def test_drills_from_an_export_are_the_positions_of_its_pauses(tmp_path):
    path = export(tmp_path / "solves.txt", "oll")
    spawn("train", "--from", path, "--count", 1, input="\n\n")
    (attempt,) = History().attempts()
    assert (attempt.stage, attempt.source, attempt.passed, attempt.solution) == (
        "oll",
        "export",
        True,
        "",
    )
    seen = set()
    for row in read_file(path.read_text()):
        cube = row.start.cube
        for turn in Algorithm(row.solve.moves):
            seen.add(cube.apply(turn).colors)
    cube = Cube.from_scramble(attempt.scramble).apply("z2")
    assert seen & {cube.apply("y").colors for _ in range(4)}
    assert run_json("stats")["case"] == last_layer_case(cube)
    run("analyze", path, "--html", page := tmp_path / "report.html")
    assert page.read_text().count("<figure>") == len(analyze(path).cases)


@pytest.mark.parametrize(
    ("stage", "cases"),
    [("first-pair", None), ("pair", None), ("oll", "27, OLL 45"), ("pll", "t,G")],
)
def test_stage_drills(stage, cases):
    rng = Random(0)
    for _ in range(6):
        one = (drill := drawn(rng, "white,blue", stage, cases=cases)).exercise
        cube = Cube.from_scramble(one.scramble)
        assert len(Algorithm(one.scramble)) >= (10 if cases else 18)
        assert solve_cross(cube, one.color).length == 0
        assert last_layer_case(cube) == one.case
        assert not cases or one.case in ("OLL 27", "OLL 45", "T", "Ga", "Gb", "Gc", "Gd")
        assert stage != "first-pair" or not solved_pairs(cube.apply(solve_cross(cube, one.color)))
        way = drill.ways[0].moves
        assert not finish(drill, f"{way} F").attempt.passed
        assert finish(drill, way).attempt.passed


@pytest.mark.parametrize(
    ("cross", "pairs", "moves"),
    [("any", 0, 6), ("white,yellow", 1, 5), ("red", 2, 3), ("red", 2, 9)],
)
def test_crosses_of_several_colors_or_with_two_pairs(cross, pairs, moves):
    drill = CrossScrambles(cross, pairs)
    start = drill.scramble(moves, Random(1))
    best = solve_cross(start.cube, cross, pairs=pairs)
    exercise = asked(start.scramble, drill.cross, pairs=pairs)
    assert best.length == moves
    assert finish(exercise, best.moves).attempt.passed
    assert not finish(exercise, f"{best} F").attempt.passed


def test_a_longer_color_is_held_to_the_best_one():
    cubes = (CrossScrambles("any").scramble(2, Random(seed)) for seed in range(99))
    start = next(one for one in cubes if solve_cross(one.cube).length > 4)
    attempt = finish(
        asked(start.scramble, CrossScrambles("any").cross), str(solve_cross(start.cube))
    ).attempt
    assert (attempt.level, attempt.length > 4, attempt.passed) == (2, True, False)


@pytest.mark.parametrize(
    ("moves", "stage", "kind"),
    [
        (f"{Y_PERM} {U_PERM}", "pll", "two-look"),
        (f"{U_PERM} {U_PERM}", "pll", "two-look"),
        (f"F R U R' U' F' {SUNE}", "oll", None),
        (f"R' R R' R {SUNE}", "oll", None),
    ],
)
def test_a_right_algorithm_is_never_called_wrong(moves, stage, kind):
    found = kinds(review(f"z2 {Algorithm(moves).inverse()} z2", f"z2 {moves}", "white"))
    assert (stage, "wrong") not in found
    assert not kind or (stage, kind) in found


@pytest.mark.parametrize("stage", ["oll", "pll"])
def test_every_case_gets_a_long_scramble(stage):
    drill = StageScrambles(stage)
    for case in drill.cases:
        assert len(Algorithm(drill.scramble(case, Random(1))[0].scramble)) >= 18


def stage_times_agree(path):
    rows = csv.DictReader(run("analyze", path, "--csv", "-").stdout.lstrip("\ufeff").splitlines())
    compared = 0
    for solve_, row in zip(read_solves(path), rows, strict=True):
        if (reviewed := review(solve_.scramble, solve_.moves)).method != "cfop":
            assert row["cross_time"] == row["pll_time"] == ""
        else:
            stages = reviewed.stages
            for name in ("cross", "f2l", "oll", "pll"):
                seconds = sum(stage.seconds for stage in stages if stage.name == name)
                assert float(row[f"{name}_time"]) == pytest.approx(seconds), (solve_.number, name)
            compared += 1
    return compared


def test_review_and_analyze_split_made_up_solves_alike(tmp_path):
    assert stage_times_agree(export(tmp_path / "solves.txt", "oll")) == 120


def test_review_and_analyze_split_real_solves_alike(data):
    assert stage_times_agree(data / "cstimer_virtual.txt") == 299  # one is Roux


@pytest.mark.parametrize("name", ["zz_solves.jsonl", "roux_stages.jsonl"])
def test_no_solve_of_another_method_counts_in_the_stages(name, data, tmp_path):
    rows = []
    for row in map(json.loads, (data / name).read_text().splitlines()):
        moves = " ".join(f"{turn}@{200 * at}" for at, turn in enumerate(Algorithm(row["solution"])))
        rows.append([[0, 15000], row["scramble"], "", 1767268800, [moves, "333"]])
    (path := tmp_path / "solves.txt").write_text(json.dumps({"session1": rows}))
    result = analyze(path)
    assert (result.solves > 70, result.cases) == (True, ())
    assert result.stages[0].stage in ("first-block", "eo-cross")


def test_a_repeated_report_splits_no_solve_again_and_survives_a_damaged_cache(
    tmp_path, monkeypatch
):
    monkeypatch.setenv("RUBIK_CACHE_DIR", str(tmp_path))
    first = analyze(path := export(tmp_path / "solves.txt", "oll"))
    with monkeypatch.context() as patch:
        patch.delattr("rubik.solver.coach.breakdown.cache.timed_replay")
        assert analyze(path) == first
    (tmp_path / BREAKDOWNS).write_bytes(b"damaged" * 999)
    assert analyze(path) == first
