"""What the drills share that are only timed on a real cube."""

from functools import cached_property

from ...holds import STANDARD_HOLD
from ...methods.replay import Replay
from ...what_next import Way
from ..history.attempts import Attempt
from .drill import Drill
from .records import TIMED, Judgment, Question, Reply


class Timed(Drill):
    """The `plain` drill of the same exercise judges a smart cube's turns."""

    form = TIMED

    @cached_property
    def plain(self) -> Drill:
        raise NotImplementedError

    @property
    def task(self) -> str:
        raise NotImplementedError

    def check(self) -> None:
        self.plain.check()

    @cached_property
    def ways(self) -> tuple[Way, ...]:
        return self.plain.ways

    @property
    def level(self) -> int:
        return self.plain.level

    def distance(self, replay: Replay, at: int) -> int:
        return self.plain.distance(replay, at)

    def judge(self, moves: str) -> Judgment:
        return self.plain.judge(moves)

    def question(self) -> Question:
        question = self.plain.question() if self.exercise.case else super().question()
        if not self.exercise.case:
            pairs = "" if self.exercise.stage == "cross" else " and its four pairs"
            first = f"You need only the {self.exercise.color} cross{pairs} solved."
            question = question._replace(first=f"{first} Scramble with {STANDARD_HOLD}.")
        return question._replace(
            title=self.title, task=self.task, rule="You say yourself whether it went right."
        )

    def timed(self, attempt: Attempt, reply: Reply, times: list[float]) -> Attempt:
        """A smart cube's clock misses the first turn, which took about as long as the others."""
        if not times:
            return attempt
        seconds = (times[-1] - times[0]) * len(times) / max(1, len(times) - 1)
        return attempt._replace(seconds=seconds, passed=attempt.length is not None)
