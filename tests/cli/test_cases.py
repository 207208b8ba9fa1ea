"""Sheets, a cuber's own algorithms, drills of cases and the course, at the prompt."""

import json
import re
from statistics import fmean

import pytest
from helpers import needs_native, run, run_json, spawn, terminal

from rubik import Algorithm, Cube
from rubik.cli.words.course import MOVES
from rubik.solver import last_layer_case, list_cases, solve
from rubik.solver.coach.history.database import History

pytestmark = needs_native
M_PERM = "M2 U M U2 M' U M2"
ZBLL = "R' D R D' R' D R U R' D' R D R' D' R"


def sheet(*arguments):
    return [json.loads(line) for line in run("cases", *arguments, "--json").stdout.splitlines()]


def undone(moves):
    return f"z2 {Algorithm(moves).inverse()}"


@pytest.mark.parametrize("name", ["f2l", "two-look-oll", "two-look-pll", "oll", "pll"])
def test_a_sheet_fits_80_columns_and_its_json_is_pythons(name):
    assert max(map(len, run("cases", name).stdout.splitlines())) < 80
    assert [one["algorithms"] for one in sheet(name)] == [
        list(one.algorithms) for one in list_cases(name)
    ]


def test_an_own_algorithm_is_kept_and_used_everywhere():
    assert run("cases", "pll", "--cases", "ua", "--use", M_PERM).exit_code == 0
    (case,) = sheet("pll", "--cases", "Ua")
    assert (case["algorithms"][0], case["own"]) == (M_PERM, True)
    assert run_json("next", undone(M_PERM))["ways"][0]["moves"] == M_PERM
    drill = run("train", "--stage", "pll", "--cases", "Ua", stdin="hint\nhint\nhint\n").stdout
    assert "M2 U M U2 M' U M2" in re.sub("[()]", "", drill)
    run("cases", "pll", "--forget")
    assert not sheet("pll", "--cases", "Ua")[0]["own"]


def test_a_review_does_not_fault_the_cubers_own_algorithm():
    long = "U R U' R' U R U' R' U' R U R' U' R U R' U R U' R'"
    case = run_json("next", undone(long))["slots"][0]["case"]
    solution = f"{long} F R U R' U' F' f R U R' U' f' R U R' U' R' F R2 U' R' U' R U R' F'"
    played = (undone(solution), solution, "--cross", "white")
    assert run_json("review", *played)["costliest"]
    assert run("cases", "f2l", "--cases", case, "--use", long).exit_code == 0
    assert not run_json("review", *played)["costliest"]
    assert run_json("next", undone(long))["ways"][0]["how"] == "yours"


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("pll", "--cases", "T", "--use", M_PERM), "does not solve PLL T; it solves Ua"),
        (("f2l", "--cases", "4", "--use", "R U R' D"), "does not solve F2L 4"),
        (("f2l", "--cases", "4", "--use", "R U R' L' U L"), "does not solve F2L 4"),
        (("pll", "--cases", "T", "--use", "9"), "algorithms 1 to 3"),
        (("pll", "--use", "1"), "one case"),
        (("pll", "--slot", "FL"), "F2L"),
        (("f2l", "--slot", "green-blue"), "not a slot"),
    ],
)
def test_refusals(arguments, words):
    result = run("cases", *arguments)
    assert (result.exit_code, words in result.output) == (2, True), result.output


def test_a_sheets_other_algorithms_become_cases_to_drill(tmp_path):
    (path := tmp_path / "mine.txt").write_text(
        f"Sune: L U L' U L U2 L'\n1LLL T1: {ZBLL}\nUa: {M_PERM}\n"
    )
    said = run("cases", "--load", path).stdout
    assert said.startswith("Kept your algorithm for 2 cases of OLL and PLL and 1 case of your own.")
    assert [one["name"] for one in sheet("oll") if one["own"]] == ["OLL 27"]
    (case,) = sheet("own")
    assert (case["name"], case["algorithms"]) == ("1LLL T1", [ZBLL])
    assert run_json("next", undone(ZBLL))["ways"][0]["moves"] == ZBLL
    shown = run("train", "--stage", "own", "--seed", 1, stdin="skip\n").stdout
    setup, way = (re.search(f"{one}: (.*)", shown)[1] for one in ("Setup", "A good way"))
    assert Cube.from_scramble(f"{setup} {way}").is_solved()


def test_real_sheets(data):
    for name in ("oll.json", "pll.csv", "zbll.json"):
        assert run("cases", "--load", data / "algorithm_sheets" / name).exit_code == 0
    assert all(one["own"] for one in sheet("oll") + sheet("pll"))
    own = sheet("zbll")
    assert (sum(one["own"] for one in own), sheet("own")) == (472, [])
    assert run_json("next", undone(ZBLL))["ways"][0]["moves"] == ZBLL
    assert all(
        Cube.from_scramble(f"{one['setup']} {one['algorithms'][0]}").is_solved() for one in own
    )


def test_recognition_and_execution_are_kept_apart():
    drill = ("train", "--stage", "oll", "--cases", "sune", "--count", 1)
    assert "Passed" in run(*drill, "--kind", "recognize", stdin="Sune\n").stdout
    assert "you said OLL 26" in run(*drill, "--kind", "recognize", stdin="26\n").stdout
    shown = run(*drill, stdin="\n\n").stdout
    setup = re.search("Setup: (.*)", shown)[1]
    assert last_layer_case(Cube.from_scramble(f"z2 {setup}")) == "OLL 27"
    assert [(one.kind, one.recognition is None) for one in History().attempts()] == [
        ("recognize", False),
        ("recognize", False),
        ("", True),
    ]
    assert re.search("to see +to turn", run("stats").stdout)


def test_a_pair_is_drilled_in_its_slot():
    drill = ("train", "--stage", "pair", "--cases", "3", "--slot", "BR", "--seed", 2, "--count", 1)
    setup = re.search("Setup: (.*)", run(*drill, stdin="").stdout)[1]
    (slot,) = run_json("next", f"z2 {setup}")["slots"]
    assert (slot["place"], slot["case"]) == ("BR", "F2L 3")
    assert "Passed" in run(*drill, stdin=slot["ways"][0]["moves"]).stdout


@pytest.mark.slow
def test_from_the_course_to_two_look_in_80_by_24():
    spawn("train", "--stage", "oll", input="")  # builds the tables, whose bars would count as lines
    with terminal("learn", "--course") as child:
        child.setwinsize(24, 80)

        def screen(typed, until):
            child.sendline(typed)
            child.expect(until)
            shown = (child.before + child.after).split("\x1b[2J")[-1]
            lines = re.sub(r"\x1b\[[\d;?]*[a-zA-Z]", "", shown).splitlines()
            assert len(lines) <= 24, shown
            assert max(map(len, lines)) <= 80, shown
            return child.after

        child.expect("S skip it")
        for _ in range(5):
            screen("s", "Q quit")
        screen("", "Enter go on")
        for _ in range(60):
            if "today's share" in screen("", "MOVES> |Enter go on|today's share"):
                break
        screen("", "Press Enter to go on|Q quit")
    kinds = [(one.kind, one.case_name) for one in History().attempts()]
    assert [case for kind, case in kinds if kind] == ["Line", "Hook", "Dot", "OLL 26"]
    assert len(kinds) >= 12


@pytest.mark.slow
def test_what_each_step_saves_is_measured():
    def moves(method, *stages, **options):
        solves = (solve(Cube.random(seed), method=method, **options) for seed in range(100))
        return fmean(
            sum(len(Algorithm(stage.moves)) for stage in one.stages if stage.name in stages)
            for one in solves
        )

    top = ("top-cross", "top-edges", "top-corners", "top-twist")
    measured = {
        "cross": (moves("layers", "daisy", "cross"), moves("beginner", "cross")),
        "f2l": (moves("layers", "corners", "middle"), moves("beginner", "f2l")),
        "two-look": (moves("layers", *top), moves("beginner", "oll", "pll")),
        **{
            one: (moves("beginner", one), moves("cfop", one, style="human"))
            for one in ("pll", "oll")
        },
    }
    for step, both in MOVES.items():
        assert measured[step] == pytest.approx(both, rel=0.1), step


def test_a_first_look_takes_another_algorithm_under_its_title():
    listed = sheet("two-look-pll", "--cases", "Adjacent corners")
    run("cases", "two-look-pll", "--cases", "Adjacent corners", "--use", "2")
    (case,) = sheet("two-look-pll", "--cases", "Adjacent corners")
    assert (case["own"], case["algorithms"][0]) == (True, listed[0]["algorithms"][1])
    assert not any(one["own"] for one in sheet("pll"))


@pytest.mark.parametrize("stage", ["oll", "pll"])
def test_a_hint_for_naming_speaks_of_the_sides_in_sight(stage):
    drill = ("train", "--stage", stage, "--kind", "recognize", "--seed", 1)
    text = " ".join(run(*drill, stdin="hint\nskip\n" * 30).stdout.split())
    assert "on the right" in text or "in front" in text
    assert not re.search(
        "(headlights|bar|block)[a-z ]*? (at the back|on the left)|faces the (back|left)", text
    )
