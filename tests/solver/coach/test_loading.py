"""Exports into the history and out again, and two devices' histories into one."""

import io
import json
import shutil
from random import Random

import pytest
from helpers import EXPORTS, ROOT, SCRAMBLE, needs_native, run, run_json
from hypothesis import given, settings
from hypothesis import strategies as some

from rubik import Cube
from rubik.files import Solve
from rubik.solver import last_layer_case, random_scramble, read_solves, review
from rubik.solver.coach.averages import DNF_TIME, SIZES, result, rolling
from rubik.solver.coach.history import solves
from rubik.solver.coach.history.database import History
from rubik.solver.coach.history.loading import history_bytes, load, undo_load

FIELD = ROOT / "tests" / "cases" / "field"
OWN = [EXPORTS / "cstimer.txt", EXPORTS / "cstimer.csv", EXPORTS / "twisty_backup.txt"]
OWN += [FIELD / name for name in ("newest-first.csv", "acubemy.csv", "other-json.json")]


def check_kept(path, tmp_path):
    def figures(*file):
        return run_json("analyze", *file) | dict.fromkeys(
            ("skipped", "skipped_reasons", "warnings", "advice")
        )

    def kept():
        return [
            one._replace(number=None, date=one.date[:19].replace("T", " ")) for one in read_solves()
        ]

    assert "Added" in run("stats", "--load", path).stderr
    assert (figures(), read_solves()) == (figures(path), read_solves(path))
    run("stats", "--export", out := tmp_path / "out.txt")
    for again in (path, out):
        assert "Added nothing new. Already" in run("stats", "--load", again).stderr
    before = kept()
    run("stats", "--undo")
    assert read_solves() == []
    run("stats", "--load", out)
    assert kept() == before


@pytest.mark.parametrize("path", OWN, ids=lambda path: path.name)
def test_an_export_is_kept_whole_and_comes_out_whole(path, tmp_path):
    check_kept(path, tmp_path)


@pytest.mark.parametrize(
    "name", ["cstimer_3x3.txt", "cstimer_virtual.txt", "twistytimer_backup.txt", "cubeast.csv"]
)
def test_real_exports_are_kept(data, name, tmp_path):
    check_kept(data / name, tmp_path)


def cstimer(rows, name="3x3"):
    about = json.dumps({"1": {"name": name}})
    return io.BytesIO(json.dumps({"session1": rows, "properties": {"sessionData": about}}).encode())


def test_a_later_export_adds_only_its_new_solves_and_revives_none():
    twin, history = [[0, 9000], SCRAMBLE, "", 1767268800], History()
    assert load(history, cstimer([twin] * 2).read, "").solves == {"3x3": 2}
    solves.change_solve(history, solves.live_solves(history)[0].key, deleted=1)
    solves.rename_session(history, "3x3", "Main")
    later = cstimer([twin, twin, twin, [[4000, 9000], SCRAMBLE, "", 1767268900]], "Renamed")
    assert load(history, later.read, "").solves == {"Main": 2}
    assert [one.seconds for one in read_solves()] == [9, 9, 13]


def test_a_later_export_brings_its_changes_unless_one_was_made_here():
    history, rows = History(), [[[-1, 9000 + n], SCRAMBLE, "zz", 1767268800 + n] for n in range(2)]
    load(history, cstimer(rows).read, "")
    solves.change_solve(history, solves.live_solves(history)[0].key, dnf=0, penalty=2)
    later = [[[0, 9000 + n], SCRAMBLE, "aa", 1767268800 + n] for n in range(3)]
    for export in (cstimer(later, "Main"), cstimer(rows)):
        load(history, export.read, "")
        assert [(x.session, x.mark, x.comment) for x in read_solves()] == [
            ("Main", mark, "aa") for mark in ("+2", "", "")
        ]


def test_another_format_of_the_same_timer_adds_nothing():
    load(History(), cstimer([[[0, 9007], SCRAMBLE, "", 1767268800]]).read, "")
    sheet = f"No.;Time;Comment;Scramble;Date;P.1\n1;9.00;;{SCRAMBLE};2026-01-01 17:30:00;9.00"
    assert load(History(), io.BytesIO(sheet.encode()).read, "").known == 1


def test_two_devices_that_loaded_two_formats_merge_to_one_solve(tmp_path):
    here, there = History(), History(tmp_path / "there")
    rows = [[[0, 9007], SCRAMBLE, "", 1767268800]]
    sheet = f"No.;Time;Comment;Scramble;Date;P.1\n1;9.00;;{SCRAMBLE};2026-01-01 07:00:00;9.00"
    load(here, io.BytesIO(sheet.encode()).read, "")
    load(there, cstimer(rows).read, "")
    for _ in range(2):
        merge(here, there)
        merge(there, here)
        load(here, cstimer(rows).read, "")
        assert [len(solves.live_solves(one)) for one in (here, there)] == [1, 1]


def test_a_penalty_that_changed_again_with_no_new_solve():
    for penalty, mark in ((0, ""), (2000, "+2"), (-1, "DNF")):
        load(History(), cstimer([[[penalty, 9000], SCRAMBLE, "", 1767268800]]).read, "")
        assert [one.mark for one in read_solves()] == [mark]


def test_a_load_is_whole_or_not_at_all(tmp_path):
    (path := tmp_path / "cut.txt").write_bytes((EXPORTS / "cstimer.txt").read_bytes()[:-40])
    assert (run("stats", "--load", path).exit_code, read_solves()) == (2, [])
    assert "1 as another puzzle" in run("stats", "--load", EXPORTS / "cstimer.txt").stderr


def timed(number, session="A"):
    date = f"2026-01-01T10:{number // 60 % 60:02}:{number % 60:02}+00:00"
    return Solve(session, None, date, SCRAMBLE, 9 + Random(number).randrange(9000) / 1000)


def merge(into, other):
    load(into, io.BytesIO(history_bytes(other)).read, "a device")


CHANGES = [
    {"penalty": 2},
    {"penalty": 0, "dnf": 1},
    {"deleted": 1},
    {"comment": "x"},
    None,
    "merge",
]


@settings(max_examples=25)
@given(
    some.lists(
        some.tuples(some.integers(0, 2), some.integers(0, 3), some.sampled_from(CHANGES)),
        max_size=14,
    )
)
def test_devices_merge_to_one_history_in_any_order(tmp_path_factory, steps):
    folder = tmp_path_factory.mktemp("devices")
    devices, latest = [History(folder / name) for name in "abc"], {}
    for now, (device, number, change) in enumerate(steps, 1):
        solve, history = timed(number, "AB"[number % 2]), devices[device]
        solves.add_solve(history, solve)
        expected = latest.setdefault(solves.key_of(solve), {})
        if change == "merge":
            merge(history, devices[device - 1])
        elif change:
            change = {"dnf": 0} | change if "penalty" in change else change
            solves.change_solve(history, solves.key_of(solve), now, **change)
            expected |= change
    merged = []
    for order in ([0, 1, 2], [2, 0, 1], [1, 2, 0]):
        into = History(folder / f"from {order}")
        if devices[order[0]].path.exists():
            shutil.copy(devices[order[0]].path, into.path)
        for at in order[1:] * 2:
            merge(into, devices[at])
        merged.append(solves.live_solves(into))
    assert merged[0] == merged[1] == merged[2]
    assert {row.key for row in merged[0]} == {
        key for key, one in latest.items() if not one.get("deleted")
    }
    assert all(latest[row.key].items() <= row._asdict().items() for row in merged[0])


def test_undoing_a_merge_takes_its_changes_back(tmp_path):
    here, there = History(), History(tmp_path / "there")
    for history in (here, there):
        solves.add_solve(history, timed(1))
    solves.change_solve(there, solves.key_of(timed(1)), deleted=1)
    solves.add_solve(there, timed(2))
    before = read_solves()
    merge(here, there)
    assert [one.seconds for one in read_solves()] == [timed(2).seconds]
    assert (undo_load(here), read_solves()) == ("a device", before)


def test_a_sessions_figures_are_those_of_all_its_solves():
    history, rng = History(), Random(0)
    for number in range(170):
        solves.add_solve(history, timed(number))
        if number % 9 == 0:
            change = rng.choice([{"dnf": 1}, {"deleted": 1}, {"penalty": 2}])
            solves.change_solve(
                history, solves.key_of(timed(rng.randint(number // 2, number))), **change
            )
        times, figures = list(map(result, read_solves())), solves.session_figures(history, "A")
        every = [times, *(list(rolling(times, size)) for size in SIZES)]
        assert figures.best == [min(one, default=None) for one in every]
        assert figures.current == [one[-1] if one else None for one in every]
        assert figures.is_new == [
            len(one) > 1 and one[-1] < min(one[:-1]) <= DNF_TIME for one in every
        ]


@needs_native
def test_for_programmers():
    *_, first = read_solves(FIELD / "acubemy.csv")
    assert (first.session, first.seconds, review(first).stages[-1].case) == (
        "Practice",
        13.094,
        "T",
    )
    row = run("analyze", FIELD / "acubemy.csv", "--csv", "-").stdout.splitlines()[1]
    assert row.endswith(",0.762,6.887,1.566,3.879,6,20,6,14,OLL 45,T")
    scramble = random_scramble(stage="pll", cases="T", seed=1)
    assert (
        scramble == run_json("scramble", "--stage", "pll", "--cases", "T", "--seed", 1)["scramble"]
    )
    assert last_layer_case(Cube.from_scramble(scramble)) == "T"
