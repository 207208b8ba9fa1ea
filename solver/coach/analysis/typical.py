"""A stage's figures, what they are in a typical solve of some speed, and the next goal."""

from bisect import bisect
from math import floor, log
from typing import NamedTuple

PAUSE, MOVES, TURNING, CASE = "pause", "moves", "turning", "case"
KINDS = (PAUSE, MOVES, TURNING)
# The moves of each stage in 2,701 solves at cubesolv.es, by about how many seconds they took.
_SECONDS = (6, 8, 10.5, 14, 20)
_MOVES = {
    "cross": (6.3, 6.3, 6.5, 6.8, 7.8),
    "f2l": (26.1, 28.2, 29.6, 31.7, 33.6),
    "oll": (9.1, 9.7, 10.1, 11.3, 12.3),
    "pll": (10.2, 12.1, 13.3, 14.0, 14.0),
}
_ORDINARY = 1.05  # people publish their good solves, which are that much leaner
# In turns of the last layer: how long a stage's move takes, and how long its pauses do.
_PACES = {"cross": 1.35, "f2l": 1.0, "oll": 1.0, "pll": 1.0}
_WAITS = {"cross": 1.0, "f2l": 11.0, "oll": 3.3, "pll": 3.3}
_MARKS = (30, 10, 5, 1, 0.5, 0.1, 0.01)


class Figures(NamedTuple):
    """One stage of a mean solve. Splits give only its seconds."""

    seconds: float
    wait: float = 0  # without turning
    moves: float = 0
    looks: float = 0  # the wait between two algorithms, which goes with their moves
    pause: float = 0  # as a review counts it: with the turns of the top that are made in it
    margin: float | None = None
    errors: tuple[float, float, float] = (0, 0, 0)  # the standard error of each kind, in seconds

    @property
    def pace(self) -> float:
        """The seconds for a move."""
        return max(0.0, self.seconds - self.wait - self.looks) / self.moves if self.moves else 0.0

    def over(self, other: "Figures") -> dict[str, float]:
        """The seconds by which this is slower, by kind. They add up to the difference."""
        if not (self.moves and other.moves):
            return {TURNING: self.seconds - other.seconds}
        pace = (self.pace + other.pace) / 2
        return {
            PAUSE: self.wait - other.wait,
            MOVES: (self.moves - other.moves) * pace + self.looks - other.looks,
            TURNING: (self.pace - other.pace) * (self.moves + other.moves) / 2,
        }


Stages = dict[str, Figures]


def typical(seconds: float) -> Stages:
    """The stages of an ordinary solve that takes so long."""
    held = min(max(seconds, _SECONDS[0]), _SECONDS[-1])
    at = min(bisect(_SECONDS, held), len(_SECONDS) - 1)
    share = log(held / _SECONDS[at - 1]) / log(_SECONDS[at] / _SECONDS[at - 1])
    moves = {
        stage: _ORDINARY * (row[at - 1] + share * (row[at] - row[at - 1]))
        for stage, row in _MOVES.items()
    }
    turns = {stage: count * _PACES[stage] + _WAITS[stage] for stage, count in moves.items()}
    pace = seconds / sum(turns.values())
    return {one: Figures(pace * turns[one], pace * _WAITS[one], moves[one]) for one in moves}


def next_mark(average: float) -> float:
    """The roundest time that is a tenth to a fifth under an average."""
    marks = (round(floor(0.9 * average / step + 1e-9) * step, 2) for step in _MARKS)
    return next((mark for mark in marks if mark >= 0.8 * average), 0.9 * average)
