"""A game in progress: a cube, its history, the counts and the clock. No input or output."""

import time
from collections.abc import Callable
from itertools import groupby
from random import Random
from typing import NamedTuple

from ..algorithm import Algorithm, algorithm_of, simplify
from ..cube import Cube, cube_at, scheme_of
from ..geometry.chance import random_position
from ..geometry.colors import STANDARD
from ..moves import NAMES, WEIGHTS, Turn
from ..starts import Start
from .shuffles import random_turns


class Played(NamedTuple):
    """A turn in the history."""

    turn: Turn
    assisted: bool
    solving: bool  # it brought the cube back to solved


class Game:
    """A cube being played. It is `won` once the player solves a cube that started scrambled."""

    def __init__(
        self, cube: Cube | None = None, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._clock = clock
        self._opening = cube.copy() if cube else Cube()
        self.reset()

    def _begin(self, cube: Cube) -> None:
        self.start, self.cube = cube, cube.copy()
        self.history: list[Played] = []
        self.undone: list[Played] = []
        self.won = False
        self._solver_finishes = 0
        self._started: float | None = None
        self._stopped: float | None = None

    def reset(self) -> None:
        """Go back to the cube that the game opened with."""
        self._begin(self._opening)

    def retry(self) -> None:
        """Go back to the start of this attempt."""
        self._begin(self.start)

    def shuffle(self, rng: Random, moves: int | None = None) -> str | None:
        """Start anew from a random cube, or from that many random moves, which are returned."""
        if moves is None:
            start = Start(random_position(rng), STANDARD, None)
        else:
            start = Start.from_codes(random_turns(moves, rng))
        self._begin(cube_at(start.position, scheme_of(self._opening)))
        return start.scramble

    def play(self, turn: Turn, assisted: bool = False) -> bool:
        """Make a turn. Returns whether it earns a congratulation."""
        self.undone.clear()
        return self._play(turn, assisted)

    def _play(self, turn: Turn, assisted: bool) -> bool:
        if self._started is None and WEIGHTS[turn.layer]:  # looking the cube over is free
            self._started = self._clock()
        was_solved = self.cube.is_solved()
        self._turn(turn)
        solving = self.cube.is_solved() and not was_solved
        self.history.append(Played(turn, assisted, solving))
        self._solver_finishes += solving and assisted
        # Once the solver has finished a scramble, R R' must not win it.
        free_play = self.start.is_solved()
        earned = solving and not assisted and (free_play or not self._solver_finishes)
        if earned and not free_play:
            self.won, self._stopped = True, self._clock()
        return earned

    def _turn(self, turn: Turn) -> None:
        self.cube.apply(algorithm_of(turn.codes))

    def undo(self) -> Turn | None:
        """Take back the last turn, and its count. Returns it; None if there is none."""
        if not self.history:
            return None
        last = self.history.pop()
        self.undone.append(last)
        self._turn(last.turn.inverse)
        self._solver_finishes -= last.solving and last.assisted
        self.won, self._stopped = False, None
        return last.turn

    def redo(self) -> bool:
        """Play the last of `undone` again. Returns whether that earns a congratulation."""
        again = self.undone.pop()
        return self._play(again.turn, again.assisted)

    @property
    def quarter_turns(self) -> int:
        """The count as written: R3 is 3, M is 2, a rotation 0."""
        return sum(one.turn.quarter_turns for one in self.history)

    @property
    def assisted_turns(self) -> int:
        """How many of the quarter turns the solver made."""
        return sum(one.turn.quarter_turns for one in self.history if one.assisted)

    @property
    def half_turns(self) -> int:
        """The count in the half-turn metric, in which `R R` is one turn and `R R'` two."""
        count = 0
        for code, run in groupby(b"".join(one.turn.codes for one in self.history)):
            turns, is_half = len(list(run)), NAMES[code].endswith("2")
            count += WEIGHTS[code // 3] * (turns if is_half else (turns + 1) // 2)
        return count

    @property
    def seconds(self) -> float:
        """The time since the first move, up to the win."""
        if self._started is None:
            return 0.0
        return (self._clock() if self._stopped is None else self._stopped) - self._started

    def moves(self) -> Algorithm:
        """The history after cancellation."""
        return simplify(self._played())

    def _played(self) -> Algorithm:
        return algorithm_of(b"".join(one.turn.codes for one in self.history))
