"""Crosses as people turn them: a little over the optimum, with wide turns and a tilted start.

A wide turn is a face turn and a rotation. So the search goes by face turns of a cube that lies
still, and spells each for the hold that the cuber has by then.
"""

from array import array
from functools import cache, lru_cache
from typing import NamedTuple

from rubik.geometry.rotations import ROTATIONS, Rotation, centered, rotation_of
from rubik.geometry.stickers import SOLVED, TURNS, play
from rubik.moves import FACE_TURNS, NAMES, length, turns_of

from ..engine.deadline import Deadline
from ..engine.search import EVERY, SILENT, SpellingRules
from ..hands.fitting import OPENING
from ..hands.model import Hands, Prices, prices_of
from ..hands.next_pairs import easiest_pair
from ..holds import Y_ROTATIONS
from ..slots import SLOTS, solved_slots
from .following import Followed
from .searches import count_search

MOST_OVER = 2  # moves over the optimum
_UNSAID = 254  # the move of a word that is never used: a slice, or a half rotation
_TILTS = {"D": 0, "F": 25, "B": 45, "L": 70, "R": 70, "U": 70}  # by where the cross face starts
_RIGHTING = 45  # roughly what it costs to bring a tilted cross to the bottom
_REGRIP = 60  # for changing the hold of a cross that was begun
_PER_MOVE = 45  # roughly a move's surprise
_BEAMS = (70, 20, 1500)  # by pairs; beyond one, the tables no longer show the way exactly
_FEW = 2  # x-crosses for each slot, where none was asked for
_PER_DETOUR, _MOST_READ = 4, 3  # the price of a longer explanation, for so many of the best
_B_TURNS = bytes(code for code, name in enumerate(NAMES) if "B" in name)
_WITH_B = 10_000  # more than any cross costs


class Sight(NamedTuple):
    """How far beyond the cross one looks."""

    first_pair: float  # how much its price counts in the choice of a cross
    longest: int  # the moves of an x-cross that is taken unasked


CROSS_ALONE, INSPECTION = Sight(0, 0), Sight(0.25, 7)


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
    sight: Sight = INSPECTION,
    keep: int = 10,
    held: Rotation | None = None,
) -> list[BeamCross]:
    """The best crosses with so many pairs, the best first. Raises TimeoutError.

    `held` is the hold of one who has begun, and would rather keep it. A cross that turns B is given
    only if there is no other.
    """
    prices, search = prices_of(hands, "cross"), count_search(pairs, slots)
    least = len(search.run(state, deadline.left)[0].path)
    found: list[tuple[int, Rotation, bytes]] = []
    for count in (0, 1) if sight.longest and not pairs else (pairs,):
        longest = least + MOST_OVER if count == pairs else min(least + MOST_OVER, sight.longest)
        if least and count < len(_BEAMS):
            beam = count_search(count, slots).phrases(
                state,
                _spelling_rules(prices),
                _openings(held),
                longest,
                _BEAMS[count],
                keep if count == pairs else _FEW,
            )
            found += [(one.cost, ROTATIONS[one.mode], one.words) for one in beam]
    if pairs > 1 or all(_turns_b(turns) for _, _, turns in found):
        # The shortest solutions in each hold, which a beam may miss.
        paths = [one.path for one in search.run(state, deadline.left, EVERY, least, least)]
        spelled = [(hold, path.translate(hold.renaming)) for path in paths for hold in Y_ROTATIONS]
        found += [
            (opening_price(hold, held) + prices.of(turns), hold, turns) for hold, turns in spelled
        ]
    crosses = []
    for price, rotation, turns in [one for one in found if not _turns_b(one[2])] or found:
        after = centered(play(state.translate(rotation.table), turns))
        is_lucky = len(solved_slots(after)) > pairs
        is_ahead = sight.first_pair and least and not (is_lucky and length(turns) <= sight.longest)
        ahead = easiest_pair(prices_of(hands, "f2l"), after) if is_ahead else 0
        score = price + round(sight.first_pair * ahead) + _WITH_B * _turns_b(turns)
        crosses.append(BeamCross(score, price, rotation, turns, after, least))
    crosses.sort(key=_rank)
    return _plainest_first(state, crosses) if sight.first_pair else crosses


def _rank(cross: BeamCross) -> tuple[int, int]:
    return cross.score, length(cross.turns)


def _turns_b(turns: bytes) -> bool:
    return turns.translate(None, _B_TURNS) != turns


def _plainest_first(state: bytes, crosses: list[BeamCross]) -> list[BeamCross]:
    """Of the best few, the one with a shorter explanation wins a close call."""

    def rank(cross: BeamCross) -> int:
        detours = Followed(state, cross.rotation, turns_of(cross.turns)).detours
        return cross.score + _PER_DETOUR * detours

    close = [one for one in crosses[:_MOST_READ] if one.score < crosses[0].score + 3 * _PER_DETOUR]
    return [*sorted(close, key=rank), *crosses[len(close) :]] if len(close) > 1 else crosses
