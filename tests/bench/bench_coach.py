"""`rubik analyze` on large exports, and `rubik train` on a long history."""

import json
import os
import subprocess
import time
from io import BytesIO
from itertools import count
from pathlib import Path
from random import Random
from statistics import median

from measure import RUBIK, per_call, process, random_scrambles, report

from rubik import Algorithm, Cube
from rubik.cli.web.routes.progress import post_progress
from rubik.cli.web.routes.timing import post_session
from rubik.solver import solve
from rubik.solver.coach.history.attempts import Attempt
from rubik.solver.coach.history.database import History
from rubik.solver.coach.history.loading import load
from rubik.solver.engine.tables.cache import BREAKDOWNS, folder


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
        rows.append([[0, now], text, "", 1_700_000_000 + 60 * len(rows), [" ".join(words), "333"]])
    for size, target in ((20_000, "40 s"), (10_000, "20 s, 300 MB")):
        (path := scratch / "timed").write_text(json.dumps({"session1": rows[-size:]}))
        Path(folder(), BREAKDOWNS).unlink(missing_ok=True)
        seconds, peak = process("analyze", str(path))
        report(f"analyze, {size:,} timed solves", f"{seconds:.1f} s, {peak:.0f} MB", target)
    os.environ["RUBIK_DATA_DIR"] = str(scratch / "timed history")
    process("stats", "--load", str(path))
    again = median(process("analyze")[0] for _ in range(5))
    report(
        "the same from the history, again", f"{again:.2f} s, {again / seconds:.2f} of that", "0.1"
    )
    again = per_call({"progress": (post_progress, [{}])}, 5)["progress"]
    report("Progress on them, again", f"{again:.2f} s, {again / seconds:.2f} of that", "0.1")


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


def loading(scratch):
    """$EXPORT is a long history; without it, one is made up."""
    rng, path = Random(0), os.environ.get("EXPORT") or scratch / "long.csv"
    if "EXPORT" not in os.environ:
        path.write_text(
            cstimer_csv((rng.randrange(9000, 30000), one) for one in random_scrambles(50_000))
        )
    pairs = []
    for number in range(3):
        os.environ["RUBIK_DATA_DIR"] = str(scratch / f"load{number}")
        pairs.append(
            [process(*command, str(path))[0] for command in (("stats", "--load"), ("analyze",))]
        )
    seconds, analysis = map(median, zip(*pairs, strict=True))
    report(
        "stats --load, a long history",
        f"{seconds:.1f} s, {seconds / analysis:.2f} of analyze's",
        "1",
    )


def storing(scratch):
    rng, texts, numbers = Random(0), random_scrambles(100_000), count(1)

    def store(folder):
        os.environ["RUBIK_DATA_DIR"] = str(folder)
        at = 1_800_000_000_000 + 1000 * next(numbers)
        solve = {
            "session": "1",
            "at": at,
            "scramble": texts[0],
            "millis": rng.randrange(9000, 30000),
        }
        post_session({"changes": [{"solve": solve}], "session": "1", "is_checked": True})

    for size in (100, 100_000):
        text = cstimer_json([(rng.randrange(9000, 30000), one) for one in texts[:size]])
        load(History(scratch / str(size) / "history.sqlite3"), BytesIO(text.encode()).read, "")
    times = per_call({size: (store, [scratch / str(size)]) for size in (100, 100_000)}, 41)
    figure = f"{times[100_000] * 1e3:.1f} ms, {times[100_000] / times[100]:.2f} of 100 solves'"
    report("storing a solve, with 100,000", figure, "2")


def run(scratch):
    loading(scratch)
    storing(scratch)
    long_history(scratch)
    timed_solves(scratch)
    rng = Random(0)
    solves = [(rng.randrange(9000, 30000), text) for text in random_scrambles(200_000)]
    path = scratch / "export"
    outputs = ("--csv", str(scratch / "out.csv"), "--html", str(scratch / "out.html"))
    for write in (cstimer_json, cstimer_csv, twisty_backup):
        for size, target in ((100_000, "10 s, 300 MB"), (200_000, "twice that")):
            path.write_text(write(solves[:size]))
            seconds, peak = process("analyze", str(path), *outputs)
            work = f"analyze, {write.__name__}, {size:,} solves"
            report(work, f"{seconds:.1f} s, {peak:.0f} MB", target)
