import json

import pytest
from helpers import EXPORTS, read_file

from rubik import InputError, files
from rubik.files import Row, Skipped

# Every fixture holds the same five solves.
CSTIMER = json.loads((EXPORTS / "cstimer.txt").read_text())
SCRAMBLES = [solve[1] for solve in CSTIMER["session1"]]
COMMENTS = [solve[2] for solve in CSTIMER["session1"]]
TIMES = [(12.34, ""), (14.34, "+2"), (11.0, "DNF"), (62.34, ""), (20.0, "")]
SKIPPED = {
    "cstimer.txt": ["another puzzle"],
    "cstimer.csv": [],
    "twisty_backup.txt": ["another puzzle"],
    "twisty_external.txt": [],
    "tnoodle.json": ["another puzzle", "multi-blind"],
    "wca.tsv": ["another puzzle", "multi-blind"],
}


def read(data, size=1 << 16):
    rows = read_file(data, size)
    return [one for one in rows if isinstance(one, Row)], [
        one for one in rows if isinstance(one, Skipped)
    ]


def text(name):
    return (EXPORTS / name).read_text()


def results(rows):
    return [(row.start.scramble, row.solve.seconds, row.solve.mark) for row in rows]


@pytest.mark.parametrize("name", SKIPPED)
@pytest.mark.parametrize(
    ("encoding", "newline", "size"),
    [("utf-8", "\n", 1 << 16), ("utf-8-sig", "\r\n", 7), ("utf-16", "\r\n", 1 << 16)],
)
def test_every_format(name, encoding, newline, size):
    rows, skipped = read(text(name).replace("\n", newline).encode(encoding), size)
    assert [row.start.scramble for row in rows] == SCRAMBLES
    assert [one.reason for one in skipped] == SKIPPED[name]


@pytest.mark.parametrize("name", ["cstimer.txt", "cstimer.csv", "twisty_backup.txt"])
def test_times_penalties_and_comments(name):
    rows, _ = read(text(name))
    assert [(row.solve.seconds, row.solve.mark) for row in rows] == TIMES
    assert [row.solve.comment for row in rows] == COMMENTS
    assert rows[1].solve.date.startswith("2026-01-01")


def test_twisty_timers_file_for_other_timers_has_no_plus_two():
    rows, _ = read(text("twisty_external.txt"))
    assert [row.solve.seconds for row in rows] == [seconds for seconds, _ in TIMES]
    assert [row.solve.mark for row in rows] == ["", "", "DNF", "", ""]


@pytest.mark.parametrize(
    ("name", "change"),
    [
        ("cstimer.csv", lambda t: t.replace(";", "\t")),
        ("cstimer.csv", lambda t: t.replace(";", ",")),
        ("cstimer.csv", lambda t: t.replace(".34", ",34").replace(".00", ",00")),
        ("cstimer.csv", lambda t: "My times;;;;;\n;;;;;\n" + t + "\n;;;;;\n\n"),
        (
            "cstimer.csv",
            lambda t: t.replace("No.;Time;Comment;Scramble", "NO.;TIME;COMMENT;SCRAMBLE"),
        ),
        ("twisty_backup.txt", lambda t: t.replace(",", ";", 6)),  # Cubic Timer
        ("twisty_backup.txt", lambda t: t + t.partition("\n")[0]),
        ("twisty_external.txt", lambda t: t.replace('"', "")),
        ("wca.tsv", lambda t: t.replace("event_id", "eventId")),
    ],
)
def test_a_file_saved_again_reads_the_same(name, change):
    rows, skipped = read(change(text(name)))
    assert results(rows) == results(read(text(name))[0])
    assert not any(one.is_error for one in skipped)


@pytest.mark.parametrize(
    ("name", "old", "new", "word"),
    [
        ("cstimer.csv", "1;12.34", "1;soon", "not a time"),
        ("cstimer.csv", "1;12.34", "1;12;34", "cells"),
        ("cstimer.csv", SCRAMBLES[0], "R Q", "Q"),
        ("twisty_backup.txt", '"12340"', '"12.34"', "milliseconds"),
        ("twisty_backup.txt", f'{SCRAMBLES[0]}";"0"', f'{SCRAMBLES[0]}";"7"', "penalty"),
        ("cstimer.txt", "[0,12340]", '"fast"', "must be"),
        ("cstimer.txt", "[0,12340]", "[0,1e400]", "24 hours"),
    ],
)
def test_a_bad_row_is_named_and_the_rest_are_read(name, old, new, word):
    rows, skipped = read(text(name).replace(old, new))
    assert [row.start.scramble for row in rows] == SCRAMBLES[1:]
    (bad,) = [one for one in skipped if one.is_error]
    assert word in bad.detail
    assert bad.where in ("line 2", 'session "1", solve 1')


@pytest.mark.parametrize("name", SKIPPED)
def test_spaces_at_the_ends_of_lines(name):
    assert results(read(text(name).replace("\n", "  \n"))[0]) == results(read(text(name))[0])


def test_a_table_that_lost_its_puzzles():
    rows, _ = read(f"id,group,scramble\n1,A,{SCRAMBLES[0]}")
    assert [row.start.scramble for row in rows] == SCRAMBLES[:1]
    rows, _ = read(f"time,event_id,scramble\n9.5,,{SCRAMBLES[0]}\n3.5,,R U' F2 R' U R2 F'")
    assert [row.start.scramble for row in rows] == SCRAMBLES[:1]


@pytest.mark.parametrize("title", ["F2L", "BLD;;;", "My solves"])
def test_a_title_may_read_as_moves(title):
    rows, (skipped,) = read(f"{title}\n{text('cstimer.csv')}")
    assert ([row.start.scramble for row in rows], skipped.reason) == (SCRAMBLES, "a title")


@pytest.mark.parametrize("name", ["cstimer.csv", "twisty_backup.txt"])
def test_a_file_cut_inside_a_scramble(name):
    rows, skipped = read(text(name)[: text(name).index(SCRAMBLES[4]) + 20])
    assert [row.start.scramble for row in rows] == SCRAMBLES[:4]
    assert "cells" in skipped[-1].detail


def test_stray_lines_in_a_backup_are_named():
    rows, skipped = read(text("twisty_backup.txt") + "stray\n")
    assert (len(rows), skipped[-1].is_error) == (5, True)


def test_events_that_share_a_category_stay_apart():
    rows, _ = read(text("twisty_backup.txt").replace('"333"', '"333oh"', 1))
    assert rows[0].solve.session == f"{rows[1].solve.session} (333oh)"


def test_a_fraction_of_a_day_is_no_time():
    _, (bad,) = read(text("cstimer.csv").replace("1:02.34", "0.000721528"))
    assert "fraction of a day" in bad.detail


def test_an_open_quote_swallows_no_later_row():
    rows, _ = read(text("cstimer.csv").replace("<b>", '"<b>'))
    assert [row.start.scramble for row in rows] == SCRAMBLES


@pytest.mark.parametrize(
    ("data", "word"),
    [
        (text("cstimer.txt")[:300], "cut short"),
        ('{"session1": 5}', "damaged"),
        ('{"wcif": {"events": [1]}}', "damaged"),
        ('{"name": "x"}', "not an export"),
        ("# saved today\n" + text("tnoodle.json"), "JSON starts on line 2"),
        ('{"a":' + "[" * 100_000, "nested"),
        ('{"scramble": "R", "solution": "R\'"}\n', "review"),
    ],
    ids=range(7),
)
def test_a_bad_document(data, word):
    with pytest.raises(InputError, match=word):
        read(data)


def test_the_size_limit():
    with pytest.raises(InputError, match="too large"):
        list(files.read_rows(lambda: b"{" * 1_000_000))
