"""Which cross a cuber built, on which color, and where it ended."""

from collections.abc import Sequence
from typing import NamedTuple

from rubik.algorithm import codes_of
from rubik.geometry.stickers import PADDING, SOLVED, play

from ..cross.searches import pairs_search
from ..goals import FINISHES
from ..slots import PAIR_STICKERS, has_cross, slot_name, solved_slots
from .replay import Replay

PAR = 2  # moves over the optimum that top solvers average
MOST_PAIRS = 2  # with more, this was no cross-first solve, and a search would take too long
_SHORTEST_PAIR = 3  # moves; an offset that lasts for fewer was only on the way
_TRIGGER = 4  # moves, after which a cross stands again
_OFFSETS = [play(SOLVED, codes_of(turn)) for turn in FINISHES[1:]]
# What the optimum usually takes over the plain cross's, by its pairs: lined up, and left offset.
_OVER_PLAIN = {False: (0, 1.5, 3.5), True: (-0.5, 1, 2.5)}


class PlayedCross(NamedTuple):
    """A cross that stands at the position `end`, or that was not finished if that is None."""

    end: int | None
    slots: tuple[str, ...] = ()
    pseudo: bool = False
    asked_slot: str | None = None  # in a drill, the one slot that counts
    swapped: tuple[int, ...] = ()  # the positions at which it stands with edges in the wrong order


def cross_distance(replay: Replay, at: int) -> int:
    """The moves that the plain cross needs at a position, read from its table."""
    return pairs_search().bound(replay.state(at))


def on_its_color(replay: Replay, colors: Sequence[str]) -> Replay:
    """On the color of which the scramble leaves most solved, or else whose cross stands longest."""
    return min(map(replay.on, colors), key=_color_rank)


def _color_rank(replay: Replay) -> tuple[int, ...]:
    last, color = len(replay.turns), replay.color
    if replay.stands(0) and (pairs := len(solved_slots(replay.state(0)))):
        held = replay.hold(replay.moved[0] - 1 if replay.moved else last).rotation
        return -1, -pairs, bool(held.name)
    if standing := replay.crosses():
        # Once two pairs are in, a side's cross may happen to stand for long too, but late.
        return 0, standing[0] - _TRIGGER * len(replay.cross_shapes()), standing[0]
    # None was finished: take the nearest, with credit for progress and for being held down.
    is_down = last > 0 and replay.hold(last).rotation.name == ""
    end, start = cross_distance(replay, last), cross_distance(replay, 0)
    return 1, 2 * end - start - 2 * (is_down and color != "yellow") - 2 * (color == "white")


def _offset_pairs(state: bytes) -> tuple[int, ...] | None:
    """If the cross stands but for a turn of D: as many solved edges' slots as it has corners."""
    for offset in _OFFSETS:
        if has_cross(turned := offset.translate(state + PADDING)):
            corners = [corner for corner, _ in PAIR_STICKERS if turned[corner] == corner]
            edges = [slot for slot, (_, edge) in enumerate(PAIR_STICKERS) if turned[edge] == edge]
            return tuple(edges[: len(corners)])
    return None


def _names(replay: Replay, at: int, slots: tuple[int, ...]) -> tuple[str, ...]:
    return tuple(sorted(slot_name(slot, replay.hold(at).colors) for slot in slots))


def finished_cross(
    replay: Replay, slot: str | None = None, asked: tuple[str, ...] | None = None
) -> PlayedCross:
    """Where the cross first stands. A drill must end with it, and as many pairs as were `asked`.

    With a `slot`, only that pair counts.
    """
    for at in (0, *replay.moved)[0 if asked is None else -1 :]:
        if has_cross(state := replay.state(at)):
            slots = _names(replay, at, solved_slots(state))
            if slot in (None, *slots) and len(slots) >= len(asked or ()):
                return PlayedCross(at, (slot,) if slot else slots, False, slot)
    return PlayedCross(None, asked or (), False, slot)


def swapped_cross(replay: Replay, finished: PlayedCross) -> PlayedCross | None:
    """The cross where it stood with its edges in the wrong order, if pairs then went in on it."""
    finish = finished.end
    if finish is None or len(finished.slots) < MOST_PAIRS:
        return None
    orders = {
        at: order
        for at, order in replay.cross_shapes().items()
        if at < finish and _offset_pairs(replay.state(at)) is None
    }
    pairs = {at: solved_slots(replay.state(at)) for at in orders}
    if not orders or len(pairs[last := max(pairs, key=lambda at: len(pairs[at]))]) < MOST_PAIRS:
        return None
    standing = tuple(at for at in orders if orders[at] == orders[last])
    if len(pairs[first := standing[0]]) == len(pairs[last]):
        return None
    return PlayedCross(first, _names(replay, first, pairs[first]), swapped=standing)


def pseudo_cross(replay: Replay, finished: PlayedCross) -> PlayedCross | None:
    """The cross where it was built offset, if the cuber then left it so."""
    finish = finished.end
    moves = [at for at in replay.moved if finish is None or at < finish]
    pairs = {at: _offset_pairs(replay.state(at)) for at in moves}
    offset = [at for at in moves if pairs[at] is not None]
    if not offset:
        return None
    built = PlayedCross(offset[0], _names(replay, offset[0], pairs[offset[0]] or ()), True)
    if finish is None:
        return built if offset[-1] == moves[-1] else None
    lasted = replay.length(offset[0], finish) > _SHORTEST_PAIR
    return built if lasted and len(finished.slots) >= max(1, len(built.slots)) else None


def built_cross(replay: Replay) -> PlayedCross:
    """A whole solve's. A pseudo-cross that was lined up with pairs may count as an x-cross."""
    finished = finished_cross(replay)
    if swapped := swapped_cross(replay, finished):
        return swapped
    if not (pseudo := pseudo_cross(replay, finished)):
        return finished
    if finished.end is None or max(len(finished.slots), len(pseudo.slots)) > MOST_PAIRS:
        return pseudo
    plain = cross_distance(replay, 0)
    whole, offset = (
        replay.length(0, cross.end or 0) - plain - _OVER_PLAIN[cross.pseudo][len(cross.slots)]
        for cross in (finished, pseudo)
    )
    return finished if whole <= max(PAR, offset) else pseudo
