"""Solves as csTimer exports and imports them."""

import json
from collections.abc import Iterable
from itertools import accumulate

from rubik.files.dates import unix_time
from rubik.files.rows import SHUFFLE, VIRTUAL, Solve


def cstimer_export(solves: Iterable[Solve]) -> str:
    """With their sessions, comments, splits and moves. csTimer knows it by how it begins."""
    sessions: dict[str, list[Solve]] = {}
    for solve in solves:
        sessions.setdefault(solve.session, []).append(solve)
    document: dict[str, object] = {}
    about = {}
    for number, (name, own) in enumerate(sessions.items(), 1):
        document[f"session{number}"] = list(map(_row, own))
        phases = max(len(solve.splits) for solve in own)
        about[number] = {"name": name, "opt": {"phases": phases} if phases else {}, "rank": number}
    document["properties"] = {"sessionData": json.dumps(about), "sessionN": len(sessions)}
    return json.dumps(document, separators=(",", ":"))


def _row(solve: Solve) -> list[object]:
    millis = solve.millis or 0
    ends = [min(millis, round(1000 * end)) for end in accumulate(solve.splits[:-1])]
    time = [-1 if solve.dnf else 1000 * solve.penalty, millis, *reversed(ends)]
    row: list[object] = [time, solve.scramble, solve.comment, int(unix_time(solve.date) or 0)]
    if solve.moves:  # only its virtual cube adds their count
        count = [len(solve.moves.split())] if solve.source in (VIRTUAL, SHUFFLE) else []
        row.append([solve.moves, "333", *count])
    return row
