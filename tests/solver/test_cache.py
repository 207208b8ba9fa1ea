"""Whatever happens to the cache, answers stay right. Each run is a process of its own."""

import json
import os
import resource
import shutil
import subprocess
import sys

import pytest
from helpers import RUBIK, needs_native, run, run_json, spawn

from rubik.solver.engine.tables import cache

pytestmark = needs_native
SOLVE = ("scramble", "--seed", "1", "--json")
TABLE = "twist+slice.table"


@pytest.fixture(scope="module")
def expected():
    """In a process of its own: this one may hold a table that it built for another folder."""
    subprocess.run([RUBIK, "tables", "build"], capture_output=True, check=True)
    return run_json(*SOLVE)


@pytest.fixture
def folder(tmp_path, monkeypatch, expected):
    """A cache with the tables of a scramble."""
    shutil.copytree(
        cache.folder(), tmp_path / "cache", ignore=shutil.ignore_patterns("x-*", "flip*")
    )
    monkeypatch.setenv("RUBIK_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache"


def flipped(data, at):
    return data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :]


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[:-1],
        lambda data: data + b"\0",
        lambda data: flipped(data, len(data) // 2),
        lambda data: flipped(data, 16),
    ],
    ids=["empty", "truncated", "longer", "one bit", "outdated"],
)
def test_a_bad_file_is_rebuilt(folder, expected, damage):
    sound = (folder / TABLE).read_bytes()
    (folder / TABLE).write_bytes(damage(sound))
    assert "damaged or outdated" in run("tables").stdout
    assert json.loads(spawn(*SOLVE).stdout) == expected
    assert (folder / TABLE).read_bytes() == sound


def test_two_processes_at_once(folder, expected):
    shutil.rmtree(folder)
    processes = [subprocess.Popen([RUBIK, *SOLVE], stdout=subprocess.PIPE) for _ in range(2)]
    assert [json.loads(process.communicate()[0]) for process in processes] == [expected] * 2
    assert {path.suffix for path in folder.iterdir()} == {".table"}


def test_a_kill_while_writing(folder, expected):
    (folder / TABLE).unlink()
    program = f"""
import os
from rubik.cli.app import rubik
os.replace = lambda *paths: os.kill(os.getpid(), 9)
rubik({SOLVE!r})
"""
    assert subprocess.run([sys.executable, "-c", program]).returncode == -9
    assert not (folder / TABLE).exists()
    assert json.loads(spawn(*SOLVE).stdout) == expected
    (folder / "notes.table").write_text("somebody else's")
    assert run("tables", "clear").exit_code == 0
    assert os.listdir(folder) == ["notes.table"]


def test_a_disk_with_no_room(folder, expected):
    (folder / TABLE).unlink()
    before = sorted(os.listdir(folder))
    result = spawn(*SOLVE, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (99, 99)))
    assert (json.loads(result.stdout), result.returncode) == (expected, 0)
    assert "cannot save tables" in result.stderr
    assert sorted(os.listdir(folder)) == before


def test_a_folder_that_cannot_be_written(folder, expected, monkeypatch):
    monkeypatch.setenv("RUBIK_CACHE_DIR", str(folder / TABLE / "below a file"))
    result = spawn(*SOLVE)
    assert (json.loads(result.stdout), result.returncode) == (expected, 0)
    assert result.stderr.count("RUBIK_CACHE_DIR") == 1


def test_a_plain_cross_and_a_shuffle_need_no_table(tmp_path, monkeypatch):
    monkeypatch.setenv("RUBIK_CACHE_DIR", str(tmp_path))
    assert spawn("solve-cross", "--cross", "any", "--faces", "RUFLD").returncode == 0
    assert spawn("play", input="shuffle\nhint\n").returncode == 0
    assert not os.listdir(tmp_path)


@pytest.mark.parametrize(
    "command",
    ["solve R", "solve", "solve-cross --pairs 1", "scramble --cross-moves 3", "tables build"],
)
def test_the_twin_says_what_it_cannot_do(command):
    result = spawn(*command.split(), env={**os.environ, "RUBIK_KERNEL": "python"})
    assert (result.returncode, result.stdout) == (1, "")
    assert "C compiler" in result.stderr
