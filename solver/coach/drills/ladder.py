"""Levels that follow results, and the ladder of planning, from one edge to cross and pair."""

from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import Any, NamedTuple

from ..history.attempts import Attempt
from ..history.database import History

FIRST_LEVEL = 4
RUN = 3  # attempts that decide on a level, and that pass before a missed one comes back
_REMEMBERED = 500  # attempts of one drill that decide what comes next


class Rung(NamedTuple):
    """A step of the ladder. Its name is stored as an attempt's kind."""

    name: str
    label: str
    lengths: tuple[int, ...]  # of the optimal crosses of its scrambles

    @property
    def title(self) -> str:
        return f"step {LADDER.index(self) + 1} of {len(LADDER)}: {self.label}"


LADDER = (
    Rung("plan-1", "one edge", (6, 7)),
    Rung("plan-2", "two edges", (6, 7)),
    Rung("plan-3", "three edges", (5, 6)),
    Rung("plan-4", "the whole cross", (4, 5)),
    Rung("blind", "without looking", (4, 5)),
    Rung("inspection", "within 15 seconds", (5, 6)),
    Rung("tracking", "follow the first pair", (4, 5)),
    Rung("plus-one", "cross and pair", (4, 5)),
)
RUNGS = {rung.name: rung for rung in LADDER}


def labels(*names: str) -> dict[str, str]:
    return {name: RUNGS[name].label for name in names}


def _step_after(attempts: Sequence[Attempt], level: Callable[[Attempt], object]) -> int:
    """Up after three passes in a row at a level, and down after two misses in three."""
    now = level(attempts[-1])
    latest = takewhile(lambda attempt: level(attempt) == now, reversed(attempts[-RUN:]))
    recent = [attempt.passed for attempt in latest]
    return 1 if recent.count(True) == RUN else -1 if recent.count(False) >= 2 else 0


def level_after(attempts: Sequence[Attempt], most: int) -> int:
    """The optimal length of the next cross."""
    if not attempts:
        return FIRST_LEVEL
    step = _step_after(attempts, lambda attempt: attempt.level)
    return max(1, min(most, attempts[-1].level + step))


def rung_due(history: History) -> Rung:
    """The ladder follows results as a level does, from the rung that was drilled last."""
    if not (past := history.attempts(RUN, stage="cross", kind=list(RUNGS))):
        return LADDER[0]
    number = LADDER.index(RUNGS[past[-1].kind]) + _step_after(past, lambda attempt: attempt.kind)
    return LADDER[max(0, min(len(LADDER) - 1, number))]


def past_and_missed(history: History, **columns: Any) -> tuple[list[Attempt], list[Attempt]]:
    """A drill's latest attempts, and the misses among them that are due to come back.

    Never two in a row, so that a bad day does not crowd out new exercises.
    """
    past = history.attempts(_REMEMBERED, kind="", **columns)
    repeated = {attempt.repeats for attempt in past}
    due = past[:-RUN] if past and past[-1].source != "missed" else []
    return past, [attempt for attempt in due if not attempt.passed and attempt.id not in repeated]
