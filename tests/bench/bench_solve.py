"""X-crosses, whole solves and their tables."""

from pathlib import Path
from statistics import mean, median

import kociemba
from measure import against_click, npm_peer, per_call, process, report, scrambles

from rubik import Cube
from rubik.solver import solve, solve_cross
from rubik.solver.engine.tables import cache


def npm_state(cube):
    """The stickers as rubiks-cube-solver takes them: faces F R U D L B, in lower case."""
    faces = dict(zip("URFDLB", (cube.facelets[at : at + 9] for at in range(0, 54, 9)), strict=True))
    return "".join(faces[face] for face in "FRUDLB").lower()


def tables():
    seconds, _ = process("solve-cross", "--pairs", "1", "R U F")
    size = cache.sizes()["x-cross"] / 1e6
    report("first x-cross from an empty cache", f"{seconds:.1f} s, {size:.0f} MB", "2 s, 40 MB")
    seconds, peak = process("tables", "build")
    disk = sum(path.stat().st_size for path in Path(cache.folder()).iterdir()) / 1e6
    figure = f"{seconds:.1f} s, {peak:.0f} MB, {disk:.0f} MB on disk"
    report("all tables from nothing", figure, "150 MB on disk")


def timed(work, function, cubes, rounds, target=""):
    length = mean(function(cube).length for cube in cubes)
    seconds = per_call({work: (function, cubes)}, rounds)[work]
    time = f"{seconds * 1e6:.1f} us" if seconds < 1e-4 else f"{seconds * 1e3:.2f} ms"
    report(work, f"{time}, {length:.2f} moves", target)


def two_phase(cubes):
    """The two take turns on batches of 50, so that a busy spell slows both."""
    ours = theirs = 0
    for at in range(0, len(cubes), 50):
        batch = cubes[at : at + 50]
        jobs = {
            "ours": (lambda cube: solve(cube, method="two-phase"), batch),
            "theirs": (kociemba.solve, [cube.facelets for cube in batch]),
        }
        times = per_call(jobs, 1)
        ours += times["ours"] * len(batch) / len(cubes)
        theirs += times["theirs"] * len(batch) / len(cubes)
    length = mean(solve(cube, method="two-phase").length for cube in cubes)
    report("two-phase", f"{ours * 1e3:.2f} ms, {length:.2f} moves")
    report("  PyPI kociemba", f"{theirs * 1e3:.1f} ms, {theirs / ours:.1f}x ours", "10x")


def run(scratch):
    texts = scrambles()
    cubes = [Cube.from_scramble(text) for text in texts]
    tables()
    timed("x-cross, best of 4", lambda cube: solve_cross(cube, pairs=1), cubes, 21, "30 us")
    timed("xx-cross, best of 6", lambda cube: solve_cross(cube, pairs=2), cubes, 7, "0.2 ms")
    timed("CFOP", solve, cubes, 3, "7 ms, 42 moves")
    for effort in (1, 20):
        timed(f"  effort {effort}", lambda cube, n=effort: solve(cube, effort=n), cubes, 1)
    if peer := npm_peer("rubiks-cube-solver", [npm_state(cube) for cube in cubes]):
        report("  npm rubiks-cube-solver", f"{peer[0] * 1e3:.2f} ms, {peer[1]:.2f} moves")
    timed("beginner", lambda cube: solve(cube, method="beginner"), cubes, 1)
    two_phase(cubes)

    seconds, ratio = against_click("solve", texts[0])
    report("rubik solve, tables cached", f"{seconds * 1e3:.0f} ms, {ratio:.2f}x click", "1.7x")
    path = scratch / "solves.txt"
    path.write_text("\n".join(texts))

    def wall(jobs):
        return process("solve", "--json", "--file", str(path), "--jobs", jobs)[0]

    gain = median(wall("1") / wall("2") for _ in range(7))
    report("solve --file, --jobs 2 against 1", f"{gain:.2f}x", "1.6x")
