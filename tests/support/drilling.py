"""Drawing and answering one exercise, as a sitting does."""

from rubik.solver.coach.drills.kinds import drill_for
from rubik.solver.coach.drills.options import Practice
from rubik.solver.coach.drills.records import Exercise, Reply
from rubik.solver.coach.history.database import History
from rubik.solver.coach.practice.sitting import Sitting


def drawn(rng, cross="white", stage="cross", **options):
    exercise, _ = Sitting((Practice.named(stage, **options),), cross).draw(History(), rng)
    return drill_for(exercise, History())


def asked(scramble, color="white", **fields):
    return drill_for(Exercise(scramble, color, **fields), History())


def finish(drill, moves, hints=0, seconds=1, got_it=True):
    return drill.finish(Reply(moves, seconds, hints, got_it))
