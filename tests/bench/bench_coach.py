"""`rubik analyze` on large exports."""

import json
from random import Random

from measure import process, random_scrambles, report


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


def run(scratch):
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
