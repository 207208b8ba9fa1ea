"""`rubik analyze` on large exports, and `rubik train` on a long history."""

import json
import os
import subprocess
import time
from random import Random

from measure import RUBIK, process, random_scrambles, report

from rubik import Algorithm, Cube
from rubik.solver import solve
from rubik.solver.coach.history.database import Attempt, History


def cstimer_json(solves):
    rows = [[[0, millis], text, "", 1_700_000_000 + at] for at, (millis, text) in enumerate(solves)]
    return json.dumps({"session1": rows, "properties": {}})


def cstimer_csv(solves):
    rows = (
        f"{at};{millis / 1000:.2f};;{text};2026-01-01 10:00:00;{millis / 1000:.2f}"
        for at, (millis, text) in enumerate(solves, 1)
    )
    return "\n".join(["No.;Time;Comment;Scramble;Date;P.1", *rows])


def twisty_backup(solves):
    header = "Puzzle,Category,Time(millis),Date(millis),Scramble,Penalty,Comment"
    rows = (f'"333";"Normal";"{millis}";"1700000000000";"{text}";"0";""' for millis, text in solves)
    return "\n".join([header, *rows])


def timed_solves(scratch):
    rng, rows = Random(0), []
    for text in random_scrambles(20_000):
        now, words = 0, []
        for turn in Algorithm(str(solve(Cube.from_scramble(text), effort=1))):
            now += rng.randint(100, 400) * bool(words)
            words.append(f"{turn}@{now}")
        rows.append([[0, now], text, "", 1_700_000_000, [" ".join(words), "333"]])
    for count, target in ((10_000, "20 s, 300 MB"), (20_000, "twice that")):
        (path := scratch / "timed").write_text(json.dumps({"session1": rows[:count]}))
        seconds, peak = process("analyze", str(path))
        report(f"analyze, {count:,} timed solves", f"{seconds:.1f} s, {peak:.0f} MB", target)


def until_a_drill(*options):
    """Seconds from starting the process until it has asked for a drill and, given none, ended."""
    start = time.perf_counter()
    subprocess.run([RUBIK, "train", *options], input=b"q\n", capture_output=True, check=True)
    return time.perf_counter() - start


def long_history(scratch):
    os.environ["RUBIK_DATA_DIR"] = str(scratch)
    old = Attempt(
        None, "2026-01-01T10:00:00+00:00", "white", None, 5, "", "R", 6, 0, 3.0, True, "new", None
    )
    History().add(*(old._replace(scramble=text) for text in random_scrambles(100_000)))
    for options in ((), ("--stage", "pll"), ("--stage", "pair")):
        seconds = sorted(until_a_drill(*options) for _ in range(9))[4]
        report(" ".join(["train", *options]) + ", 100,000 attempts", f"{seconds:.2f} s", "0.2 s")


def run(scratch):
    long_history(scratch)
    timed_solves(scratch)
    rng = Random(0)
    solves = [(rng.randrange(9000, 30000), text) for text in random_scrambles(200_000)]
    path = scratch / "export"
    outputs = ("--csv", str(scratch / "out.csv"), "--html", str(scratch / "out.html"))
    for write in (cstimer_json, cstimer_csv, twisty_backup):
        for count, target in ((100_000, "10 s, 300 MB"), (200_000, "twice that")):
            path.write_text(write(solves[:count]))
            seconds, peak = process("analyze", str(path), *outputs)
            work = f"analyze, {write.__name__}, {count:,} solves"
            report(work, f"{seconds:.1f} s, {peak:.0f} MB", target)
