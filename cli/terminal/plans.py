"""Training that the coach has chosen: today's plan, a check-up, or an export's weaknesses."""

from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

import click

from rubik.solver.coach.history.database import History
from rubik.solver.coach.training.exercises import Exercise
from rubik.solver.coach.training.own_drills import own_exercises
from rubik.solver.coach.training.practices import CHECKING, Practice, exercises_for

from ..words.advice import Advised, advised
from ..words.plans import plan_command
from .analyses import plan_lines, stage_lines
from .exports import read_advice
from .style import bold, wrapped
from .training import remark_for, train

_CHECK_UP = """\
The check-up times each stage alone on your own cube, and takes ten minutes.
Stop with Q at any time; the same command goes on where you stopped."""

_NO_STAGES = """\
This check-up does not tell your stages: all of one stage was missed, or its
times are far from those of your solves. Timed solves with splits will."""


class Coach(NamedTuple):
    """It goes by the solves of an export, or with no `path` by those of the history."""

    history: History
    path: str | None
    cross: str
    session: str | None
    goal: float | None
    rng: Random

    def _advice(self) -> Advised:
        cross = None if self.cross == "white" else self.cross  # moves tell better than a default
        return read_advice(self.path, cross, self.session, self.goal)

    def _again(self, before: Advised) -> Advised:
        """With the attempts that were made since."""
        return advised(before.report, self.goal, self.path, self.session)

    def _exercises(self, advice: Advised, practice: Practice) -> Iterator[Exercise]:
        return exercises_for(self.history, practice, advice.report.color, self.rng)

    def drill_weaknesses(self, stage: str | None, count: int | None) -> None:
        report, coaching = self._advice()
        train(
            self.history,
            islice(own_exercises(self.history, report, coaching, stage, self.rng), count),
        )

    def check_up(self, count: int | None) -> None:
        self._check_up(self._advice(), count)

    def _check_up(self, before: Advised, count: int | None) -> None:
        click.echo(_CHECK_UP)
        exercises = islice(self._exercises(before, Practice(CHECKING)), count)
        if not train(self.history, exercises) or (after := self._again(before)).coaching.checked:
            return
        click.echo("\n" + ("\n".join(stage_lines(after.analysis)) or _NO_STAGES))
        command = plan_command(self.path, self.cross, self.session, self.goal)
        click.echo("\n".join(["", *plan_lines(after, command)]))

    def run_plan(self, count: int | None) -> None:
        """`count` limits each step."""
        advice = self._advice()
        click.echo("\n".join(plan_lines(advice)))
        steps = zip(advice.coaching.plan, advice.analysis.plan, strict=True)
        for number, (step, said) in enumerate(steps, 1):
            click.echo(f"\n{bold(wrapped(said.text, f'Step {number}. '))}")
            if step.practice.stage == CHECKING:
                self._check_up(advice, count)
                return  # what it finds makes a new plan
            exercises = islice(
                self._exercises(advice, step.practice), count or step.count_of_exercises
            )
            remark = remark_for(self.history, step.practice, advice.report.color)
            if not train(self.history, exercises, remark):
                return
        click.echo(f"\n{bold('That is all for today.')}")
        for one in self._again(advice).analysis.effects:
            click.echo(wrapped(one.text))
