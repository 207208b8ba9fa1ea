"""What a cuber is asked once, if their solves do not show it. Answers skip steps of the course."""

from collections.abc import Sequence
from typing import Any

from ...errors import whole_number
from ..analysis.profiles import TIMED
from ..history.database import History
from ..history.settings import has_begun
from . import course
from .advice import Advised

_TWO_LOOK = ("two-look-oll", "two-look-pll")
QUESTIONS = {
    "How do you do the first two layers?": {
        "Corners, then edges": (),
        "In pairs": ("cross", "f2l"),
    },
    "Which last layer do you know?": {
        "Layer by layer": (),
        "Two-look OLL and PLL": _TWO_LOOK,
        "Full PLL": (*_TWO_LOOK, "pll"),
        "Full OLL and PLL": (*_TWO_LOOK, "pll", "oll"),
    },
}


def are_due(advice: Advised, history: History) -> bool:
    is_unknown = advice.analysis.basis != TIMED and advice.report.kind.is_coached
    return is_unknown and bool(advice.report.results) and not has_begun(history)


def answer(history: History, choices: Sequence[Any]) -> None:
    """Each choice is a number, from 1. Raises InputError and HistoryError."""
    known: list[str] = []
    for answers, choice in zip(QUESTIONS.values(), choices, strict=False):
        known += list(answers.values())[whole_number("an answer", choice, 1, len(answers)) - 1]
    course.begin(history)
    for progress in course.course_of(history):
        if progress.step.name in known and not progress.state:
            course.mark(history, progress.step, course.SKIPPED)
