"""Drills against the pauses of F2L: turning to a beat, and following the next pair."""

import re
from random import Random

from ...cases.stages import METRONOME
from ...errors import whole_number
from ...hands.model import Hands
from ...scrambles import StageDrill
from ...what_next import what_next
from ..history.database import History
from ..history.settings import settings, store_settings
from .exercises import Exercise

SLOWEST, FASTEST = 30, 400  # beats a minute
_FIRST, _STEP = "90 0", 1.12
_SETTING = "tempo"  # one that was chosen, and the count of attempts before that


def tempo(history: History) -> int:
    """Beats a minute: faster after each F2L without a stop, and slower after each with one."""
    chosen = settings(history, _SETTING).get("", _FIRST)
    first, count = map(
        int, (chosen if re.fullmatch(r"\d{1,3} \d{1,9}", chosen) else _FIRST).split()
    )
    beats = float(max(SLOWEST, first))
    for one in history.attempts(kind=METRONOME)[count:]:
        beats = min(FASTEST, max(SLOWEST, beats * _STEP if one.passed else beats / _STEP))
    return round(beats)


def set_tempo(history: History, beats: int) -> None:
    """Raises InputError."""
    whole_number("the tempo", beats, SLOWEST, FASTEST)
    store_settings(history, {_SETTING: f"{beats} {len(history.attempts(kind=METRONOME))}"})


def pause_exercise(kind: str, cross: str, rng: Random) -> Exercise:
    """All four pairs for the metronome; to look ahead, a pair that has another after it."""
    drill = StageDrill("first-pair" if kind == METRONOME else "pair", cross)
    while True:
        start, color = drill.scramble(None, rng)
        one = Exercise(str(start.scramble), color, stage="pair", kind=kind)
        if what_next(one.cube.apply(one.ways()[0].moves), color, Hands()).slots:
            return one
