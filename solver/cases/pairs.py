"""The 41 cases of a pair whose pieces are on top or in their own slot.

A case has the same number in every slot: that which it has with the slot held at the front right.
"""

from collections.abc import Hashable
from functools import cache
from random import Random
from typing import ClassVar

from rubik.algorithm import codes_of
from rubik.geometry.rotations import ROTATION, rotation_of
from rubik.geometry.stickers import SOLVED, inverse, play
from rubik.moves import LAYERS, mirror
from rubik.nodes import NODE_AT

from ..slots import PAIR_STICKERS, SLOT_ROTATIONS, SLOTS, has_cross, solved_slots
from . import cues
from .last_layer import OLL
from .sets import AUF_EFFECTS, CaseSet, Colors, Listed, algorithms_of, effect_of

_RIGHT_HAND, _LEFT_HAND = {"R", "U"}, {"L", "U"}


class Pairs(CaseSet):
    name, label, stage, prefix = "f2l", "F2L", "f2l", "F2L "
    GROUPS: ClassVar = {
        "basic inserts": "1-4",
        "split pairs": "5-10,19-22",
        "connected pairs": "11-18,23,24",
        "corner in slot": "25-30",
        "edge in slot": "31-36",
        "both in slot": "37-41",
    }

    def built_in(self) -> dict[str, list[bytes]]:
        return _in_slot(self.slot)

    def pattern(self, state: bytes) -> Hashable:
        corner, edge = PAIR_STICKERS[self.slot]
        return state[corner], state[edge]

    def is_done(self, state: bytes) -> bool:
        return has_cross(state) and self.slot in solved_slots(state)

    def cue(self, state: bytes, colors: Colors) -> str:
        return cues.pair_cue(state, self.slot, colors.__getitem__)

    def needs(self, case: str, top: str) -> str:
        return "two layers solved"

    def shown(self, case: str) -> bytes:
        return bytes(home for home in SOLVED if "U" not in NODE_AT[home])

    def done_state(self, case: str, rng: Random) -> bytes:
        return OLL.set_up(rng.choice(list(OLL.listed)), rng)


def _layers(codes: bytes) -> set[str]:
    return {LAYERS[code // 3] for code in codes}


@cache
def _numbers() -> dict[bytes, str]:
    """Each case by the places of its pieces, at the front right."""
    return {
        PAIR_STICKERS[0].translate(inverse(auf.translate(effect_of(codes[0])))): case
        for case, codes in algorithms_of("f2l").items()
        for _, auf in AUF_EFFECTS
    }


def pair_case(state: bytes, slot: int) -> str | None:
    """None if a slot's pair is solved, or has a piece in another slot."""
    table = SLOT_ROTATIONS[slot].table
    return _numbers().get(bytes(table[state[home]] for home in PAIR_STICKERS[slot]))


def pair_solved_by(codes: bytes) -> Listed | None:
    """An algorithm under its case and slot; None unless it solves one pair and keeps the others."""
    if (turned := rotation_of(play(SOLVED, codes))).source("U") != "U":
        codes += turned.inverse.codes
    state = inverse(effect_of(codes))[:54]
    open_slots = [slot for slot in SLOTS if slot not in solved_slots(state)]
    if not has_cross(state) or len(open_slots) != 1:
        return None
    return Listed(str(pair_case(state, open_slots[0])), codes, slot=open_slots[0], set=Pairs.name)


@cache
def _unrotated() -> dict[tuple[str, int], list[bytes]]:
    """By case and slot. Only those without F are mirrored to the back, where that would be B."""
    named: dict[tuple[str, int], list[bytes]] = {}
    half_turn = ROTATION["y2"].renaming
    for right in (one for codes in algorithms_of("f2l").values() for one in codes):
        front = (right, mirror(right))
        back = () if "F" in _layers(right) else (one.translate(half_turn) for one in front)
        for found in filter(None, map(pair_solved_by, (*front, *back))):
            named.setdefault((found.case, found.slot), []).append(found.codes)
    return named


@cache
def _in_slot(slot: int) -> dict[str, list[bytes]]:
    """A case that one hand cannot do in its slot also gets a rotation to a slot where it can."""
    named = {}
    for case in algorithms_of("f2l"):
        here = _unrotated().get((case, slot), [])
        turned = [
            (rotation, there[0])
            for rotation, step in ((codes_of("y"), -1), (codes_of("y'"), 1))
            if (there := _unrotated().get((case, (slot + step) % len(SLOTS))))
        ]
        turned.sort(key=lambda one: (_layers(one[1]) != _RIGHT_HAND, len(_layers(one[1]))))
        is_easy = here and _layers(here[0]) in (_RIGHT_HAND, _LEFT_HAND)
        easier = [
            rotation + codes
            for rotation, codes in turned
            if not here or (not is_easy and _layers(codes) in (_RIGHT_HAND, _LEFT_HAND))
        ]
        named[case] = here[:1] + easier[:1] + here[1:]
    return named
