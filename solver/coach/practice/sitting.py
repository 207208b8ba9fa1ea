"""The one loop of practice: what comes next, and when a step or the whole of it ends."""

import json
from operator import index
from random import Random
from typing import NamedTuple

from rubik import Cube, InputError
from rubik.cube import position_of
from rubik.geometry.rotations import centered, rotation_of

from ...errors import check_choice, whole_number
from ...methods.known import drill_stages
from ...methods.replay import Replay
from ...scrambles import disguised
from ...wording import counted
from ..drills.drill import Drill
from ..drills.kinds import drill_type
from ..drills.kinds.learn import learning_deck
from ..drills.ladder import LADDER, RUNGS, rung_due
from ..drills.options import Practice
from ..drills.records import Exercise, Outcome, Reply
from ..history.attempts import COLD, LEARN
from ..history.check_ups import begun
from ..history.database import History
from . import course


class Sitting(NamedTuple):
    """The steps that are left, of which the first is under way. It is over when there are none.

    Everything raises InputError and HistoryError.
    """

    steps: tuple[Practice, ...]
    cross: str = "white"
    made: int = 0  # attempts
    passed: int = 0

    @property
    def summary(self) -> str:
        return f"Passed {self.passed} of {counted(self.made, 'attempt')}."

    def draw(self, history: History, rng: Random) -> tuple[Exercise, "Sitting"]:
        """The next exercise, and the sitting while that is under way."""
        step = self.steps[0]
        position, _, later = step.positions.partition(",")
        if position:
            exercise = _at_position(position, step.stage, rng)
        else:
            due = _due(history, step)
            exercise = drill_type(due.stage, due.kind, due.has_cases).draw(
                due, self.cross, history, rng
            )
        return exercise, self._with(step._replace(tempo=None, positions=later))

    def finish(self, drill: Drill, reply: Reply) -> tuple[Outcome, str, "Sitting"]:
        """Judge and store an attempt. Also gives a remark on where it has led, and what is left.

        A step ends with its count, with its step of the course or the day's share of that, or with
        the check-up.
        """
        step, history = self.steps[0], drill.history
        taught = course.STEPS.get(step.course)
        before = taught and course.progress_of(history, taught)
        outcome = drill.finish(reply)
        if taught and not step.left:  # a plan borrows a step, and begins no course
            course.begin(history)
        course.keep_passes(history, drill.exercise.stage)
        milestone = course.progress_of(history, before.step).since(before) if before else ""
        is_checked = step.check_up and not begun(history)
        if milestone or is_checked or step.left == 1:
            rest = self._replace(steps=self.steps[1:])
        else:
            rest = self._with(step._replace(left=step.left and step.left - 1))
        rest = rest._replace(made=self.made + 1, passed=self.passed + outcome.attempt.passed)
        return outcome, milestone or _remark(history, step, drill.exercise), rest

    def _with(self, step: Practice) -> "Sitting":
        return self._replace(steps=(step, *self.steps[1:]))

    def text(self) -> str:
        """For an address. Options that are as usual are left out."""
        usual = Practice()._asdict()
        steps = [
            {name: value for name, value in step._asdict().items() if value != usual[name]}
            for step in self.steps
        ]
        return json.dumps([*self[1:], *steps], separators=(",", ":")) if steps else ""

    @classmethod
    def read(cls, text: str) -> "Sitting":
        """What `text` gave, though anything may have been typed into it."""
        kinds = tuple(Practice.__annotations__.values())
        try:
            cross, made, passed, *steps = json.loads(text)
            sitting = cls(
                tuple(Practice(**step) for step in steps), cross + "", index(made), index(passed)
            )
            if not steps or not all(all(map(isinstance, step, kinds)) for step in sitting.steps):
                raise TypeError
        except (RecursionError, TypeError, ValueError):
            raise InputError("this address is not one of a practice") from None
        for step in sitting.steps:
            check_choice("the stage", step.stage, drill_stages())
        return sitting


def _due(history: History, step: Practice) -> Practice:
    """A step with the kind of drill that it has come to."""
    if step.course:
        check_choice("the step of the course", step.course, list(course.STEPS))
        step = course.practice_due(history, course.STEPS[step.course])
    if step.ladder:
        number = whole_number("the step of the ladder", step.ladder, 1, len(LADDER))
        return step._replace(kind=LADDER[number - 1].name)
    if step.ladder == 0:
        return step._replace(kind=rung_due(history).name)
    return step._replace(kind=COLD) if step.check_up else step


def _remark(history: History, step: Practice, exercise: Exercise) -> str:
    """Where the ladder has led, or what is left of the day's cases."""
    if step.kind == LEARN:
        return learning_deck(step, history).today_line
    if (step.ladder == 0 or step.course) and exercise.kind in RUNGS:
        rung, due = RUNGS[exercise.kind], RUNGS.get(_due(history, step).kind)
        if due and due != rung:
            return f"{'Up' if LADDER.index(due) > LADDER.index(rung) else 'Back'} to {due.title}."
    return ""


def position_text(color: str, start: str, case: str | None = None, played: str = "") -> str:
    """One of a step's `positions`: a cross's scramble, or the stickers at a later stage."""
    return f"{color}:{case or ''}:{start}:{played}"


def stage_position(replay: Replay, start: int, end: int, case: str | None = None) -> str:
    """Where a stage of a solve began, and its moves from there, with their hold."""
    turns = [str(turn._replace(millis=None)) for turn in replay.turns[start:end]]
    played = " ".join([rotation_of(replay.positions[start]).name, *turns]).strip()
    return position_text(replay.color, replay.unrotated(start).colors, case, played)


def _at_position(text: str, stage: str, rng: Random) -> Exercise:
    color, case, start, played, *_ = f"{text}:::".split(":")
    if stage != "cross":
        start = str(disguised(centered(position_of(Cube.from_state(start))), rng).scramble)
    return Exercise(start, color, stage, case=case or None, source="export", played=played)
