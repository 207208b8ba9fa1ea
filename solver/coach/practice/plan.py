"""Today's practice, from the advice, the cases that are due and the course."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from typing import NamedTuple

from rubik import InputError

from ...cases.last_layer import SETS
from ...methods.known import framed, stage_of
from ..analysis.diagnosis import FEWEST_SOLVES, Diagnosis, Weakness, diagnose
from ..analysis.effects import FEWEST_ATTEMPTS, TOO_EARLY, Effect, effects
from ..analysis.profiles import TIMED
from ..analysis.reports import Report
from ..analysis.without_norms import OwnStage, own_stages
from ..averages import worst_tenth
from ..drills.cards import deck_of
from ..drills.kinds.case import case_scrambles
from ..drills.options import ALL, Practice
from ..history.attempts import ALONE, CHECKS, LEARN, LOOK_AHEAD, METRONOME, RECOGNIZE, Attempt
from ..history.check_ups import ITEMS, begun, last_whole
from ..history.database import History
from ..history.settings import has_begun
from . import course
from .remedies import by_times, case_list, remedy

ADVISED, DUE, COURSE, CHECK, CROSSES = "advised", "due", "course", "check", "crosses"  # reasons
SPEED, DEAR_CROSSES, UNEVEN = "speed", "dear crosses", "uneven"  # and those of times alone
_TAUGHT = 20  # seconds; above it, the next step of the course is worth more than any drill
_DEAR = 0.04  # of the mean: what one more move of the cross costs
_FULL_SETS = 45  # seconds; above it, full PLL and OLL save less than finding pairs does
_UNEVEN = 0.045  # of the mean: what the worst tenth of solves adds to it
_MINUTES = {1: (15,), 2: (8, 7), 3: (6, 5, 4)}
_CHECK_UP_MINUTES, _DUE_MOST = 10, 12
_STALE = timedelta(days=14)  # for a check-up
_LATEST = 3000  # attempts
# Exercises in a minute, with their setups.
_RATES = {
    ALONE: 0.2,
    METRONOME: 0.8,
    LOOK_AHEAD: 1.2,
    LEARN: 1.5,
    RECOGNIZE: 6,
    "cross": 1.2,
    "pair": 2,
    **dict.fromkeys(("first-block", "second-block", "lse", "eo-cross", "eo-line", "zz-f2l"), 1.2),
}
_OTHER_RATE = 3


class Planned(NamedTuple):
    practice: Practice
    reason: str
    weakness: Weakness | None = None
    minutes: int = 0
    done: int = 0  # of its exercises, today
    own: OwnStage | None = None  # in a session of Roux or ZZ

    def taking(self, minutes: int) -> "Planned":
        """With as many exercises as fit, and enough to tell later whether they worked."""
        rate = _RATES.get(self.practice.kind or self.practice.stage, _OTHER_RATE)
        count = max(FEWEST_ATTEMPTS, round(minutes * rate))
        return self._replace(practice=self.practice._replace(left=count), minutes=minutes)

    @property
    def is_done(self) -> bool:
        return self.done == self.practice.left

    @property
    def rest(self) -> Practice:
        """What is left of it; once it is done, all of it again."""
        left = self.practice.left
        return self.practice._replace(left=left and (left - self.done or left))

    def after(self, today: Sequence[Attempt]) -> "Planned":
        done = sum(map(self.practice.covers, today))
        return self._replace(done=min(done, self.practice.left or 0))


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
    diagnosis = diagnose(report.lately(), attempts if report.kind.is_coached else (), goal)
    today = [attempt for attempt in attempts if _day(attempt.time) == now.astimezone().date()]
    if not report.kind.is_coached:
        plan = _for_another_kind(report, history)
        return Coaching(diagnosis, [], [], [step.after(today) for step in plan], 0)
    profile, found = diagnosis.profile, list(effects(attempts, report.dated, now))
    earlier = attempts[: len(attempts) - len(today)]  # the plan stays as it is through the day
    remedies = [remedy(why, profile, earlier, history) for why in diagnosis.weaknesses if profile]
    steps = [
        Planned(practice, ADVISED, why)
        for practice, why in zip(remedies, diagnosis.weaknesses, strict=True)
    ]
    taught = [step for step in steps[:3] if _teaches(step, steps[0])]
    steps = [*taught, *steps]  # a stage is learned before it is practiced
    # What has worked, or has had its chance, makes room for the rest.
    settled = {one.stage for one in found if one.verdict != TOO_EARLY}
    steps.sort(key=lambda step: _stage(step) in settled)
    others = [*_due(history, attempts, now), *_course(history)] if history else []
    steps = steps or list(_by_times(report, diagnosis, history))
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
    return Coaching(diagnosis, remedies, found, [step.after(today) for step in plan], checked)


def _day(time: str) -> date:
    return datetime.fromisoformat(time).astimezone().date()


def _for_another_kind(report: Report, history: History | None) -> list[Planned]:
    """Roux and ZZ drill their dearest stages. One who solves layer by layer has the course."""
    if stages := own_stages(report):
        dearest = sorted(stages, key=lambda one: -(one.time.gain or 0))[: len(_MINUTES)]
        return _timed([Planned(_own_drill(one), ADVISED, own=one) for one in dearest])
    if report.kind.is_for_speed and (method := framed().get(report.kind.method)):
        return _timed([Planned(Practice(stage.drill), ADVISED) for stage in method.taught[:2]])
    if not (report.kind.is_for_speed and report.kind.method == "layers"):
        return []
    if not history:
        return _timed([Planned(course.STEPS["cross"].practice, COURSE)])
    now = course.current(course.course_of(history))
    return _timed([Planned(course.practice_due(history, now.step), COURSE)]) if now else []


def _own_drill(own: OwnStage) -> Practice:
    """A set whose cases take many moves has yet to be learned."""
    return Practice(
        own.stage.drill, LEARN if own.stage.cases and own.by_moves > own.by_stops else ""
    )


def _by_times(report: Report, diagnosis: Diagnosis, history: History | None) -> Iterator[Planned]:
    """What the cuber has said that they know is not taught again."""
    if not (diagnosis.average and len(report.results) >= FEWEST_SOLVES):
        return
    main = next(one for one in report.analysis.sessions if one.name == report.analysis.session)
    is_dear = (main.seconds_per_move or 0) > max(main.margin or 0, _DEAR * diagnosis.average)
    is_uneven = worst_tenth(report.latest_times) > _UNEVEN * diagnosis.average
    reasons = {Practice(): DEAR_CROSSES, Practice("pair", cases=ALL): UNEVEN}
    if history and has_begun(history) and diagnosis.average > _TAUGHT:
        is_early = diagnosis.average > _FULL_SETS
        steps = _course(history)
        yield from (step for step in steps if not (is_early and step.practice.stage in SETS))
    for practice in by_times(diagnosis.average, is_dear, is_uneven):
        step = course.STEPS.get(practice.course or practice.stage * (practice.kind == LEARN))
        if not (history and step and course.progress_of(history, step).state):
            yield Planned(practice, reasons.get(practice, SPEED))


def _teaches(step: Planned, first: Planned) -> bool:
    """Whether it is the course's step for the same stage, and worth nearly as much."""
    own, most = (
        planned.weakness.gain.seconds if planned.weakness else 0 for planned in (step, first)
    )
    return bool(step.practice.course) and _stage(step) == _stage(first) and own > most / 2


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
    now = course.current(course.course_of(history)) if has_begun(history) else None
    if now and not (now.deck and now.deck.is_done_today):
        yield Planned(course.practice_due(history, now.step), COURSE)
