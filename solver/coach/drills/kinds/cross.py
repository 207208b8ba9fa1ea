"""The cross, or an x-cross, at the cuber's level."""

from functools import cached_property
from random import Random

from rubik import Cube, InputError
from rubik.cube import position_of
from rubik.geometry.colors import COLORS

from ....cross.beam import CROSS_ALONE
from ....cross.following import EDGES
from ....cross.human import human_crosses
from ....cross.searches import count_search
from ....cross.solving import solve_cross
from ....engine.deadline import TIMEOUT, Deadline
from ....hands.model import Hands
from ....holds import cross_holds
from ....methods.pieces import stage_pieces
from ....methods.played_cross import PAR
from ....methods.replay import Replay
from ....scrambles import CrossScrambles
from ....slots import SLOTS, cross_name, cross_title, slot_name
from ....solution import Solution
from ....what_next import Way
from ....wording import counted, sentence
from ...history.attempts import Attempt
from ...history.database import History
from ..drill import UNFIT, Drill
from ..ladder import level_after, past_and_missed
from ..options import Practice
from ..records import PLANNED, Answer, CrossWay, Exercise, Judgment, Question, Reply


def colors_name(colors: str) -> str:
    return "any" if colors.count(",") == len(COLORS) - 1 else colors.replace(",", " or ")


def cross_drill_name(colors: str, pairs: int, slot: str | None = None) -> str:
    color = colors_name(colors)
    return sentence(cross_title(color, [slot]) if slot else f"{color} {cross_name(pairs)}")


class Cross(Drill):
    form, measure = PLANNED, "the optimum"

    @classmethod
    def is_for(cls, stage: str) -> bool:
        return stage == "cross"

    @classmethod
    def draw(cls, practice: Practice, cross: str, history: History, rng: Random) -> Exercise:
        """A missed cross that is due, or else a new one: of the `moves`, or of the level."""
        made = CrossScrambles(cross, practice.pairs, practice.slot)
        asked = Exercise("", made.cross, slot=made.slot, pairs=made.pairs)
        past, missed = past_and_missed(
            history, stage="cross", color=made.cross, slot=made.slot, pairs=made.pairs
        )
        for attempt in missed:
            if practice.moves in (None, attempt.level):
                again = str(made.again(Cube.from_scramble(attempt.scramble), rng).scramble)
                return asked._replace(scramble=again, source="missed", repeats=attempt.id)
        level = level_after([attempt for attempt in past if attempt.source == "new"], made.most)
        start = made.scramble(level if practice.moves is None else practice.moves, rng)
        return asked._replace(scramble=str(start.scramble))

    def check(self) -> None:
        exercise = self.exercise
        made = CrossScrambles(exercise.color, exercise.pairs, exercise.slot)
        if (made.cross, made.slot) != (exercise.color, exercise.slot):
            raise InputError(UNFIT)

    @property
    def title(self) -> str:
        return cross_drill_name(self.exercise.color, self.pairs, self.exercise.slot)

    @property
    def pairs(self) -> int:
        return 1 if self.exercise.slot else self.exercise.pairs

    @property
    def slots(self) -> tuple[str, ...]:
        return (self.exercise.slot,) if self.exercise.slot else ()

    @cached_property
    def edges(self) -> tuple[int, ...]:
        """Those of the cross that are asked for."""
        return EDGES

    @cached_property
    def solution(self) -> Solution:
        """The optimum."""
        return solve_cross(
            self.cube, self.exercise.color, pairs=self.pairs, slots=self.exercise.slot
        )

    @cached_property
    def ways(self) -> tuple[Way, ...]:
        best = self.good_way()
        return (Way(str(best), best.length, str(self.solution.cross), best.slots),)

    def good_way(self) -> Solution:
        hold, position = cross_holds(self.cube, str(self.solution.cross))[0], position_of(self.cube)
        asked = Deadline(TIMEOUT), self.pairs, self.slots
        ((_, best),) = human_crosses(Hands(), hold, position, *asked, sight=CROSS_ALONE)
        return best

    @property
    def level(self) -> int:
        return self.solution.length

    @property
    def most(self) -> int:
        return self.level + PAR

    def distance(self, replay: Replay, at: int) -> int:
        colors, asked = replay.hold(at).colors, self.exercise.slot
        slots = tuple(slot for slot in SLOTS if asked in (None, slot_name(slot, colors)))
        return count_search(self.pairs, slots).bound(replay.state(at))

    def question(self) -> Question:
        question = super().question()
        is_settled = question.rotation is not None and len(self.slots) == self.pairs
        pieces = (
            stage_pieces(self.cube, self.exercise.color, "cross", self.slots)
            if is_settled
            else None
        )
        return question._replace(check=self.self_check(), pieces=pieces)

    def self_check(self, how: str = "") -> str:
        return f"Now turn it{how}. You got it if it took at most {self.most} moves."

    def first_hint(self) -> str:
        return f"It takes at least {counted(self.level, 'move')}."

    def misfit(self, replay: Replay) -> tuple[int, int]:
        distances = [self.distance(replay, at) for at in replay.moved or [0]]
        return distances[-1], sum(distances)

    def completed(self, judgment: Judgment, replay: Replay) -> Judgment:
        from ...review.reviews import review_drill  # a drill is shown without waiting for this

        review = review_drill(replay, Deadline(TIMEOUT), self.exercise.slot, self.solution.slots)
        # A cross that took more pairs along is held to the longer optimum, as in any review.
        least = review.target_length if len(review.slots) > self.pairs else None
        needed = review.moves[-1].needed if review.moves else review.target_length or 0
        fault = f"unfinished: {counted(needed, 'move')} to go"
        return judgment._replace(
            most=max((least or 0) + PAR, judgment.most), fault=fault, review=review
        )

    def timed(self, attempt: Attempt, reply: Reply, times: list[float]) -> Attempt:
        return attempt._replace(pairs=self.pairs)

    def answer(self, judgment: Judgment | None) -> Answer:
        review = judgment.review if judgment else None
        optimum = self.level if self.measure == Cross.measure else None
        return Answer("", CrossWay(self.ways[0], self.edges, review, optimum))


DRILL = Cross
