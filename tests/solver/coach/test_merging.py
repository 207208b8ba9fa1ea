"""Several devices' histories into one, and taking changes back."""

import io
import json
import shutil
import sqlite3
from collections import Counter
from contextlib import closing
from datetime import datetime
from random import Random
from types import SimpleNamespace

import pytest
from helpers import ROOT, run, terminal

from rubik import InputError
from rubik.files import Solve
from rubik.games.shuffles import random_turns
from rubik.moves import spell
from rubik.solver import read_solves
from rubik.solver.coach.history import sessions, solves, tables
from rubik.solver.coach.history.attempts import Attempt
from rubik.solver.coach.history.database import History
from rubik.solver.coach.history.loading import history_bytes, load
from rubik.solver.coach.history.preferences import preferences, set_preference
from rubik.solver.coach.history.undoing import changes, undo

CASES = ROOT / "tests" / "cases" / "history"
START = 1_767_268_807


@pytest.fixture
def there(tmp_path):
    return History(tmp_path / "there")


def merge(into, other):
    return load(into, io.BytesIO(history_bytes(other)).read, "a device")


def exchange(*devices):
    """Each loads the backups that the others had before any was loaded."""
    backups = list(map(history_bytes, devices))
    for device in devices:
        for backup in backups:
            load(device, io.BytesIO(backup).read, "a device")


def bring(history, text, name="a file"):
    return load(history, io.BytesIO(text.encode()).read, name)


def state(history):
    """All but the keys and stamps, which are each device's own business."""
    return sorted(sessions.session_events(history)), sorted(
        solves.live_solves(history).values(), key=lambda solve: solve.session
    )


def made(number, start=START, millis=12_000):
    """A row of csTimer's."""
    rng = Random(start + number)
    time = [0, millis + 10 * rng.randrange(200) + rng.randint(1, 9)]
    return [time, spell(random_turns(20, rng)), "", start + 67 * number]


def as_json(rows, name="1"):
    about = json.dumps({"1": {"name": name}})
    return json.dumps({"session1": rows, "properties": {"sessionData": about}})


def as_csv(rows, form="%Y-%m-%d %H:%M:%S", hours=0):
    lines = ["No.;Time;Comment;Scramble;Date"]
    for number, ((penalty, millis), scramble, comment, at) in enumerate(rows, 1):
        time = f"{(millis + max(penalty, 0)) // 10 / 100:.2f}"
        time = {0: time, 2000: f"{time}+", -1: f"DNF({time})"}[penalty]
        date = datetime.fromtimestamp(at + 3600 * hours).strftime(form)
        lines.append(f"{number};{time};{comment};{scramble};{date}")
    return "\n".join(lines)


FORMATS = [
    as_json,
    as_csv,
    lambda rows: as_csv(rows, "%d %b %Y %H:%M"),
    lambda rows: as_csv(rows, hours=-5.5),
]


def timed(history, number, session="Timer"):
    (_, millis), scramble, _, at = made(number, START + 10**6)
    date = datetime.fromtimestamp(at).astimezone().isoformat()
    solves.add_solve(history, solve := Solve(session, None, date, scramble, millis / 1000))
    return solves.key_of(solve)


class Timer:
    """Another timer, whose owner times, edits and exports."""

    def __init__(self, rng):
        self.rows, self.exports, self.count = [], [], 0
        for _ in range(rng.randint(2, 5)):
            for _ in range(rng.choice([0, 1, 1, 4]) if self.rows else 4):
                self.rows.append(made(self.count))
                self.count += 1
            row = rng.choice(self.rows)
            match rng.randrange(5):
                case 0 | 1:
                    row[0][0] = rng.choice([0, 2000, -1])
                case 2:
                    row[2] = rng.choice(["pop", "lucky"])
                case 3:
                    row[0][1] += 370
                case 4 if len(self.rows) > 3:
                    self.rows.pop(rng.choice([-1, 1]))
            self.exports.append(json.loads(json.dumps(self.rows)))


@pytest.mark.parametrize("seed", range(40))
def test_devices_with_wrong_clocks_end_with_one_history(seed, tmp_path, monkeypatch):
    rng = Random(seed)
    timer, devices = Timer(rng), [History(tmp_path / name) for name in "abc"]
    clocks, edits = [0, 3 * 10**10, -(10**11)], {}
    monkeypatch.setattr(tables, "time", clock := SimpleNamespace())
    for step in range(16):
        device = devices[at := rng.randrange(3)]
        clock.time_ns = (10**6 * (1000 * START + step + clocks[at])).__int__
        rows, before = list(solves.live_solves(device).items()), state(device)
        match rng.choice(["export", "export", "merge", "time", "edit", "edit", "session", "undo"]):
            case "export":
                bring(device, rng.choice(FORMATS)(rng.choice(timer.exports)))
            case "merge":
                merge(device, devices[at - 1])
            case "time":
                timed(device, step, sessions.current_session(device, None))
            case "edit" if rows:
                (key, row), comment = rng.choice(rows), f"edit {step}"
                solves.change_solve(device, key, comment=comment)
                assert solves.solve_with(device, key).comment == comment
                edits.setdefault(row.scramble, set()).add(comment)
                edits[row.scramble].discard(row.comment)
            case "session" if rows:
                sessions.rename_session(device, rng.choice(rows)[1].session, f"name {step}")
            case "undo":
                text = rng.choice(FORMATS)(rng.choice(timer.exports))
                loaded = bring(device, text) if step % 2 else merge(device, devices[at - 1])
                if loaded.change:
                    after, redo = state(device), undo(device, loaded.change.id).redo
                    assert state(device) == before
                    again = undo(device, redo.id).redo
                    assert state(device) == after
                    undo(device, again.id)
                    assert state(device) == before
    had = {row.scramble for device in devices for row in solves.live_solves(device).values()}
    for _ in range(2):
        for at in rng.sample(range(3), 3):
            merge(devices[at], devices[at - 1])
            merge(devices[at - 1], devices[at])
    assert state(devices[0]) == state(devices[1]) == state(devices[2])
    assert not merge(devices[0], devices[1]).change
    kept = state(devices[0])[1]
    assert sorted(solve.scramble for solve in kept) == sorted(had)
    assert all(solve.comment in edits.get(solve.scramble, ("", "pop", "lucky")) for solve in kept)


@pytest.mark.parametrize("seed", range(40))
def test_exports_in_any_order_and_format_give_each_solve_once(seed):
    rng = Random(seed)
    timer = Timer(rng)
    for rows in rng.sample(timer.exports, len(timer.exports)):
        bring(History(), rng.choice(FORMATS)(rows))
    every = sorted({(row[3], row[1]) for rows in timer.exports for row in rows})
    assert [solve.scramble for solve in read_solves()] == [scramble for _, scramble in every]
    assert len(list(sessions.session_events(History()))) == 1
    last = [*timer.rows, *(made(timer.count + more) for more in range(3))]
    bring(History(), as_json(last))
    kept = {solve.scramble: solve for solve in read_solves()}
    for (penalty, millis), scramble, comment, _ in last:
        solve = kept[scramble]
        assert (solve.session, solve.millis, solve.comment) == ("1", millis, comment)
        assert solve.mark == {0: "", 2000: "+2", -1: "DNF"}[penalty]


@pytest.mark.parametrize("form", FORMATS[1:])
def test_two_devices_keep_the_finer_time_the_zoned_date_and_the_name(form, there):
    rows, here = list(map(made, range(6))), History()
    bring(here, form(rows))
    bring(there, as_json(rows[:4]))
    finer = [(solve.seconds, solve.date) for solve in state(there)[1]]
    exchange(here, there)
    assert state(here) == state(there)
    assert (state(here)[0], len(read_solves())) == (["1"], 6)
    assert [(solve.seconds, solve.date) for solve in read_solves()[:4]] == finer


def test_an_edit_wins_over_a_value_from_a_fast_clock(data_folder, there):
    data_folder.mkdir()
    for history in (here := History(), there):
        shutil.copy(CASES / "clock-ahead.sqlite3", history.path)
    key = next(iter(solves.live_solves(here)))
    for penalty, request in ((2, "a"), (0, "b"), (2, "a")):  # the first is sent twice
        solves.change_solve(here, key, 1000 * START, request, penalty=penalty, dnf=0)
    exchange(here, there)
    assert [solves.live_solves(device)[key].mark for device in (here, there)] == ["", ""]


def test_unrelated_sessions_of_one_name_stay_apart_on_both_devices(there):
    bring(here := History(), as_json(list(map(made, range(6)))))
    bring(there, as_json([made(number, START + 9000, 35_000) for number in range(6)]))
    timed(here, 1)
    timed(there, 2)
    merge(here, there)
    bring(there, as_json([made(number, START + 9000, 35_000) for number in range(8)]))
    exchange(here, there)
    assert state(here) == state(there)
    assert Counter(solve.session for solve in read_solves()) == {"1": 6, "1 (2)": 8, "Timer": 2}


def test_solves_follow_a_session_that_was_renamed_meanwhile(there):
    timed(here := History(), 1)
    merge(there, here)
    sessions.rename_session(here, "Timer", "Mornings")
    timed(here, 2, "Timer")  # from a tab that knows the old name
    timed(there, 3, "Timer")
    exchange(here, there)
    assert state(here) == state(there)
    assert (state(here)[0], len(read_solves())) == (["Mornings"], 3)


@pytest.mark.parametrize(
    ("change", "counts"),
    [
        (lambda history, key: sessions.merge_session(history, "A", "B"), {"B": 3}),
        (lambda history, key: sessions.delete_session(history, "A"), {"B": 1}),
        (lambda history, key: sessions.rename_session(history, "A", "C"), {"B": 1, "C": 2}),
        (lambda history, key: sessions.move_solve(history, key, "B"), {"A": 1, "B": 2}),
    ],
    ids=["merge", "delete", "rename", "move"],
)
def test_a_change_to_sessions_and_its_undo_reach_the_other_device(change, counts, there):
    here = History()
    key, *_ = (timed(here, number, name) for number, name in enumerate("ABA"))
    before = state(here)
    merge(there, here)
    done = change(here, key)
    merge(there, here)
    for device in (here, there):
        assert state(device)[0] == sorted(counts)
        assert Counter(solve.session for solve in state(device)[1]) == counts
        assert sessions.current_session(device, "A") in counts
    undo(here, done.id)
    exchange(here, there)
    assert state(here) == state(there) == before


def test_an_empty_session_stays():
    sessions.start_session(History(), "Blind")
    solves.change_solve(History(), timed(History(), 1), deleted=1)
    assert list(sessions.session_events(History())) == ["Blind", "Timer"]


def test_each_import_has_its_own_undo_and_leaves_what_another_brought_too():
    history, rows = History(), list(map(made, range(9)))
    first, second = (bring(history, as_json(part), "a.txt").change for part in (rows[:6], rows[3:]))
    solves.change_solve(history, next(iter(solves.live_solves(history))), comment="mine")
    before, trial = read_solves(), undo(history, first.id, keep=False)
    assert (trial.counts.removed, trial.edited, read_solves()) == ({"1": 3}, 1, before)
    redo = undo(history, first.id).redo
    assert read_solves() == before[3:]
    with pytest.raises(InputError, match="undone already"):
        undo(history, first.id)
    undo(history, second.id)
    assert (read_solves(), list(sessions.session_events(history))) == ([], [])
    undo(history, redo.id)
    assert read_solves() == before[:6]


def test_the_command_names_the_file_and_the_counts_first():
    run("stats", "--load", CASES / "export-monday.txt")
    with terminal("stats", "--undo") as child:
        child.expect_exact("import of export-monday.txt? That removes 6 solves in 1 session.")
        child.sendline("n")
        child.expect("No attempts")
    assert len(read_solves()) == 6
    assert "`rubik stats --undo 2` undoes that" in run("stats", "--undo").stderr
    assert "2  the undoing of the import of export-monday.txt" in run("stats").stdout
    assert "brings back 6 solves" in run("stats", "--undo", 2).stderr
    assert len(read_solves()) == 6


def test_a_sheet_can_be_undone(tmp_path):
    def first():
        return json.loads(run("cases", "pll", "--cases", "Ua", "--json").stdout)["algorithms"][0]

    run("cases", "pll", "--cases", "Ua", "--use", mine := "M2 U M U2 M' U M2")
    (path := tmp_path / "sheet.txt").write_text("R U' R U R U R U' R' U' R2")
    assert "replaced your choice for 1 case" in run("cases", "--load", path).stdout
    assert first() != mine
    assert "sheet.txt. That changes 1 algorithm back" in run("cases", "--undo").stderr
    assert first() == mine


def test_a_backup_restores_what_is_the_cubers(there):
    chosen = {"goal": "15", "cross": "green", "left-handed": "true", "method": "roux"}
    timed(there, 1)
    for name, value in (chosen | {"session": "Empty"}).items():
        set_preference(there, name, value, "")
    preferences(here := History(), {"goal": "30", "session": "Old"})
    loaded = merge(here, there)
    assert (preferences(here, {}), sessions.current_session(here, None)) == (chosen, "Empty")
    undo(here, loaded.change.id)
    assert (preferences(here, {})["goal"], sessions.current_session(here, None)) == ("30", "Old")


def test_an_attempt_at_a_later_versions_drill_is_kept_through_a_merge(there, tmp_path):
    time = "2026-01-01T12:00:00+00:00"
    there.add(
        Attempt(None, time, "any", "?", 77, "", "", None, 0, 1.0, True, "new", None, "zbll-2")
    )
    assert not merge(here := History(), there).left_out.reasons
    assert (here.attempts(), here.damaged) == ([], {})
    assert merge(History(tmp_path / "third"), here).counts.attempts == 1
    assert merge(there, here).counts.attempts == 0


def test_format_4_keeps_a_copy_and_its_loads_can_be_undone(data_folder):
    data_folder.mkdir()
    shutil.copy(CASES / "clock-ahead.sqlite3", History().path)
    (change,) = changes(History())
    assert undo(History(), change.id, keep=False).counts.removed == {"1": 6}
    assert [path.name for path in data_folder.iterdir()] == ["history.sqlite3"]
    undo(History(), change.id)
    assert read_solves() == []
    with closing(sqlite3.connect(data_folder / "history.format-4.sqlite3")) as copy:
        assert copy.execute(
            "SELECT count(*), user_version FROM solves, pragma_user_version"
        ).fetchone() == (6, 4)


@pytest.mark.parametrize(
    "command",
    [
        ("analyze", CASES / "export-monday.txt", "--csv"),
        ("analyze", CASES / "export-monday.txt", "--html"),
        ("show", "R", "--svg"),
        ("stats", "--export"),
    ],
    ids=lambda command: command[-1],
)
def test_no_output_replaces_the_history(command, tmp_path):
    timed(history := History(), 1)
    before = history.path.read_bytes()
    (link := tmp_path / "link").symlink_to(history.path)
    for path in (history.path, link):
        result = run(*command, path)
        assert (result.exit_code, "holds your history" in result.stderr) == (2, True)
    assert history.path.read_bytes() == before


def week(count, is_marked=True):
    rows = list(map(made, range(count)))
    if is_marked:
        rows[1][0][0], rows[2][2] = -1, "pop"
    return as_json(rows)


def marks():
    return len(kept := read_solves()), kept[1].mark, kept[2].comment


def test_what_a_later_import_confirmed_stays_until_that_is_undone_too():
    history = History()
    _, second, third = (bring(history, week(count, count > 4)).change for count in (4, 8, 12))
    undo(history, second.id)
    assert marks() == (12, "DNF", "pop")
    undo(history, third.id)
    assert marks() == (4, "", "")


@pytest.mark.parametrize(
    ("order", "right"),
    [
        ((1, 3, 2), (4, "", "")),
        ((2, 1, 3, 4), (8, "DNF", "pop")),
        ((1, 2, 3, 4), (8, "DNF", "pop")),
    ],
)
def test_undos_can_be_undone_in_any_order(order, right):
    for count in (4, 8):
        bring(History(), week(count, count > 4))
    for number in order:
        undo(History(), number)
    assert marks() == right


@pytest.mark.parametrize("third", ["DNF", "18.00"])
def test_a_second_round_on_the_same_scrambles_is_added(third):
    for times in (f"21.10 19.55 {third} 23.02 20.71", f"15.31 16.42 {third} 14.90 17.08"):
        rows = (f"2024-05-17,{time},{made(at)[1]}" for at, time in enumerate(times.split()))
        text = "\n".join(["date,time,scramble", *rows])
        bring(History(), text)
    assert not bring(History(), text).change
    assert len(read_solves()) == 10


@pytest.mark.parametrize("at", range(1, 6))
@pytest.mark.parametrize("edit", [["DNF"], ["14.30"], []])
def test_a_short_list_with_one_edit_is_not_doubled(at, edit):
    times = ["12.31", "13.45", "11.92", "14.20", "15.01", "12.77", "13.10"]
    bring(History(), "\n".join(times))
    bring(History(), "\n".join([*times[:at], *edit, *times[at + 1 :], "14.44"]))
    assert len(read_solves()) == 8


def test_a_session_that_its_timer_split_is_split_here():
    rows = list(map(made, range(20)))
    bring(History(), as_json(rows))
    further = [made(number, START + 10**7, 42_000) for number in range(20)]
    about = {"sessionData": json.dumps({"1": {"name": "1"}, "2": {"name": "OH"}})}
    export = {"session1": rows[:18], "session2": rows[18:] + further, "properties": about}
    bring(History(), json.dumps(export))
    assert Counter(solve.session for solve in read_solves()) == {"1": 18, "OH": 22}
