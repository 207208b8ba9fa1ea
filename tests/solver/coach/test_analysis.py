import pytest
from helpers import COLORS, EXPORTS, SCRAMBLE, read_file

from rubik import Cube, InputError
from rubik.reading.notation import parse
from rubik.solver import analyze, solve_cross
from rubik.solver.coach import averages

EASY = "D2 B' R D L' F2 U"  # a cross of 5 moves or fewer


@pytest.mark.parametrize("name", ["cstimer.txt", "cstimer.csv", "twisty_backup.txt"])
def test_a_plus_two_counts_and_a_dnf_does_not(name):
    result = analyze(EXPORTS / name)
    assert result.distribution == (0, 0, 0, 0, 0, 3, 1, 1, 0)
    (session,) = result.sessions
    five = session.times[0]
    assert (five.length, five.count, five.dnfs, session.dnfs) == (5, 2, 1, 1)
    assert five.mean == pytest.approx((14.34 + 20) / 2)
    assert five.margin == pytest.approx(12.706 * (20 - 14.34) / 2)


def test_other_colors():
    result = analyze(EXPORTS / "cstimer.txt", cross="green")
    cubes = [row.start.cube for row in read_file((EXPORTS / "cstimer.txt").read_text())[:5]]

    def mean(cross):
        return sum(solve_cross(cube, cross).length for cube in cubes) / 5

    assert result.mean_cross == pytest.approx({cross: mean(cross) for cross in (*COLORS, "any")})
    saved = {"opposite": mean("green") - mean("green,blue"), "any": mean("green") - mean("any")}
    assert result.saved == pytest.approx(saved)


def test_times_are_compared_only_within_a_session(tmp_path):
    rows = [("two hands", 10, SCRAMBLE)] * 3 + [
        ("two hands", 15, EASY),
        ("two hands", 30, SCRAMBLE),
    ]
    rows += [("OH", 40, SCRAMBLE)] * 3 + [("OH", 35, EASY)]
    path = tmp_path / "times.csv"
    path.write_text("Session,Time,Scramble\n" + "\n".join(",".join(map(str, row)) for row in rows))
    (slow,) = analyze(path).worth_a_look
    assert (slow.session, slow.number, slow.seconds, slow.usual) == ("two hands", 4, 15, 10)
    assert slow.solution == str(solve_cross(Cube.from_scramble(EASY)))
    assert analyze(path, session="oh").solves == 4
    with pytest.raises(InputError, match="it has: two hands, OH"):
        analyze(path, session="feet")


def test_files_that_give_nothing(tmp_path):
    with pytest.raises(InputError, match="1 skipped as another event"):
        analyze(EXPORTS / "cstimer.txt", session="small", event="333")
    with (tmp_path / "large.txt").open("wb") as file:
        file.truncate(10**9)
    with pytest.raises(InputError, match="too large"):
        analyze(file.name)


@pytest.mark.parametrize(("freedom", "published"), [(5, 2.571), (10, 2.228), (120, 1.980)])
def test_students_t(freedom, published):
    assert averages.student(freedom) == pytest.approx(published, rel=0.002)


def test_the_slope_of_anscombes_first_set():
    xs = [10, 8, 13, 9, 11, 14, 6, 4, 12, 7, 5]
    ys = [8.04, 6.95, 7.58, 8.81, 8.33, 9.96, 7.24, 4.26, 10.84, 4.82, 5.68]
    assert averages.slope(xs, ys) == pytest.approx((0.5001, 2.262 * 0.1179), abs=0.001)


@pytest.mark.parametrize(
    ("name", "solves", "skipped"),
    [
        ("cstimer_3x3.txt", 2500, 0),
        ("cstimer_many_events.txt", 10, 13),
        ("twistytimer_backup.txt", 1554, 80),
        ("tnoodle.json", 44, 32),
    ],
)
def test_real_exports(data, name, solves, skipped):
    result = analyze(data / name)
    assert (result.solves, result.skipped) == (solves, skipped)


@pytest.mark.parametrize(("name", "solves"), [("cubeast.csv", 11), ("cstimer_virtual.txt", 300)])
def test_real_timed_solves_replay(data, name, solves):
    rows = read_file((data / name).read_bytes())
    assert len(rows) == solves
    for row in rows:
        assert row.start.cube.apply(row.solve.moves).is_solved()
        assert parse(row.solve.moves)[-1].millis == pytest.approx(row.solve.seconds * 1000, abs=2)
