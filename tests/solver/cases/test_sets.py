"""Every set against a cube that shares nothing with the project's."""

import re
from collections import Counter
from random import Random
from statistics import fmean

import pytest
from helpers import needs_native, run, run_json
from solid_cube import SolidCube, spot

from rubik import Algorithm, Cube, InputError
from rubik.cube import position_of
from rubik.moves import spell
from rubik.solver import find, find_all, list_cases, next_moves, review
from rubik.solver.cases.catalog import case_set
from rubik.solver.setups import setup_for

SIZES = {"f2l": 41, "two-look-oll": 10, "two-look-pll": 6, "oll": 57, "pll": 21}
SHEETS = [(name, None) for name in SIZES] + [("f2l", slot) for slot in ("BR", "BL", "FL")]
AUFS = ("", "U", "U2", "U'")
SIDES = {"in front": "F", "on the right": "R", "at the back": "B", "on the left": "L"}
ENDS = {"F": "LR", "B": "LR", "R": "FB", "L": "FB"}
LETTERS = {"front": "F", "right": "R", "back": "B", "left": "L", "top": "U"}


def held(moves):
    return SolidCube(f"z2 {moves}")


def row(cube, side):
    return [cube.color(f"U{side}{end}", side) for end in (ENDS[side][0], "", ENDS[side][1])]


def is_done(cube, name, case):
    tops = [piece for colors, piece in cube.pieces.items() if "yellow" in colors]
    if not cube.is_solved(lambda colors: "yellow" not in colors):
        return False
    if case.group == "edges" and name == "two-look-oll":
        return all(piece["yellow"] == spot("U") for piece in tops if len(piece) == 2)
    if name != "f2l" and any(piece["yellow"] != spot("U") for piece in tops):
        return False
    if case.group == "corners" and name == "two-look-pll":
        return all(row(cube, side)[0] == row(cube, side)[2] for side in "FRBL")
    return "pll" not in name or cube.is_solved()


@pytest.mark.parametrize(("name", "slot"), SHEETS)
def test_every_algorithm_solves_its_case_after_every_auf(name, slot):
    cases = list_cases(name, slot=slot)
    assert len(cases) == len({case.cue for case in cases}) == SIZES[name]
    assert len({case.picture for case in cases}) == SIZES[name]
    for case in cases:
        start = held(case.setup)
        assert not is_done(start, name, case)
        assert start.center("green") == spot("F")
        if slot:
            others = {"white", start.color(slot[0], slot[0]), start.color(slot[1], slot[1])}
            assert start.is_solved(lambda one, own=others: "yellow" not in one and not one <= own)
        for moves, shown in zip(case.algorithms, case.triggers, strict=True):
            assert is_done(start.after(moves), name, case), (case.name, moves)
            assert str(Algorithm(shown)) == moves
        cases = case_set(name, (), ("FR", "BR", "BL", "FL").index(slot or "FR"))
        for auf in AUFS:
            state = position(f"{case.setup} {auf}")
            assert cases.recognize(state).case == case.name
            for way in cases.ways(case.name, state):
                assert is_done(start.after(f"{auf} {way.moves}"), name, case), (case.name, auf)


def position(moves):
    return position_of(Cube.from_scramble(moves))


def sides_in(text):
    return set("FRBL") if "every side" in text else {SIDES[one] for one in SIDES if one in text}


def place(words):
    return "U" + "".join(LETTERS[word] for word in words.split() if word != "top")


def check_orientation(cube, claim, said):
    lit = {side: [color == "yellow" for color in row(cube, side)] for side in "FRBL"}
    if found := re.fullmatch(r"on top, (.*?)(?:, with (.*))?", claim):
        edges = {side for side in "FRBL" if cube.color(f"U{side}", "U") == "yellow"}
        named = {LETTERS[word] for word in found[1].split() if word in LETTERS}
        assert edges == (set("FRBL") if "cross" in found[1] else named)
        assert ("line" in found[1]) == (edges in ({*"FB"}, {*"RL"}))
        if found[2]:
            corners = {f"U{a}{b}" for a in "FB" for b in "RL"}
            up = {one for one in corners if cube.color(one, "U") == "yellow"}
            named = set(map(place, re.findall(r"(?:front|back) (?:right|left)", found[2])))
            assert up == (corners if "four" in found[2] else named)
    elif found := re.fullmatch(r"the (\w+ \w+) corner faces the (\w+)", claim):
        assert cube.color(place(found[1]), LETTERS[found[2]]) == "yellow"
    elif claim.startswith(("a bar", "headlights")):
        wanted = [True, claim.startswith("a bar"), True]
        assert sides_in(claim) == {side for side in lit if lit[side] == wanted}
    else:
        assert claim == "the corners do not matter", said


def check_permutation(cube, claim, said):
    rows = {side: row(cube, side) for side in "FRBL"}
    lights = {side for side, (a, _, c) in rows.items() if a == c}
    bars = {side for side in lights if len(set(rows[side])) == 1}
    if claim.startswith("no headlights"):
        assert not lights
        assert "block" not in claim or all(len(set(one)) == 3 for one in rows.values())
    elif claim.startswith("a bar"):
        assert sides_in(claim) == bars
    elif claim.startswith("headlights"):
        assert sides_in(claim) == (lights - bars if "bar" in said or ";" in said else lights)
    elif found := re.fullmatch(r"a block (.*) toward the (\w+)", claim):
        side = SIDES[found[1]]
        assert cube.color(f"U{side}{LETTERS[found[2]]}", side) == rows[side][1]
    else:
        found = re.fullmatch(
            r"the edge (.*) has (the opposite|a neighboring) color to its.*", claim
        )
        corner, edge, _ = map(cube.center, rows[SIDES[found[1]]])
        assert (corner == tuple(-one for one in edge)) == ("opposite" in found[2])


@pytest.mark.parametrize("name", [name for name in SIZES if name != "f2l"])
def test_every_cue_of_the_last_layer_is_true_from_every_side(name):
    check, cases = check_orientation if "oll" in name else check_permutation, case_set(name)
    for case in list_cases(name):
        for auf in AUFS:
            cue = cases.cue(position(f"{case.setup} {auf}"), {})
            assert auf or cue == case.cue
            for claim in re.split(r"[;.] ", cue.lower().rstrip(".")):
                check(held(f"{case.setup} {auf}"), claim, cue)


@pytest.mark.parametrize("slot", ["FR", "BR", "BL", "FL"])
def test_every_cue_of_a_pair_is_true(slot):
    for case in list_cases("f2l", slot=slot):
        cube = held(case.setup)
        sides = [cube.color(face, face) for face in slot]
        corner, edge = cube.piece("white", *sides), cube.piece(*sides)
        first, second, *third = case.cue.split(". ")
        assert ("solved" in first) == cube.is_home("white", *sides)
        assert ("solved" in second) == cube.is_home(*sides)
        assert ("over its slot" in first) == (cube.where("white", *sides) == spot(f"U{slot}"))
        if facing := re.search(r"facing (?:the )?(\w+)", first):
            assert corner["white"] == spot(facing[1].replace("up", "top"))
        if found := re.search(r"at the (top \w+), with (\w+) up", second):
            assert (cube.where(*sides), edge[found[2]]) == (spot(found[1]), spot("U"))
        is_pair = all(corner[color] == edge[color] for color in sides)
        assert (third == ["They make a pair."]) == (is_pair and "at the top" in second)


def test_probabilities_are_those_of_random_last_layers():
    chances = {case.name: case.probability for name in SIZES for case in list_cases(name)}
    assert (chances["Na"], chances["T"], chances["OLL 20"]) == (1 / 72, 1 / 18, 1 / 216)
    assert (chances["F2L 1"], chances["F2L 37"]) == (4 / 150, 1 / 150)
    looks = Counter()
    for name in ("two-look-oll", "two-look-pll"):
        for case in list_cases(name):
            looks[name, case.group] += case.probability
    assert list(looks.values()) == pytest.approx([7 / 8, 26 / 27, 5 / 6, 11 / 12])


@pytest.mark.parametrize(
    ("name", "text", "cases"),
    [
        ("oll", "sune", "27"),
        ("oll", "Anti Sune, OLL 1 - 2", "26 1 2"),
        ("oll", "anti-sune;squares", "26 5 6"),
        ("oll", "T shapes,fish", "33 45 9 10 35 37"),
        ("oll", "5 7-8", "5 7 8"),
        ("pll", "T-perm, ua", "T Ua"),
        ("pll", "G perms", "Ga Gb Gc Gd"),
        ("pll", "J N", "Ja Jb Na Nb"),
        ("pll", "Ga-Gc", "Ga Gb Gc"),
        ("f2l", "F2L 2,both in slot", "2 37 38 39 40 41"),
        ("two-look-pll", "headlights,H", "Adjacent H"),
    ],
)
def test_cases_are_named_as_people_name_them(name, text, cases):
    assert [case.name.split()[-1] for case in list_cases(name, text)] == cases.split()


@pytest.mark.parametrize("text", ["58", "1-99", "sun", "", "0", "OLL", "5-", "1-2-3"])
def test_what_names_no_case_is_refused(text):
    with pytest.raises(InputError, match="is not a case of OLL; use 1 to 57"):
        list_cases("oll", text)


@needs_native
@pytest.mark.parametrize(("name", "slot"), [*((name, 0) for name in SIZES), ("f2l", 2)])
def test_setups_are_short_and_give_nothing_away(name, slot):
    cases, rng, lengths = case_set(name, (), slot), Random(0), []
    for case, algorithms in list(cases.algorithms.items()) * 2:
        setup = spell(setup_for(cases, case, rng))
        lengths.append(len(setup.split()))
        assert re.fullmatch(r"([URFDLB]['2]? ?)+", setup)
        assert cases.case_of(position(setup)) == case
        undone = str(Algorithm(spell(algorithms[0])).inverse())
        assert undone not in setup or len(undone.split()) < 5
    assert fmean(lengths) <= 15


@needs_native
@pytest.mark.parametrize("slot", ["FR", "BL"])
def test_next_and_review_know_every_pair(slot):
    for case in list_cases("f2l", slot=slot):
        (found,) = next_moves(Cube.from_scramble(f"z2 {case.setup}")).slots
        lengths = [way.length for way in found.ways]
        assert (found.case, found.place) == (case.name, slot)
        assert case.algorithms[0] in [way.moves for way in found.ways], case.name
        assert max(lengths) - min(lengths) <= 4
        result = review(f"z2 {case.setup} z2", f"z2 {case.algorithms[0]}", "white")
        assert not [one for one in result.costliest if one.kind == "long"], case.name
        assert case.name in [stage.case for stage in result.stages]


@needs_native
def test_find_leaves_the_aufs_free():
    t_perm = "R U R' U' R' F R2 U' R' U' R U R' F'"
    cube = Cube.from_scramble(f"U {t_perm} U2")
    found = find_all(cube, "solved", "R U F", auf=True)
    assert t_perm in found[0].moves
    assert {one.length for one in found} == {14}
    assert all(cube.copy().apply(one).is_solved() for one in found)
    assert find(Cube.from_scramble("U"), "solved", "R U", auf=True).length == 0
    sune = run_json(
        "find", "--goal", "oll", "--moves", "R U", "--auf", "--all", "R U2 R' U' R U' R' U"
    )
    assert (sune["length"], sune["moves"]) == (7, "U' R U R' U R U2 R'")
    assert "impossible" in run("find", "--goal", "solved", "--moves", "R U", "--auf", "F").output
