"""The schedule of cases, by real days."""

from datetime import UTC, datetime, timedelta
from random import Random
from statistics import fmean

import pytest
from helpers import needs_native

from rubik import Algorithm, Cube
from rubik.solver.coach.drills.cards import NEW_A_DAY, Deck, deck_of
from rubik.solver.coach.drills.kinds import drill_for
from rubik.solver.coach.drills.records import Reply
from rubik.solver.coach.history.attempts import Attempt
from rubik.solver.coach.history.database import History
from rubik.solver.coach.practice import course
from rubik.solver.coach.practice.sitting import Sitting
from rubik.solver.hands.fingering import TRICKS

pytestmark = needs_native
START = datetime(2026, 1, 1, 12).astimezone(UTC)


def attempt(case, time, passed, kind="", seconds=3.0):
    played = (None, time.isoformat(), "white", None, 14, "R", "", None, 0, seconds, passed)
    return Attempt(*played, "new", None, "pll", 0, case, kind)


class Forgetful:
    """Each case fades by half in some days. That time grows when a later day recalls it."""

    def __init__(self, rng):
        self.rng, self.known = rng, {}

    def chance(self, case, time):
        seen, half_life = self.known[case]
        return 0.97 * 0.5 ** ((time - seen) / timedelta(days=half_life))

    def turns(self, case, time, is_taught):
        if case not in self.known:
            self.known[case] = time, self.rng.uniform(1, 3)
        seen, half_life = self.known[case]
        passed = self.rng.random() < (0.85 if is_taught else self.chance(case, time))
        if time.date() > seen.date():
            half_life *= 2.6 if passed else 1.2
        self.known[case] = time, half_life
        return passed


def test_a_learner_who_forgets_gets_through_full_pll():
    rng, step, past = Random(0), course.STEPS["pll"], []
    cases, learner, load = course.progress_of(History(), step).deck.cases, Forgetful(rng), []
    for day in range(60):
        if day % 7 == 6:
            continue  # a day off
        time, before = START + timedelta(days=day), len(past)
        while not (deck := Deck(past, cases, time)).is_done_today:
            is_taught = deck.needs_teaching(case := deck.next_case(rng, True))
            passed = learner.turns(case, time, is_taught)
            past.append(attempt(case, time, passed, "learn" if is_taught else ""))
            time += timedelta(seconds=25)
        load.append(len(past) - before)
        assert len(learner.known) <= NEW_A_DAY * len(load)
        if len(learner.known) == 21 and all(one.is_kept for one in deck.memories.values()):
            break
    assert day < 21
    assert max(load) < 50  # about twenty minutes
    assert fmean(learner.chance(case, time + timedelta(days=1)) for case in cases) > 0.8
    History().add(*past)
    assert course.progress_of(History(), step).state == "passed"
    assert not deck_of(History(), "pll", cases, "", time).due
    assert len(deck_of(History(), "pll", cases, "", time + timedelta(days=400)).due) == 21


def test_a_few_cases_at_a_time_and_none_crowds_the_others_out():
    cases, past, rng = [f"OLL {number}" for number in range(1, 58)], [], Random(0)
    for _ in range(240):
        case = Deck(past, cases, START).next_case(rng, False)
        past.append(attempt(case, START, cases.index(case) >= 20))
    assert len({one.case_name for one in past[:6]}) <= 4
    assert {one.case_name for one in past} == set(cases)


def test_a_case_that_was_missed_is_due_before_one_that_was_known():
    days = [START + timedelta(days=day) for day in (0, 1, 5)]
    past = [attempt(case, day, case == "T" or day < days[2]) for day in days for case in "TY"]
    assert Deck(past, ["T", "Y"], START + timedelta(days=6)).due == ["Y"]


def test_a_skip_can_be_taken_back():
    history, step = History(), course.STEPS["cross"]
    course.mark(history, step, course.SKIPPED)
    assert course.current(course.course_of(history)).step.name == "f2l"
    course.mark(history, step, "")
    assert not course.progress_of(history, step).state


def test_the_time_of_day_does_not_move_the_schedule():
    def due(*hours):
        times = [START + timedelta(days=day, hours=hour - 12) for day, hour in enumerate(hours)]
        deck = Deck([attempt("T", time, True) for time in times], ["T"], times[-1])
        return deck.memories["T"].card.due

    assert due(23, 8, 7) == due(8, 9, 23) == due(12, 12, 12)


@pytest.mark.parametrize("trick", TRICKS, ids=lambda trick: trick.name)
def test_a_finger_trick_ends_solved_and_its_finger_starts_on_a_piece_that_it_moves(trick):
    assert Cube().apply(Algorithm(trick.moves) * trick.times).is_solved()
    assert set(trick.sticker) & set(trick.moves.replace("M", "B"))


def test_the_steps_before_cfop_are_passed_by_their_drills():
    history, rng, counts = History(), Random(0), []
    for step in course.COURSE[:3]:
        assert course.current(course.course_of(history)).step == step
        sitting = Sitting((step.practice,))
        while sitting.steps:
            exercise, sitting = sitting.draw(history, rng)
            reply = Reply(exercise.scramble if step.name == "notation" else None, 2)
            *_, sitting = sitting.finish(drill_for(exercise, history), reply)
        counts.append(sitting.made)
    assert (counts, course.current(course.course_of(history)).step.name) == ([12, 9, 3], "cross")
