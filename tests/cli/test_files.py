"""The commands on files in real shapes, and the files that they write."""

import json
import os
import resource

import pytest
from helpers import EXPORTS, ROOT, needs_native, run, run_json, spawn

CASES = ROOT / "tests" / "cases"
CSTIMER = EXPORTS / "cstimer.txt"


@needs_native
@pytest.mark.parametrize(
    "case",
    [*map(json.loads, (CASES / "files.jsonl").read_text().splitlines())],
    ids=lambda case: case["file"],
)
def test_cases(case):
    path = CASES / "files" / case["file"]
    if case["command"] == "review":
        assert run_json("review", "--file", path)["length"] == case["length"]
        return
    solved = run("solve-cross", "--file", path, "--json")
    lengths = [json.loads(line)["length"] for line in solved.stdout.splitlines()]
    assert (solved.exit_code, lengths) == (0, case["crosses"])
    if case["command"] == "analyze":
        analysis = run_json("analyze", path)
        assert analysis["distribution"] == [lengths.count(length) for length in range(9)]
        assert (analysis["solves"], analysis["warnings"]) == (case["solves"], [])
        assert sum(session["dnfs"] for session in analysis["sessions"]) == case["dnfs"]
        rows = [row for one in analysis["sessions"] for row in one["times"] if row["count"]]
        mean = sum(row["mean"] * row["count"] for row in rows) / sum(row["count"] for row in rows)
        assert mean == pytest.approx(case.get("mean", mean))


@pytest.mark.parametrize("option", ["--csv", "--html"])
def test_a_failed_write_keeps_the_old_file_and_names_it(option, tmp_path):
    (old := tmp_path / "report").write_text("last week's")

    def little_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (99, 99))

    result = spawn("analyze", CSTIMER, option, old, preexec_fn=little_room)
    assert (result.returncode, old.read_text(), os.listdir(tmp_path)) == (
        1,
        "last week's",
        ["report"],
    )
    assert f"cannot write {old}" in result.stderr


def test_a_write_keeps_a_link_and_the_permissions(tmp_path):
    (old := tmp_path / "old").write_text("")
    old.chmod(0o600)
    (tmp_path / "link").symlink_to(old)
    run("analyze", CSTIMER, "--csv", tmp_path / "link")
    assert ("scramble" in old.read_text(), old.stat().st_mode & 0o777) == (True, 0o600)


def test_no_escape_code_reaches_the_terminal():
    export = CSTIMER.read_text().replace("<b>", r"\u001b]0;x\u0007\u009b2J\r")
    assert "?]0;x??2J?slow" in spawn("analyze", "-", "--csv", "-", input=export).stdout


def test_running_out_of_memory_takes_one_line(monkeypatch):
    monkeypatch.setattr(
        "rubik.cli.terminal.exports.analyze_solves", lambda *_, **__: bytearray(2**62)
    )
    result = run("analyze", CSTIMER)
    assert (result.exit_code, result.stderr.count("\n")) == (1, 1)
    assert "out of memory" in result.stderr
