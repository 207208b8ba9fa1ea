"""Results print as the command does, and draw themselves."""

import pickle
import re
from dataclasses import asdict
from xml.etree import ElementTree

import pytest
from helpers import EXPORTS, SCRAMBLE, needs_native, run, run_json

from rubik import Algorithm, Cube, InputError, simplify
from rubik.drawing.svg import PAINTS
from rubik.nodes import EDGES, PLACES
from rubik.solver import analyze, list_cases, read_solves, review, solve

pytestmark = [needs_native, pytest.mark.filterwarnings("ignore:left out")]
EXPORT = EXPORTS / "cstimer.txt"


def drawn(result):
    """A notebook's cell, which must be well formed and hold the whole text."""
    cell = ElementTree.fromstring(result._repr_html_())
    assert cell.find("pre").text == str(result) == str(pickle.loads(pickle.dumps(result)))
    return [one.tag.split("}")[-1] for one in cell.iter()]


def test_a_review():
    solution = solve(Cube.from_scramble(SCRAMBLE), method="beginner")
    result = review(SCRAMBLE, solution)
    assert run("review", SCRAMBLE, str(solution)).stdout.startswith(f"{result}\nStarting with")
    assert drawn(result).count("rect") == 2 * len(result.stages)


def test_an_analysis_of_a_path_or_of_solves():
    result = analyze(EXPORT)
    assert f"{result}\n" == run("analyze", EXPORT).stdout
    assert asdict(result).keys() == run_json("analyze", EXPORT).keys()
    assert "polyline" in drawn(result)
    solves = read_solves(EXPORT)
    assert analyze(solves).sessions == result.sessions
    assert result.plan[0].command in str(analyze(solves))
    named = (solve._replace(session="<b>") for solve in solves if not solve.dnf)
    assert "b" not in drawn(filtered := analyze(named))
    assert filtered.solves == sum(not solve.dnf for solve in solves)
    assert [one.event for one in analyze(read_solves(EXPORT, "222")).sessions] == ["222"]
    with pytest.raises(InputError, match="found no solve"):
        analyze([])
    with pytest.raises(TypeError, match="solves of read_solves"):
        analyze([12.34])


@pytest.mark.parametrize(("name", "slot"), [("pll", None), ("oll", None), ("f2l", "BL")])
def test_a_case(name, slot):
    sheet = run("cases", name, *(["--slot", slot] if slot else [])).stdout
    for case in list_cases(name, slot=slot):
        assert str(case) in sheet
        assert drawn(case).count("polygon" if slot else "rect") == (27 if slot else 21)


@pytest.mark.parametrize("slot", ["FR", "BL"])
def test_every_trapped_pair_can_be_told_from_its_picture(slot):
    cases = list_cases("advanced-f2l", slot=slot)
    assert len({case.svg() for case in cases}) == 54
    assert len({"".join(line[:16] for line in str(case).splitlines()[:6]) for case in cases}) == 54
    assert cases._repr_html_().count("<svg") == 54


@pytest.mark.parametrize(("view", "side"), [("corner", "R"), ("left", "L")])
def test_a_view_of_three_sides_has_each_sticker_in_its_place(view, side):
    cube, letters = (
        Cube.from_scramble(SCRAMBLE),
        {paint: name[0].upper() for name, paint in PAINTS.items()},
    )
    found = re.findall(r'points="([^"]*)".*fill="([^"]*)"', cube.svg(view))
    across = (0, 1, 2) if side == "R" else (2, 1, 0)
    rows = [9 * "URFDLB".index(face) + row for face in ("U", side, "F") for row in (0, 3, 6)]
    shown = dict(zip((row + at for row in rows for at in across), found, strict=True))
    assert all(letters[paint] == cube.colors[at] for at, (_, paint) in shown.items())
    outlines = {at: set(points.split()) for at, (points, _) in shown.items()}
    for edge in EDGES:  # two stickers of a piece meet in a line, and a corner's in a point
        if set(places := PLACES[edge]) <= outlines.keys():
            assert len(outlines[places[0]] & outlines[places[1]]) == 2
    assert (
        len(
            set.intersection(
                *(outlines[place] for place in PLACES["URF" if side == "R" else "UFL"])
            )
        )
        == 1
    )


def test_inverse_brackets_are_refused_with_the_moves_that_they_mean():
    moves = solve(Cube.from_scramble(SCRAMBLE), method="two-phase").moves.split()
    start, middle, end = (Algorithm(" ".join(one)) for one in (moves[:4], moves[4:15], moves[15:]))
    with pytest.raises(InputError, match="inverse scramble") as refusal:
        review(SCRAMBLE, f"{start} // EO (4/4)\n({end.inverse()}) // DR\n{middle}")
    assert str(refusal.value).endswith(str(simplify(moves)))
    with pytest.raises(InputError, match="inverse scramble"):
        review(f"R' U' F {SCRAMBLE} R' U' F", "F2 L (D B')")
    assert review(SCRAMBLE, f"{start} ({middle}) {end}").solved
    assert review(SCRAMBLE, f"({start})").total == 4


@pytest.mark.parametrize(
    ("scramble", "solution"),
    [
        ("https://alg.cubing.net/?setup=R_U_F_D&alg=D-_(R_U_F)", ""),
        ("R U F D", "https://alg.cubing.net/?alg=D-_(R_U_F)"),
        ("https://alg.cubing.net/?setup=R-_U-_F_D2_L_R-_U-_F&alg=F2_(D_B)", ""),
        (SCRAMBLE, "B' L' (R U) // 2x2x2 on inverse"),
    ],
)
def test_inverse_brackets_in_a_link_or_a_skeleton(scramble, solution):
    with pytest.raises(InputError, match="inverse scramble"):
        review(scramble, solution)


@pytest.mark.parametrize(
    "solution",
    ["(R U R' U') // inverse sexy", "(R U R' U') // Janisse", "R U R' U' /* (R) NISS */"],
)
def test_other_brackets_only_group(solution):
    assert review(SCRAMBLE, solution).total == 4
