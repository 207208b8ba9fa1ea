"""Better ways than those that were turned, and what they really save.

A way is held to the whole stretch that it changes. It leaves another cube, so the next stage counts
too: moves that set up a free pair or a skip were not wasted.
"""

from collections.abc import Sequence

from rubik.geometry.rotations import rotation_of
from rubik.geometry.stickers import play
from rubik.moves import WEIGHTS, cancel, length, spell

from ...cases.last_layer import next_case
from ...cases.pair_ways import SlotWays, slot_ways
from ...cases.sets import OwnAlgorithms
from ...cross.beam import CROSS_ALONE, opening_price
from ...cross.human import human_crosses
from ...engine.deadline import Deadline
from ...hands.model import Hands, prices_of
from ...hands.next_pairs import NextPair, next_pairs
from ...methods.merges import progress
from ...methods.method import Split
from ...methods.played_cross import PAR, PlayedCross
from ...methods.replay import Replay
from ...slots import has_cross, has_two_layers, slot_name
from ...solution import SKIP

CLEARLY = {"cross": 100, "f2l": 60}  # saved from the price: about two moves


def better_cross(
    replay: Replay, built: PlayedCross, hands: Hands, deadline: Deadline
) -> str | None:
    """The same kind of cross, from the start. One that was not finished always gets one."""
    hold, slots = replay.hold(0), (built.asked_slot,) if built.asked_slot else ()
    ((price, best),) = human_crosses(
        hands, hold, replay.positions[0], deadline, len(built.slots), slots, sight=CROSS_ALONE
    )
    if built.end is None or built.swapped:
        return str(best)
    first = next((at for at, turn in enumerate(replay.turns) if WEIGHTS[turn.layer]), built.end)
    turns, count = cancel(replay.codes(first, built.end)), replay.length(0, built.end)
    start = (
        rotation_of(replay.positions[0])
        .then(hold.rotation)
        .inverse.then(rotation_of(replay.positions[first]))
    )
    played = opening_price(start) + prices_of(hands, "cross").of(turns)
    is_long = count > (best.optimal_length or 0) + PAR and count > length(turns)  # it turned back
    is_smoother = played - price >= CLEARLY["cross"] and not replay.is_smart
    is_long |= replay.is_smart and count > best.length + PAR
    is_smoother &= "B" not in best.moves
    return (
        str(best) if (is_long or is_smoother) and _is_shorter(best.length, count, turns) else None
    )


def _is_shorter(moves: int, count: int, played: bytes) -> bool:
    """A way that is no shorter is worth learning only in place of one that turns B."""
    return 0 < moves < count + (2 if "B" in spell(played) else 0)


def pair_options(replay: Replay, at: int, hands: Hands, own: OwnAlgorithms) -> dict[str, SlotWays]:
    """Each open slot's ways at a position; none unless the cross stands."""
    hold = replay.hold(at)
    if not has_cross(state := replay.state(at)):
        return {}

    def held(ways: Sequence[NextPair]) -> list[NextPair]:
        return [way._replace(rotation=hold.rotation.then(way.rotation)) for way in ways]

    return {
        slot_name(slot, hold.colors): ways._replace(listed=held(ways.listed), ways=held(ways.ways))
        for slot, ways in slot_ways(prices_of(hands, "f2l"), state, own).items()
    }


def is_easier(replay: Replay, split: Split, way: NextPair, hands: Hands) -> bool:
    """Whether a way for a pair is clearly easier for hands than what was turned."""
    prices, count = prices_of(hands, "f2l"), replay.length(split.start, split.end)
    if replay.is_smart:  # only its count of moves says what hands did
        return length(way.turns) + PAR < count
    turns = cancel(replay.codes(split.start, split.end))
    played = prices.of(turns) + prices.per_move * (count - length(turns))
    return played - way.price >= CLEARLY["f2l"]


def usual_moves(state: bytes, goal: int, hands: Hands) -> int:
    """How many moves the usual ways take from a standing cross to so much `progress`."""
    moves = 0
    while progress(state) < goal:
        if has_two_layers(state):
            case = next_case(state)
            moves, state = moves + case.length, state.translate(case.effect)
        else:
            pair = min(next_pairs(prices_of(hands, "f2l"), state), key=lambda one: one.price)
            moves, state = moves + length(pair.turns), pair.state.translate(pair.way.effect)
    return moves


def saving(replay: Replay, stages: Sequence[Split], way: bytes, hands: Hands) -> int:
    """The moves saved by turning `way` and then the usual ways, in place of these stages."""
    start, end = stages[0].start, stages[-1].end
    position = play(replay.positions[start], way)
    goal = progress(replay.state(end))
    rest = usual_moves(replay.hold_of(position).state(position), goal, hands)
    return replay.length(start, end) - length(way) - rest


def stretch(replay: Replay, stages: Sequence[Split]) -> Sequence[Split]:
    """The first of these stages, with the next one that has moves and the skips after that."""
    end, has_next = 1, False
    for at, split in enumerate(stages[1:], 2):
        is_skip = not replay.length(split.start, split.end) or split.case == SKIP
        if not split.finished or (has_next and not is_skip):
            break
        if replay.stands(split.end):
            end, has_next = at, has_next or not is_skip
    return stages[:end]
