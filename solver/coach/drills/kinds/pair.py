"""Any one pair, with the cross solved."""

from functools import cached_property
from random import Random

from rubik import InputError

from ....hands.model import Hands
from ....methods.replay import Replay
from ....scrambles import StageScrambles
from ....slots import SLOTS, has_cross, solved_slots
from ....what_next import Next, Way, what_next
from ...history.database import History
from ..drill import UNFIT, Drill, color_in_hand
from ..ladder import past_and_missed
from ..options import Practice
from ..records import Answer, Exercise, Judgment, PairWays

TITLES = {"first-pair": "First pair", "pair": "One more pair"}


class Pair(Drill):
    @classmethod
    def is_for(cls, stage: str) -> bool:
        return stage in TITLES

    @classmethod
    def draw(cls, practice: Practice, cross: str, history: History, rng: Random) -> Exercise:
        """A missed one that is due, or else a new one."""
        made = StageScrambles(practice.stage, color_in_hand(history, cross))
        for missed in past_and_missed(history, stage=made.stage, case_name=None)[1]:
            if missed.color in [hold.color for hold in made.holds]:
                return Exercise(
                    missed.scramble, missed.color, made.stage, source="missed", repeats=missed.id
                )
        start, color = made.scramble(None, rng)
        return Exercise(str(start.scramble), color, made.stage)

    def check(self) -> None:
        super().check()
        if self.exercise.slot or not self.next.slots:
            raise InputError(UNFIT)

    @property
    def title(self) -> str:
        return f"{TITLES[self.exercise.stage]}, {self.exercise.color} cross"

    @cached_property
    def next(self) -> Next:
        return what_next(self.cube, self.exercise.color, Hands(), self.own)

    @cached_property
    def ways(self) -> tuple[Way, ...]:
        return self.next.ways

    def distance(self, replay: Replay, at: int) -> int:
        had, state = solved_slots(replay.state(0)), replay.state(at)
        return int(not has_cross(state) or len(solved_slots(state)) < min(len(had) + 1, len(SLOTS)))

    def first_hint(self) -> str:
        case = self.next.slots[0].case if self.next.slots else None
        takes = super().first_hint()
        return f"The {self.ways[0].slots[0]} pair is {case}. {takes}" if case else takes

    def completed(self, judgment: Judgment, replay: Replay) -> Judgment:
        is_whole = replay.stands(len(replay.turns))
        return judgment._replace(
            fault="no more pairs are in than before" if is_whole else "the cross is broken"
        )

    def answer(self, judgment: Judgment | None) -> Answer:
        played = self.exercise.played
        return Answer(
            f"In your solve you turned {played}" if played else "", PairWays(self.ways[:2])
        )


def with_next_pair(
    stage: str, practice: Practice, cross: str, history: History, rng: Random
) -> Exercise:
    """From a stage's scrambles, one whose pair has another after it."""
    if practice.has_cases:
        raise InputError(f"{practice.kind} is a drill of the stage pair, with no cases or slot")
    made = StageScrambles(stage, color_in_hand(history, cross))
    while True:
        start, color = made.scramble(None, rng)
        exercise = Exercise(str(start.scramble), color, practice.stage, practice.kind)
        if what_next(start.cube.apply(Pair(exercise, history).ways[0].moves), color, Hands()).slots:
            return exercise


DRILL = Pair
