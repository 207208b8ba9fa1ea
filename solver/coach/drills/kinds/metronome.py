"""All four pairs, with one turn on each beat."""

import re
from functools import cached_property
from itertools import pairwise
from random import Random
from typing import ClassVar

from ....errors import whole_number
from ....methods.replay import Replay
from ....slots import has_two_layers
from ...history.attempts import METRONOME, Attempt
from ...history.database import History
from ...history.settings import settings, store_settings
from ..drill import Drill
from ..options import Practice
from ..records import Exercise, Judgment, Question, Reply
from ..timed import Timed
from .pair import Pair, with_next_pair

SLOWEST, FASTEST = 30, 400  # beats a minute
_FIRST, _STEP = "90 0", 1.12
_SETTING = "tempo"  # one that was chosen, and the count of attempts before that
_FEWEST_BEATS = 12  # three moves for each pair
_STOP = 2.5  # beats without a turn


def tempo(history: History) -> int:
    """Beats a minute: faster after each F2L without a stop, and slower after each with one."""
    chosen = settings(history, _SETTING).get("", _FIRST)
    first, count = map(
        int, (chosen if re.fullmatch(r"\d{1,3} \d{1,9}", chosen) else _FIRST).split()
    )
    beats = float(max(SLOWEST, first))
    for attempt in history.attempts(kind=METRONOME)[count:]:
        beats = min(FASTEST, max(SLOWEST, beats * _STEP if attempt.passed else beats / _STEP))
    return round(beats)


class Metronome(Timed):
    kinds: ClassVar = {METRONOME: "to a metronome"}
    is_option = True

    @classmethod
    def is_for(cls, stage: str) -> bool:
        return stage == "pair"

    @classmethod
    def draw(cls, practice: Practice, cross: str, history: History, rng: Random) -> Exercise:
        if practice.tempo is not None:
            beats = whole_number("the tempo", practice.tempo, SLOWEST, FASTEST)
            store_settings(history, {_SETTING: f"{beats} {len(history.attempts(kind=METRONOME))}"})
        return with_next_pair("first-pair", practice, cross, history, rng)

    @cached_property
    def plain(self) -> Drill:
        return Pair(self.exercise, self.history)

    @cached_property
    def beat(self) -> int:
        return tempo(self.history)

    @property
    def title(self) -> str:
        return f"F2L: {self.kinds[METRONOME]}, {self.beat} beats a minute"

    @property
    def task(self) -> str:
        return "Solve all four pairs, with one turn on each beat. Do not stop to look."

    def question(self) -> Question:
        return (
            super()
            .question()
            ._replace(beat=self.beat, check="You got it if you never missed a beat.")
        )

    def is_reached(self, replay: Replay, at: int) -> bool:
        return has_two_layers(replay.state(at))

    def timed(self, attempt: Attempt, reply: Reply, times: list[float]) -> Attempt:
        attempt = super().timed(attempt, reply, times)
        has_stopped = any(later - time > _STOP * 60 / self.beat for time, later in pairwise(times))
        return attempt._replace(
            passed=attempt.passed and not has_stopped and not self._is_short(attempt)
        )

    def _is_short(self, attempt: Attempt) -> bool:
        return not attempt.solution and attempt.seconds < _FEWEST_BEATS * 60 / self.beat

    def why_missed(self, attempt: Attempt, judgment: Judgment | None) -> str:
        if not judgment and self._is_short(attempt):
            return "too quick for four pairs at this tempo"
        return (
            "you stopped" if judgment and judgment.moves else super().why_missed(attempt, judgment)
        )


DRILL = Metronome
