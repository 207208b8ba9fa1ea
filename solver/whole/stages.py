"""The stages of a whole solve, and what cubers call them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from rubik import simplify

from ..slots import cross_title
from ..solution import Solution

if TYPE_CHECKING:
    from ..coach.breakdown import PlayedStage

SKIP = "skip"  # the case of a stage that has nothing to do


@dataclass(frozen=True)
class Part:
    """One step of the beginner's method."""

    moves: str
    text: str
    """A sentence on how to hold the cube, and which pieces the moves are about."""


@dataclass(frozen=True)
class Stage:
    """One stage of a whole solve, before cancellation with its neighbors."""

    name: str
    """`cross`, `f2l`, `oll` or `pll`."""
    moves: str
    case: str | None
    """Such as `OLL 27`, `T` or `skip`."""
    slots: tuple[str, ...] = ()
    """The slots whose pairs it solves."""
    parts: tuple[Part, ...] = ()


def staged_solution(cross: str, rotation: str, stages: Sequence[Stage]) -> Solution:
    """The whole solve that these stages make."""
    moves = simplify(" ".join(stage.moves for stage in stages))
    return Solution(cross, rotation, str(moves), len(moves), False, stages=tuple(stages))


def stage_title(stage: "Stage | PlayedStage", cross: str | None) -> str:
    """Such as `white x-cross, green-red slot`, `blue-red pair`, `OLL 27` or `PLL skip`."""
    if stage.name == "cross":
        return cross_title(cross, stage.slots)
    if stage.name == "f2l":
        pairs = f"{' and '.join(stage.slots) or 'last'} pair{'s' * (len(stage.slots) > 1)}"
        return f"{pairs} skip" if stage.case == SKIP else pairs
    return (
        str(stage.case)
        if stage.name == "oll" and stage.case != SKIP
        else f"{stage.name.upper()} {stage.case}"
    )
