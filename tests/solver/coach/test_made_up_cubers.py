"""What the tests of other people's files check, on solves that every clone has."""

from random import Random

import pytest
from cubers import Cuber, made_up_solves
from helpers import EXPORTS, has_cross, needs_native, run, run_json, solved_pairs

from rubik import Algorithm, Cube
from rubik.cli.documents.cstimer import cstimer_export
from rubik.files import Solve
from rubik.solver import analyze, random_scramble, read_solves, review, solve
from rubik.solver.coach.history.database import History
from rubik.solver.coach.practice import course

pytestmark = needs_native
# Two blocks, the corners, and the last six edges.
ROUX = [
    "U M' U2 F' L U' L' F U M2 B U' B' L' U L",
    "U R U' M' U2 R' U Rw U' Rw' U R U2 R' U' R U R' U M2 U' R' U R",
    "R U R' U R U2 R'",
    "M' U M' U' M U2 M' U M2 U' M' U2 M U2",
]


def timed(scramble, moves, gap=200):
    stamped = [f"{turn}@{gap * at}" for at, turn in enumerate(Algorithm(moves))]
    return Solve("1", None, "", scramble, gap * len(stamped) / 1000, moves=" ".join(stamped))


def saved(folder, solves):
    (path := folder / "solves.txt").write_text(cstimer_export(solves)[0])
    return path


def solved_on(colors, **options):
    scrambles = [random_scramble(seed=seed) for seed in range(len(colors))]
    return [
        timed(scramble, str(solve(Cube.from_scramble(scramble), color, **options)))
        for scramble, color in zip(scrambles, colors, strict=True)
    ]


def test_the_moves_tell_the_color_unless_one_is_named(tmp_path):
    path = saved(tmp_path, solved_on(["green", "blue"] * 4, style="human"))
    assert run_json("analyze", path)["cross"] == "green,blue"
    assert run_json("analyze", path, "--cross", "white")["cross"] == "white"


def test_advice_passes_over_a_step_of_the_course_that_is_done(tmp_path):
    path = saved(tmp_path, solved_on(["white"] * 12, method="beginner"))
    assert "the course" in " ".join(advice.text for advice in analyze(path).advice)
    for step in course.COURSE:
        course.mark(History(), step, course.PASSED)
    assert "the course" not in " ".join(advice.text for advice in analyze(path).advice)


def test_roux_is_named_and_has_no_stages_of_cfop(tmp_path):
    moves = " ".join(ROUX)
    scramble = f"z2 {Algorithm(moves).inverse()} z2"
    assert review(scramble, f"z2 {moves}").method == "roux"
    assert not analyze(saved(tmp_path, [timed(scramble, f"z2 {moves}")] * 12)).cases


@pytest.mark.parametrize("weakness", [("cross", "moves"), ("f2l", "moves"), ("oll", "two-look")])
def test_every_better_way_does_as_much_in_fewer_moves(weakness):
    count = 0
    for made in Cuber(Random(3), weakness).solves(made_up_solves(), 15):
        result, cube = review(made), made.cube
        for stage in result.stages:
            better = cube.copy().apply(stage.better or "")
            cube.apply(stage.moves)
            if {finding.kind for finding in stage.findings} & {"long", "two-look"}:
                assert has_cross(better, result.cross)
                assert stage.name == "cross" or solved_pairs(better) >= solved_pairs(cube)
                assert len(Algorithm(stage.better)) <= stage.length - 2
                count += 1
    assert count >= 3


@pytest.mark.parametrize("name", ["cstimer.txt", "cstimer.csv", "twisty_backup.txt"])
@pytest.mark.filterwarnings("ignore:left out")
def test_an_export_is_kept_and_leads_to_a_plan_in_one_screen(name):
    run("stats", "--load", EXPORTS / name)
    times = [
        sorted(one.seconds or 0 for one in read_solves(path)) for path in (EXPORTS / name, None)
    ]
    assert times[0] == times[1]
    text = run("analyze").stdout
    assert ("Today's practice" in text, len(text.splitlines()) < 24) == (True, True)
