"""Exports into the history and out again."""

import io
import json
import shutil
from itertools import permutations
from random import Random

import pytest
from helpers import EXPORTS, ROOT, SCRAMBLE, needs_native, run, run_json

from rubik import Cube
from rubik.files import Solve
from rubik.files.dates import unix_time
from rubik.games.shuffles import random_turns
from rubik.moves import spell
from rubik.reading.notation import parse
from rubik.solver import last_layer_case, random_scramble, read_solves, review
from rubik.solver.coach.averages import DNF_TIME, FIGURES, mean, result, rolling
from rubik.solver.coach.history import sessions, solves
from rubik.solver.coach.history.database import History
from rubik.solver.coach.history.loading import load

pytestmark = pytest.mark.filterwarnings("ignore:left out")
FIELD = ROOT / "tests" / "cases" / "field"
OWN = [EXPORTS / "cstimer.txt", EXPORTS / "cstimer.csv", EXPORTS / "twisty_backup.txt"]
OWN += [FIELD / name for name in ("newest-first.csv", "acubemy.csv", "other-json.json")]


def check_kept(path, tmp_path):
    def figures(*file):
        return run_json("analyze", *file) | dict.fromkeys(
            ("skipped", "skipped_reasons", "warnings", "advice", "plan")
        )

    def kept():
        return [
            one._replace(number=None, date=unix_time(one.date), moves=parse(one.moves))
            for one in read_solves()
        ]

    assert "Added" in run("stats", "--load", path).stderr
    assert (figures(), read_solves()) == (figures(path), read_solves(path))
    run("stats", "--export", out := tmp_path / "out.txt")
    for again in (path, out):
        assert "Added nothing new. Already" in run("stats", "--load", again).stderr
    before = kept()
    while not run("stats", "--undo").exit_code:
        pass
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
    assert load(history, cstimer([twin] * 2).read, "").counts.added == {"3x3": 2}
    solves.change_solve(history, next(iter(solves.live_solves(history))), deleted=1)
    sessions.rename_session(history, "3x3", "Main")
    later = cstimer([twin, twin, twin, [[4000, 9000], SCRAMBLE, "", 1767268900]], "Renamed")
    assert load(history, later.read, "").counts.added == {"Main": 2}
    assert [one.seconds for one in read_solves()] == [9, 9, 13]


def test_a_later_export_brings_its_changes_unless_one_was_made_here():
    history, rows = History(), [[[-1, 9000 + n], SCRAMBLE, "zz", 1767268800 + n] for n in range(2)]
    load(history, cstimer(rows).read, "")
    solves.change_solve(history, next(iter(solves.live_solves(history))), dnf=0, penalty=2)
    later = [[[0, 9000 + n], SCRAMBLE, "aa", 1767268800 + n] for n in range(5)]
    for export in (cstimer(later, "Main"), cstimer(rows)):
        load(history, export.read, "")
        assert [(x.session, x.mark, x.comment) for x in read_solves()] == [
            ("Main", mark, "aa") for mark in ("+2", "", "", "", "")
        ]


def test_another_format_of_the_same_timer_adds_nothing():
    load(History(), cstimer([[[0, 9007], SCRAMBLE, "", 1767268800]]).read, "")
    sheet = f"No.;Time;Comment;Scramble;Date;P.1\n1;9.00;;{SCRAMBLE};2026-01-01 17:30:00;9.00"
    assert load(History(), io.BytesIO(sheet.encode()).read, "").known == 1


def test_a_penalty_that_changed_again_with_no_new_solve():
    for penalty, mark in ((0, ""), (2000, "+2"), (-1, "DNF"), (2000, "+2"), (0, "+2")):
        load(History(), cstimer([[[penalty, 9000], SCRAMBLE, "", 1767268800]]).read, "")
        assert [one.mark for one in read_solves()] == [mark]


def test_a_load_is_whole_or_not_at_all(tmp_path):
    (path := tmp_path / "cut.txt").write_bytes((EXPORTS / "cstimer.txt").read_bytes()[:-40])
    assert (run("stats", "--load", path).exit_code, read_solves()) == (2, [])
    assert "Added 6 solves" in run("stats", "--load", EXPORTS / "cstimer.txt").stderr


def timed(number, session="A"):
    date = f"2026-01-01T10:{number // 60 % 60:02}:{number % 60:02}+00:00"
    return Solve(session, None, date, SCRAMBLE, 9 + Random(number).randrange(9000) / 1000)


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
        every = {
            name: list(rolling(times, size)) for name, size in FIGURES.items() if times[size - 1 :]
        }
        assert figures.best == {name: min(one) for name, one in every.items()}
        assert figures.current == {name: one[-1] for name, one in every.items()}
        assert figures.new == [
            name for name, one in every.items() if one[-1] < min(one[:-1], default=0)
        ]
        finished = [one for one in times if one != DNF_TIME]
        assert figures.mean == (mean(finished) if finished else None)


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


HISTORY = ROOT / "tests" / "cases" / "history"


@pytest.mark.parametrize(
    "case",
    list(map(json.loads, HISTORY.with_suffix(".jsonl").read_text().splitlines())),
    ids=lambda case: case["fault"][:40],
)
def test_history_cases(case, data_folder):
    if "start" in case:
        data_folder.mkdir()
        shutil.copy(HISTORY / case["start"], History().path)
    for name in case["loads"]:
        assert run("stats", "--load", HISTORY / name).exit_code == 0
    kept = read_solves()
    assert ["DNF" if solve.dnf else solve.seconds for solve in kept] == pytest.approx(
        case["times"], abs=0.01
    )
    assert set(case.get("comments", ())) <= {solve.comment for solve in kept}


@pytest.mark.parametrize(
    ("first", "second", "words"),
    [
        ("monday", "last-deleted", "2 solves differed in time, penalty or comment: the file's"),
        ("last-deleted", "monday", "2 solves differed in time, penalty or comment: the history's"),
    ],
)
def test_a_penalty_wins_where_it_cannot_be_told_which_export_is_later(first, second, words):
    run("stats", "--load", HISTORY / f"export-{first}.txt")
    assert words in run("stats", "--load", HISTORY / f"export-{second}.txt").stderr
    assert [solve.mark for solve in read_solves()] == ["", "", "DNF", "+2", "", ""]


def test_of_two_times_the_one_loaded_last_wins():
    for name, seconds in (("time-corrected", 12.34), ("monday", 13.185), ("time-corrected", 12.34)):
        run("stats", "--load", HISTORY / f"export-{name}.txt")
        assert (len(read_solves()), read_solves()[1].seconds) == (6, seconds)


def test_a_format_that_does_not_mark_a_plus_two_does_not_double_it():
    for names in permutations(("twisty_backup.txt", "twisty_external.txt")):
        for name in names:
            run("stats", "--load", EXPORTS / name)
        assert [(solve.seconds, solve.mark) for solve in read_solves()[:2]] == [
            (12.34, ""),
            (14.34, "+2"),
        ]
        assert len(read_solves()) == 5
        History().path.unlink()


def listed(times):
    return io.BytesIO(", ".join(f"{time:.2f}" for time in times).encode()).read


@pytest.mark.parametrize("size", [3, 40])
def test_a_list_of_times_alone_is_known_by_its_runs(size):
    rng, history = Random(size), History()
    times = [rng.randrange(1000, 1030) / 100 for _ in range(size + 6)]
    other = [time + 0.01 for time in rng.sample(times, len(times))]
    for some in (times[:size], times[:size], times, times[:size]):
        load(history, listed(some), "")
    if size > 5:
        load(history, listed(times[2:20] + times[21:-3] + times[-2:]), "")
    assert [solve.seconds for solve in read_solves()] == times
    assert load(history, listed(other), "").counts.added == {"Imported (2)": len(other)}


def session_of(start, millis, count=30):
    rng = Random(start)
    rows = [
        [[0, millis + rng.randrange(2000)], spell(random_turns(20, rng)), "", start + 60 * at]
        for at in range(count)
    ]
    return cstimer(rows, "1").read


@pytest.mark.parametrize(
    ("start", "millis", "name"),
    [
        (10**5, 12_000, "1"),
        (-(10**5), 12_000, "1"),
        (10**5, 35_000, "1 (2)"),
        (30, 12_000, "1 (2)"),
    ],
    ids=["later", "earlier", "slower", "meanwhile"],
)
def test_sessions_of_one_name_join_only_if_one_continues_the_other(start, millis, name):
    load(History(), session_of(1767268800, 12_000), "")
    for count in (20, 30):
        loaded = load(History(), session_of(1767268800 + start, millis, count), "")
        assert (list(loaded.counts.added), loaded.session) == ([name], name)
    assert sessions.current_session(History(), None) == name
    dates = [solve.date for solve in read_solves() if solve.session == name]
    assert (dates, len(read_solves())) == (sorted(dates), 60)


def test_scrambles_with_no_times_are_no_solves(tmp_path):
    (path := tmp_path / "list.txt").write_text(f"{SCRAMBLE}\n" * 3)
    result = run("stats", "--load", path)
    assert (result.exit_code, "3 scrambles and no times" in result.stderr) == (2, True)
    assert "Read 3 scrambles" in run("analyze", path).stdout


def test_the_export_has_only_what_cstimer_reads(tmp_path):
    solves.add_solve(History(), timed(1)._replace(moves="R[80] r2'[160] U3[200] M'[260] U4[300]"))
    solves.add_solve(History(), timed(2)._replace(seconds=None))
    result = run("stats", "--export", "-")
    (row,) = json.loads(result.stdout)["session1"]
    assert row[4] == ["R@80 Rw2@160 U'@200 M'@260", "333"]
    assert "Left out: 1 row with no time" in result.stderr


@pytest.mark.parametrize(
    ("name", "count"),
    [
        *(("cstimer_3x3.txt", 2500), ("cstimer_virtual.txt", 300), ("cubeast.csv", 11)),
        ("long_history.csv", 50_019),
    ],
)
def test_a_real_export_loads_with_every_time_of_the_cube(data, name, count):
    assert f"Added {count:,} solves" in run("stats", "--load", data / name).stderr
