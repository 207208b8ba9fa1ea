"""Training that the coach has chosen: today's plan, a check-up, or an export's weaknesses."""

import sys
from collections.abc import Collection
from itertools import starmap
from random import Random
from typing import NamedTuple

import click

from rubik.solver.coach.drills.options import Practice
from rubik.solver.coach.history.database import History
from rubik.solver.coach.practice import questions
from rubik.solver.coach.practice.advice import Advised, advised
from rubik.solver.coach.practice.positions import own_steps
from rubik.solver.coach.practice.sitting import Sitting
from rubik.solver.reports.analyses import plan_lines, stage_lines
from rubik.solver.reports.analysis_words import plan_command
from rubik.solver.reports.layout import wrapped

from .exports import read_advice
from .style import bold
from .training import train

_CHECK_UP = """\
The check-up times each stage alone on your own cube, and takes ten minutes.
Stop with Q at any time; the same command goes on where you stopped."""

_NO_STAGES = """\
This check-up does not tell your stages, because all of one stage was missed."""


def _ask(question: str, answers: Collection[str]) -> int:
    listed = [f"  {number}. {answer}" for number, answer in enumerate(answers, 1)]
    click.echo("\n".join([bold(question), *listed]))
    choice: int = click.prompt("Your answer", type=click.IntRange(1, len(answers)))
    return choice


class Coach(NamedTuple):
    """It goes by the solves of an export, or with no `path` by those of the history."""

    history: History
    path: str | None
    cross: str | None
    session: str | None
    goal: float | None
    rng: Random

    def _advice(self) -> Advised:
        return read_advice(self.path, self.cross, self.session, self.goal)

    def drill_weaknesses(self, stage: str | None, count: int | None) -> None:
        report, coaching = self._advice()
        *steps, last = own_steps(report, coaching, stage)[:count]
        last = last._replace(left=last.left or (count and count - len(steps)))
        train(self.history, Sitting((*steps, last), report.color), self.rng)

    def check_up(self, count: int | None) -> None:
        advice = self._advice()
        self._run(advice, advice.sitting(Practice(check_up=True, left=count)), [_CHECK_UP])

    def run_plan(self, count: int | None) -> None:
        """`count` limits each step."""
        advice = self._advice()
        if sys.stdin.isatty() and questions.are_due(advice, self.history):
            questions.answer(self.history, list(starmap(_ask, questions.QUESTIONS.items())))
            advice = advised(advice.report, self.goal, self.path, self.session)
        click.echo("\n".join(plan_lines(advice, None, bold)))
        if not (sitting := advice.sitting()).steps:
            return
        steps = tuple(step._replace(left=count or step.left) for step in sitting.steps)
        headings = [
            f"\n{bold(wrapped(said.text, f'Step {at + 1}. '))}" + f"\n{_CHECK_UP}" * step.check_up
            for step, at in zip(steps, advice.steps_left, strict=False)
            for said in [advice.analysis.plan[at]]
        ]
        self._run(advice, sitting._replace(steps=steps), headings)

    def _run(self, before: Advised, sitting: Sitting, headings: list[str]) -> None:
        """And then say what has come of it."""
        if not train(self.history, sitting, self.rng, headings):
            return
        after = advised(before.report, self.goal, self.path, self.session)
        if not sitting.steps[-1].check_up:
            click.echo(f"\n{bold('That is all for today.')}")
            for effect in after.analysis.effects:
                click.echo(wrapped(effect.text))
        elif not after.coaching.checked:
            click.echo("\n" + ("\n".join(stage_lines(after.check_up, bold)) or _NO_STAGES))
            command = plan_command(self.path, self.cross, self.session, self.goal)
            click.echo("\n".join(["", *plan_lines(after, command, bold)]))
