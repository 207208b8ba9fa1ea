import json

import pytest
from helpers import SCRAMBLE, needs_native, run, run_json, spawn

from rubik import Cube
from rubik.moves import readable
from rubik.solver import solve, solve_cross

pytestmark = needs_native
CUBE = Cube.from_scramble(SCRAMBLE)
METHODS = ["cfop", "beginner", "two-phase"]


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.slow
def test_json_is_the_librarys_answer(method):
    answer, solution = run_json("solve", SCRAMBLE, "--method", method), solve(CUBE, method=method)
    for field in ("cross", "rotation", "moves", "length", "optimal"):
        assert answer[field] == getattr(solution, field)
    stages = [(stage["name"], stage["moves"], stage["case"]) for stage in answer["stages"]]
    assert stages == [(stage.name, stage.moves, stage.case) for stage in solution.stages]


def test_the_reconstruction_can_be_pasted():
    lines = [line for line in run("solve", SCRAMBLE).stdout.splitlines() if " // " in line]
    assert CUBE.copy().apply("\n".join(lines)).is_solved()


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("as_state", [False, True])
def test_the_link_starts_at_the_cube_and_solves_it(method, as_state):
    cube = CUBE.copy().apply("x y")
    given = ["--state", cube.colors] if as_state else [SCRAMBLE, "x y"]
    link = run("solve", *given, "--method", method).stdout.split()[-1]
    assert Cube.from_scramble(link).is_solved()
    assert Cube.from_scramble(link.partition("&alg=")[0]) == cube


def test_steps_draws_each_step_and_the_legend_covers_the_moves():
    solution = solve(CUBE, method="beginner")
    text = run("solve", SCRAMBLE, "--method", "beginner", "--steps").stdout
    cube = CUBE.copy().apply(solution.rotation)
    for part in (part for stage in solution.stages for part in stage.parts):
        assert f"{readable(part.moves).split()[-1]}\n\n{cube.apply(part.moves)}\n" in text
    assert "counterclockwise" in text


def test_no_input_uses_the_scramble_commands_scramble():
    assert run_json("solve", "--seed", 4)["scramble"] == run("scramble", "--seed", 4).stdout.strip()


def test_a_time_out_gives_the_best_found_and_says_so():
    result = run("solve", SCRAMBLE, "--method", "two-phase", "--max-length", 9, "--timeout", 0)
    assert result.exit_code == 0
    assert "best found" in result.stderr
    assert "only with --method two-phase" in run("solve", SCRAMBLE, "--max-length", 9).stderr


def test_jobs_keep_the_order_and_the_errors():
    lines = run("scramble", "--count", 40, "--seed", 1).stdout.splitlines()
    text = "\n".join([*lines[:20], "R Q", *lines[20:]])
    alone, shared = (
        spawn("solve", "--file", "-", "--json", "--jobs", n, input=text) for n in (1, 3)
    )
    assert [json.loads(line)["scramble"] for line in alone.stdout.splitlines()] == lines
    assert (shared.stdout, shared.stderr, shared.returncode) == (alone.stdout, alone.stderr, 2)


def test_pairs_and_slots():
    answer = run_json("solve-cross", SCRAMBLE, "--pairs", 1, "--slot", "red-blue", "--all")
    assert answer["slots"] == answer["solutions"][0]["slots"] == ["blue-red"]
    assert answer["moves"] == solve_cross(CUBE, pairs=1, slots="blue-red").moves
    assert "White xx-cross, " in run("solve-cross", SCRAMBLE, "--pairs", 2).stdout


def test_no_solution_exits_with_1():
    impossible = run("solve-cross", SCRAMBLE, "--faces", "RU")
    late = run("solve-cross", SCRAMBLE, "--faces", "RUFLD", "--pairs", 2, "--timeout", 0)
    assert (impossible.exit_code, late.exit_code) == (1, 1)
    assert ("impossible" in impossible.stderr, "impossible" in late.stderr) == (True, False)
    listed = spawn("solve-cross", "--faces", "RU", "--file", "-", input=f"{SCRAMBLE}\nR\n")
    assert (listed.returncode, listed.stdout[:3]) == (1, "2. ")


def test_scrambles_with_a_chosen_cross():
    lines = run("scramble", "--count", 3, "--cross-moves", 6, "--pairs", 1).stdout.splitlines()
    assert len(set(lines)) == 3
    for line in lines:
        assert solve_cross(Cube.from_scramble(line), pairs=1, slots=line.split()[-2]).length == 6
    answer = run_json("scramble", "--cross-moves", 8, "--cross", "blue")
    assert solve_cross(Cube.from_state(answer["facelets"]), "blue").length == 8


@pytest.mark.parametrize(
    ("arguments", "word"),
    [
        ("--cross-moves 9", "1 to 8"),
        ("--cross-moves 11 --pairs 1", "1 to 10"),
        ("--cross-moves 8 --cross any", "1 to 6"),
        ("--stage pll --cases Q", "not a case"),
        ("--pairs 1", "--cross-moves"),
    ],
)
def test_bad_scramble_options(arguments, word):
    result = run("scramble", *arguments.split())
    assert (result.exit_code, result.stdout) == (2, "")
    assert word in result.stderr


def test_play_solves_without_a_congratulation():
    text = run("play", "--scramble", SCRAMBLE, stdin="x\nsolve\nhistory\n").stdout
    assert "Congratulations" not in text
    assert CUBE.copy().apply(text.split("CUBE> \n")[3]).is_solved()


def test_after_the_solver_only_free_play_congratulates_again():
    assert "1 of them the solver's" in run("play", stdin="R\nsolve\nR R'\n").stdout
    assert "Congratulations" not in run("play", "--scramble", "R", stdin="solve\nR R'\n").stdout
