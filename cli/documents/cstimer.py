"""Solves as csTimer exports and imports them."""

import json
import re
from collections.abc import Collection
from itertools import accumulate

from rubik import InputError
from rubik.files.dates import unix_time
from rubik.files.events import ON_THE_CUBE, USUAL, event_of
from rubik.files.rows import PLAYED, Solve
from rubik.moves import MAX_SOLVE, spell
from rubik.reading.notation import parse

_AS_IT_IS = re.compile(r"(?:(?:[URFDLB]w?|[MESxyz]|2-2[URFDLB]w)['2]?@\d+(?: |$))*+")


def cstimer_export(solves: Collection[Solve]) -> tuple[str, int]:
    """With their sessions, events, comments, splits and moves. csTimer knows it by how it begins.

    Also returns how many were left out for having no time, which csTimer would take for 0.000.
    Raises InputError if that leaves none.
    """
    sessions: dict[str, list[Solve]] = {}
    if not (timed := [solve for solve in solves if solve.has_result]):
        raise InputError("the history has no solves to export")
    for solve in timed:
        sessions.setdefault(solve.session, []).append(solve)
    document: dict[str, object] = {}
    about = {}
    for number, (name, own) in enumerate(sessions.items(), 1):
        document[f"session{number}"] = list(map(_row, own))
        phases = max(len(solve.splits) for solve in own)
        options: dict[str, object] = {"phases": phases} if phases else {}
        options |= {} if (event := own[0].event) == USUAL else {"scrType": event_of(event).cstimer}
        # csTimer passes over `event`. It spares us telling the puzzle by its scrambles again.
        about[number] = {"name": name, "opt": options, "rank": number, "event": event}
    document["properties"] = {"sessionData": json.dumps(about), "sessionN": len(sessions)}
    return json.dumps(document, separators=(",", ":")), len(solves) - len(timed)


def _row(solve: Solve) -> list[object]:
    millis = solve.millis or 0
    ends = [min(millis, round(1000 * end)) for end in accumulate(solve.splits[:-1])]
    time = [-1 if solve.dnf else 1000 * solve.penalty, millis, *reversed(ends)]
    row: list[object] = [time, solve.scramble, solve.comment, int(unix_time(solve.date) or 0)]
    is_cube = solve.event in ON_THE_CUBE
    if (
        moves := _moves(solve.moves) if is_cube else solve.moves.split()
    ):  # only its virtual cube adds their count
        count = [len(moves)] if solve.source in PLAYED else []
        row.append([" ".join(moves), USUAL if is_cube else None, *count])
    return row


def _moves(text: str) -> list[str]:
    """csTimer reads only plain turns such as `Rw2@80`, and passes over any other."""
    if _AS_IT_IS.fullmatch(text):
        return text.split()
    try:
        turns = [turn for turn in parse(text, MAX_SOLVE) if turn.codes]
    except InputError:
        return text.split()  # as the timer that it came from had it
    return [
        spell(turn.codes) + ("" if turn.millis is None else f"@{turn.millis}") for turn in turns
    ]
