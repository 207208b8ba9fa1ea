"""Fit the model of hands: `python tests/bench/fit_hands.py reconstructions.jsonl many.jsonl`.

A file whose rows name no `solver` is one solver's. Other methods and events are left out.
"""

import json
import sys
from collections import Counter, defaultdict
from pathlib import Path

from rubik.solver.hands.fitting import count, write_counts
from rubik.solver.hands.reconstructions import staged_solves

COUNTS = Path(__file__).parents[2] / "solver" / "hands" / "counts.txt"
CREDIT = """\
# How often each turn followed two others, in the cross and in F2L; "-" is the stage's start.
# Counted by tests/bench/fit_hands.py in solves by Max Park, as reconstructed for reco.nz by Stewy,
# Brest, Billie Hammill, Pilan Scruggs, BLau and others, and in those of cubesolv.es and its
# reconstructors. A solver with many solves is weighted down.
"""
MOST = 200  # solves that one solver counts for


def by_solver(paths):
    """Each solver's two-handed CFOP solves, as `staged_turns` gives them."""
    solvers = defaultdict(list)
    for path in paths:
        for line in Path(path).read_bytes().splitlines():
            row = json.loads(line)
            if (row.get("method", "cfop"), row.get("event", "3x3")) == ("cfop", "3x3"):
                solvers[path, row.get("solver")] += filter(None, staged_solves(line, []))
    return [solves for solves in solvers.values() if solves]


def fitted(solvers):
    """The text of the counts."""
    total = Counter()
    for solves in solvers:
        weight = min(1, MOST / len(solves))
        total.update({run: weight * number for run, number in count(solves).items()})
    return write_counts(total)


if __name__ == "__main__":
    COUNTS.write_text(CREDIT + fitted(by_solver(sys.argv[1:])), encoding="utf-8")
