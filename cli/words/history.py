"""The history in words: its damage, what a load did, and what an undo would."""

from collections import Counter
from typing import TYPE_CHECKING

from rubik.errors import printable, quote
from rubik.solver.coach.history.changes import DELETE, MERGE, MOVE, RENAME, SHEET, Change
from rubik.solver.coach.history.database import History
from rubik.solver.wording import counted, listing

if TYPE_CHECKING:
    from rubik.solver.coach.history.loading import Loaded
    from rubik.solver.coach.history.undoing import Undone

_CSTIMER_IMPORT = (
    'In csTimer, choose Export, then "Import session(s) from other timers". Its "Import from file" '
    "would replace all that you have there."
)
_NAMED = 5  # damaged rows


def damage_line(history: History) -> str:
    """The rows that reading the history left out; nothing if all were sound."""
    if not history.damaged:
        return ""
    rows = [f"{printable(row)} (its {column})" for row, column in history.damaged.items()]
    more = f" and {len(rows) - _NAMED:,} more" if len(rows) > _NAMED else ""
    return (
        f"Damaged in the history: {', '.join(rows[:_NAMED])}{more}. "
        "Nothing was changed, and the other rows count."
    )


def _solves(sessions: Counter[str]) -> list[str]:
    solves, where = counted(sessions.total(), "solve"), counted(len(sessions), "session")
    return [f"{solves} in {where}"] if sessions else []


def _things(count: int, noun: str) -> list[str]:
    return [counted(count, noun)] if count > 0 else []


def loaded_line(loaded: "Loaded", is_done: bool = True) -> str:
    """What a load added or would add, what differed, and what it did not add."""
    counts, verb = loaded.counts, "Added" if is_done else "This adds"
    added = [*_solves(counts.added), *_things(counts.attempts, "attempt")]
    lines = [
        f"{verb} {listing([*added, *_things(counts.algorithms, 'algorithm')]) or 'nothing new'}."
    ]
    if differing := loaded.taken + loaded.kept:
        outcome = "the file's version counts" if loaded.taken else "the history's version stays"
        if loaded.taken and loaded.kept:
            outcome += f" for {loaded.taken:,}, and the history's stays for {loaded.kept:,}"
        lines.append(
            f"{counted(differing, 'solve')} differed in time, penalty or comment: {outcome}."
        )
    for label, count in (
        ("Already here", loaded.known),
        ("Deleted on the other device", counts.removed.total()),
        ("Deleted here, and not brought back", loaded.deleted),
    ):
        lines += [f"{label}: {counted(count, 'solve')}."] if count else []
    if loaded.left_out.reasons:
        lines.append(f"Left out: {loaded.left_out.skipped}.")
    return " ".join(lines)


def session_title(name: str) -> str:
    return quote(name) if name else "the session without a name"


def change_title(change: Change) -> str:
    """As it follows `Undo`."""
    name, into = session_title(change.name), session_title(change.into)
    title = {
        SHEET: f"the loading of the sheet {printable(change.name)}",
        RENAME: f"the renaming of {name} to {into}",
        MERGE: f"the merging of {name} into {into}",
        DELETE: f"the deletion of {name}",
        MOVE: f"the move of a solve from {name} to {into}",
    }.get(change.kind, f"the import of {printable(change.name)}")
    return f"the undoing of {title}" if change.is_undo else title


def done_line(change: Change) -> str:
    """What was just done to a session."""
    name, into = session_title(change.name), session_title(change.into)
    return {
        RENAME: f"Renamed {name} to {into}.",
        MERGE: f"Merged {name} into {into}.",
        DELETE: f"Deleted {name} with its solves.",
        MOVE: f"Moved the solve to {into}.",
    }[change.kind]


def undo_effect(undone: "Undone") -> str:
    """What taking a change back does."""
    counts = undone.counts
    removed = listing([*_solves(counts.removed), *_things(-counts.attempts, "attempt")])
    restored = listing([*_solves(counts.added), *_things(counts.attempts, "attempt")])
    changed = listing([*_things(counts.changed, "solve"), *_things(counts.algorithms, "algorithm")])
    parts = [
        removed and f"removes {removed}",
        restored and f"brings back {restored}",
        counts.moved and f"moves {counted(counts.moved, 'solve')} back",
        changed and f"changes {changed} back",
    ]
    said = f"That {listing([part for part in parts if part]) or 'changes no solve'}."
    return f"{said} You have edited {undone.edited:,} of those solves." if undone.edited else said


def undone_line(undone: "Undone") -> str:
    title = change_title(undone.change._replace(is_undo=False))
    return f"{'Restored' if undone.change.is_undo else 'Took back'} {title}."


def export_line(left_out: int) -> str:
    """How to bring the exported file into csTimer, and what it lacks."""
    lacking = f" Left out: {counted(left_out, 'row')} with no time." if left_out else ""
    return _CSTIMER_IMPORT + lacking
