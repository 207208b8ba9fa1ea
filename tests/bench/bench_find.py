"""Other crosses and other goals."""

import os
from statistics import mean

from measure import per_call, process, report, scrambles

from rubik import Algorithm, Cube
from rubik.solver import find, solve_cross

ROUX = ("roux-first-block", "R Rw M U F B D")


def run(scratch):
    texts = scrambles()
    cubes = [Cube.from_scramble(text) for text in texts]
    u_perm = Cube().apply(Algorithm("R U' R U R U R U' R' U' R2").inverse())
    for work, function, inputs, target in [
        ("EO-cross", lambda cube: solve_cross(cube, eo=True), cubes, "2 ms"),
        ("pseudo-cross", lambda cube: solve_cross(cube, pseudo=True), cubes, ""),
        ("pseudo-x-cross", lambda cube: solve_cross(cube, pairs=1, pseudo=True), cubes, ""),
        ("xxx-cross, best of 4", lambda cube: solve_cross(cube, pairs=3), cubes[:200], "50 ms"),
        ("Roux first block, 7 layers", lambda cube: find(cube, *ROUX), cubes, "2 ms"),
        ("2x2x3 block", lambda cube: find(cube, "2x2x3"), cubes[:200], ""),
        ("U perm in R U", lambda cube: find(cube, "solved", "R U"), [u_perm], "1 s"),
    ]:
        seconds = per_call({work: (function, inputs)}, 1)[work]
        length = mean(function(cube).length for cube in inputs)
        report(work, f"{seconds * 1e3:.3f} ms, {length:.2f} moves", target)

    kept = os.environ["RUBIK_CACHE_DIR"]
    for number, arguments in enumerate(
        [
            ["solve-cross", "--eo"],
            ["solve-cross", "--pseudo", "--pairs", "1"],
            ["find", "--goal", ROUX[0], "--moves", ROUX[1]],
            ["find", "--goal", "2x2x3"],
            ["find", "--goal", "oll"],
            ["find", "--goal", "solved", "--moves", "R U"],
        ]
    ):
        os.environ["RUBIK_CACHE_DIR"] = str(scratch / f"empty{number}")
        seconds, peak = process(*arguments, "R U")
        report(f"first {' '.join(arguments)}"[:45], f"{seconds:.1f} s, {peak:.0f} MB", "5 s")
    os.environ["RUBIK_CACHE_DIR"] = kept
