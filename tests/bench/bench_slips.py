"""How often the lesson finds a slip that was noticed late, and how often it is wrong."""

import sys
from random import Random
from statistics import median

from measure import ROOT, report

sys.path.append(str(ROOT / "tests/support"))
from slipping import asked, noticed


def run(scratch):
    for slips, count, targets in ((1, 400, ("90%", "1%", "8")), (2, 200, ("", "", ""))):
        rng = Random(0)
        results = [asked(*noticed(rng, slips)) for _ in range(count)]
        found = sum(is_right for _, is_right, _ in results)
        wrong = sum(bool(guess) for guess, *_ in results) - found
        figures = f"{found / count:.1%}", f"{wrong / count:.1%}", median(row[2] for row in results)
        for name, figure, target in zip(
            ("found", "wrong", "questions"), figures, targets, strict=True
        ):
            report(f"{slips} slip(s): {name}", str(figure), target)
