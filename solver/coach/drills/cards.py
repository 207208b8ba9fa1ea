"""Which case to drill next. The `fsrs` library schedules the days, and a sitting has its own order.

A case's first attempt of a day says how well it is remembered. One that is new or was missed then
comes back within the sitting, until it has passed twice in a row.
"""

from collections import defaultdict
from collections.abc import Sequence
from datetime import UTC, date, datetime, time
from random import Random
from statistics import median
from typing import NamedTuple

from fsrs import Card, Rating, Scheduler

from ...methods.known import stage_of
from ...wording import listing
from ..history.attempts import LEARN, RECOGNIZE, Attempt
from ..history.database import History

NEW_A_DAY = 4  # cases that are a day's share
_AT_ONCE = 3  # cases that may be unsettled before a new one waits
_GAPS = (2, 4)  # attempts until an unsettled case comes back, by its passes in a row
_MOST_MISSES = 4  # in a day; then a case waits for the next, and leaves room for others
_LATEST = 500  # attempts that are read in full
_SLOW = 1.5  # times the cuber's median
_SCHEDULER = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


def _day(when: datetime) -> date:
    return when.astimezone().date()


def _noon(day: date) -> datetime:
    """fsrs counts whole spans of 24 hours. Between these they are the local days, summer or not."""
    return datetime.combine(day, time(12), UTC)


class Memory(NamedTuple):
    """How one case stands."""

    card: Card
    first_day: date
    last_day: date
    streak: int  # passes in a row, from memory
    is_settled: bool
    is_kept: bool  # it passed at the first try of a later day
    since: int  # attempts since its last
    seconds: float  # of its last attempt
    was_missed: bool  # that one
    misses: int  # on its last day


class Deck:
    """Some cases, and what the attempts at them say at one moment."""

    def __init__(self, attempts: Sequence[Attempt], cases: Sequence[str], now: datetime) -> None:
        self.cases, self.today = cases, _day(now)
        self._usual = median([one.seconds for one in attempts if one.passed] or [0.0])
        own = defaultdict[str | None, list[Attempt]](list)
        for one in attempts:
            own[one.case_name].append(one)
        since = {one.case_name: len(attempts) - at for at, one in enumerate(attempts)}
        self.memories = {case: self._memory(own[case], since[case]) for case in cases if own[case]}

    def _rating(self, one: Attempt) -> Rating:
        if not one.passed:
            return Rating.Again
        is_hard = one.kind == LEARN or one.hints or one.seconds > _SLOW * self._usual
        return Rating.Hard if is_hard else Rating.Good

    def _memory(self, attempts: Sequence[Attempt], since: int) -> Memory:
        card, days, streak, is_kept = Card(card_id=0), list[date](), 0, False
        misses = 0
        for one in attempts:
            day = _day(datetime.fromisoformat(one.time))
            is_recalled = one.passed and one.kind != LEARN
            streak = streak + 1 if is_recalled else 0
            if not days or day > days[-1]:
                card, _ = _SCHEDULER.review_card(card, self._rating(one), _noon(day))
                is_kept = bool(days) and is_recalled
                days.append(day)
                misses = 0
            misses += not one.passed
        is_settled = streak >= len(_GAPS) or (is_kept and streak > 0)
        last = attempts[-1].seconds, not attempts[-1].passed
        return Memory(card, days[0], days[-1], streak, is_settled, is_kept, since, *last, misses)

    @property
    def new(self) -> list[str]:
        return [case for case in self.cases if case not in self.memories]

    @property
    def unsettled(self) -> list[str]:
        """Those that were begun or missed today."""
        today = (one for one in self.memories.items() if one[1].last_day >= self.today)
        return [
            case for case, memory in today if not memory.is_settled and memory.misses < _MOST_MISSES
        ]

    @property
    def due(self) -> list[str]:
        """Those that wait for today's first attempt, the least remembered first."""
        chances = {
            case: _SCHEDULER.get_card_retrievability(memory.card, _noon(self.today))
            for case, memory in self.memories.items()
            if memory.last_day < self.today
            and (memory.card.due.date() <= self.today or not memory.is_kept)
        }
        return sorted(chances, key=chances.__getitem__)

    @property
    def to_begin(self) -> int:
        """The new cases that today's share still has."""
        begun = sum(memory.first_day >= self.today for memory in self.memories.values())
        return max(0, min(len(self.new), NEW_A_DAY - begun))

    @property
    def is_done_today(self) -> bool:
        return not (self.unsettled or self.due or self.to_begin)

    @property
    def today_line(self) -> str:
        """What is left of the day's share."""
        counts = {"to repeat": len(self.due) + len(self.unsettled), "new": self.to_begin}
        if parts := [f"{count} {what}" for what, count in counts.items() if count]:
            return f"Today: {listing(parts)}."
        return "That is today's share. Cases stick best if you come back tomorrow."

    def next_case(self, rng: Random, in_order: bool) -> str:
        """New cases come `in_order` or by chance. With nothing due, slow ones come most."""
        memories, unsettled = self.memories, self.unsettled
        waits = {case: memories[case].since - _GAPS[memories[case].streak] for case in unsettled}
        longest = max(waits, key=waits.__getitem__, default=None)
        if longest and (waits[longest] >= 0 or len(unsettled) >= _AT_ONCE):
            return max(unsettled, key=lambda case: (waits[case] >= 0, memories[case].since))
        if due := self.due:
            return due[0]
        if (new := self.new) and (self.to_begin or not (in_order and unsettled)):
            return new[0] if in_order else rng.choice(new)
        return max(memories, key=lambda case: memories[case].since * (memories[case].seconds + 0.1))

    def needs_teaching(self, case: str) -> bool:
        """Whether it is new, or was just missed."""
        return case not in self.memories or self.memories[case].was_missed


def deck_of(
    history: History, stage: str, cases: Sequence[str], kind: str, now: datetime | None = None
) -> Deck:
    """Naming a case is remembered apart from turning it. Two-look counts toward the full set."""
    stages = [one for one in stage_of(stage).drills if (one == "own") == (stage == "own")]
    kinds = [RECOGNIZE] if kind == RECOGNIZE else [LEARN, ""]
    daily = history.attempts(daily=True, stage=stages, kind=kinds)
    by_id = {one.id: one for one in (*daily, *history.attempts(_LATEST, stage=stages, kind=kinds))}
    attempts = sorted(by_id.values(), key=lambda one: one.id or 0)
    return Deck(attempts, cases, now or datetime.now(UTC))
