"""CFOP as people turn it: one pair ahead, or with more effort all of F2L; never the last layer."""

from heapq import nsmallest
from math import inf
from operator import itemgetter
from typing import NamedTuple

from rubik.moves import cancel, spell

from ..cases.last_layer import LastLayer
from ..cross.beam import INSPECTION, BeamCross, beam_crosses
from ..cross.human import as_solution, colors_after
from ..engine.deadline import Deadline
from ..hands.model import Hands, Prices, prices_of
from ..hands.next_pairs import NextPair, easiest_pair, next_pairs
from ..holds import CrossHold
from ..slots import SLOTS, slot_name, solved_slots
from ..solution import EFFORT, Solution, Stage, staged_solution
from .cfop import pair_stages

_BEAM = 4  # partial solves kept at each pair, for each unit of effort
_CROSS = 2.0  # an odd cross has to be planned whole, so its price counts for more than a pair's
_SOLVING, _ALL = INSPECTION._replace(first_pair=0.6), INSPECTION._replace(longest=99)
_WAYS_SEEN = 3  # of which a person sees what they leave
_AHEAD = 0.25  # how much the next pair counts in the choice of this one
_price = itemgetter(0)


class _Partial(NamedTuple):
    price: int
    state: bytes
    cross: BeamCross
    pairs: tuple[NextPair, ...] = ()
    turns: bytes = b""  # of the pairs, after cancellation

    def then(self, pair: NextPair) -> "_Partial":
        state = pair.state.translate(pair.way.effect)
        turns = self.turns[:-3] + cancel(self.turns[-3:] + pair.turns)
        return _Partial(self.price + pair.price, state, self.cross, (*self.pairs, pair), turns)


def _first_two_layers(prices: Prices, crosses: list[BeamCross], width: int) -> _Partial:
    levels: list[list[_Partial]] = [[] for _ in range(len(SLOTS) + 1)]
    for cross in crosses:
        levels[len(solved_slots(cross.state))].append(
            _Partial(round(_CROSS * cross.price), cross.state, cross)
        )
    for level in levels[:-1]:
        different = {one.state: one for one in sorted(level, key=_price, reverse=True)}
        ways = [
            (partial.price + pair.price, partial, pair)
            for partial in nsmallest(width, different.values(), key=_price)
            for pair in next_pairs(prices, partial.state, partial.turns)
        ]
        for _, partial, pair in nsmallest(2 * width, ways, key=_price):
            longer = partial.then(pair)
            levels[len(solved_slots(longer.state))].append(longer)
    return min(levels[-1], key=_price)


def _pair_by_pair(prices: Prices, cross: BeamCross) -> _Partial:
    """Each pair is chosen for itself and for the one after it, and never taken back."""

    def outlook(partial: _Partial) -> float:
        return partial.price + _AHEAD * easiest_pair(prices, partial.state)

    partial = _Partial(round(_CROSS * cross.price), cross.state, cross)
    while solved_slots(partial.state) != SLOTS:
        ways = nsmallest(_WAYS_SEEN, next_pairs(prices, partial.state, partial.turns), key=_price)
        partial = min(map(partial.then, ways), key=outlook)
    return partial


def solve_human(
    position: bytes, hold: CrossHold, effort: int, hands: Hands, last_layer: LastLayer
) -> tuple[int, Solution]:
    """A solve for these hands, and the price by which its color is chosen among others."""
    state, prices, deadline = hold.state(position), prices_of(hands, "f2l"), Deadline(inf)
    if effort > EFFORT:
        width = _BEAM * effort
        crosses = beam_crosses(hands, state, deadline, sight=_ALL, keep=width)
        best = _first_two_layers(prices, crosses, width)
        price = best.price
    else:
        best = _pair_by_pair(prices, beam_crosses(hands, state, deadline, sight=_SOLVING)[0])
        price = best.cross.score
    cross = as_solution(hold, best.cross)
    stages, done = [Stage("cross", cross.moves, None, cross.slots)], set(cross.slots)
    colors = colors_after(hold.colors, best.cross.rotation, best.cross.turns)
    for pair in best.pairs:
        colors = colors_after(colors, pair.rotation)
        solved = {
            slot_name(slot, colors) for slot in solved_slots(pair.state.translate(pair.way.effect))
        }
        name = slot_name(pair.slot, colors)
        stages += pair_stages(
            spell(pair.turns), (name, *sorted(solved - done - {name})), pair.way.how
        )
        done = solved
    first, second = last_layer.both(best.state)
    stages += [
        Stage("oll", first.moves, first.case),
        Stage("pll", second.moves, second.case),
    ]
    return price, staged_solution(hold.color, cross.rotation, stages, cross.optimal_length)
