"""Today's practice, from the advice, the cases that are due and the course."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from rubik import InputError

from ...methods.known import stage_of
from ..analysis.diagnosis import FEWEST_SOLVES, Diagnosis, Weakness, diagnose
from ..analysis.effects import TOO_EARLY, Effect, effects
from ..analysis.profiles import TIMED
from ..analysis.reports import Report
from ..drills.cards import deck_of
from ..drills.kinds.case import case_scrambles
from ..drills.options import Practice
from ..history.attempts import CHECKS, LEARN, LOOK_AHEAD, METRONOME, RECOGNIZE, Attempt
from ..history.check_ups import ITEMS, begun, last_whole
from ..history.database import History
from . import course
from .remedies import case_list, remedy

ADVISED, DUE, COURSE, CHECK, CROSSES = "advised", "due", "course", "check", "crosses"  # reasons
_MINUTES = {1: (15,), 2: (8, 7), 3: (6, 5, 4)}
_CHECK_UP_MINUTES, _DUE_MOST = 10, 12
_STALE = timedelta(days=14)  # for a check-up
_LATEST = 3000  # attempts
# Exercises in a minute, with their setups.
_RATES = {METRONOME: 0.8, LOOK_AHEAD: 1.2, LEARN: 1.5, RECOGNIZE: 6, "cross": 1.2, "pair": 2}
_OTHER_RATE = 3


class Planned(NamedTuple):
    practice: Practice
    reason: str
    weakness: Weakness | None = None
    minutes: int = 0

    def taking(self, minutes: int) -> "Planned":
        """With as many exercises as fit."""
        rate = _RATES.get(self.practice.kind or self.practice.stage, _OTHER_RATE)
        return self._replace(
            practice=self.practice._replace(left=round(minutes * rate)), minutes=minutes
        )


class Coaching(NamedTuple):
    """`remedies` has one for each of the diagnosis's weaknesses."""

    diagnosis: Diagnosis
    remedies: list[Practice]
    effects: list[Effect]
    plan: list[Planned]
    checked: int  # exercises of the check-up that is under way


def coach(
    report: Report, history: History | None, goal: float | None, now: datetime | None = None
) -> Coaching:
    """Raises InputError and HistoryError."""
    now, attempts = now or datetime.now(UTC), _attempts(history) if history else []
    diagnosis = diagnose(report.lately(), attempts, goal)
    profile, found = diagnosis.profile, list(effects(attempts, report.dated, now))
    remedies = [remedy(one, profile, attempts, history) for one in diagnosis.weaknesses if profile]
    steps = [
        Planned(one._replace(positions=""), ADVISED, why)
        for one, why in zip(remedies, diagnosis.weaknesses, strict=True)
    ]
    taught = [one for one in steps[:3] if one.practice.course and _stage(one) == _stage(steps[0])]
    steps = [*taught, *steps]  # a stage is learned before it is practiced
    # What has worked, or has had its chance, makes room for the rest.
    settled = {one.stage for one in found if one.verdict != TOO_EARLY}
    steps.sort(key=lambda step: _stage(step) in settled)
    others = [*_due(history, attempts, now), *_course(history)] if history else []
    steps = [*steps[:1], *others, *steps[1:]]
    steps.append(Planned(Practice(), CROSSES))
    checked = len(begun(history)) if history else 0
    is_timed = profile and profile.source == TIMED
    if (checked and not is_timed) or _needs_check_up(diagnosis, attempts, now):
        minutes = max(1, round(_CHECK_UP_MINUTES * (1 - checked / len(ITEMS))))
        plan = [Planned(Practice(check_up=True), CHECK, None, minutes), steps[0].taking(5)]
        plan = plan[::-1] if profile and not checked else plan
    else:
        plan = _timed(_distinct(steps))
    return Coaching(diagnosis, remedies, found, plan, checked)


def _stage(step: Planned) -> str:
    return stage_of(step.practice.stage).name


def _attempts(history: History) -> list[Attempt]:
    """The latest, and those of every check-up."""
    found = (*history.attempts(kind=list(CHECKS)), *history.attempts(_LATEST))
    return sorted({one.id: one for one in found}.values(), key=lambda one: one.id or 0)


def _distinct(steps: Sequence[Planned]) -> list[Planned]:
    """The first of each drill."""
    firsts: dict[tuple[object, ...], Planned] = {}
    for one in steps:
        firsts.setdefault(one.practice[:4], one)
    return list(firsts.values())


def _timed(steps: Sequence[Planned]) -> list[Planned]:
    shares = _MINUTES[min(len(steps), len(_MINUTES))]
    return [one.taking(minutes) for one, minutes in zip(steps, shares, strict=False)]


def _needs_check_up(diagnosis: Diagnosis, attempts: Sequence[Attempt], now: datetime) -> bool:
    profile = diagnosis.profile
    if profile and profile.source == TIMED and profile.solves >= FEWEST_SOLVES:
        return False
    whole = last_whole(attempts)
    return not whole or now - datetime.fromisoformat(whole[-1].time).astimezone() > _STALE


def _due(history: History, attempts: Sequence[Attempt], now: datetime) -> Iterator[Planned]:
    """The set with the most cases that are due."""
    waiting = []
    for stage in sorted(
        {one.stage for one in attempts if one.case_name and one.kind not in CHECKS}
    ):
        with suppress(InputError):  # the cuber's own cases may be gone
            cases = case_scrambles(Practice(stage), "white", history).cases
            waiting.append((stage, deck_of(history, stage, cases, "", now).due))
    stage, due = max(waiting, key=lambda one: len(one[1]), default=("", []))
    if due:
        yield Planned(Practice(stage, cases=case_list(stage, due[:_DUE_MOST])), DUE)


def _course(history: History) -> Iterator[Planned]:
    now = course.current(course.course_of(history)) if course.has_begun(history) else None
    if now and not (now.deck and now.deck.is_done_today):
        yield Planned(course.practice_due(history, now.step), COURSE)
