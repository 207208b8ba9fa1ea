"""Fit the model of hands: `python tests/bench/fit_hands.py reconstructions.jsonl`."""

import sys
from pathlib import Path

from rubik.solver.hands.reconstructions import own_counts

COUNTS = Path(__file__).parents[2] / "solver" / "hands" / "counts.txt"
CREDIT = """\
# How often each turn followed two others, in the cross and in F2L; "-" is the stage's start.
# Counted by tests/bench/fit_hands.py in 440 solves by Max Park, as reconstructed for reco.nz by
# Stewy, Brest, Billie Hammill, Pilan Scruggs, BLau and others.
"""

if __name__ == "__main__":
    COUNTS.write_text(CREDIT + own_counts(Path(sys.argv[1]).read_bytes()).counts, encoding="utf-8")
