"""An exercise on a smart cube, whose turns are named with white on top and green in front."""

from itertools import pairwise

from rubik import InputError
from rubik.algorithm import codes_of
from rubik.cube import position_of
from rubik.geometry.rotations import rotation_of
from rubik.moves import spell, turns_of
from rubik.reading.notation import parse

from ...cases.stages import COLD, METRONOME
from ...holds import cross_holds
from ...slots import has_two_layers
from ..history.database import History
from ..review.replay import Replay
from .exercises import Exercise, distance, judge_answer
from .pauses import tempo
from .schedule import Outcome, attempt_of

MOST_TURNS = 300
_STOP = 2.5  # beats without a turn


def setup_turns(exercise: Exercise) -> str:
    """Its turns, as they are named before its rotation."""
    back = rotation_of(position_of(exercise.cube)).inverse
    return spell(codes_of(exercise.turns).translate(back.renaming))


def _replay(exercise: Exercise, moves: str) -> Replay:
    """In the hold that the exercise's scramble leaves. Raises InputError."""
    turns, held = parse(moves), rotation_of(position_of(exercise.cube))
    if len(turns) > MOST_TURNS or any(turn.millis is None or turn.layer > 5 for turn in turns):
        raise InputError(f"a smart cube's drill has up to {MOST_TURNS} timed turns of faces")
    renamed = [turn._replace(layer=held.renaming[3 * turn.layer] // 3) for turn in turns]
    return Replay(exercise.cube, renamed)


def reached(exercise: Exercise, moves: str) -> int | None:
    """How many of the turns it took to do what was asked; None if that is not yet done."""
    whole = _replay(exercise, moves)
    replays = [whole.on(hold.color) for hold in cross_holds(whole.cube, exercise.color)]

    def is_done(replay: Replay, at: int) -> bool:
        if exercise.kind == METRONOME:
            return has_two_layers(replay.state(at))
        return not distance(exercise, replay, at)

    return next((at for at in whole.moved if any(is_done(one, at) for one in replays)), None)


def finish_turned(
    history: History, exercise: Exercise, moves: str, hints: int, look: float, key: str
) -> Outcome:
    """Judge and store the turns that reached the goal, after a `look` of so many seconds."""
    replay = _replay(exercise, moves)
    hold, times = exercise.hold.rotation, (replay.times or [0.0, 0.0])[1:]
    held = replay.codes(0, len(replay.turns)).translate(hold.renaming)
    answer = judge_answer(exercise, " ".join(map(str, turns_of(hold.codes + held))))
    turning = times[-1] - times[0]
    is_good, seconds = answer.is_short, look if exercise.is_planned else turning
    if exercise.is_timed_only:
        longest = max((later - one for one, later in pairwise(times)), default=0)
        has_stopped = exercise.kind == METRONOME and longest > _STOP * 60 / tempo(history)
        is_good = answer.length is not None and not has_stopped
        # The clock misses the first turn, which took about as long as the others.
        seconds = turning * len(times) / max(1, len(times) - 1)
        seconds += look * (exercise.kind == COLD and exercise.stage != "cross")
    attempt = attempt_of(exercise, answer, hints, seconds, is_good)
    if exercise.case and not exercise.is_timed_only:
        attempt = attempt._replace(recognition=round(look, 3))
    history.add(attempt, key=key)
    return Outcome(attempt, answer, True)
