import csv
import json
import shutil
import signal

import pytest
from helpers import EXPORTS, SCRAMBLE, needs_native, run, run_json, spawn, terminal

from rubik import Cube
from rubik.solver import solve_cross
from rubik.solver.coach.history.database import History

pytestmark = needs_native
BEST = "z2 y' R' U2 F U R' D F"
CSTIMER = EXPORTS / "cstimer.txt"


def sheet(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_review_marks_the_lost_move():
    text = run("review", SCRAMBLE, BEST.replace("U2", "U2 B B'")).stdout
    assert "White cross: 9 moves; the optimal cross takes 7." in text
    assert text.count("<- lost") == 1
    assert (
        "Easier for hands: " in run("review", SCRAMBLE, BEST.replace("U2", "U2 B L L' B'")).stdout
    )


@pytest.mark.parametrize(
    "arguments",
    [
        ["R U F2", "x2 D' R' // cross"],
        ["https://alg.cubing.net/?setup=R_U_F2&alg=x2_D-_R-_%2F%2F_cross"],
        ["https://alpha.twizzle.net/edit/?setup-alg=R+U+F2&alg=x2+D%27+R%27"],
        ["--state", Cube.from_scramble("R U F2").colors, "x2 D' R'"],
    ],
)
def test_review_inputs(arguments):
    result = run_json("review", *arguments)
    assert result["cross"] == "white"
    assert (result["optimal_length"], result["solved"], result["distances"]) == (2, False, [1, 0])


def test_review_of_a_file_names_the_unsolved_and_the_bad():
    solves = [
        {"scramble": "R U F2", "solution": "F2 U' R'"},
        {"id": 7, "scramble": SCRAMBLE, "solution": f"{BEST} R U R'"},
        {"scramble": "R"},
    ]
    result = spawn("review", "--file", "-", input="\n".join(map(json.dumps, solves)))
    assert result.returncode == 2
    assert "Not solved: line 2 (id 7)" in result.stdout
    assert "line 3: each solve must be" in result.stderr


@pytest.mark.parametrize(
    "arguments",
    [
        ["review", "R U"],
        ["review", "R", "U", "--cross", "pink"],
        ["train", "--moves", "9"],
        ["train", "--from", CSTIMER, "--moves", "5"],
        ["analyze", "missing.txt"],
        ["analyze", CSTIMER, "--session", "none"],
    ],
)
def test_bad_input(arguments):
    result = run(*arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert "Error: " in result.stderr


def test_analyze():
    result = run_json("analyze", CSTIMER)
    assert (result["solves"], result["skipped"], result["mean_cross"]["white"]) == (5, 1, 5.6)
    assert "Read 5 solves; skipped 1 as another puzzle." in run("analyze", CSTIMER).stdout


def test_users_text_stays_text(tmp_path):
    export = tmp_path / "export.txt"
    export.write_text(CSTIMER.read_text().replace('\\"name\\":1', '\\"name\\":\\"<script>\\"'))
    run("analyze", export, "--csv", tmp_path / "a.csv", "--html", tmp_path / "a.html")
    rows = sheet(tmp_path / "a.csv")
    assert [row["white"] for row in rows] == list("65575")
    assert rows[4]["comment"] == "'=1+1"
    page = (tmp_path / "a.html").read_text()
    assert "&lt;script&gt;" in page
    assert "<svg" in page
    assert not any(text in page for text in ("<script", "http:", "https:"))


@pytest.mark.parametrize(
    ("comment", "cell"), [("Jan 5", "'Jan 5"), ("3-4", "'3-4"), ("PB 5", "PB 5"), ("may", "may")]
)
def test_a_comment_does_not_become_a_date(comment, cell, tmp_path):
    (tmp_path / "in.csv").write_text(f"Time;Comment;Scramble\n12.34;{comment};{SCRAMBLE}")
    run("analyze", tmp_path / "in.csv", "--csv", tmp_path / "a.csv")
    assert sheet(tmp_path / "a.csv")[0]["comment"] == cell


def test_the_export_is_never_written_over(tmp_path):
    export = shutil.copy(CSTIMER, tmp_path)
    assert run("analyze", export, "--csv", export).exit_code == 2
    assert (tmp_path / CSTIMER.name).read_bytes() == CSTIMER.read_bytes()


@pytest.mark.parametrize("command", ["solve-cross", "solve"])
@pytest.mark.parametrize("path", sorted(EXPORTS.iterdir()), ids=lambda path: path.name)
def test_the_solvers_read_exports(command, path):
    result = run(command, "--file", path, "--json")
    assert (result.exit_code, len(result.stdout.splitlines())) == (0, 5)


def test_training_from_an_export_then_stats(tmp_path):
    assert "No attempts yet" in run("stats").stdout
    (slow,) = run_json("analyze", CSTIMER)["worth_a_look"]
    text = spawn("train", "--from", CSTIMER, input=f"hint\nR Q\n{slow['solution']}\n").stdout
    assert slow["scramble"] in text
    assert "It takes at least 5 moves." in text
    assert "Passed 1 of 1 attempt." in text
    spawn("train", "--moves", 5, "--count", 1, input="skip\n")
    row = run_json("stats")
    assert (row["cross"], row["level"], row["attempts"], row["passed"]) == ("white", 5, 2, 1)
    assert "50%" in run("stats", "--csv", tmp_path / "a.csv").stdout
    assert [row["source"] for row in sheet(tmp_path / "a.csv")] == ["export", "new"]


def test_a_kill_loses_no_finished_attempt():
    with terminal("train", "--moves", "3", "--cross", "blue") as child:
        child.expect(r"Scramble: (.*?)\r")
        solution = solve_cross(Cube.from_scramble(child.match[1]), "blue")
        child.expect("MOVES> ")
        child.sendline(str(solution))
        child.expect("Passed")
        child.kill(signal.SIGKILL)
    (attempt,) = History().attempts()
    assert (attempt.level, attempt.passed) == (solution.length, True) == (3, True)


@pytest.mark.parametrize("command", ["train", "stats"])
def test_a_damaged_history_is_reported_at_once(command, data_folder):
    data_folder.mkdir()
    History().path.write_text("these are not attempts")
    result = run(command)
    assert (result.exit_code, result.stdout) == (1, "")
    assert "damaged" in result.stderr
