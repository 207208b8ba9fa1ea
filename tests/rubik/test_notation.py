from itertools import pairwise

import pytest
from helpers import cases, notation
from hypothesis import given, settings, strategies

from rubik import Algorithm, Cube, NotationError, simplify
from rubik.reading.notation import parse


@pytest.mark.parametrize("case", cases("notation"))
def test_cases(case):
    if "error" in case:
        with pytest.raises(NotationError) as error:
            Cube.from_scramble(case["text"])
        assert case["error"].lower() in str(error.value).splitlines()[0].lower()
    else:
        assert str(Algorithm(case["text"])) == case["plain"]
        assert Cube.from_scramble(case["text"]).colors == case["colors"]


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("https://alg.cubing.net/?setup=F&alg=R_U&type=alg", "F U' R' R U"),
        ("https://alpha.twizzle.net/edit/?alg=R&setup-anchor=end", "R' R"),
        ("https://alg.cubing.net/?alg=R-_%2F%2F_x%26%2345%3Bcross%0AU", "R' U"),
        ("3. DNF(1:02.34)   R U  @2024-01-02 10:11:12", "R U"),
        ("R'@0 U2@120 2-2Lw@300 2-2Rw2@410", "R' U2 M M2"),
        ("z2[0] U2'[976] [R, U]", "z2 U2 R U R' U'"),
        ("2-2Rw 2-2Uw' 2-2d 2-2Fw 2-2Bw 1-2Rw 1-1Rw rW", "M' E E S S' Rw R Rw"),
        *((f"R U2 {length}", "R U2") for length in ("(2f)", "(2f*)", "(3q, 2f*)", "(2 moves)")),
        ("""['R', "U'", 'F2']""", "R U' F2"),
        (["R", "U' F", 0], "R U' F R"),
        ("3. (14.34+=3.10+9.24[my [PB], R U])   R U   @2024-01-02 10:11:12", "R U"),
        ("12.34[easy] R U", "R U"),
        ("https://cubedb.net/?puzzle=3x3&scramble=R_U-&alg=U_R-", "R U' U R'"),
        ("www.cubedb.net/?puzzle=3&title=Mine&scramble=R&amp;alg=F", "R F"),
        ("https://alpha.twizzle.net/edit/?experimental-setup-alg=F&alg=R", "F R"),
        ("twizzle.net/edit/?alg=R&experimental-setup-anchor=end", "R' R"),
        ("[R U R'] /* sexy */ F", "R U R' F"),
    ],
)
def test_more_notation(text, plain):
    assert str(Algorithm(text)) == plain


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("(" * 101 + "R" + ")" * 101, "nested"),
        ("R " * 100_001, "too long"),
        ("[" * 30 + "R" + ", U]" * 30, "too long"),
        ("((R U)40000)0 " * 100, "too long"),
        ("R" + "9" * 5000, "too long"),
        (" " * 1_000_001, "too long"),
        ("https://alg.cubing.net/?alg=R&puzzle=4x4x4", "4x4x4"),
        ("https://alpha.twizzle.net/edit/?alg=R&puzzle-description=c+f+0", "not the 3x3x3"),
        ("https://alg.cubing.net/?scramble=F&alg=R", "where"),
        ("https://alg.cubing.net/?setup=F&setup=B&alg=R", "twice"),
        ('["R U", "F D"]', "not a move"),
        ("R" + "\u0315\u0301" * 40_000, "not a move"),
        ("https://example.org/?alg=R", "not a link"),
    ],
    ids=lambda text: text[:12],
)
def test_limits_and_links(text, word):
    with pytest.raises(NotationError, match=word):
        Cube().apply(text)


@pytest.mark.parametrize("text", ["R@0 U'@120", "R[0] U'[120]", "R/*0*/ U'/*120*/"])
def test_timed_moves_keep_their_times(text):
    assert [(str(turn), turn.millis) for turn in parse(text)] == [("R", 0), ("U'", 120)]


def test_an_error_points_at_the_place():
    with pytest.raises(NotationError) as error:
        parse("R U\nF2 Q D")
    assert str(error.value).startswith('line 2: "Q"')
    assert str(error.value).endswith("\n  F2 Q D\n     ^")


@settings(max_examples=500)
@given(strategies.text("RUw'2 x()[],:\n", max_size=9) | strategies.text(max_size=9))
def test_the_fast_paths_agree_with_the_parser(text):
    def outcome(moves):
        try:
            return Cube().apply(moves)
        except NotationError:
            return None

    assert outcome(text) == outcome("\ufeff" + text)


@given(notation(), notation())
def test_brackets_and_inverses(a, b):
    undo = str(Algorithm(a).inverse())
    assert Cube.from_scramble(f"{a} {undo}") == Cube()
    assert Algorithm(f"[{a}: {b}]") == Algorithm(a) + b + undo
    assert Algorithm(f"({a})2'") == Algorithm(undo) + undo


@pytest.mark.parametrize(
    ("moves", "expected"),
    [
        ([0, 0], "R2"),
        ([0, 1], ""),
        ([0, 0, 0], "R'"),
        ("R L R'", "L"),
        ("F R U U' R' F", "F2"),
        ("R x M R", "R2 x M"),
        ("R y R", "R y R"),
    ],
)
def test_simplify(moves, expected):
    assert str(simplify(moves)) == expected


@given(notation() | notation("RLU"))
def test_simplify_keeps_the_effect_and_finishes_its_job(text):
    short = simplify(text)
    assert Cube.from_scramble(short) == Cube.from_scramble(text)
    assert simplify(short) == short
    assert all(a != b for a, b in pairwise(word.rstrip("'2") for word in str(short).split()))
    assert not simplify(short + Algorithm(text).inverse())


def test_length_is_in_the_half_turn_metric():
    assert len(Algorithm("R2 Uw M x")) == 4
