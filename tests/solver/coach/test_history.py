import io
import json
import re
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from random import Random

import pytest
from helpers import ROOT, run, run_json

from rubik import InputError
from rubik.solver import read_solves
from rubik.solver.coach.history.attempts import Attempt
from rubik.solver.coach.history.database import History, HistoryError
from rubik.solver.coach.history.loading import history_bytes, load
from rubik.solver.coach.history.sessions import session_events
from rubik.solver.coach.history.undoing import changes, undo

FIRST = Attempt(
    1, "2026-01-01T12:00:00+00:00", "white", None, 2, "R F2", "", None, 3, 8.5, False, "new", None
)
SECOND = Attempt(
    2,
    "2026-01-02T09:30:00+00:00",
    "white",
    "green-red",
    1,
    "R",
    "z2 L'",
    1,
    0,
    2.25,
    True,
    "missed",
    1,
    "cross",
    1,
)
NEW = FIRST._replace(id=None)
UA = "M2 U M U2 M' U M2"


@pytest.fixture
def history(data_folder):
    data_folder.mkdir()
    return History()


def execute(path, script):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)


def load_history(history, data):
    loaded = load(history, io.BytesIO(data).read, "a test")
    return loaded.counts.attempts, loaded.counts.added.total(), loaded.left_out.reasons.total()


def version_1(path):
    execute(path, (ROOT / "tests" / "cases" / "history_1.sql").read_text())


def test_version_1_opens_whole(history):
    version_1(history.path)
    history.add(NEW)
    assert history.attempts() == [FIRST, SECOND, NEW._replace(id=3)]


def test_version_2_opens_whole(history):
    execute(history.path, (ROOT / "tests" / "cases" / "history_2.sql").read_text())
    *old, new = history.attempts()
    assert (old, new.stage, new.case_name, new.passed) == ([FIRST, SECOND], "pll", "H", True)


def test_version_3_opens_whole_and_a_key_is_stored_once(history):
    execute(history.path, (ROOT / "tests" / "cases" / "history_3.sql").read_text())
    history.add(NEW, key="c3")
    assert (history.attempts()[:2], len(history.attempts())) == ([FIRST, SECOND], 3)
    assert [(one.session, one.seconds, one.penalty, one.moves) for one in read_solves()] == [
        ("Timer", 14.34, 2, ""),
        ("Shuffles", 0.5, 0, "U'@0 R'@500"),
    ]


def test_version_4_opens_whole(history):
    execute(history.path, (ROOT / "tests" / "cases" / "history_4.sql").read_text())
    first, second = read_solves()
    assert (first.session, first.seconds, first.comment, first.splits) == (
        "OH",
        16.34,
        "hm",
        (2, 10.34),
    )
    assert (second.dnf, second.source, history.attempts()[:2]) == (True, "virtual", [FIRST, SECOND])


def first_algorithm():
    return run_json("cases", "pll", "--cases", "Ua")["algorithms"][0]


def test_version_4s_algorithms_are_kept(history):
    execute(history.path, (ROOT / "tests" / "cases" / "history_4.sql").read_text())
    execute(history.path, f'INSERT INTO settings VALUES ("algorithm Ua", "{UA}", 1767519400000)')
    assert first_algorithm() == UA
    history.add(NEW)
    assert first_algorithm() == UA


def test_version_5_opens_whole_and_its_changes_can_be_undone(history):
    execute(history.path, (ROOT / "tests" / "cases" / "history_5.sql").read_text())
    assert (history.attempts()[:2], first_algorithm()) == ([FIRST, SECOND], UA)
    assert list(session_events(history)) == ["One hand", "Virtual cube", "", "Empty"]
    assert [one.seconds for one in read_solves() if not one.session] == [12.31, 13.45, None]
    for change in changes(history):
        undo(history, change.id)
    assert [one.session for one in read_solves()] == ["OH", "Virtual cube"]


@pytest.mark.parametrize(
    "change", ["millis = 'slow'", "penalty = '+3'", "time = 'noon'", "scramble = 'Q'"]
)
def test_a_damaged_solve_is_named_before_and_after_its_migration(
    history, tmp_path, change, monkeypatch
):
    execute(history.path, (ROOT / "tests" / "cases" / "history_3.sql").read_text())
    execute(
        history.path, f"UPDATE solves SET {change} WHERE key = 'b2'; ALTER TABLE solves ADD extra"
    )
    for _ in range(2):
        assert re.search("Damaged in the history: solve 1 of 'Shuffles'", run("analyze").stderr)
        assert run_json("analyze")["solves"] == 1
        history.add(NEW)
    monkeypatch.setenv("RUBIK_DATA_DIR", str(tmp_path / "other"))
    assert "Left out: 1 as damaged" in run("stats", "--load", history.path).stderr


@pytest.mark.slow
def test_a_flipped_bit_never_gives_a_traceback(history):
    execute(history.path, (ROOT / "tests" / "cases" / "history_4.sql").read_text())
    sound, rng = history.path.read_bytes(), Random(0)
    for at in rng.sample([at for at, byte in enumerate(sound) if byte], 250):
        flipped = bytes([sound[at] ^ 1 << rng.randrange(8)])
        history.path.write_bytes(sound[:at] + flipped + sound[at + 1 :])
        assert {run(command).exit_code for command in ("stats", "analyze")} <= {0, 1, 2}


@pytest.mark.parametrize(("version", "new"), [(1, (2, 0, 0)), (2, (3, 0, 0)), (3, (3, 2, 0))])
def test_loading_a_history_adds_only_what_is_new(history, tmp_path, version, new):
    execute(tmp_path / "other", (ROOT / "tests" / "cases" / f"history_{version}.sql").read_text())
    own = NEW._replace(scramble="F", time="2026-01-01T13:00:00+00:00")
    history.add(own)
    data = history_bytes(History(tmp_path / "other"))
    assert [load_history(history, data) for _ in range(2)] == [new, (0, 0, 0)]
    moved = [FIRST, own._replace(id=2), SECOND._replace(id=3)]
    assert history.attempts()[:3] == moved


@pytest.mark.parametrize("data", [b"", b"x", b"SQLite format 3\0" + bytes(200)])
def test_loading_anything_else_changes_nothing(history, data):
    with pytest.raises(InputError, match=r"found no|not a sound"):
        load_history(history, data)
    assert not history.path.exists()


def test_loading_a_newer_history_says_so(history, tmp_path):
    newer(tmp_path / "other")
    with pytest.raises(InputError, match="from a newer rubik, so nothing was loaded"):
        load_history(history, (tmp_path / "other").read_bytes())
    assert not history.path.exists()


def test_only_a_write_migrates_and_a_kill_meanwhile_loses_nothing(history):
    version_1(history.path)
    before = history.path.read_bytes()
    history.open()
    assert history.path.read_bytes() == before
    program = """
import os
from rubik.solver.coach.history.database import History
class Fatal:
    def __iter__(self): os.kill(os.getpid(), 9)
History().add(Fatal())
"""
    assert subprocess.run([sys.executable, "-c", program]).returncode == -9
    assert history.attempts() == [FIRST, SECOND]
    history.add(NEW)
    assert history.attempts()[:2] == [FIRST, SECOND]


def test_reading_makes_no_file(history):
    assert history.attempts() == []
    assert not history.path.exists()


def newer(path):
    version_1(path)
    execute(path, "PRAGMA user_version = 6")


def edited(change):
    def damage(path):
        version_1(path)
        execute(path, f"UPDATE attempts SET {change} WHERE id = 1")

    return damage


def rewritten(change):
    def damage(path):
        version_1(path)
        path.write_bytes(change(path.read_bytes()))

    return damage


@pytest.mark.parametrize(
    ("spoil", "word"),
    [
        (newer, "newer"),
        (lambda path: execute(path, "CREATE TABLE recipes (name)"), "not a training history"),
        (rewritten(lambda data: b"x"), "damaged"),
        (rewritten(lambda data: b"some notes\n" * 100), "damaged"),
        (rewritten(lambda data: data[:5000]), "damaged"),
        (rewritten(lambda data: data[:4096] + b"\xff" * 4096), "damaged"),
    ],
)
def test_a_bad_file_is_reported_and_left_alone(history, spoil, word):
    spoil(history.path)
    before = history.path.read_bytes()
    with pytest.raises(HistoryError, match=word):
        history.attempts()
    with pytest.raises(HistoryError, match=word):
        history.open()
    assert history.path.read_bytes() == before


@pytest.mark.parametrize(
    "change",
    [
        *("color = 'purple'", "time = 'noon'", "time = '0001-01-01T00:00:00+05:00'", "time = 5"),
        *("level = 'high'", "level = 99", "length = -1", "hints = 1.5", "passed = 7"),
        *("seconds = 1e999", "seconds = -1", "slot = 'white-red'", "source = x'00'"),
        *("scramble = 'R Q'", "scramble = ''", "scramble = CAST(x'ff52' AS TEXT)"),
    ],
)
def test_a_damaged_row_is_named_and_the_rest_go_on(history, change):
    edited(change)(history.path)
    before = history.path.read_bytes()
    assert history.attempts() == [SECOND]
    assert history.damaged == {"attempt 1": change.split()[0]}
    stats = run("stats", "--json")
    assert (stats.exit_code, json.loads(stats.stdout)["attempts"]) == (0, 1)
    assert "the history: attempt 1 " in stats.stderr
    assert history.path.read_bytes() == before


def test_several_trainers_at_once(history):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda hints: History().add(NEW._replace(hints=hints)), range(40)))
    assert sorted(one.hints for one in history.attempts()) == list(range(40))


def test_a_kill_in_the_middle_of_a_write(history):
    version_1(history.path)
    program = """
import os, sqlite3, sys
database = sqlite3.connect(sys.argv[1])
database.execute("PRAGMA cache_size = 1")
database.execute("UPDATE attempts SET solution = zeroblob(1000000)")
os.kill(os.getpid(), 9)
"""
    subprocess.run([sys.executable, "-c", program, history.path])
    assert history.attempts() == [FIRST, SECOND]
