import re
from statistics import mean

import pytest
from helpers import COLORS, has_cross, solved_pairs

from rubik import Algorithm, Cube
from rubik.solver import solve
from rubik.solver.methods.layers import SEQUENCES, split_step
from rubik.solver.methods.layers_text import TERMS
from rubik.solver.methods.slips import SEEN, likely_slips

CUBES = [Cube.random(seed) for seed in range(200)]
SOLUTIONS = [solve(cube, COLORS[at % 6], "layers") for at, cube in enumerate(CUBES)]


def parts(solution):
    return [part for stage in solution.stages for part in stage.parts]


def top_corners_are_home(stickers):
    corners = {"URF": (8, 9, 20), "UFL": (6, 18, 38), "ULB": (0, 36, 47), "UBR": (2, 45, 11)}
    return all({stickers[at] for at in places} == set(name) for name, places in corners.items())


GOALS = {
    "daisy": lambda cube: cube.facelets[1:8:2].count("D") + cube.facelets[28:35:2].count("D") == 4,
    "cross": lambda cube: cube.facelets[28:35:2] == "DDDD",
    "corners": lambda cube: cube.facelets[15:18] + cube.facelets[24:36] == "RRRFFF" + "D" * 9,
    "middle": lambda cube: len(solved_pairs(cube)) == 4,
    "top-cross": lambda cube: cube.facelets[1:8:2] == "UUUU",
    "top-edges": lambda cube: "".join(cube.facelets[at] for at in (10, 19, 37, 46)) == "RFLB",
    "top-corners": lambda cube: top_corners_are_home(cube.facelets),
    "top-twist": Cube.is_solved,
}


def test_each_stage_reaches_its_goal_and_keeps_the_earlier_ones():
    for start, solution in zip(CUBES, SOLUTIONS, strict=True):
        cube, reached = start.copy().apply(solution.rotation), []
        assert [stage.name for stage in solution.stages] == list(GOALS)
        for stage in solution.stages:
            assert stage.moves == " ".join(part.moves for part in stage.parts)
            cube.apply(stage.moves)
            reached.append(GOALS[stage.name])
            assert all(goal(cube) for goal in reached[len(reached) > 1 :])
            assert stage.name == "daisy" or has_cross(cube, solution.cross)


def test_there_is_little_to_remember():
    rest = {
        re.sub(r"^(y\S?( |$))?(U\S?( |$))?", "", split_step(part.moves)[0])
        for solution in SOLUTIONS
        for part in parts(solution)
    }
    assert rest == {"", "F", "F'", "F2"}
    assert len(SEQUENCES) == 6
    assert mean(len(Algorithm([one.moves for one in parts(s)])) for s in SOLUTIONS) <= 160


def test_no_word_comes_before_its_meaning():
    for solution in [*SOLUTIONS[:30], solve(Cube.from_scramble("z2 R U R' U'"), method="layers")]:
        text = " ".join(part.text for part in parts(solution))
        for word, meaning in TERMS.items():
            meaning = meaning.format(down=solution.cross)
            if word in text:
                assert text.count(meaning) == 1
                assert word not in text.partition(meaning)[0]
        assert all("You should see" in part.text for part in parts(solution))


@pytest.mark.parametrize(
    ("scramble", "first"),
    [("z2 U", "top-edges"), ("z2 R U R' U'", "corners"), ("z2 F2", "cross"), ("x y", None)],
)
def test_what_is_solved_is_skipped(scramble, first):
    solution = solve(Cube.from_scramble(scramble), method="layers")
    assert next((stage.name for stage in solution.stages if stage.parts), None) == first
    assert first or str(solution) == ""


def test_each_slip_looks_different_and_its_repair_leads_on():
    for start, solution in list(zip(CUBES, SOLUTIONS, strict=True))[:10]:
        cube = start.copy().apply(solution.rotation)
        for part in parts(solution):
            slips = likely_slips(cube, part.moves)
            slipped = [cube.copy().apply(slip.moves) for slip in slips]
            cube.apply(part.moves)
            assert len({one.colors[SEEN] for one in [cube, *slipped]}) == len(slips) + 1 > 2
            for slip, one in zip(slips, slipped, strict=True):
                assert one.apply(slip.repair(part.moves)) == cube
