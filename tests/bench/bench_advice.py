"""How often the advice finds a planted weakness, and how often practice is wrongly said to work."""

import json
import os
import sys
from collections import Counter
from contextlib import suppress
from datetime import timedelta
from pathlib import Path
from random import Random

from measure import ROOT, report

from rubik import InputError
from rubik.solver.coach.analysis.diagnosis import Lately, diagnose
from rubik.solver.coach.analysis.effects import WORKED, effects
from rubik.solver.coach.analysis.reports import analyze_solves

sys.path.append(str(ROOT / "tests/support"))
from cubers import STAGES, START, WEAKNESSES, Cuber, made_up_solves, staged

_EACH, _SOLVES = 20, 400  # cubers with each weakness, and the solves that they draw on


def real_solves():
    """Of the files that $RECONSTRUCTIONS names."""
    paths = filter(None, os.environ.get("RECONSTRUCTIONS", "").split(":"))
    rows = [json.loads(line) for path in paths for line in Path(path).read_text().splitlines()]
    solves = []
    for row in Random(0).sample(rows, min(len(rows), _SOLVES)):
        with suppress(InputError):
            solves.append(staged(row["scramble"], row["solution"]))
    return list(filter(None, solves))


def planted(name, diagnosis_of, target):
    rng, found = Random(1), Counter()
    for weakness in WEAKNESSES * _EACH:
        cuber = Cuber(rng, weakness)
        found[weakness] += cuber.is_found(diagnosis_of(cuber).weaknesses[0].gain)
    report(f"first, from {name}", f"{found.total() / len(WEAKNESSES) / _EACH:.1%}", target)
    print("  ", ", ".join(f"{' '.join(one)} {found[one]}" for one in WEAKNESSES), f"of {_EACH}")


def worked(pool, gain):
    """A cuber drills their three weakest stages for a week, and gets faster by a share or not."""
    rng, claims, count = Random(2), 0, 200
    for _ in range(count):
        cuber = Cuber(rng)
        before = cuber.solves(pool, 50)
        weak = diagnose(analyze_solves(before, "white", None).lately(), [], None).weaknesses
        stages = list(dict.fromkeys([*(one.gain.stage for one in weak), *STAGES]))[:3]
        for figures in (cuber.pace, cuber.pause):
            figures[stages[0]] *= 1 - gain
        after = analyze_solves(before + cuber.solves(pool, 75, first_day=4), "white", None)
        time, drills = (START + timedelta(days=3)).isoformat(), {"f2l": "pair"}
        old = cuber.check_up()[0]._replace(time=time, kind="")
        attempts = [old._replace(stage=drills.get(one, one)) for one in stages] * 10
        found = effects(attempts, after.dated, START + timedelta(days=9))
        claims += any(one.verdict == WORKED for one in found)
    return f"{claims / count:.1%}"


def run(scratch):
    pool = real_solves() or made_up_solves(_SOLVES)

    def from_solves(cuber):
        return diagnose(analyze_solves(cuber.solves(pool, 50), "white", None).lately(), [], None)

    planted("50 timed solves", from_solves, "90%")
    planted("one check-up", lambda cuber: diagnose(Lately(), cuber.check_up(), None), "80%")
    report('"it worked", with no change', worked(pool, 0), "at most 5%")
    report('"it worked", with a stage a fifth faster', worked(pool, 0.2))
