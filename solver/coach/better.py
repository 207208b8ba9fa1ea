"""A better way than the one that was turned, but only where it is clearly easier for hands."""

from rubik.geometry.rotations import rotation_of
from rubik.moves import WEIGHTS, cancel, length, spell

from ..engine.deadline import Deadline
from ..hands.crosses import opening_price
from ..hands.model import Hands, prices_of
from ..hands.next_pairs import NextPair, next_pairs
from ..human_cross import human_crosses
from ..slots import has_cross, slot_name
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
    is_easier = played - price >= CLEARLY["cross"] and not replay.is_smart
    is_long |= replay.is_smart and count > best.length + PAR
    is_easier &= "B" not in best.moves
    return str(best) if (is_long or is_easier) and _is_shorter(best.length, count, turns) else None


def _is_shorter(moves: int, count: int, played: bytes) -> bool:
    """A way that is no shorter is worth learning only in place of one that turns B."""
    return 0 < moves < count + (2 if "B" in spell(played) else 0)


def pair_options(replay: Replay, color: str, at: int, hands: Hands) -> dict[str, list[NextPair]]:
    """Each open slot's ways at a position, the best first; none unless the cross stands below."""
    hold, options = replay.hold(at, color), dict[str, list[NextPair]]()
    if not hold.rotation.name and has_cross(state := replay.state(at, color)):
        for pair in sorted(next_pairs(prices_of(hands, "f2l"), state), key=lambda one: one.price):
            options.setdefault(slot_name(pair.slot_before, hold.colors), []).append(pair)
    return options


def better_pair(replay: Replay, start: int, end: int, best: NextPair, hands: Hands) -> str | None:
    """The best way for a pair, if it is clearly easier than the turns between two positions."""
    prices, count = prices_of(hands, "f2l"), replay.length(start, end)
    if replay.is_smart:  # only its count of moves says what hands did
        return spell(best.turns) if length(best.turns) + PAR < count else None
    turns = cancel(replay.codes(start, end))
    played = prices.of(turns) + prices.per_move * (count - length(turns))
    is_better = played - best.price >= CLEARLY["f2l"] and _is_shorter(
        length(best.turns), count, turns
    )
    return spell(best.turns) if is_better else None
