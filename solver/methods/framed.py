"""A method that builds on more than a color, and whose stages can be searched.

A *frame* says which pieces are meant: it is the rotation that puts them in their places on a solved
cube. A *view* is a position with its stickers named by a frame, and held as the method holds it.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from random import Random

from rubik.algorithm import codes_of
from rubik.geometry.chance import random_position
from rubik.geometry.rotations import Rotation, rotation_of
from rubik.geometry.stickers import PADDING, SOLVED, play
from rubik.moves import cancel, length, spell

from ..cases.catalog import case_set
from ..cases.sets import OwnAlgorithms
from ..holds import Y_ROTATIONS, CrossHold
from ..solution import SKIP, Solution, Stage
from .method import Method, MethodStage
from .replay import Replay
from .steps import Planned

_SLICES = [codes_of(one) for one in ("", "M", "M'", "M2")]


def frames_on(hold: CrossHold, position: bytes) -> list[Rotation]:
    """The four with the color at the bottom that a position has there in a hold."""
    down = rotation_of(position).then(hold.rotation)
    return [down.then(spin) for spin in Y_ROTATIONS]


class Framed(Method):
    """A slice counts as one move."""

    taught: Sequence[MethodStage]  # the stages of a solve of our own

    def hold(self, position: bytes, frame: Rotation) -> Rotation:
        """The rotation from a position to its view."""
        raise NotImplementedError

    def frame(self, replay: Replay) -> Rotation:
        """That of a solve by this method."""
        raise NotImplementedError

    def counted(self, replay: Replay) -> Replay:
        """A solve with its moves as this method shows and counts them."""
        return replay.whole.in_slices()

    def begun(self, replay: Replay, colors: Sequence[str]) -> Replay:
        """The start of a solve, on the color that has come furthest; or else that is held down."""

        def progress(colored: Replay) -> tuple[int, bool]:
            is_down = colored.hold(len(replay.turns)).rotation.name == ""
            return sum(split.finished for split in self.split(colored)), is_down

        return self.counted(max(map(replay.whole.on, colors), key=progress))

    def length(self, replay: Replay) -> int:
        """Of an answer to a drill."""
        return replay.in_slices().length(0, len(replay.turns))

    def before(self, stage: MethodStage) -> Sequence[MethodStage]:
        return self.taught[: self.taught.index(stage)] if stage in self.taught else ()

    def set_up(self, stage: MethodStage, rng: Random) -> bytes:
        """A random view that has the stages before one done, and its centers at home."""
        view = random_position(rng)
        for earlier in self.before(stage):
            view = play(view, next(_ways(earlier, view, ())).codes)
        view = next(one for turns in _SLICES if not rotation_of(one := play(view, turns)).name)
        return self.set_up(stage, rng) if stage.is_done(view) else view

    def view(self, position: bytes, frame: Rotation) -> bytes:
        named = frame.origins.translate(position + PADDING)
        return named.translate(self.hold(position, frame).table)

    def views(self, replay: Replay, frame: Rotation) -> Callable[[int], bytes]:
        return [self.view(position, frame) for position in replay.positions].__getitem__

    def next_stage(self, view: bytes) -> MethodStage | None:
        return next((stage for stage in self.taught if not stage.is_done(view)), None)

    def ways(
        self,
        stage: MethodStage,
        position: bytes,
        frames: Iterable[Rotation],
        own: OwnAlgorithms = (),
    ) -> list[tuple[Planned, Rotation]]:
        """As people turn a stage, each with its frame; the best first."""
        found = [
            (way._replace(rotation=self.hold(position, frame).then(way.rotation)), frame)
            for frame in frames
            for way in _ways(stage, self.view(position, frame), own)
        ]
        steps = stage.steps
        return (
            sorted(found, key=lambda one: (steps.cost(one[0].turns), one[0].rotation.codes))
            if steps
            else found
        )

    def shortest(self, stage: MethodStage, position: bytes, frame: Rotation) -> Planned | None:
        if not (stage.steps and stage.steps.has_shortest):
            return None
        way = stage.steps.shortest(self.view(position, frame))
        return way._replace(rotation=self.hold(position, frame).then(way.rotation))

    def solve(self, position: bytes, hold: CrossHold, own: OwnAlgorithms = ()) -> Solution:
        """With a hold's color on the bottom."""
        first, frame = self.ways(self.taught[0], position, frames_on(hold, position))[0]
        position, turns = play(position, first.codes), first.turns
        stages = [Stage(self.taught[0].name, spell(turns), None)]
        for stage in self.taught[1:]:
            case = stage.cases.recognize(self.view(position, frame)).case if stage.cases else None
            way = self.ways(stage, position, [frame], own)[0][0].codes
            position, turns = play(position, way), turns + way
            stages.append(Stage(stage.name, spell(way), case))
        moves, count = spell(turns := cancel(turns)), length(turns, "stm")
        return Solution(hold.color, first.rotation.name, moves, count, False, stages=tuple(stages))


def _ways(stage: MethodStage, view: bytes, own: OwnAlgorithms) -> Iterator[Planned]:
    if stage.steps:
        yield from stage.steps.ways(view)
    elif stage.cases:
        cases = case_set(stage.cases.name, own)
        usual = cases.recognize(view)
        known = [usual] if usual.case == SKIP else cases.ways(usual.case, view)
        yield from (Planned(rotation_of(SOLVED), way.codes) for way in known)
