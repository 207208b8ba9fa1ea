"""The model and the two cross solvers."""

from statistics import mean

import magiccube
import pycuber
import rapidcube
from measure import against_click, npm_peer, per_call, process, random_scrambles, report, scrambles
from pycuber.solver.cfop.cross import CrossSolver

from rubik import Cube
from rubik.solver import solve_cross, solve_crosses


def pycuber_cross(scramble):
    return CrossSolver(pycuber.Cube()(scramble)).solve()


def run(scratch):
    texts = scrambles()
    cubes = [Cube.from_scramble(text) for text in texts]
    long = random_scrambles(1000)
    times = per_call(
        {
            "optimal": (solve_cross, cubes),
            "from text": (lambda text: solve_cross(Cube.from_scramble(text)), texts),
            "random": (lambda _: Cube.random(), texts),
            "apply": (Cube().apply, long),
            "rapidcube": (rapidcube.Cube3x3().do_moves, long),
            "magiccube": (magiccube.Cube(3).rotate, long[:10]),
        },
        rounds=41,
    )
    solutions = [solve_cross(cube) for cube in cubes]
    length = mean(solution.length for solution in solutions)
    report(
        "solve_cross(cube)", f"{times['optimal'] * 1e6:.1f} us, {length:.2f} moves", "about 5 us"
    )
    report("  crosses that turn B", f"{mean('B' in s.moves for s in solutions):.1%}", "20%")
    report("  from its scramble's text", f"{times['from text'] * 1e6:.1f} us", "or18's")
    many = per_call({"many": (solve_crosses, [texts * 100])}, rounds=7)["many"] / len(texts) / 100
    report("solve_crosses, 100,000 texts", f"{many * 1e6:.1f} us each", "half of or18's")
    report("Cube.random()", f"{times['random'] * 1e6:.1f} us", "20 us")
    if peer := npm_peer("cube-solver", texts[:200]):
        report("  npm cube-solver", f"{peer[0] * 1e6:,.0f} us, {peer[1]:.2f} moves")
    slow = per_call({"pycuber": (pycuber_cross, texts[:3])}, rounds=1)["pycuber"]
    report("  PyPI pycuber (3 scrambles)", f"{slow * 1e6:,.0f} us")

    graph = per_call({"graph": (lambda cube: solve_cross(cube, method="graph"), cubes)}, rounds=3)
    length = mean(solve_cross(cube, method="graph").length for cube in cubes)
    report("graph method", f"{graph['graph'] * 1e3:.2f} ms, {length:.2f} moves", "20 ms, 8.6 moves")

    report("cube.apply, 25 moves", f"{25e-6 / times['apply']:.2f} M moves/s", "rapidcube's")
    for peer in ("rapidcube", "magiccube"):
        report(f"  PyPI {peer}", f"{25e-6 / times[peer]:.2f} M moves/s")

    seconds, ratio = against_click("solve-cross", texts[0])
    report("rubik solve-cross, empty cache", f"{seconds * 1e3:.0f} ms, {ratio:.2f}x click", "1.6x")

    block = "\n".join(random_scrambles(100_000)) + "\n"
    for blocks in (3, 10):
        path = scratch / "list.txt"
        path.write_text(block * blocks)
        seconds, peak = process("solve-cross", "--json", "--file", str(path))
        lines = 100_000 * blocks
        figure = f"{lines / seconds:,.0f} lines/s, {peak:.0f} MB"
        report(f"--file --json, {lines:,} lines", figure, "or18's rate, flat memory")
