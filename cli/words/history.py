"""The history in words: its damage, and what a load did."""

from typing import TYPE_CHECKING

from rubik.errors import printable
from rubik.solver.coach.history.database import History
from rubik.solver.wording import counted, listing

if TYPE_CHECKING:
    from rubik.solver.coach.history.loading import Loaded

CSTIMER_IMPORT = (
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


def loaded_line(loaded: "Loaded", verb: str = "Added") -> str:
    """What a load added, and what it did not."""
    solves, sessions = sum(loaded.solves.values()), counted(len(loaded.solves), "session")
    added = [f"{counted(solves, 'solve')} in {sessions}"] if solves else []
    added += [counted(loaded.attempts, "attempt")] if loaded.attempts else []
    lines = [f"{verb} {listing(added) or 'nothing new'}."]
    if loaded.changed:
        lines.append(f"Brought up to date: {counted(loaded.changed, 'solve')}.")
    if loaded.known:
        lines.append(f"Already here: {counted(loaded.known, 'solve')}.")
    if reasons := loaded.left_out.reasons:
        lines.append(f"Left out: {', '.join(f'{n:,} as {why}' for why, n in reasons.items())}.")
    return " ".join(lines)
