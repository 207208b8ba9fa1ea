"""The course from a first solve to full CFOP: its steps, their marks, and where a cuber is."""

from typing import NamedTuple

from ...cases.stages import LEARN
from ..history.database import History
from ..history.settings import settings, store_settings
from .cards import Deck, deck_of
from .ladder import LADDER
from .planning import rung_due
from .practices import Practice
from .schedule import RUN

PASSED, SKIPPED = "passed", "skipped"
_SETTING = "course "


class CourseStep(NamedTuple):
    """It drills some `rungs` of the ladder, or the `cases` of a stage."""

    name: str
    stage: str = "cross"
    cases: str | None = None  # for all of them
    rungs: range = range(0)
    takes_days: bool = False  # each case must be remembered on a later day

    @property
    def practice(self) -> Practice:
        if self.rungs:
            return Practice(ladder=0, course=self.name)
        return Practice(self.stage, LEARN, self.cases, course=self.name)


COURSE = (
    CourseStep("cross", rungs=range(4)),
    CourseStep("f2l", "pair", "1,4,3,5,7,14,17,19,27,30,33,36"),
    CourseStep("two-look-oll", "two-look-oll"),
    CourseStep("two-look-pll", "two-look-pll"),
    CourseStep("pll", "pll", takes_days=True),
    CourseStep("oll", "oll", takes_days=True),
    CourseStep("planning", rungs=range(4, len(LADDER))),
)
STEPS = {step.name: step for step in COURSE}


class Progress(NamedTuple):
    """How far a step has come, in cases or rungs. `state` is PASSED, SKIPPED or empty."""

    step: CourseStep
    state: str
    done: int
    size: int
    deck: Deck | None


def has_begun(history: History) -> bool:
    return bool(settings(history, _SETTING))


def begin(history: History) -> None:
    if not has_begun(history):
        store_settings(history, {f"{_SETTING}begun": "yes"})


def mark(history: History, step: CourseStep, state: str) -> None:
    """An empty state takes a skip back."""
    store_settings(history, {_SETTING + step.name: state})


def progress_of(history: History, step: CourseStep) -> Progress:
    """A step that has reached its mark is stored as passed, so that a bad day cannot undo that."""
    deck = None
    if step.rungs:
        done, size = (
            min(max(0, _rungs_passed(history) - step.rungs[0]), len(step.rungs)),
            len(step.rungs),
        )
    else:
        deck = deck_of(history, step.stage, step.practice.of_cases(history, "white").cases, LEARN)
        known = (
            one.is_kept if step.takes_days else one.is_settled for one in deck.memories.values()
        )
        done, size = sum(known), len(deck.cases)
    state = settings(history, _SETTING).get(step.name, "")
    if done == size and state != PASSED:
        mark(history, step, state := PASSED)
    return Progress(step, state, done, size, deck)


def _rungs_passed(history: History) -> int:
    due = LADDER.index(rung_due(history))
    last = history.attempts(RUN, stage="cross", kind=LADDER[-1].name)
    return due + (due == len(LADDER) - 1 and sum(one.passed for one in last) == RUN)


def course_of(history: History) -> list[Progress]:
    return [progress_of(history, step) for step in COURSE]


def current(course: list[Progress]) -> Progress | None:
    """The first step that is neither passed nor skipped."""
    return next((one for one in course if not one.state), None)


def practice_due(history: History, step: CourseStep) -> Practice:
    """A step of the ladder keeps to its own rungs, wherever the ladder stands."""
    if not step.rungs or (due := LADDER.index(rung_due(history))) in step.rungs:
        return step.practice
    return step.practice._replace(ladder=min(max(due, step.rungs[0]), step.rungs[-1]) + 1)
