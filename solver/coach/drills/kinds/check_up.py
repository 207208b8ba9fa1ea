"""The exercises of a check-up. The attempts in the history say how far it has come."""

from functools import cached_property
from random import Random

from rubik.algorithm import codes_of
from rubik.moves import invert, length, spell

from ....cases.catalog import case_set, solving_hold
from ....methods.known import set_of, stage_of
from ....scrambles import CrossScrambles, StageScrambles
from ...history.attempts import CHECKS, COLD, GIVEN, KNOWN, Attempt
from ...history.check_ups import ITEMS, LENGTHS, begun
from ...history.database import History
from ..drill import Drill
from ..options import Practice
from ..records import Exercise, Question, Reply
from ..smart import without_rotation
from ..timed import Timed
from .case import Execute, set_up
from .cross import Cross
from .pair import Pair

# Moves that one who solves with two looks knows, or soon has by heart.
_GIVEN = {
    "cross": "D R' F D2 L' D'",
    "pair": "U' R U R' U2 R U' R'",
    "oll": "R U R' U R U' R' U R U2 R'",
    "pll": "R U R' U' R' F R2 U' R' U' R U R' F'",
}
_TITLES = {COLD: "{}", KNOWN: "{} again", GIVEN: "the turning of {}"}
_UNSEEN = "Do not look at the cube until the clock runs. Then"
_TASKS = {
    KNOWN: "It is the same again. Recall your moves before you start the clock.",
    GIVEN: "Rehearse these moves until they flow. Then time them once, at your usual speed.",
    "cross": "Inspect as in a solve. Then time the cross.",
    "pair": f"{_UNSEEN} find and solve any one pair.",
}


class CheckUp(Timed):
    kinds = dict.fromkeys(CHECKS, "check-up")

    @classmethod
    def is_for(cls, stage: str) -> bool:
        return stage in _GIVEN

    @classmethod
    def draw(cls, practice: Practice, cross: str, history: History, rng: Random) -> Exercise:
        done, hold = begun(history), solving_hold(cross)
        (stage, kind), color = ITEMS[len(done)], hold.color
        if kind == KNOWN:
            return Exercise(done[-1].scramble, done[-1].color, stage, kind, done[-1].case_name)
        if kind == GIVEN:
            undone = spell(hold.rotation.codes + invert(codes_of(_GIVEN[stage])))
            return Exercise(undone, color, stage, kind)
        if stage == "cross":
            start = CrossScrambles(color).scramble(LENGTHS[stage][0], rng)
            return Exercise(str(start.scramble), color, kind=kind)
        made, seen = StageScrambles(stage, color), {attempt.case_name for attempt in done}
        if set_of(stage) == stage:  # a case that takes a single look either way would hide a second
            seen |= {*case_set(f"two-look-{stage}").listed, "T", "Y"}
        while True:
            if made.cases:
                exercise = set_up(made, rng.choice(sorted(set(made.cases) - seen)), rng)
            else:
                exercise = Exercise(str(made.scramble(None, rng)[0].scramble), color, stage)
            if cls(exercise, history).level in LENGTHS[stage]:
                return exercise._replace(kind=kind)

    @cached_property
    def plain(self) -> Drill:
        exercise = self.exercise
        kind = Cross if exercise.stage == "cross" else Execute if exercise.case else Pair
        return kind(exercise, self.history)

    @property
    def given(self) -> bytes:
        """The moves of an exercise that gives them: those that undo its scramble."""
        is_given = self.exercise.kind == GIVEN
        return invert(codes_of(without_rotation(self.exercise.scramble))) if is_given else b""

    def check(self) -> None:
        Drill.check(self)
        if not self.given:
            super().check()

    @property
    def title(self) -> str:
        stage, kind = self.exercise.stage, self.exercise.kind
        name = _TITLES[kind].format("a pair" if stage == "pair" else stage_of(stage).title)
        return f"Check-up: {name}, {len(begun(self.history)) + 1} of {len(ITEMS)}"

    @property
    def task(self) -> str:
        cold = _TASKS.get(self.exercise.stage, f"{_UNSEEN} solve this stage as usual.")
        return _TASKS.get(self.exercise.kind, cold)

    @property
    def level(self) -> int:
        return length(self.given) or super().level

    def question(self) -> Question:
        question = super().question()
        if not self.given:
            return question
        return question._replace(
            first="Your cube need not be solved.", moves=spell(self.given), label="Moves"
        )

    def timed(self, attempt: Attempt, reply: Reply, times: list[float]) -> Attempt:
        """The look before a cold stage counts, but the cross's is inspection."""
        attempt = super().timed(attempt, reply, times)
        has_look = times and attempt.kind == COLD and attempt.stage != "cross"
        return attempt._replace(seconds=attempt.seconds + reply.seconds) if has_look else attempt


DRILL = CheckUp
