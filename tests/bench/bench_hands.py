"""The human style. Familiarity needs the files of $RECONSTRUCTIONS, as fit_hands.py takes them."""

import os
from random import Random
from statistics import mean

from fit_hands import by_solver, fitted
from measure import per_call, report, scrambles

from rubik import Algorithm, Cube
from rubik.algorithm import codes_of
from rubik.moves import cancel, mirror
from rubik.solver import solve, solve_cross
from rubik.solver.cross.explanation import explained
from rubik.solver.cross.options import CrossOptions
from rubik.solver.cross.solving import CrossSolver
from rubik.solver.hands.fitting import runs
from rubik.solver.hands.model import Hands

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


def crosses_for(cubes, hands):
    solver = CrossSolver("white", "optimal", CrossOptions(), hands)
    return [solver.solve_each(cube, 10)[0] for cube in cubes]


def f2l_familiarity(solves, reference):
    pairs = [cancel(codes_of([stage.moves for stage in one.stages[1:-2]])) for one in solves]
    return f"{familiarity(pairs, reference, 'f2l'):.1%}"


def left_out(solvers, seed):
    """Whole solvers are drawn until they have 700 solves. The first always stays in the fit."""
    kept, out = solvers[1:], []
    Random(seed).shuffle(kept)
    while len(out) < 700:
        out += kept.pop()
    return [solvers[0], *kept], out


def report_solves(title, solves):
    pairs = [len(Algorithm(stage.moves)) for one in solves for stage in one.stages[1:-2]]
    length = mean(len(Algorithm([stage.moves for stage in one.stages[:-2]])) for one in solves)
    opens = mean(bool(one.stages[0].slots) for one in solves)
    report(f"{title}: opens with an x-cross", f"{opens:.0%}", "5 to 30%")
    report("  pairs of at most 4 moves", f"{mean(one <= 4 for one in pairs):.0%}", "33%")
    report("  cross + F2L, before cancellation", f"{length:.1f} moves", "31.5")
    turns_b = mean(any("B" in stage.moves for stage in one.stages[:-2]) for one in solves)
    report("  with B in the cross or F2L", f"{turns_b:.1%}", "1%")
    report("  PLL skips", f"{mean(one.stages[-1].case == 'skip' for one in solves):.1%}", "5%")


def run(scratch):
    cubes = [Cube.from_scramble(text) for text in scrambles()]
    solves = [solve(cube, style="human") for cube in cubes]
    report_solves("a solve", solves)
    report_solves("with effort 5", [solve(cube, style="human", effort=5) for cube in cubes])
    crosses = crosses_for(cubes, Hands())
    along = mean(bool(one.slots) for one in crosses)
    length = mean(one.length for one in crosses)
    report("solve-cross", f"{length:.2f} moves, {along:.0%} with a pair", "6.8")
    jobs = {
        "a solve": (lambda cube: solve(cube, style="human"), cubes),
        "a cross": (lambda cube: solve_cross(cube, style="human"), cubes),
        "an explanation": (lambda both: explained(*both), list(zip(cubes, crosses, strict=True))),
    }
    for (name, seconds), target in zip(per_call(jobs, 3).items(), (15, 2, 2), strict=True):
        report(name, f"{seconds * 1e3:.2f} ms", f"{target} ms")
    if not (paths := os.environ.get("RECONSTRUCTIONS")):
        return
    solvers = by_solver(paths.split(os.pathsep))
    everyone = [one for solver in solvers for one in solver]
    report("F2L familiarity, against the first file", f2l_familiarity(solves, solvers[0]), "92.4%")
    report("  against all", f2l_familiarity(solves, everyone))
    report("  of the shortest style", f2l_familiarity(list(map(solve, cubes)), everyone))
    for seed in range(5 if len(everyone) - len(solvers[0]) > 1400 else 0):
        kept, out = left_out(solvers, seed)
        ours, shortest = (
            familiarity([codes_of(one.moves) for one in crosses_for(cubes, hands)], out, "cross")
            for hands in (Hands(base=fitted(kept)), None)
        )
        people = familiarity([one["cross"] for solver in kept for one in solver], out, "cross")
        figures = f"{ours:.1%}; shortest {shortest:.1%}, people {people:.1%} "
        report(f"cross familiarity, against {len(out)} left out", figures, "80%")
