"""A better way than the one that was turned, but only where it is clearly easier for hands."""

from rubik.geometry.rotations import rotation_of
from rubik.moves import WEIGHTS, cancel, length, spell

from ..engine.deadline import Deadline
from ..hands.crosses import opening_price
from ..hands.model import Hands, prices_of
from ..hands.next_pairs import next_pairs
from ..human_cross import human_crosses
from ..slots import slot_name
from .crosses import PAR, Built
from .replay import Replay

CLEARLY = {"cross": 120, "f2l": 100}  # saved from the price: about two moves


def better_cross(replay: Replay, built: Built, hands: Hands, deadline: Deadline) -> str | None:
    """The same kind of cross, from the start. One that was not finished always gets one."""
    hold, slots = replay.hold(0, built.color), (built.asked_slot,) if built.asked_slot else ()
    ((price, best),) = human_crosses(
        hands, hold, replay.positions[0], deadline, len(built.slots), slots, looks_ahead=False
    )
    if built.end is None:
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
    return (
        str(best)
        if best.length <= count and (is_long or played - price >= CLEARLY["cross"]) and best.length
        else None
    )


def better_pair(
    replay: Replay, color: str, start: int, end: int, slot: str, hands: Hands
) -> str | None:
    """The same slot from the same position. None unless the cross is on the bottom there."""
    hold, prices = replay.hold(start, color), prices_of(hands, "f2l")
    if hold.rotation.name:
        return None
    pairs = next_pairs(prices, replay.state(start, color))
    ways = [one for one in pairs if slot_name(one.slot_before, hold.colors) == slot]
    if not ways:
        return None
    best, count = min(ways, key=lambda one: one.price), replay.length(start, end)
    turns = cancel(replay.codes(start, end))
    played = prices.of(turns) + prices.per_move * (count - length(turns))
    is_better = length(best.turns) <= count + 1 and played - best.price >= CLEARLY["f2l"]
    return spell(best.turns) if is_better else None
