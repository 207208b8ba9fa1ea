import json
import os
import signal
import subprocess
from subprocess import PIPE

import pytest
from helpers import RUBIK, SCRAMBLE, has_cross, run, run_json, spawn

from rubik import Algorithm, Cube, kernel, simplify
from rubik.solver import solve_cross

CUBE = Cube.from_scramble(SCRAMBLE)


@pytest.mark.parametrize("method", ["optimal", "graph"])
@pytest.mark.parametrize("cross", ["white", "red,blue", "any"])
def test_json_is_the_librarys_answer(cross, method):
    answer = run_json("solve-cross", *SCRAMBLE.split(), "--cross", cross, "--method", method)
    solution = solve_cross(CUBE, cross, method)
    assert (answer["scramble"], answer["facelets"]) == (SCRAMBLE, CUBE.facelets)
    for field in ("cross", "rotation", "moves", "length", "optimal"):
        assert answer[field] == getattr(solution, field)
    paths = [step["path"] for step in answer.get("steps", [])]
    assert paths == [list(step.path) for step in solution.steps]


def test_no_input_scrambles_repeatably():
    answer = run_json("solve-cross", "--seed", 1)
    assert answer == run_json("solve-cross", "--seed", 1) != run_json("solve-cross", "--seed", 2)
    assert len(simplify(answer["scramble"])) == 25


def test_a_state_has_no_scramble():
    answer = run_json("solve-cross", "--state", CUBE.colors)
    assert (answer["scramble"], answer["moves"]) == (None, solve_cross(CUBE).moves)


def test_all_and_extra():
    answer = run_json("solve-cross", SCRAMBLE, "--all", "--extra", 1)
    lengths = [len(Algorithm(one["moves"])) for one in answer["solutions"]]
    assert lengths == sorted(lengths)
    assert set(lengths) == {answer["length"], answer["length"] + 1}
    for one in answer["solutions"]:
        assert has_cross(CUBE.copy().apply(one["rotation"]).apply(one["moves"]))


def test_text_says_the_hold_and_the_other_colors():
    text = run("solve-cross", SCRAMBLE, "--cross", "any").stdout
    assert "white on top, green in front" in text
    assert "Other colors: " in text
    assert "\x1b" not in text


@pytest.mark.parametrize(
    ("arguments", "word"),
    [
        (["R Q"], "^"),
        (["R", "--state", CUBE.colors], "not both"),
        (["--cross", "pink"], "pink"),
        (["--all", "--method", "graph"], "--all"),
        (["--file", "no-such-file"], "no-such-file"),
        (["--file", os.devnull], "no 3x3x3 scramble"),
        ([CUBE.facelets], "--state"),
    ],
)
def test_bad_input(arguments, word):
    result = run("solve-cross", *arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert word in result.stderr


def test_a_bad_line_is_reported_and_the_rest_solved():
    result = spawn("solve-cross", "--file", "-", "--json", input=f"Title\nR\nR Q\n{CUBE.colors}")
    assert [json.loads(line)["line"] for line in result.stdout.splitlines()] == [2, 4]
    assert result.returncode == 2
    assert "line 1 skipped as a title" in result.stderr
    assert 'line 3: "Q"' in result.stderr


def test_results_stream_and_ctrl_c_is_quiet():
    command = [RUBIK, "solve-cross", "--file", "-", "--json"]
    with subprocess.Popen(command, stdin=PIPE, stdout=PIPE, stderr=PIPE) as process:
        process.stdin.write(b"R\n")
        process.stdin.flush()
        assert json.loads(process.stdout.readline())["length"] == 1
        process.send_signal(signal.SIGINT)
        assert (process.wait(60), process.stderr.read()) == (130, b"")


def test_a_closed_pipe_is_quiet(tmp_path):
    (tmp_path / "list").write_text("R U F\n" * 50_000)
    command = [RUBIK, "solve-cross", "--file", tmp_path / "list", "--json"]
    with subprocess.Popen(command, stdout=PIPE, stderr=PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""


def test_the_twin_gives_the_same_answer():
    env = {**os.environ, "RUBIK_KERNEL": "python"}
    assert "python" in spawn("--version", env=env).stdout
    assert kernel.NAME in run("--version").stdout
    arguments = ("solve-cross", SCRAMBLE, "--all", "--cross", "any")
    assert spawn(*arguments, env=env).stdout == run(*arguments).stdout


def test_shell_completion():
    env = {"_RUBIK_COMPLETE": "bash_complete", "COMP_WORDS": "rubik solve-c", "COMP_CWORD": "1"}
    assert "solve-cross" in spawn(env={**os.environ, **env}).stdout
