"""What the drills share that come before CFOP: each goes through a list, until all is passed."""

from collections.abc import Sequence
from random import Random
from typing import ClassVar

from rubik import InputError

from ..history.database import History
from .drill import UNFIT, Drill
from .options import Practice
from .records import Exercise


class Basic(Drill):
    """An exercise's scramble is one of the `items`."""

    items: ClassVar[Sequence[str]]

    @classmethod
    def is_for(cls, stage: str) -> bool:
        return stage == "cross"

    @classmethod
    def left(cls, history: History) -> list[str]:
        """The items whose last attempt was no pass."""
        last = {
            attempt.scramble: attempt.passed for attempt in history.attempts(kind=list(cls.kinds))
        }
        return [item for item in cls.items if not last.get(item)]

    @classmethod
    def draw(cls, practice: Practice, cross: str, history: History, rng: Random) -> Exercise:
        return Exercise(
            next(iter(cls.left(history)), rng.choice(cls.items)), "white", kind=practice.kind
        )

    def check(self) -> None:
        if self.exercise.scramble not in self.items:
            raise InputError(UNFIT)

    @property
    def level(self) -> int:
        return 0
