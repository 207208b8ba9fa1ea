"""Inputs that went wrong in the field, and their right results."""

import csv
import io
import json
import re

import pytest
from helpers import ROOT, SCRAMBLE, needs_native, run, run_json

from rubik import Cube, InputError
from rubik.cli.terminal.learn.place import Place, save
from rubik.solver import analyze, next_moves, read_solves, review, solve, solve_cross

pytestmark = needs_native
FIELD = ROOT / "tests" / "cases" / "field"
CASES = list(map(json.loads, FIELD.with_suffix(".jsonl").read_text().splitlines()))
SOLVE = json.loads((FIELD / "standard-alg.jsonl").read_text())
OTHER = "R' D2 R2 B2 U R' F2 R' U2 F U2 B U2 L2 B' U2 B2 L2 D2 B' D2"


def value_at(data, path):
    for key in re.findall(r"-?\w+", path.removeprefix("len(")):
        data = data[int(key) if isinstance(data, list) else key]
    return len(data) if path.startswith("len(") else data


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["fault"][:40])
def test_field_cases(case, monkeypatch):
    monkeypatch.chdir(FIELD)
    result = json.loads(run(*case["args"]).stdout)
    for path, right in case["right"].items():
        expected = pytest.approx(right, abs=0.0051) if isinstance(right, float) else right
        assert value_at(result, path) == expected, path


def session_of(tmp_path, text):
    (path := tmp_path / "solves.txt").write_text(text)
    (session,) = analyze(path).sessions
    return session


def cstimer(*millis):
    solves = [[[-1 if one < 0 else 0, abs(one)], SCRAMBLE, "", 1767268800] for one in millis]
    return json.dumps({"session1": solves})


def test_singles_are_cut_and_an_average_is_rounded_once(tmp_path):
    session = session_of(tmp_path, cstimer(17668, 18009, 18009, 18019, 19999))
    assert (session.best, session.current_ao5, session.mean) == (17.66, 18.0, 18.33)
    assert session_of(tmp_path, cstimer(10000, 10010)).mean == 10.01


def test_an_average_with_two_dnfs_is_a_dnf(tmp_path):
    session_of(tmp_path, cstimer(9000, -9000, 9000, 9000, 9000, -9000))
    assert re.search(r"now +DNF +DNF +- +-", run("analyze", tmp_path / "solves.txt").stdout)


@pytest.mark.parametrize(
    "when",
    [
        "May 2 2023 - 19:0{}:07",
        '"May 2, 2023 7:0{}:07 PM"',
        "1{} September 2023",
        "2{}.05.2023 19:00",
        "5/2{}/23 7:00 PM",
        "2023-05-02 19:0{}",
        "168305400{}",
        "2024-03-15 9:3{}:00",
        "2024/03/15 10:0{}:00.123",
        "Fri Mar 15 2024 10:0{}:00 GMT+0100",
    ],
)
def test_a_table_that_runs_newest_first(when, tmp_path):
    rows = [f"{10 + n}.50,{when.format(n)},{SCRAMBLE}" for n in reversed(range(8))]
    for header in (["Time,Date,Scramble"], []):
        assert session_of(tmp_path, "\n".join(header + rows)).current_ao5 == 15.5


def test_numbers_that_run_backward_and_dates_that_could_be_read_two_ways(tmp_path):
    rows = [f"{n},{10 + n}.00,{SCRAMBLE}" for n in range(8, 0, -1)]
    assert session_of(tmp_path, "\n".join(["No.,Time,Scramble", *rows])).current_ao5 == 16
    rows = [f"0{n}/02/2024,{10 + n}.00,{SCRAMBLE}" for n in range(8, 0, -1)]
    assert session_of(tmp_path, "\n".join(["Date,Time,Scramble", *rows])).current_ao5 == 16
    assert "the day was taken" in analyze(tmp_path / "solves.txt").warnings[0]


@pytest.mark.parametrize(
    ("header", "cells"),
    [
        ("Penalty +2 (yes/no),DNF", ["no,no", "yes,no", "no,yes"]),
        ("Result", ["OK", "+2", "DNF"]),
        ("Status", ["solved", "+2", "DNF"]),
        ("Penalty,DNF", ["false,false", "true,false", "false,true"]),
    ],
)
def test_penalty_columns(header, cells, tmp_path):
    lines = [f"Time,Scramble,{header}", *(f"10.00,{SCRAMBLE},{one}" for one in cells)]
    session = session_of(tmp_path, "\n".join(lines))
    assert (session.name, session.dnfs, session.mean) == ("", 1, 11)


def test_cube_station(tmp_path):
    solves = [
        {"startTime": 1700000000 - n, "duration": 9000 + 1000 * n, "scramble": SCRAMBLE}
        | {"normalScore": int(n != 1), "leagueId": 0, "reduction": "R U_"}
        for n in range(6)
    ]
    session = session_of(tmp_path, json.dumps({"code": 200, "data": {"data": solves}}))
    assert (session.solves, session.dnfs, session.current_ao5) == (6, 1, 12)


def test_names_that_differ_only_in_composition_are_one_session(tmp_path):
    rows = [f"{name},10.00,{SCRAMBLE}" for name in ("Caf\u00e9", "Cafe\u0301")]
    assert session_of(tmp_path, "\n".join(["Session,Time,Scramble", *rows])).solves == 2
    assert analyze(tmp_path / "solves.txt", session="cafe\u0301").solves == 2


def test_twisty_timer_numbers_each_puzzles_own_solves(data):
    sheet = run("analyze", data / "twistytimer_backup.txt", "--csv", "-").stdout
    assert list(csv.DictReader(io.StringIO(sheet)))[100]["number"] == "101"


@pytest.mark.parametrize(
    "pasted",
    [
        f"14.52s: {SCRAMBLE}",
        f"14.52+: {SCRAMBLE}",
        f"7;14.52;;{SCRAMBLE};2024-01-01 10:00:00;14.52",
        f'No.;Time;Comment;Scramble;Date;P.1\n7;DNF(14.52);"a; b";{SCRAMBLE};2024-01-01;14.52\n',
        f"Generated By csTimer on 2024-01-01\nsingle: 14.52\n\nTime List:\n1. 14.52   {SCRAMBLE}",
    ],
)
def test_one_pasted_solve(pasted):
    assert Cube.from_scramble(pasted) == Cube.from_scramble(SCRAMBLE)


def test_two_scrambles_on_two_lines():
    assert "were joined" in run("solve-cross", f"{SCRAMBLE}\n{OTHER}").stderr
    assert not run("solve-cross", SCRAMBLE.replace(" B2 ", " B2\n")).stderr


@pytest.mark.parametrize("form", ["{}\n{}", "// mine\nScramble: {}\n\nSolution: {}"])
def test_a_whole_reconstruction_as_the_scramble(form):
    text = form.format(SOLVE["scramble"], SOLVE["solution"])
    assert review(text) == review(SOLVE["scramble"], SOLVE["solution"])
    assert run_json("review", text)["total"] == review(text).total
    with pytest.raises(InputError, match="hold the solution too"):
        review(re.sub(r"//.*|\n|\w+:", " ", text))


def test_a_json_array_and_a_bad_line_among_your_solves(tmp_path):
    (path := tmp_path / "solves.json").write_text(json.dumps([SOLVE, {}, SOLVE], indent=1))
    assert run("review", "--file", path, "--json").stdout.count("\n") == 2
    result = run("solve", "--style", "human", "--like", path, SCRAMBLE)
    assert (result.exit_code, "line 2 of your solves" in result.stderr) == (0, True)
    path.write_text("\n")
    assert "is empty" in run("next", "--like", path, SCRAMBLE).stderr
    with path.open("wb") as file:
        file.truncate(10**10)
    assert "too large" in run("next", "--like", path, SCRAMBLE).stderr


@pytest.mark.parametrize(
    "sheet",
    [
        "Anti Sune {}",
        "Antisune – {}",
        "OLL 26 {}",
        "Case,Setup,Algorithm\n26,R U R' U R U2 R',{}",
        '[{{"name": "Antisune", "setup": "R U R\' U R U2 R\'", "alg": "{}"}}]',
    ],
)
def test_sheets_as_people_write_them(sheet, tmp_path):
    moves = "R U U R' U' R U' R'"
    (path := tmp_path / "algs.txt").write_text(sheet.format(moves))
    cube = Cube.from_scramble("z2 R U R' U R U2 R'")
    assert next_moves(cube, algs=path).ways[0].moves == moves


def test_real_sheets_load_without_a_note(data):
    for sheet in (data / "algorithm_sheets").iterdir():
        result = run("solve", "--algs", sheet, "--json", SCRAMBLE)
        solution = json.loads(result.stdout)
        assert result.stderr == ""
        assert Cube.from_scramble(
            f"{SCRAMBLE} {solution['rotation']} {solution['moves']}"
        ).is_solved()


@pytest.mark.slow
def test_no_timeout():
    cube = Cube.from_scramble(SCRAMBLE)
    assert solve_cross(cube, timeout=None) == solve_cross(cube)
    assert solve(cube, method="two-phase", timeout=None) == solve(cube, method="two-phase")
    assert review(cube, "z2 R", timeout=None) == review(cube, "z2 R")


def test_a_lesson_that_cannot_be_saved_leaves_no_draft(data_folder, monkeypatch):
    def full(path, text):
        path.touch()
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("pathlib.Path.write_text", full)
    assert save(Place("W" * 54)).errno == 28
    assert list(data_folder.iterdir()) == []


@pytest.mark.parametrize(
    "title, cells", [("#", "321"), ("Created at", ["2026-03-03", "2026-03-02", "2026-03-01"])]
)
def test_a_table_with_its_newest_solve_first_whatever_its_columns_are_called(
    title, cells, tmp_path
):
    rows = [
        f"{cell},{time},{SCRAMBLE}" for cell, time in zip(cells, (9.5, 12.5, 11.5), strict=True)
    ]
    (path := tmp_path / "a.csv").write_text("\n".join([f"{title},Time,Scramble", *rows]))
    assert [one.seconds for one in read_solves(path)] == [11.5, 12.5, 9.5]


def test_errors_take_any_arguments():
    assert InputError("a", 1).args == ("a", 1)
    assert InputError().args == ()
