"""Advice toward a goal, the check-up, today's plan, and whether practice worked."""

import json
import re
import shlex
from datetime import UTC, datetime, timedelta
from itertools import pairwise
from random import Random

import pytest
from cubers import START, WEAKNESSES, Cuber, made_up_solves
from drilling import drawn, finish
from helpers import needs_native, run, run_json

from rubik import InputError
from rubik.cli.documents.cstimer import cstimer_export
from rubik.solver import analyze, random_scramble, read_solves, review
from rubik.solver.coach.analysis.diagnosis import diagnose
from rubik.solver.coach.analysis.effects import effects
from rubik.solver.coach.analysis.reports import analyze_solves
from rubik.solver.coach.analysis.typical import next_mark, typical
from rubik.solver.coach.drills.kinds import drill_for
from rubik.solver.coach.drills.kinds.metronome import tempo
from rubik.solver.coach.drills.options import Practice
from rubik.solver.coach.drills.records import Reply
from rubik.solver.coach.history.check_ups import ITEMS, runs
from rubik.solver.coach.history.database import History
from rubik.solver.coach.practice import course
from rubik.solver.coach.practice.plan import coach
from rubik.solver.coach.practice.sitting import Sitting
from rubik.solver.methods.known import drill_of

pytestmark = needs_native
EXPORTS = ["cstimer_3x3.txt", "cstimer_many_events.txt", "cstimer_virtual.txt", "cubeast.csv"]


def export(folder, weakness, count=50):
    cuber = Cuber(Random(3), weakness)
    (path := folder / "my solves.txt").write_text(
        cstimer_export(cuber.solves(made_up_solves(), count))[0]
    )
    return path


def runs_as_printed(command):
    """Whether it stores an attempt at the drill that it names."""
    before, words = len(History().attempts()), shlex.split(command)
    result = run(*words[1:], stdin="\nskip\nq\n")
    (attempt,), given = History().attempts()[before:], dict(pairwise(words))
    kind = given.get("--kind", attempt.kind)
    is_named = "--check-up" in words or attempt.stage == drill_of(given.get("--stage", "cross"))
    is_of_kind = attempt.kind == kind or (kind, attempt.kind) == ("learn", "")
    return result.exit_code == 0 and is_named and is_of_kind and "Passed 0 of 1" in result.stdout


@pytest.mark.parametrize(
    ("average", "mark"), [(12.2, 10), (15.7, 14), (19.4, 17), (24, 20), (34, 30), (70, 60), (7, 6)]
)
def test_the_next_mark(average, mark):
    assert next_mark(average) == mark


def test_differences_add_up():
    slow, fast = typical(30), typical(9)
    assert sum(sum(slow[one].over(fast[one]).values()) for one in slow) == pytest.approx(21)


@pytest.mark.parametrize("weakness", WEAKNESSES[:-1])
def test_a_planted_weakness_comes_first_and_every_command_runs(weakness, tmp_path):
    result = analyze(export(tmp_path, weakness))
    stage, kind = weakness
    first = result.advice[0]
    assert (first.stage, first.kind) == (stage, kind.replace("two-look", "moves"))
    assert kind != "two-look" or "more than one look" in first.text
    assert sum(one.seconds for one in result.advice) == pytest.approx(
        result.average - result.goal, abs=0.06
    )
    assert (len(result.plan), sum(one.minutes for one in result.plan)) == (3, 15)
    assert all(runs_as_printed(one.command) for one in result.plan)


def test_the_example_is_a_stage_of_that_solve(tmp_path):
    path = export(tmp_path, ("pll", "pause"))
    example = analyze(path).advice[0].example
    row = json.loads(path.read_text())["session1"][example.number - 1]
    last = review(row[1], row[4][0]).stages[-1]
    assert (example.scramble, example.seconds) == (row[1], last.seconds)
    assert example.moves == " ".join(one.partition("@")[0] for one in last.moves.split())


def test_recent_solves_weigh_most():
    old, new = Cuber(Random(3), ("oll", "pause")), Cuber(Random(3), ("pll", "pause"))
    solves = old.solves(made_up_solves(), 90) + new.solves(made_up_solves(), 80, first_day=9)
    found = diagnose(analyze_solves(solves, "white", None).lately(), [], None)
    assert found.weaknesses[0].gain[:2] == ("pll", "pause")


@pytest.mark.parametrize("goal", [0, -1, float("nan"), float("inf"), "10", True])
def test_a_bad_goal_is_refused(goal, tmp_path):
    with pytest.raises(InputError, match="the goal must be"):
        analyze(export(tmp_path, (None, None), 2), goal=goal)


@pytest.mark.parametrize("name", [*EXPORTS, "twistytimer_backup.txt"])
def test_every_real_export_leads_to_something_in_one_screen(name, data):
    assert len(run("analyze", data / name).stdout.splitlines()) < 24
    result = run_json("analyze", data / name)
    assert runs_as_printed(result["plan"][0]["command"])
    if name == "cstimer_virtual.txt":
        assert (result["advice"][0]["stage"], result["advice"][0]["kind"]) == ("f2l", "pause")


def test_the_color_is_taken_from_the_moves(data):
    result = analyze(data / "cubeast.csv")
    used = {review(one.scramble, one.moves).cross for one in read_solves(data / "cubeast.csv")}
    assert set(result.cross.split(",")) == used


def test_an_export_is_drilled_at_the_stage_that_was_slow(tmp_path):
    rows = [[[0, 25000, 8000, 6000, 700], random_scramble(seed=seed)] for seed in range(3)]
    (path := tmp_path / "splits.txt").write_text(json.dumps({"session1": rows}))
    run("train", "--from", path, "--count", 2, stdin="skip\n" * 2)
    assert {one.stage for one in History().attempts()} == {"pll"}


def test_an_empty_history_leads_to_a_check_up_that_can_be_resumed():
    assert run_json("analyze")["plan"][0]["command"] == "rubik train --check-up"
    assert "1 of 40" in run("train", "--plan", stdin="\n\n" * 3).stdout
    assert run_json("analyze")["plan"][0]["text"] == "Finish your check-up."
    assert "the cross again, 4 of 40" in run("train", "--check-up", stdin="\n\n" * 99).stdout
    attempts = History().attempts()
    assert [(one.stage, one.kind) for one in attempts] == list(ITEMS)
    assert attempts[2].scramble == attempts[3].scramble != attempts[1].scramble
    assert "1 of 40" in run("train", "--check-up").stdout


def test_a_check_up_gives_the_stages_and_the_advice():
    cuber = Cuber(Random(3), ("oll", "pause"))
    checked()
    result = run_json("analyze")
    assert (result["basis"], result["advice"][0]["stage"]) == ("check-up", "oll")
    real = 7 * cuber.pace["cross"]
    assert abs(result["stages"][0]["seconds"] - real) < result["stages"][0]["margin"]
    assert result["plan"][0]["options"] == {"stage": "oll", "kind": "recognize", "count": 36}


def checked():
    cuber, now = Cuber(Random(3), ("oll", "pause")), datetime.now(UTC).isoformat()
    attempts = [one._replace(id=None, time=now) for one in cuber.check_up()]
    History().add(*attempts)
    return attempts


def timed(folder, *sessions):
    """Each session has runs of solves: how many days ago, how many, and their seconds."""
    now, scramble = int(datetime.now(UTC).timestamp()), random_scramble(seed=0)
    rows = {
        f"session{number}": [
            [[0, 1000 * seconds + 100 * (at % 5)], scramble, "", now - 86400 * days - 999 + at]
            for days, count, seconds in session
            for at in range(count)
        ]
        for number, session in enumerate(sessions, 1)
    }
    (path := folder / "timed.txt").write_text(json.dumps(rows))
    return path


def test_drills_change_a_check_ups_turning_and_not_its_moves():
    pair = checked()[6]
    before = run_json("analyze")["recent"][1]
    drill = pair._replace(kind="", case_name="F2L 9", seconds=pair.seconds / 3)
    History().add(*[drill] * 12)
    after = run_json("analyze")["recent"][1]
    assert (after["moves"], after["pause"]) == (before["moves"], before["pause"])
    assert after["tps"] > 1.3 * before["tps"]


def test_a_check_up_is_not_stretched_over_solves_of_another_kind(tmp_path):
    checked()
    assert "Your check-up adds up to" in (text := run("analyze").stdout)
    assert "Stages, by your check-up" in text
    alone, result = run_json("analyze"), analyze(path := timed(tmp_path, [(1, 20, 400)]))
    assert (result.basis, result.recent[0].seconds) == ("check-up", alone["recent"][0]["seconds"])
    assert "check-up, which adds up to" in run("analyze", path).stdout


def test_a_missed_exercise_of_the_check_up_comes_again_once():
    keys = "\n\n" * 2 + "\nmiss\n" * 2 + "\n\n"
    text = run("train", "--check-up", stdin=keys).stdout
    assert re.findall(r"(\d+) of 40", text) == ["1", "2", "3", "3", "4", "5"]


@pytest.mark.parametrize(
    ("sessions", "verdict", "average"),
    [
        ([[(9, 60, 20)], [(4, 30, 19), (1, 90, 15)]], "worked", 16),  # a new session goes on
        ([[(9, 60, 20)], [(1, 120, 15)]], "too early", 15),  # the other may be one-handed
        ([[(9, 180, 20)], [(1, 25, 19)]], "too early", 20),
        ([[(400, 100, 25), (1, 12, 18)]], "too early", 18),
    ],
)
def test_solves_are_compared_over_sessions_but_not_over_a_break(
    sessions, verdict, average, tmp_path
):
    then = (datetime.now(UTC) - timedelta(days=5)).isoformat()
    drill = Cuber(Random(0)).check_up()[0]._replace(id=None, kind="", time=then)
    History().add(*[drill] * 8)
    result = analyze(timed(tmp_path, *sessions))
    assert (result.effects[0].verdict, round(result.average)) == (verdict, average)
    compared = result.effects[0].solves
    assert bool(compared and compared.before > 19) == (sessions[-1][0][2] == 19)


def test_advice_passes_over_a_step_of_the_course_that_is_done(data):
    def texts():
        return " ".join(one.text for one in analyze(data / "cubeast.csv").advice)

    assert "F2L by its ideas" in texts()
    assert "for three looks or more" in texts()
    course.mark(History(), course.STEPS["f2l"], course.PASSED)
    assert "F2L by its ideas" not in texts()


@pytest.mark.parametrize("drill", ["--stage pair --kind metronome", "--stage oll"])
def test_a_sitting_keeps_the_color_whose_layers_are_solved(drill):
    run("train", *drill.split(), "--cross", "any", "--count", 6, stdin="\n\n" * 6)
    assert len(attempts := History().attempts()) == 6
    assert len({one.color for one in attempts}) == 1


def test_a_color_that_is_named_is_the_one_analyzed(data):
    path = data / "cstimer_virtual.txt"
    assert run_json("analyze", path)["cross"] == "white,yellow"
    named = run_json("analyze", path, "--cross", "white")
    assert (named["cross"], named["distribution"]) == ("white", [0, 0, 1, 2, 21, 70, 148, 57, 1])


def test_a_goal_may_have_minutes_and_no_cost_is_nothing(tmp_path):
    assert run_json("analyze", timed(tmp_path, [(1, 20, 95)]), "--goal", "1:20")["goal"] == 80
    rows = [[[0, 20000], random_scramble(seed=n)] for n in range(20)]
    (path := tmp_path / "even.txt").write_text(json.dumps({"session1": rows}))
    text = run("analyze", path).stdout
    assert ("20.00" in text, re.search(r"\b0\.00 s", text)) == (True, None)


def test_a_check_up_that_was_left_for_weeks_starts_anew():
    attempts = Cuber(Random(0)).check_up()
    late = attempts[5]._replace(time=(START + timedelta(days=20)).isoformat())
    assert list(map(len, runs([*attempts[:5], late, *attempts]))) == [5, len(ITEMS)]


@pytest.mark.parametrize(
    ("factor", "count", "verdict"),
    [(0.7, 60, "worked"), (1, 10, "too early"), (1, 60, "no change")],
)
def test_whether_it_worked_and_the_plan_moves_on(factor, count, verdict):
    cuber = Cuber(Random(3), ("f2l", "turning"))
    solves = cuber.solves(made_up_solves(), 50)
    cuber.pace["f2l"] *= factor
    report = analyze_solves(solves + cuber.solves(made_up_solves(), count, 9), "white", None)
    days = [(START + timedelta(days=3 + at // 2)).isoformat() for at in range(12)]
    drill = cuber.check_up()[6]._replace(id=None, kind="")
    History().add(*(drill._replace(time=day) for day in days))
    (found,) = effects(History().attempts(), report.dated, now := START + timedelta(days=14))
    assert (found.stage, found.verdict, found.drills.before) == ("f2l", verdict, drill.seconds)
    first = coach(report, History(), None, now).plan[0]
    assert (first.practice.stage == "pair") == (verdict == "too early")


def test_the_plan_joins_due_cases_and_the_course(tmp_path):
    old = Cuber(Random(0)).check_up()[0]._replace(id=None, stage="pll", kind="", case_name="T")
    History().add(old)
    course.begin(History())
    plan = analyze(export(tmp_path, ("f2l", "turning"))).plan
    assert [one.command.split()[2:4] for one in plan] == [
        ["--stage", "f2l"],
        ["--stage", "pll"],
        ["--kind", "notation"],
    ]


def test_the_plan_takes_up_the_ladder_at_the_step_of_the_course(tmp_path):
    for step in course.COURSE[: course.COURSE.index(course.STEPS["planning"])]:
        course.mark(History(), step, course.SKIPPED)
    plan = analyze(export(tmp_path, ("f2l", "turning"))).plan
    assert plan[1].command.startswith("rubik train --ladder 5 ")


def test_the_metronome_follows_results():
    before = tempo(History())
    text = run("train", "--stage", "pair", "--kind", "metronome", stdin="\n\n\n\n\nmiss\n").stdout
    assert f"{before} beats a minute" in text
    assert "too quick" in text
    for _ in range(4):
        finish(drawn(Random(0), stage="pair", kind="metronome"), None, 0, 30)
    assert tempo(History()) == round(before * 1.12)


@pytest.mark.parametrize("seed", range(8))
def test_the_next_pair_is_where_the_drill_says(seed):
    drill = drawn(Random(seed), stage="pair", kind="look-ahead")
    cube, pair = drill.cube.apply(drill.solution), drill.pair
    letters = {color[0].upper() for color in pair.name.split("-")}
    nodes = {frozenset(node.name): set(node.colors) for node in (*cube.corners, *cube.edges)}
    assert (nodes[frozenset(pair.corner)], nodes[frozenset(pair.edge)]) == (
        letters | {"W"},
        letters,
    )
    assert finish(drill, f"{pair.corner} {pair.edge}").attempt.passed


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--plan --check-up", "either --plan or --check-up"),
        ("--plan --stage pll", "either --plan or --stage"),
        ("--goal 9", "--goal needs --plan"),
        ("--stage pll --kind metronome", '"metronome" is no kind of drill for the stage "pll"'),
    ],
)
def test_options_that_do_not_go_together(arguments, cause):
    result = run("train", *arguments.split())
    assert (result.exit_code, cause in " ".join(result.stderr.split())) == (2, True), result.stderr


def test_slips_are_drilled_and_the_metronome_starts_near_the_cubers_pace(data):
    advice = {(one.stage, one.kind): one for one in analyze(data / "cstimer_virtual.txt").advice}
    assert "learn" not in advice["pll", "moves"].command
    assert runs_as_printed(advice["f2l", "pause"].command)
    assert 200 < tempo(History()) * 1.12 < 340


def test_a_reached_goal_many_dnfs_and_several_colors_are_heeded(tmp_path):
    rows = [[[-1 * (n % 2), 20000], random_scramble(seed=n)] for n in range(20)]
    (path := tmp_path / "times.txt").write_text(json.dumps({"session1": rows}))
    text = " ".join(run("analyze", path, "--goal", 30, "--cross", "any").stdout.split())
    assert "under your goal of 30. You lost 10 of the last 20 to a DNF. The next goal is 18" in text
    assert "--cross any --count" in text


def test_faster_solves_are_not_credited_to_every_stage_that_was_drilled():
    drill, now = Cuber(Random(0)).check_up()[0]._replace(kind=""), START + timedelta(days=9)
    attempts = [drill._replace(stage="oll")] * 12
    attempts += [drill._replace(stage="pll", seconds=seconds) for seconds in [4] * 6 + [2] * 6]
    times = [(START.timestamp() + at, 20 if at < 0 else 15) for at in range(-60, 60)]
    found = effects(attempts, lambda stage: [] if stage else times, now)
    assert [(one.stage, one.verdict) for one in found] == [("oll", "too early"), ("pll", "worked")]


def test_a_step_of_the_course_ends_where_it_is_passed_also_within_a_plan():
    course.begin(history := History())
    step, rng, kinds = course.STEPS["cross"].practice._replace(left=99), Random(0), []
    sitting = Sitting((step, Practice("pll", left=2)))
    while sitting.steps:
        exercise, sitting = Sitting.read(sitting.text()).draw(history, rng)
        kinds.append(exercise.kind or exercise.stage)
        *_, sitting = sitting.finish(drill_for(exercise, history), Reply(None, 3))
    assert kinds == [f"plan-{edges}" for edges in (1, 2, 3, 4) for _ in range(3)] + ["pll"] * 2


def test_a_report_writes_nothing_to_the_history():
    course.begin(history := History())
    checked()
    before = history.path.read_bytes()
    assert run_json("analyze")["plan"]
    assert history.path.read_bytes() == before
