"""A method: a list of stages, and how to tell them in a solve. `known/` has one file for each."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from ..cases.sets import CaseSet
from ..wording import sentence
from .played_cross import PlayedCross, finished_cross
from .replay import Replay
from .steps import Steps


class MethodStage(NamedTuple):
    """A stage by its `name` in results and its `title` in a sentence."""

    name: str
    title: str
    is_done: Callable[[bytes], bool]  # in a state, together with the stages before it
    cases: CaseSet | None
    drills: Mapping[str, str | None]  # the main one first, each with the set that it can drill
    times: int = 1  # that a solve has it
    usual: float = 0  # the moves that it takes in published solves
    steps: Steps | None = None  # how it is searched, unless it has cases

    @property
    def drill(self) -> str:
        return next(iter(self.drills))

    @property
    def heading(self) -> str:
        return sentence(self.title.removeprefix("the "))


class Split(NamedTuple):
    """One stage of one solve, between two positions of its replay.

    A method says where it lies. The breakdown measures it, and with timed moves times it.
    """

    name: str
    start: int
    end: int
    case: str | None = None
    before: frozenset[str] = frozenset()  # the pairs that stand
    after: frozenset[str] = frozenset()
    finished: bool = True
    slot: int | None = None  # of a single pair, as it was held; a smart cube does not tell
    moves: int = 0
    standard: int = 0  # the moves of its case's algorithm; for the cross, the optimum without pairs
    wasted: int = 0  # turns of the top
    spins: int = 0  # rotations about the upright axis
    looks: int = 1  # the algorithms of a last layer that took long
    seconds: float = 0.0
    pause: float = 0.0  # up to its first move other than U or a rotation
    lead: int = 0  # the turns within the pause, that first move included
    turns: int = 0
    searching: int = 0  # quarter turns of the top within the pause, beyond those needed
    gaps: Sequence[int] = ()  # for each turn the milliseconds since the last move, or -1
    later_looks: int = 0  # a bit for each turn that leads up to a further algorithm

    @property
    def pairs(self) -> int:
        """How many it solved."""
        return len(self.after) - len(self.before)


class Method:
    """A subclass lists its stages, and says how it is recognized."""

    name: str
    title: str
    sign: str  # what tells it, as it follows `it`
    stages: tuple[MethodStage, ...]

    def recognize(self, replay: Replay, colors: Sequence[str]) -> Replay | None:
        """The solve on its own color, if it is by this method. It comes on that of its cross."""
        raise NotImplementedError

    def cross(self, replay: Replay) -> PlayedCross:
        """The cross that a review speaks of, whether the method builds one first or not."""
        return finished_cross(replay)

    def split(self, replay: Replay) -> Iterator[Split]:
        """Moves that reach nothing more are an unfinished stage."""
        return in_turn(replay, self.stages, Split("", 0, 0))

    def stage(self, name: str) -> MethodStage:
        """The stage that has this name, or this drill."""
        return next(stage for stage in self.stages if name == stage.name or name in stage.drills)


def in_turn(
    replay: Replay,
    stages: Sequence[MethodStage],
    after: Split,
    view: Callable[[int], bytes] | None = None,
) -> Iterator[Split]:
    """Stages that follow another, each up to where it is first done: in its state, or `view`."""
    start, last, state = after.end, max([after.end, *replay.moved]), view or replay.state
    for stage in stages:
        later = (at for at in (start, *replay.moved) if at >= start)
        end = next((at for at in later if stage.is_done(state(at))), None)
        case = stage.cases.recognize(state(start)).case if stage.cases else None
        if end is not None or start < last:
            ending = last if end is None else end
            yield Split(stage.name, start, ending, case, after.after, after.after, end is not None)
        if end is None:
            return
        start = end
