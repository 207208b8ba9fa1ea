"""The human style. Familiarity needs $RECONSTRUCTIONS, a file of JSON lines."""

import os
from pathlib import Path
from statistics import mean

from measure import per_call, report, scrambles

from rubik import Algorithm, Cube
from rubik.algorithm import codes_of
from rubik.moves import cancel, mirror
from rubik.solver import solve, solve_cross
from rubik.solver.cross.options import CrossOptions
from rubik.solver.cross.solving import CrossSolver
from rubik.solver.hands.fitting import count, runs, write_counts
from rubik.solver.hands.model import Hands
from rubik.solver.hands.reconstructions import staged_solves
from rubik.solver.methods.solve import WholeSolver

RUN = {"cross": 3, "f2l": 4}


def familiarity(sequences, solves, stage):
    """The share of runs that occur in the same stage of some solves, or of their mirror images."""
    known = {
        run
        for one in solves
        for turns in (one[stage], mirror(one[stage]))
        for run in runs(turns, RUN[stage])
    }
    return mean(run in known for turns in sequences for run in runs(turns, RUN[stage]))


def answers(cubes, hands):
    cross = CrossSolver("white", "optimal", CrossOptions(), hands)
    return (
        [WholeSolver(hands=hands).solve_each(cube)[0] for cube in cubes],
        [cross.solve_each(cube, 10)[0] for cube in cubes],
    )


def familiarities(solves, crosses, reference):
    pairs = [cancel(codes_of([stage.moves for stage in one.stages[1:-2]])) for one in solves]
    cross = familiarity([codes_of(one.moves) for one in crosses], reference, "cross")
    return f"F2L {familiarity(pairs, reference, 'f2l'):.1%}, cross {cross:.1%}"


def run(scratch):
    cubes = [Cube.from_scramble(text) for text in scrambles()]
    solves, crosses = answers(cubes, Hands())
    length = mean(len(Algorithm([stage.moves for stage in one.stages[:-2]])) for one in solves)
    report("cross + F2L, before cancellation", f"{length:.1f} moves", "27")
    turns_b = mean(any("B" in stage.moves for stage in one.stages[1:-2]) for one in solves)
    report("solves with B in F2L", f"{turns_b:.1%}", "1%")
    report("PLL skips", f"{mean(one.stages[-1].case == 'skip' for one in solves):.1%}", "5%")
    along = mean(bool(one.slots) for one in crosses)
    report(
        "solve-cross",
        f"{mean(one.length for one in crosses):.2f} moves, {along:.0%} with a pair",
        "6.8",
    )
    jobs = {"solve": solve, "cross": solve_cross}
    times = per_call(
        {name: (lambda cube, f=f: f(cube, style="human"), cubes) for name, f in jobs.items()}, 1
    )
    report(
        "a solve, a cross",
        f"{times['solve'] * 1e3:.1f} ms, {times['cross'] * 1e3:.2f} ms",
        "15 ms, 2 ms",
    )
    if not (path := os.environ.get("RECONSTRUCTIONS")):
        return
    reference = list(filter(None, staged_solves(Path(path).read_bytes(), [])))
    report("familiarity", familiarities(solves, crosses, reference), "85%, 85%")
    report("  of the shortest style", familiarities(*answers(cubes, None), reference))
    fitted, left_out = reference[::2], reference[1::2]
    halved = answers(cubes, Hands(base=write_counts(count(fitted))))
    report("  fitted to half, against the other half", familiarities(*halved, left_out))
    f2l, cross = (
        familiarity([one[stage] for one in fitted], left_out, stage) for stage in ("f2l", "cross")
    )
    report("  that half's own solves, likewise", f"F2L {f2l:.1%}, cross {cross:.1%}")
