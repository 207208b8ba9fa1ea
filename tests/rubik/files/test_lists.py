import pytest
from helpers import read_file as read

from rubik import Cube, InputError
from rubik.files import Row

STATE = Cube.from_scramble("R U F").facelets
LIST = 'My scrambles\n\n# warm-up\n1. R U’\n2) F2 D // easy\n#3 L B\n"R D";;\n'


def summary(rows):
    return [(row.line, row.start.scramble if isinstance(row, Row) else row.reason) for row in rows]


@pytest.mark.parametrize("size", [5, 1 << 16])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_lists_as_people_save_them(encoding, newline, size):
    rows = read(LIST.replace("\n", newline).encode(encoding), size)
    assert summary(rows) == [(1, "a title"), (4, "R U'"), (5, "F2 D"), (6, "L B"), (7, "R D")]


@pytest.mark.parametrize("first", ["R U Q", "RUR'Q", STATE[:53], "R++ D--", "https://x.example"])
def test_a_bad_first_line_is_no_title(first):
    assert summary(read(f"{first}\nR\nSecond title")) == [
        (1, "a bad scramble"),
        (2, "R"),
        (3, "a bad scramble"),
    ]


@pytest.mark.parametrize("symbols", ["URFDLB", "012345"])
@pytest.mark.parametrize("number", ["", "12. "])
@pytest.mark.parametrize("size", [3, 9, 54])
def test_states_are_never_moves(size, number, symbols):
    state = STATE.translate(str.maketrans("URFDLB", symbols))
    line = number + " ".join(state[at : at + size] for at in range(0, 54, size))
    good, short = read(f"{line}\n{line[:-1]}")
    assert (good.start.scramble, good.start.cube.facelets) == (None, STATE)
    assert "53" in short.detail


def test_an_overlong_line_is_refused_and_the_rest_is_read():
    rows = read("R\n" + "U " * 2_000_000 + "\nF")
    assert summary(rows) == [(1, "R"), (2, "a bad scramble"), (3, "F")]
    assert "too long" in rows[1].detail


@pytest.mark.parametrize(
    ("data", "word"), [(b"PK\3\4...", "spreadsheet"), (bytes(99), "not a text")]
)
def test_binary_files_are_named(data, word):
    with pytest.raises(InputError, match=word):
        read(data)


def test_a_hash_numbers_moves_and_comments_on_anything_else():
    rows = read("#1 x R\n#2 (R U)2 # nice\n#3 R U was my best\n#4: RU\nR F# hi")
    assert summary(rows) == [(1, "x R"), (2, "R U R U"), (4, "R U"), (5, "R F")]


@pytest.mark.parametrize("line", ['R" U R" F', "Ri Ui Fq", "RU' Fq"])
def test_slips_are_neither_dropped_nor_titles(line):
    assert summary(read(line)) == [(1, "a bad scramble")]


@pytest.mark.parametrize("line", ["RUBIK", "My BLD list", "Red", "3x3 round 1", "Scramble"])
def test_titles(line):
    assert summary(read(line)) == [(1, "a title")]


@pytest.mark.parametrize("line", [",".join(s * 9 for s in "URFDLB"), STATE[:27] + " " + STATE[27:]])
def test_other_groupings_of_a_state(line):
    assert read(line)[0].start.scramble is None
