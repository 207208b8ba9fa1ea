"""What the solvers return."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from rubik import Move

if TYPE_CHECKING:
    from .whole.stages import Stage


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
class Solution:
    """Do `rotation`, then `moves`. Both are plain notation, and either may be empty."""

    cross: str | None
    """The color of the cross; None for two-phase."""
    rotation: str
    moves: str
    length: int
    """The length of `moves` in the half-turn metric."""
    optimal: bool
    """Whether the method guarantees that no solution is shorter."""
    steps: tuple[Step, ...] = ()
    """The graph method's work, before cancellation."""
    slots: tuple[str, ...] = ()
    """The slots of an x-cross or xx-cross."""
    stages: "tuple[Stage, ...]" = ()

    def __str__(self) -> str:
        return f"{self.rotation} {self.moves}".strip()


def optimal_solution(cross: str, rotation: str, moves: str, length: int) -> Solution:
    """`Solution(..., optimal=True)` in a quarter of the time: the search itself takes only 2 us."""
    solution = object.__new__(Solution)
    fields = solution.__dict__
    fields["cross"] = cross
    fields["rotation"] = rotation
    fields["moves"] = moves
    fields["length"] = length
    fields["optimal"] = True
    return solution
