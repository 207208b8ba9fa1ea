"""A stage's figures, what they are in a typical solve of some speed, and the next goal."""

from bisect import bisect
from collections.abc import Sequence
from math import floor, log
from typing import NamedTuple

PAUSE, MOVES, TURNING, CASE = "pause", "moves", "turning", "case"
KINDS = (PAUSE, MOVES, TURNING)
# Smoothed from the measurements that notes/coach.md names, by the seconds of a solve.
LEVELS = (6, 9, 12, 16, 20, 28, 45, 60, 94, 120)
THIN = 20  # seconds; beyond it, moves and stops are known from a handful of solves
_SHARES = {
    "cross": (0.12, 0.12, 0.12, 0.135, 0.14, 0.135, 0.125, 0.12, 0.125, 0.125),
    "f2l": (0.5, 0.505, 0.51, 0.51, 0.52, 0.53, 0.545, 0.58, 0.585, 0.585),
    "oll": (0.165, 0.165, 0.163, 0.152, 0.147, 0.145, 0.143, 0.133, 0.127, 0.127),
    "pll": (0.215, 0.21, 0.207, 0.203, 0.193, 0.19, 0.187, 0.167, 0.163, 0.163),
}
_MOVES = {
    "cross": (6.6, 6.6, 7, 7.3, 8.2, 8.5, 9, 9.3, 9.5, 10),
    "f2l": (27.4, 30.5, 33, 34, 36.5, 38, 42, 45, 51, 55),
    "oll": (9.6, 10.4, 11.5, 12.3, 13, 13.5, 17, 19, 23, 24),
    "pll": (10.7, 13.2, 14.8, 15.5, 16.5, 17.5, 22, 26, 31, 32),
}
_STOPPED = {  # of the stage's seconds
    "cross": (0.07, 0.1, 0.23, 0.28, 0.3, 0.3, 0.38, 0.44, 0.53, 0.55),
    "f2l": (0.28, 0.31, 0.33, 0.35, 0.37, 0.42, 0.46, 0.49, 0.53, 0.55),
    "oll": (0.3, 0.31, 0.32, 0.3, 0.29, 0.27, 0.22, 0.19, 0.15, 0.15),
    "pll": (0.27, 0.28, 0.28, 0.26, 0.25, 0.25, 0.23, 0.22, 0.21, 0.21),
}
_MARKS = (30, 10, 5, 1, 0.5, 0.1, 0.01)


class Figures(NamedTuple):
    """One stage of a mean solve. Splits give only its seconds."""

    seconds: float
    wait: float = 0  # in stops, but for the next ones
    moves: float = 0
    looks: float = 0  # in stops between two algorithms, which go with their moves
    search: float = 0  # in turns of the top while looking, which go with the stops
    stopped: float = 0  # as it is shown. In a slowly turned stage, not all of it is waiting
    pause: float = 0  # before its first move
    stops: float = 0
    margin: float | None = None
    errors: tuple[float, float, float] = (0, 0, 0)  # the standard error of each kind, in seconds

    @property
    def pace(self) -> float:
        """The seconds for a move."""
        return max(0.0, self.seconds - self.wait - self.looks) / self.moves if self.moves else 0.0

    @property
    def speed(self) -> float:
        """Moves a second between stops, as it is shown."""
        return self.moves / (self.seconds - self.stopped) if self.seconds > self.stopped else 0.0

    def over(self, other: "Figures") -> dict[str, float]:
        """The seconds by which this is slower, by kind. They add up to the difference."""
        if not (self.moves and other.moves):
            return {TURNING: self.seconds - other.seconds}
        pace, search = (self.pace + other.pace) / 2, self.search - other.search
        return {
            PAUSE: self.wait - other.wait + search,
            MOVES: (self.moves - other.moves) * pace + self.looks - other.looks - search,
            TURNING: (self.pace - other.pace) * (self.moves + other.moves) / 2,
        }


Stages = dict[str, Figures]


def typical(seconds: float, level: float | None = None) -> Stages:
    """The stages of an ordinary solve that takes so long; or of one at a `level`, stretched."""
    held = min(max(level or seconds, LEVELS[0]), LEVELS[-1])
    at = min(bisect(LEVELS, held), len(LEVELS) - 1)
    part = log(held / LEVELS[at - 1]) / log(LEVELS[at] / LEVELS[at - 1])

    def read(row: Sequence[float]) -> float:
        return row[at - 1] + part * (row[at] - row[at - 1])

    stages = {}
    for name, shares in _SHARES.items():
        wait = (time := seconds * read(shares)) * read(_STOPPED[name])
        stages[name] = Figures(time, wait, read(_MOVES[name]), stopped=wait)
    return stages


def next_mark(average: float) -> float:
    """The roundest time that is a tenth to a fifth under an average."""
    marks = (round(floor(0.9 * average / step + 1e-9) * step, 2) for step in _MARKS)
    return next((mark for mark in marks if mark >= 0.8 * average), 0.9 * average)
