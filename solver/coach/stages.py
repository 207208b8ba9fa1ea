"""Find the stages after the cross in a played solution."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from rubik.geometry.stickers import SOLVED
from rubik.moves import spell

from ..engine.deadline import Deadline
from ..hands.model import Hands
from ..methods.last_layer import oll, pll
from ..pair_searches import pairs_search
from ..slots import SLOTS, has_cross, slot_name, solved_slots
from ..solution import SKIP
from .better import better_pair
from .replay import Replay

_PATIENCE = 2  # seconds for the shortest way to solve two pairs at once


@dataclass(frozen=True)
class PlayedStage:
    """A stage as the cuber did it. The first four fields are those of a `Stage`."""

    name: str
    moves: str
    case: str | None
    slots: tuple[str, ...] = ()
    length: int = 0
    finished: bool = True
    optimal_length: int | None = None
    """For pairs: the fewest moves that solve them from the same place, and keep the others."""
    best: str | None = None
    better: str | None = None
    """A way that is clearly easier for hands, if there is one."""


def later_stages(
    replay: Replay, color: str, start: int, done: set[str], deadline: Deadline, hands: Hands
) -> Iterator[PlayedStage]:
    """The stages from position `start` on, where the pairs named in `done` were solved.

    Moves that lead to no further milestone end the list, as a stage that is not `finished`.
    """
    states = {at: replay.state(at, color) for at in (start, *replay.moved) if at >= start}
    standing = {at: _pairs(replay, color, at) for at, state in states.items() if has_cross(state)}
    last = max(states)

    def stage(name: str, end: int | None, case: str | None = None) -> PlayedStage:
        stop = last if end is None else end
        length, text = replay.length(start, stop), replay.text(start, stop)
        return PlayedStage(name, text, case, length=length, finished=end is not None)

    while len(done) < len(SLOTS) or start not in standing:
        end = next(
            (at for at, now in standing.items() if at > start and len(now) > min(len(done), 3)),
            None,
        )
        if end is None:
            if start < last:
                yield stage("f2l", None)
            return
        yield _pair_stage(replay, color, start, end, done, standing[end], deadline, hands)
        start, done = end, standing[end]

    layers = [at for at, pairs in standing.items() if len(pairs) == len(SLOTS)]
    for name, recognize in (("oll", oll), ("pll", pll)):
        case = recognize(states[start]).name
        ends = (at for at in layers if at >= start)
        if name == "oll":
            end = next((at for at in ends if oll(states[at]).name == SKIP), None)
        else:
            end = next((at for at in ends if states[at] == SOLVED), None)
        if end is not None or start < last:
            yield stage(name, end, case)
        if end is None:
            return
        start = end


def _pairs(replay: Replay, color: str, at: int) -> set[str]:
    colors = replay.hold(at, color).colors
    return {slot_name(slot, colors) for slot in solved_slots(replay.state(at, color))}


def _pair_stage(
    replay: Replay,
    color: str,
    start: int,
    end: int,
    before: set[str],
    after: set[str],
    deadline: Deadline,
    hands: Hands,
) -> PlayedStage:
    first = next(replay.counted_moves(start, end)).start  # after the rotations that open the stage
    hold, new, best = replay.hold(first, color), sorted(after - before), None
    is_alone = len(new) == 1 and before <= after and has_cross(replay.state(start, color))
    numbers = {slot_name(slot, hold.colors): slot for slot in SLOTS}
    if len(new) <= 2:
        slots = tuple(numbers[name] for name in (*new, *(after & before)))
        search = pairs_search((tuple(sorted(slots)),), (hold.rotation.inverse,))
        with suppress(TimeoutError):
            path = search.run(replay.state(first, color), min(_PATIENCE, deadline.left))[0].path
            best = spell(path.translate(hold.rotation.inverse.renaming))
    return PlayedStage(
        "f2l",
        replay.text(start, end),
        None,
        tuple(new),
        length=replay.length(start, end),
        optimal_length=None if best is None else len(best.split()),
        best=None if best is None else f"{replay.text(start, first)} {best}".strip(),
        better=better_pair(replay, color, start, end, new[0], hands) if is_alone else None,
    )
