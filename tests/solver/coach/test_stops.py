"""Stops, wherever they fall; advice that follows from them; and the sessions that it is for."""

import csv
import json
import re
from itertools import pairwise
from random import Random
from statistics import median

import pytest
from cubers import Cuber, made_up_solves
from helpers import needs_native, run, run_json, terminal

from rubik import Algorithm, Cube
from rubik.cli.documents.cstimer import cstimer_export
from rubik.cli.web.routes.progress import post_about, post_progress
from rubik.cli.web.routes.reviewing import post_review
from rubik.files import Solve
from rubik.files.events import event_of_session
from rubik.solver import analyze, random_scramble, read_solves, review, solve
from rubik.solver.coach.history.database import History

pytestmark = needs_native
SUNE = "R U R' U R U2 R'"
# Model-labelled from the raw gaps: what a teacher would tell these cubers first.
TEACHER = {"cubeast.csv": ("f2l", "pause"), "cstimer_virtual.txt": ("f2l", "pause")}


def saved(folder, solves, name="solves.txt"):
    (path := folder / name).write_text(cstimer_export(solves)[0])
    return path


def times(folder, seconds, session="1"):
    rng = Random(0)
    solves = [
        Solve(session, None, "", random_scramble(seed=at), round(seconds * rng.gauss(1, 0.04), 2))
        for at in range(30)
    ]
    return saved(folder, [solve._replace(event=event_of_session(session)) for solve in solves])


def stopping(stage, is_within, count=30):
    """Even solves, with a stop of two seconds in one place."""
    solves = []
    for scramble, stages in made_up_solves()[:count]:
        words, now = [], 0
        for name, _, turns in stages:
            moves = [at for at, turn in enumerate(turns) if turn[0] not in "Uxyz"]
            stop = (moves[-1] if is_within else 0) if name == stage and len(moves) > 1 else None
            for at, turn in enumerate(turns):
                now += 2000 * (at == stop) + 200 * (turn[0] not in "xyz")
                words.append(f"{turn}@{now}")
        solves.append(Solve("1", None, "", scramble, now / 1000, moves=" ".join(words)))
    return solves


def test_a_stop_costs_its_gap_less_one_usual_gap():
    stamps = [0, 200, 400, 1000, 1200, 1801, 2001, 2201]
    turns = f"y {SUNE}".split()
    moves = " ".join(f"{turn}@{at}" for turn, at in zip(turns, stamps, strict=True))
    oll = review(f"z2 {Algorithm(' '.join(turns)).inverse()}", moves).stages[-2]
    assert (oll.stops, oll.stopped) == (1, 0.401)


@pytest.mark.parametrize(
    ("stage", "is_within", "words", "command"),
    [
        ("cross", True, "plan runs out", "--ladder 5"),
        ("f2l", False, "before a pair", "--stage pair --"),
        ("f2l", True, "within a pair", "--kind learn"),
        ("pll", False, "to recognize", "--kind recognize"),
        ("pll", True, "to recall", "--stage pll --cases"),
    ],
)
def test_advice_names_where_the_stops_fall_and_drills_what_it_names(
    stage, is_within, words, command, tmp_path
):
    result = analyze(saved(tmp_path, stopping(stage, is_within)))
    first, (row,) = result.advice[0], [row for row in result.recent if row.stage == stage]
    assert (first.stage, first.kind) == (stage, "pause")
    assert words in first.text
    assert command in first.command
    assert f"stop for {row.stopped:.1f} of" in first.text
    assert row.stopped == pytest.approx(2 * row.stops, abs=0.11)
    named = re.findall(r"(?:F2L|PLL) (\w+)\b(?=[,.]| and)", first.text)
    assert named == "".join(re.findall(r"--cases (\S+)", first.command)).replace(",", " ").split()


def test_cubeasts_stops_by_an_independent_count(data):
    rows = list(csv.DictReader((data / "cubeast.csv").read_text().splitlines()))
    stamps = [list(map(int, re.findall(r"\[(\d+)\]", row["solution"]))) for row in rows]
    gaps = [later - at for solve_ in stamps for at, later in pairwise(solve_)]
    usual, result = median(gaps), analyze(data / "cubeast.csv")
    stopped = sum(gap - usual for gap in gaps if gap > 3 * usual) / 1000 / len(rows)
    assert sum(stage.stopped for stage in result.stages) == pytest.approx(stopped, rel=0.01)
    assert [round(stage.stopped, 1) for stage in result.stages[:2]] == [6.5, 29.1]
    assert "moves a second" not in " ".join(step.text for step in result.plan)


@pytest.mark.parametrize("name", TEACHER)
@pytest.mark.parametrize("part", [slice(None), slice(0, None, 2), slice(1, None, 2)], ids=str)
def test_real_cubers_hear_what_a_teacher_would_say(name, part, data, tmp_path):
    first = analyze(saved(tmp_path, read_solves(data / name)[part])).advice[0]
    assert (first.stage, first.kind) == TEACHER[name]


def test_a_few_solves_are_called_too_few(tmp_path):
    text = run("analyze", saved(tmp_path, stopping("pll", False, 4))).stdout
    assert "too few" in " ".join(text.split())


@pytest.mark.parametrize(
    ("name", "kind"),
    [("Blind", "333bf cfop"), ("3BLD", "333bf cfop"), ("Roux", "333 roux"), ("FMC", "333fm cfop")],
)
def test_no_advice_where_it_does_not_apply(name, kind, tmp_path):
    result = analyze(path := times(tmp_path, 40, name))
    assert f"{result.sessions[0].event} {result.sessions[0].method}" == kind
    assert not result.advice
    assert [step.options["stage"] for step in result.plan] in ([], ["first-block", "second-block"])
    assert re.search("is Roux|no advice", run("train", "--plan", "--from", path).stdout)


def test_the_cubers_choice_comes_before_a_sessions_name(tmp_path):
    run("stats", "--load", times(tmp_path, 40, "Roux"))
    assert "first-block" in str(run_json("analyze")["plan"])
    post_about({"session": "Roux", "method": "cfop"})
    assert "first-block" not in str(run_json("analyze")["plan"][0])


def test_times_alone_get_a_step_for_their_speed(tmp_path):
    steps = [analyze(times(tmp_path, seconds)).plan[1].options for seconds in (7, 18, 35, 90)]
    assert [(step["stage"], step.get("kind")) for step in steps] == [
        *(("pair", "look-ahead"), ("pair", "metronome"), ("pair", None), ("f2l", "learn"))
    ]


def test_the_questions_are_asked_once_and_change_the_plan(tmp_path):
    run("stats", "--load", times(tmp_path, 60))
    assert len(post_progress({})["questions"]) == 2
    with terminal("train", "--plan") as child:
        for question, choice in (("first two layers", "2"), ("last layer", "1")):
            child.expect(question)
            child.sendline(choice)
        child.expect("course: Two-look")
    assert post_progress({})["questions"] == []


def test_the_plan_shows_what_is_done_today(tmp_path):
    path = saved(tmp_path, stopping("pll", False))
    run("train", "--stage", "pll", "--kind", "recognize", "--count", 3, stdin="skip\n" * 3)
    step = analyze(path).plan[0]
    assert (step.done, len(History().attempts())) == (3, 3)
    assert f"3 of {step.options['count']} done" in " ".join(run("analyze", path).stdout.split())


def test_the_long_run_and_the_recent_one(tmp_path):
    rng = Random(0)
    seconds = [15.7] * 3000 + [14.1] * 6500 + [13.5] * 500
    (path := tmp_path / "times.txt").write_text(
        "\n".join(f"{time + rng.uniform(-0.02, 0.02):.2f}" for time in seconds)
    )
    text = " ".join(run("analyze", path).stdout.split())
    assert "from 15.70 to 13.80. Your last 500 average 13.50, against 14.10 before." in text


def test_a_stop_opens_the_review_at_its_turn(tmp_path):
    run("stats", "--load", saved(tmp_path, Cuber(Random(1)).solves(made_up_solves(), 12)))
    latest = post_progress({})["report"]["latest"]
    shown = post_review(
        {"scramble": latest["solve"]["scramble"], "solution": latest["solve"]["moves"]}
    )
    assert latest["stops"]
    for stop in latest["stops"]:
        assert shown["times"][stop["at"]] / 1000 == pytest.approx(stop["since"] + stop["seconds"])


@pytest.mark.parametrize("method", ["layers", "beginner", "cfop"])
def test_our_own_solves_have_no_wrong_algorithm(method):
    results = [review(cube, solve(cube, method=method)) for cube in map(Cube.random, range(20))]
    found = [
        found.kind for result in results for stage in result.stages for found in stage.findings
    ]
    assert "wrong" not in found
    assert {result.method for result in results} == {"layers" if method == "layers" else "cfop"}


def test_a_review_of_layers_says_what_the_course_would_save():
    scramble = random_scramble(seed=1)
    text = run("review", scramble, solve(Cube.from_scramble(scramble), method="layers")).stdout
    assert re.search(r"took \d+ moves. The course's step", " ".join(text.split()))
    assert "middle layer:" in text


def test_turns_that_undo_each_other_are_a_fault_and_one_handed_turns_are_none():
    result = review("R U F", "D D' D D' L L' L L' B B' B B' F' U' R'")
    assert (result.costliest[0].moves, result.stages[0].better) == (12, "F' U'")
    assert not review(f"z2 {Algorithm(f'U {SUNE}').inverse()}", f"U3' {SUNE}").costliest


def test_a_cross_that_was_broken_again_says_so_and_no_two_ways_are_alike():
    shown = post_review({"scramble": "R F2", "solution": "z2 F2 L' B"})
    assert "broke it again" in " ".join(shown["notes"])
    assert len(moves := [way["moves"] for way in shown["ways"]]) == len(set(moves))


def test_real_verdicts(data):
    rows = {
        row["id"]: row
        for row in map(json.loads, (data / "many_solvers.jsonl").read_text().splitlines())
    }
    results = {
        at: review(rows[at]["scramble"], rows[at]["solution"])
        for at in (354, 2296, 2272, 899, 817, 2430, 3354, 4280)
    }
    assert (results[354].costliest[0].kind, results[2296].costliest[0].kind) == ("long", "long")
    assert results[2272].method == "cfop"
    for way in (stage.better for result in results.values() for stage in result.stages):
        layers = [word.rstrip("2'") for word in (way or "").split()]
        assert all(map(str.__ne__, layers, layers[1:])), way
