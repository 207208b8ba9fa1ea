"""The course from a first solve to full CFOP: its steps, their marks, and where a cuber is."""

from typing import TYPE_CHECKING, NamedTuple, cast

from ...methods.known import stage_of
from ..drills.basics import Basic
from ..drills.kinds import drill_type
from ..drills.kinds.learn import learning_deck
from ..drills.kinds.new_color import EACH
from ..drills.ladder import LADDER, RUN, rung_due
from ..drills.options import ALL, Practice
from ..history.attempts import (
    ALONE,
    BASICS,
    BLIND_PAIR,
    CHOOSE,
    FINGERS,
    KEYHOLE,
    LEARN,
    LOOK_AHEAD,
    METRONOME,
    NEW_COLOR,
    NO_ROTATION,
    NOTATION,
    ONE_PIECE,
)
from ..history.database import History
from ..history.settings import OF_COURSE, has_begun, settings, store_settings

if TYPE_CHECKING:
    from ..drills.cards import Deck

PASSED, SKIPPED = "passed", "skipped"
# The mean moves before and after a step. The two steps of two-look share theirs.
MOVES = {"cross": (12, 8), "f2l": (64, 30), "two-look": (67, 39), "pll": (25, 15), "oll": (15, 11)}


class CourseStep(NamedTuple):
    """It drills some `rungs` of the ladder, or the `cases` of a stage."""

    name: str
    title: str
    stage: str = "cross"
    cases: str | None = None  # for all of them
    rungs: range = range(0)
    takes_days: bool = False  # each case must be remembered on a later day
    kinds: tuple[str, ...] = ()  # of drill, in turn; each needs so many `passes`
    passes: int = 5

    @property
    def is_basic(self) -> bool:
        """Whether it comes before CFOP. Its name is then its kind of drill."""
        return self.name in BASICS

    @property
    def practice(self) -> Practice:
        if self.is_basic:
            return Practice(kind=self.name, course=self.name)
        if self.kinds:
            return Practice(self.stage, self.kinds[0], course=self.name)
        if self.rungs:
            return Practice(ladder=0, course=self.name)
        return Practice(self.stage, LEARN, self.cases, course=self.name)

    @property
    def in_a_sentence(self) -> str:
        is_name = self.title.startswith(("F2L", "Two", "Full"))
        return self.title if is_name else self.title[0].lower() + self.title[1:]


COURSE = (
    CourseStep(NOTATION, "The letters for turns"),
    CourseStep(FINGERS, "Finger tricks"),
    CourseStep(ALONE, "Solving without the lesson"),
    CourseStep("cross", "The cross without the daisy", rungs=range(4)),
    CourseStep("f2l", "F2L by its ideas", "pair", "1,4,3,5,7,14,17,19,27,30,33,36"),
    CourseStep("two-look-oll", "Two-look OLL", "two-look-oll"),
    CourseStep("two-look-pll", "Two-look PLL", "two-look-pll"),
    CourseStep("f2l-cases", "All 41 pairs, by their ideas", "pair", ALL),
    CourseStep(
        "slots", "Left and back slots, without rotating", "pair", kinds=(NO_ROTATION,), passes=12
    ),
    CourseStep("pll", "Full PLL", "pll", takes_days=True),
    CourseStep(
        "look-ahead", "Looking ahead", "pair", kinds=(BLIND_PAIR, ONE_PIECE, LOOK_AHEAD, METRONOME)
    ),
    CourseStep("planning", "Planning the whole cross", rungs=range(4, 6)),
    CourseStep("trapped", "Trapped pieces", "advanced-f2l", "1,3,4,6,10,11,13,14,18,21,23,27"),
    CourseStep("keyhole", "Keyhole and open slots", "pair", kinds=(KEYHOLE,)),
    CourseStep("choosing", "Choosing a pair", "pair", kinds=(CHOOSE,), passes=10),
    CourseStep("first-pair", "From the cross into the first pair", rungs=range(6, len(LADDER))),
    CourseStep("oll", "Full OLL", "oll", takes_days=True),
    CourseStep("colors", "More cross colors", kinds=(NEW_COLOR,), passes=5 * EACH),
)
STEPS = {step.name: step for step in COURSE}


class Progress(NamedTuple):
    """How far a step has come, in cases or rungs. `state` is PASSED, SKIPPED or empty."""

    step: CourseStep
    state: str
    done: int
    size: int
    deck: "Deck | None"

    def since(self, before: "Progress") -> str:
        """What an attempt has completed, if anything: the step, or the day's share of it."""
        if self.state == PASSED != before.state:
            return f"You have passed {self.step.in_a_sentence}."
        was_open = before.deck and not before.deck.is_done_today
        return self.deck.today_line if was_open and self.deck and self.deck.is_done_today else ""


def begin(history: History) -> None:
    if not has_begun(history):
        store_settings(history, {f"{OF_COURSE}begun": "yes"})


def mark(history: History, step: CourseStep, state: str) -> None:
    """An empty state takes a skip back."""
    store_settings(history, {OF_COURSE + step.name: state})


def progress_of(history: History, step: CourseStep) -> Progress:
    deck, stored = None, settings(history, OF_COURSE)
    if step.is_basic:
        basic = cast(type[Basic], drill_type(step.stage, step.name, False))
        done = (size := len(basic.items)) - len(basic.left(history))
        is_beyond = any(stored.get(later.name) for later in COURSE if not later.is_basic)
        stored = {step.name: SKIPPED * is_beyond} | stored
    elif step.kinds:
        done, size = sum(_passes(history, step)), step.passes * len(step.kinds)
    elif step.rungs:
        size = len(step.rungs)
        done = min(max(0, _rungs_passed(history) - step.rungs[0]), size)
    else:
        deck = learning_deck(step.practice, history)
        memories, size = deck.memories.values(), len(deck.cases)
        done = sum(memory.is_kept if step.takes_days else memory.is_settled for memory in memories)
    state = PASSED if done == size else stored.get(step.name, "")
    return Progress(step, state, done, size, deck)


def keep_passes(history: History, stage: str) -> None:
    """After an attempt, store the steps that have reached their mark: a bad day cannot undo it."""
    stored = settings(history, OF_COURSE)
    for step in COURSE if stored else ():
        is_open = stage_of(step.stage) is stage_of(stage) and stored.get(step.name) != PASSED
        if is_open and progress_of(history, step).state == PASSED:
            mark(history, step, PASSED)


def _passes(history: History, step: CourseStep) -> list[int]:
    """Of each of its kinds."""
    made = (history.attempts(kind=kind) for kind in step.kinds)
    return [min(step.passes, sum(attempt.passed for attempt in attempts)) for attempts in made]


def _rungs_passed(history: History) -> int:
    due = LADDER.index(rung_due(history))
    last = history.attempts(RUN, stage="cross", kind=LADDER[-1].name)
    return due + (due == len(LADDER) - 1 and sum(attempt.passed for attempt in last) == RUN)


def course_of(history: History) -> list[Progress]:
    return [progress_of(history, step) for step in COURSE]


def current(course: list[Progress]) -> Progress | None:
    """The first step that is neither passed nor skipped."""
    return next((progress for progress in course if not progress.state), None)


def practice_due(history: History, step: CourseStep) -> Practice:
    """A step of the ladder keeps to its own rungs, wherever the ladder stands."""
    if step.kinds:
        left = (
            kind
            for kind, done in zip(step.kinds, _passes(history, step), strict=True)
            if done < step.passes
        )
        return step.practice._replace(kind=next(left, step.kinds[-1]))
    if not step.rungs or (due := LADDER.index(rung_due(history))) in step.rungs:
        return step.practice
    return step.practice._replace(ladder=min(max(due, step.rungs[0]), step.rungs[-1]) + 1)
