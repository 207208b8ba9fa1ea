"""How each move of a cross did."""

from dataclasses import dataclass

from rubik.moves import spell

from ...cross.searches import count_search
from ...engine.deadline import Deadline
from ...methods.played_cross import PAR, PlayedCross, cross_distance
from ...methods.replay import Replay
from ...slots import SLOTS, slot_name

_GRADES = ((0, "optimal"), (PAR, "excellent"), (2 * PAR, "good"))
_USUAL_PAIR = 6  # moves


@dataclass(frozen=True)
class ReviewedMove:
    """One move of the cross, or written turns that count as one."""

    move: str
    """With the rotations before it."""
    turns: int
    """How many of the solution's written turns have been made after it."""
    needed: int
    """The moves still needed after it, for what was being built."""
    lost: int
    """How many moves longer it made the best finish."""


def _best_way(replay: Replay, built: PlayedCross, at: int, deadline: Deadline) -> bytes:
    """The most comfortable of the shortest ways to the same kind of cross, in a position's hold."""
    deadline.check()
    hold = replay.hold(at)
    slots = tuple(
        slot for slot in SLOTS if built.asked_slot in (None, slot_name(slot, hold.colors))
    )
    search = count_search(len(built.slots), slots, built.pseudo, hold.rotation.inverse)
    return search.run(replay.state(at), deadline.left)[0].path.translate(
        hold.rotation.inverse.renaming
    )


def grade(over: int) -> str:
    """The word for a cross of so many moves over the optimum."""
    return next((name for most, name in _GRADES if over <= most), "long")


def is_fair_with_pairs(length: int, plain: int, pairs: int) -> bool:
    """Whether an x-cross took no more than a good `plain` cross and then its pairs would have."""
    return pairs > 0 and length <= plain + PAR + _USUAL_PAIR * pairs


def reviewed_moves(
    replay: Replay, built: PlayedCross, is_graded: bool, deadline: Deadline
) -> tuple[int, tuple[ReviewedMove, ...], str | None]:
    """The moves needed at the start, each move, and the best finish in place of the first loss."""

    def needed(at: int) -> int:
        if is_graded:
            return len(_best_way(replay, built, at, deadline))
        return cross_distance(replay, at)

    least = before = needed(0)
    moves, continuation, shown = [], None, 0
    for start, stop, count in replay.counted_moves(
        0, len(replay.turns) if built.end is None else built.end
    ):
        after = needed(stop)
        lost = after + count - before if is_graded else 0
        if lost and continuation is None:
            continuation = spell(_best_way(replay, built, start, deadline))
        moves.append(ReviewedMove(replay.text(shown, stop), replay.written[stop], after, lost))
        before, shown = after, stop
    return least, tuple(moves), continuation
