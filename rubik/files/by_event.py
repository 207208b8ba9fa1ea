"""A file's solves by their events: one event to a session, and the choice of some."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence

from .events import ANY, MULTI, ON_THE_CUBE
from .rows import MULTI_BLIND, OTHER_EVENT, OTHER_PUZZLE, Skipped, Solve


def other_solves(rows: Sequence[Skipped], taken: Collection[str]) -> Iterator[Solve]:
    """The solves of other puzzles. `taken` has the sessions with solves of the 3x3x3.

    A scramble that two events share is of the one that its session has more of. Where a session
    has several events, each but the 3x3x3 or else the largest gets one of its own.
    """
    votes = Counter((row.session, row.events[0]) for row in rows)
    chosen = [max(row.events, key=lambda event: votes[row.session, event]) for row in rows]
    sizes = Counter(zip((row.session for row in rows), chosen, strict=True))
    names, used = {}, set(taken)
    for (session, event), _ in sizes.most_common():
        name = session
        while name in used:
            name = f"{name} ({event})" if name else event
        used.add(name)
        names[session, event] = name
    for row, event in zip(rows, chosen, strict=True):
        if solve := row.other:
            number = solve.number or row.line
            yield solve._replace(session=names[row.session, event], event=event, number=number)


def is_of(solve: Solve, event: str | None) -> bool:
    """With no event, whether it is of one 3x3x3."""
    return solve.event in ON_THE_CUBE if event is None else event in (ANY, solve.event)


def of_event(rows: Iterable[Solve | Skipped], event: str | None) -> Iterator[Solve | Skipped]:
    """The same rows, with the solves that are not of an event as skipped ones."""
    for row in rows:
        if isinstance(row, Skipped) or is_of(row, event):
            yield row
        else:
            reason = OTHER_EVENT if event else MULTI_BLIND if row.event == MULTI else OTHER_PUZZLE
            yield Skipped(row.number or 0, reason, row.event, row.session, events=(row.event,))
