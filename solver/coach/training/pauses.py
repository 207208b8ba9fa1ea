"""Drills against the pauses of F2L: turning to a beat, and following the next pair."""

from random import Random

from ...cases.stages import METRONOME
from ...hands.model import Hands
from ...scrambles import StageDrill
from ...what_next import what_next
from ..history.database import History
from .exercises import Exercise

_FIRST, _SLOWEST, _FASTEST = 90.0, 30.0, 400.0  # beats a minute
_STEP = 1.12
_REMEMBERED = 200  # attempts


def tempo(history: History) -> int:
    """Beats a minute: faster after each F2L without a stop, and slower after each with one."""
    beats = _FIRST
    for one in history.attempts(_REMEMBERED, kind=METRONOME):
        beats = min(_FASTEST, max(_SLOWEST, beats * _STEP if one.passed else beats / _STEP))
    return round(beats)


def pause_exercise(kind: str, cross: str, rng: Random) -> Exercise:
    """All four pairs for the metronome; to look ahead, a pair that has another after it."""
    drill = StageDrill("first-pair" if kind == METRONOME else "pair", cross)
    while True:
        start, color = drill.scramble(None, rng)
        one = Exercise(str(start.scramble), color, stage="pair", kind=kind)
        if what_next(one.cube.apply(one.ways()[0].moves), color, Hands()).slots:
            return one
