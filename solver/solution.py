"""What the solvers return."""

from collections.abc import Sequence
from dataclasses import dataclass

from rubik import Move, simplify

MAX_LENGTH = 21  # moves that a two-phase solution never exceeds
EFFORT = 4  # of a CFOP solve, unless more is asked for
SKIP = "skip"  # the case of a stage that has nothing to do


@dataclass(frozen=True)
class Step:
    """One edge brought home by the graph method. Edges are node numbers in the solution's hold."""

    edge: int
    """The edge's home."""
    start: int
    """Where it was."""
    path: tuple[Move, ...]
    locked: tuple[int, ...]
    """The edges that were home before the step, and are home again after it."""


@dataclass(frozen=True)
class Part:
    """One step of a lesson, or of a cross that is explained."""

    moves: str
    text: str
    """How to hold the cube, and what the moves are for."""
    edges: tuple[str, ...] = ()
    """Of a cross: the edges that the text names, as `white-green`. Those that go in come first."""


@dataclass(frozen=True)
class Stage:
    """One stage of a whole solve, before cancellation with its neighbors."""

    name: str
    """`cross`, `f2l`, `oll` or `pll`; the layers method has names of its own."""
    moves: str
    case: str | None
    """Such as `OLL 27`, `T` or `skip`."""
    slots: tuple[str, ...] = ()
    """The slots whose pairs it solves."""
    parts: tuple[Part, ...] = ()
    how: str | None = None
    """For a pair in the human style, what happens: `keyhole`, `pair up, then insert` and so on."""


@dataclass(frozen=True)
class Solution:
    """Do `rotation`, then `moves`. Both are plain notation, and either may be empty."""

    cross: str | None
    """The color of the cross; None for two-phase."""
    rotation: str
    moves: str
    length: int
    """The length of `moves` in the half-turn metric; for `find`, a slice counts one."""
    optimal: bool
    """Whether the method guarantees that no solution is shorter."""
    steps: tuple[Step, ...] = ()
    """The graph method's work, before cancellation."""
    slots: tuple[str, ...] = ()
    """The slots of an x-cross or xx-cross."""
    stages: tuple[Stage, ...] = ()
    corners: tuple[str, ...] = ()
    """For a pseudo-cross with pairs: the slots of its corners. `slots` has those of its edges."""
    finish: str = ""
    """For a pseudo-cross: the turn of D that would finish it."""
    optimal_length: int | None = None
    """In the human style: the fewest moves for the cross, with the pairs that were asked for."""
    parts: tuple[Part, ...] = ()
    """For a cross that was asked to `explain` itself: `moves` in parts, and what each does."""

    def __str__(self) -> str:
        return f"{self.rotation} {self.moves}".strip()


def staged_solution(
    cross: str, rotation: str, stages: Sequence[Stage], optimal_length: int | None = None
) -> Solution:
    """The whole solve that these stages make."""
    moves = simplify(" ".join(stage.moves for stage in stages))
    return Solution(
        cross,
        rotation,
        str(moves),
        len(moves),
        False,
        stages=tuple(stages),
        optimal_length=optimal_length,
    )


ByColor = tuple[Solution, Sequence[Solution]]  # the solution that wins, and each color's


def cheapest(priced: Sequence[tuple[int, Solution]]) -> ByColor:
    """The first of those with the lowest price wins."""
    return min(priced, key=lambda one: one[0])[1], [solution for _, solution in priced]
