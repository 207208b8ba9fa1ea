"""Crosses as people turn them: a little over the optimum, with wide turns and a tilted start.

A wide turn is a face turn and a rotation. So the search goes by face turns of a cube that lies
still, and spells each for the hold that the cuber has by then.
"""

from array import array
from functools import cache, lru_cache
from typing import NamedTuple

from rubik.geometry.rotations import ROTATIONS, Rotation, centered, rotation_of
from rubik.geometry.stickers import SOLVED, TURNS, play
from rubik.moves import FACE_TURNS, NAMES, length

from ..engine.deadline import Deadline
from ..engine.search import EVERY, SILENT, SpellingRules
from ..hands.fitting import OPENING
from ..hands.model import Hands, Prices, prices_of
from ..hands.pairs import open_pairs
from ..holds import Y_ROTATIONS
from ..slots import SLOTS, solved_slots
from .searches import count_search

MOST_OVER = 2  # moves over the optimum
_UNSAID = 254  # the move of a word that is never used: a slice, or a half rotation
_TILTS = {"D": 0, "F": 25, "B": 45, "L": 70, "R": 70, "U": 70}  # by where the cross face starts
_RIGHTING = 45  # roughly what it costs to bring a tilted cross to the bottom
_REGRIP = 60  # for changing the hold of a cross that was begun
_PER_MOVE = 45  # roughly a move's surprise
_BEAMS = (70, 20, 1500)  # by pairs; beyond one, the tables no longer show the way exactly
_HARD_PAIR = 600  # the price of one that cannot be solved in its hold
_FEW = 2  # x-crosses for each slot, where none was asked for
_FIRST_PAIR = 0.24  # how much the first pair counts in the choice of a cross


class BeamCross(NamedTuple):
    """A rotation from the hold with the cross on the bottom, and the turns after it."""

    score: int  # its price, and a share of the first pair's for one who looks ahead
    price: int
    rotation: Rotation
    turns: bytes
    state: bytes  # at the end, by the centers of the hold that it ends in
    least: int  # the optimum of what was asked for


@cache
def _modes() -> tuple[bytes, bytes]:
    """For each hold and word, the face turn of the cube that lies still, and the next hold."""
    faces = {TURNS[turn][:54]: turn for turn in FACE_TURNS} | {SOLVED: SILENT}
    numbers = {rotation: at for at, rotation in enumerate(ROTATIONS)}
    moves, modes = bytearray(), bytearray()
    for hold in ROTATIONS:
        for word, name in enumerate(NAMES):
            position = hold.table[:54].translate(TURNS[word])
            after = rotation_of(position)
            move = faces.get(position.translate(after.inverse.table), _UNSAID)
            moves.append(_UNSAID if move == SILENT and "2" in name else move)
            modes.append(numbers[after])
    return bytes(moves), bytes(modes)


@lru_cache(maxsize=8)
def _spelling_rules(prices: Prices) -> SpellingRules:
    """Two turns that were never seen together are a context of the last one alone."""
    singles = [bytes([word]) for word in range(len(NAMES))]
    contexts = dict.fromkeys([OPENING, *singles, *(one for one in prices.weights if len(one) == 2)])
    numbers = {context: at for at, context in enumerate(contexts)}
    costs = [price for context in contexts for price in prices.after(context)]
    following = [
        numbers.get(context[-1:] + word, numbers[word]) for context in contexts for word in singles
    ]
    endings = [0 if hold in Y_ROTATIONS else _RIGHTING for hold in ROTATIONS]
    tables = (array("H", one).tobytes() for one in (costs, following, endings))
    return (*_modes(), next(tables), next(tables), next(tables), prices.per_move + _PER_MOVE)


def opening_price(hold: Rotation, held: Rotation | None = None) -> int:
    """What it costs to start in a hold: tilted, or in another than the one that is `held`."""
    return 0 if hold is held else _TILTS[hold.inverse.source("D")] + (_REGRIP if held else 0)


@cache
def _openings(held: Rotation | None) -> bytes:
    return array("H", [opening_price(hold, held) for hold in ROTATIONS]).tobytes()


def beam_crosses(
    hands: Hands,
    state: bytes,
    deadline: Deadline,
    pairs: int = 0,
    slots: tuple[int, ...] = SLOTS,
    *,
    looks_ahead: bool = True,
    keep: int = 10,
    held: Rotation | None = None,
) -> list[BeamCross]:
    """The best crosses with so many pairs, the best first. Raises TimeoutError.

    One who `looks_ahead` takes a first pair along where that fits in the same number of moves, and
    prefers to leave an easy one. `held` is the hold of one who has begun, and would rather keep it.
    """
    prices, search = prices_of(hands, "cross"), count_search(pairs, slots)
    least = len(search.run(state, deadline.left)[0].path)
    found: list[tuple[int, Rotation, bytes]] = []
    for count in (0, 1) if looks_ahead and not pairs else (pairs,):
        if least and count < len(_BEAMS):
            beam = count_search(count, slots).phrases(
                state,
                _spelling_rules(prices),
                _openings(held),
                least + MOST_OVER,
                _BEAMS[count],
                keep if count == pairs else _FEW,
            )
            found += [(one.cost, ROTATIONS[one.mode], one.words) for one in beam]
    if pairs > 1 or not found:  # the shortest solutions in each hold, which a beam may miss
        paths = [one.path for one in search.run(state, deadline.left, EVERY, least, least)]
        spelled = [(hold, path.translate(hold.renaming)) for path in paths for hold in Y_ROTATIONS]
        found += [
            (opening_price(hold, held) + prices.of(turns), hold, turns) for hold, turns in spelled
        ]
    crosses = []
    for price, rotation, turns in found:
        after = centered(play(state.translate(rotation.table), turns))
        ahead = _next_pair(prices_of(hands, "f2l"), after, pairs) if looks_ahead and least else 0
        crosses.append(
            BeamCross(price + round(_FIRST_PAIR * ahead), price, rotation, turns, after, least)
        )
    return sorted(crosses, key=lambda one: (one.score, length(one.turns)))


def _next_pair(prices: Prices, state: bytes, asked: int) -> int:
    """Roughly the price of the easiest pair beyond those asked for; nothing if it came along."""
    solved = solved_slots(state)
    guesses = (
        ways.guesses.get(places, _HARD_PAIR)
        for _, ways, places in open_pairs(prices, state, solved)
    )
    return 0 if len(solved) > asked else min(guesses, default=0)
