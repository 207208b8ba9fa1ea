"""Drills, their hints and their results in words."""

from rubik import Cube
from rubik.solver.coach.history import History
from rubik.solver.coach.training import Exercise, Outcome

from .basics import counted, hold
from .solutions import cross_title

_NAMED = 5  # damaged rows


def exercise_title(exercise: Exercise) -> str:
    """What is asked for, as `White cross`."""
    return cross_title(exercise.color, [exercise.slot] if exercise.slot else []).capitalize()


def hint(exercise: Exercise, degree: int) -> str:
    """From 1 to HINTS: the fewest moves, then a good way's first move, then all of it."""
    best = exercise.for_hands()
    if degree <= 1 or not best.length:
        return f"It takes {counted(best.optimal_length or 0, 'move')}."
    if degree == 2:
        return f"It starts with {best.rotation} {best.moves.split()[0]}".replace("  ", " ")
    return f"A good way: {best}"


def result_line(outcome: Outcome) -> str:
    """Whether an attempt passed, and why not."""
    attempt = outcome.attempt
    planned = f"Planned in {attempt.seconds:.1f} s"
    if outcome.supplied is not None:
        held = hold(Cube.from_scramble(f"{attempt.scramble} {outcome.supplied}"))
        how = f"after {outcome.supplied}" if outcome.supplied else "with no rotation"
        planned += f". Your moves fit best {how} ({held}), and were judged so"
    if attempt.passed:
        return f"Passed. {planned}."
    why = "unfinished" if attempt.length is None else "hints" if attempt.hints > 1 else "too long"
    return f"Missed ({why}). {planned}."


def damage_line(history: History) -> str:
    """The rows that the last reading of the history left out; nothing if all were sound."""
    if not history.damaged:
        return ""
    rows = [f"attempt {number} (its {column})" for number, column in history.damaged.items()]
    more = f" and {len(rows) - _NAMED:,} more" if len(rows) > _NAMED else ""
    return (
        f"Damaged in the history {history.path}: {', '.join(rows[:_NAMED])}{more}. "
        "Nothing was changed, and the other attempts count."
    )
