"""Tables that lost their header, some columns or their order."""

import csv
import io
from itertools import permutations

import pytest
from helpers import EXPORTS, read_file

from rubik.files import Row

SCRAMBLES = [row.start.scramble for row in read_file((EXPORTS / "cstimer.txt").read_text())[:3]]
SECONDS = {
    "Time": ["12.34", "1:02.34+", "DNF(11.00)"],
    "Scramble": SCRAMBLES,
    "No.": ["1", "2", "3"],
    "Comment": ["", "U perm; nice", ""],
    "P.1": ["12.34", "1:00.34", "11.00"],
    "Date": ["2026-01-01 10:00:00"] * 3,
}
MILLIS = {
    "Time(millis)": ["12340", "62340", "11000"],
    "Scramble": SCRAMBLES,
    "Penalty": ["0", "1", "2"],
    "Puzzle": ["333.0"] * 3,
    "Category": ["Normal"] * 3,
    "Date(millis)": ["1767268800000"] * 3,
}
RIGHT = list(zip(SCRAMBLES, (12.34, 62.34, 11), ("", "+2", "DNF"), strict=True))


def written(rows, separator=";"):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue()


def results(text):
    rows = read_file(text)
    assert not [row for row in rows if not isinstance(row, Row) and row.is_error]
    return [
        (row.start.scramble, row.solve.seconds, row.solve.mark)
        for row in rows
        if isinstance(row, Row)
    ]


@pytest.mark.parametrize(("table", "needed"), [(SECONDS, 2), (MILLIS, 3)])
@pytest.mark.parametrize("has_header", [True, False])
def test_any_columns_in_any_order(table, needed, has_header):
    for size in range(needed, len(table) + 1):
        for number, names in enumerate(permutations(list(table)[:size])):
            if size < 5 or number % 11 == 0:
                rows = [names] * has_header + list(zip(*map(table.get, names), strict=True))
                text = written(rows, ";,\t"[number % 3])
                assert results(text) == RIGHT, text


@pytest.mark.parametrize("name", ["cstimer.csv", "twisty_backup.txt", "twisty_external.txt"])
def test_each_line_in_quotes(name):
    text = (EXPORTS / name).read_text()
    wrapped = "".join('"' + line.replace('"', '""') + '"\n' for line in text.splitlines())
    assert results(wrapped) == results(text)


@pytest.mark.parametrize("header", ["Time;Scramble\n", ""])
@pytest.mark.parametrize(
    ("times", "seconds", "words"),
    [
        (["12340", "9870", "15000"], [12.34, 9.87, 15], "read as milliseconds"),
        (["12340.0", "9870.0", "15000.0"], [12.34, 9.87, 15], "read as milliseconds"),
        (["1234", "987", "1500"], [None] * 3, "unclear"),
    ],
)
def test_milliseconds_are_never_seconds(header, times, seconds, words):
    guess, *rows = read_file(header + written(zip(times, SCRAMBLES, strict=True)))
    assert [row.solve.seconds for row in rows] == seconds
    assert words in guess.detail


def test_milliseconds_among_seconds_are_a_bad_row():
    times = ["12.34", "13.45", "12340"]
    rows = read_file("Time;Scramble\n" + written(zip(times, SCRAMBLES, strict=True)))
    assert "looks like milliseconds" in rows[2].detail


@pytest.mark.parametrize("comments", [('"lucky', "", 'skip"'), ('"', '"', '"'), ('"a" b', '"', "")])
@pytest.mark.parametrize("row", ["{0};{1};{2}\n", "{0};{2};{1}\n"])
def test_a_bare_quote_merges_no_rows(comments, row):
    rows = zip(SECONDS["Time"], comments, SCRAMBLES, strict=True)
    text = "".join(row.format(*cells) for cells in [("Time", "Comment", "Scramble"), *rows])
    assert results(text) == RIGHT


def test_cubeast():
    header = "id,date,dnf,time,one_turn_away_two_second_penalty,solution,session_name,scramble,"
    steps = ",".join(
        f"step_{n}_{name}_time" for n in range(99) for name in ("recognition", "total")
    )
    row = "a,2026-01-01 10:00:00 UTC,{},{},{},R[0] U'[90],Main,{},120"
    marks = [("false", 12340, "false"), ("false", 62340, "true"), ("true", 11000, "false")]
    text = "\n".join(
        [header + steps, *(row.format(*m, s) for m, s in zip(marks, SCRAMBLES, strict=True))]
    )
    assert results(text) == RIGHT
    assert {(one.solve.session, one.solve.moves) for one in read_file(text)} == {
        ("Main", "R[0] U'[90]")
    }


@pytest.mark.parametrize(
    ("time", "seconds"),
    [("1.234E+01", 12.34), ("１２．３４", 12.34), ("1.234E+04", 12.34), ("62 340", 62.34)],
)
def test_numbers_as_a_spreadsheet_writes_them(time, seconds):
    assert results(f"Time;Scramble\n{time};{SCRAMBLES[0]}") == [(SCRAMBLES[0], seconds, "")]


def test_a_dnf_far_down_a_table_without_a_header():
    row = f'"12.34";"{SCRAMBLES[0]}";"2026-01-01T10:00:00.000+01:00"'
    assert results(f"{row}\n" * 300 + f'{row};"DNF"')[-2:] == [
        (SCRAMBLES[0], 12.34, mark) for mark in ("", "DNF")
    ]


@pytest.mark.parametrize(
    ("text", "seconds", "penalty", "guess"),
    [
        ("Date,Time,Result,Scramble\n2026-01-01,14:32:10,12.34,$", 12.34, "", ""),
        ("2026-01-01,2:32 PM,12.34,$", 12.34, "", ""),
        ("1,12.34,15.00,$", 12.34, "", "column 2 was taken"),
        ("3.10;9.24;12.34;$", 12.34, "", ""),
        ("12.34,$,45321.60", 12.34, "", "column 1 was taken"),
        ("Time,Status,Scramble\n3.10,DNF,$", 3.1, "DNF", ""),
        ("Time,Status,Scramble\n10.00,plus2,$", 12, "+2", ""),
        ("Time,Result,Scramble\n10.00,12.00+,$", 12, "+2", ""),
        ("Time,Penalty,Scramble\n14.00,plus 4,$", 14, "+4", ""),
        ("Time,Did not finish,Scramble\n10.00,yes,$", 10, "DNF", ""),
        ("Time,Has penalty,Scramble\n10.00,yes,$", 12, "+2", "two seconds were added"),
        ("Time,+2,Scramble\n14.34,yes,$", 14.34, "+2", "to include its +2"),
        ("scramble,raw_time,plus_two\n$,12.34,true", 14.34, "+2", ""),
        ("Time,Penalty,Scramble\n12.34,2,$", 12.34, "DNF", "write +2"),
        ("turns_per_second,timer_time,solution,scramble\n1.26,12340,R[0],$", 12.34, "", ""),
        ("Result,Scramble\n545,$", None, "", "unclear"),
        ("Time (min),Scramble\n1.25,$", None, "", "unclear"),
        ("id,scramble,result\n1,$,win", None, "", ""),
        ("| Time (ms) | Scramble |\n|---|---|\n| 12340.4 | $ |", 12.34, "", ""),
        ("1. 12.34[cross,R U F,2.10]   $", 12.34, "", ""),
        ("1.\t(12.34=3.10+9.24)\t$", 12.34, "", ""),
    ],
)
def test_the_solves_time_among_other_numbers(text, seconds, penalty, guess):
    *guesses, row = read_file(text.replace("$", SCRAMBLES[0]))
    assert (row.start.scramble, row.solve.seconds, row.solve.mark) == (
        SCRAMBLES[0],
        seconds,
        penalty,
    )
    assert [guess in one.detail for one in guesses] == ([True] if guess else [])
