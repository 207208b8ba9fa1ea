"""The 41 cases of a pair whose pieces are on top or in their own slot.

A case has the same number in every slot: that which it has with the slot held at the front right.
"""

from collections.abc import Hashable, Iterator
from functools import cache
from random import Random
from typing import ClassVar

from rubik.algorithm import codes_of
from rubik.geometry.pieces import stickers_from
from rubik.geometry.rotations import ROTATION, rotation_of
from rubik.geometry.stickers import SOLVED, inverse, play
from rubik.moves import LAYERS, mirror
from rubik.nodes import NODE_AT

from ..slots import PAIR_STICKERS, SLOT_PLACES, SLOT_ROTATIONS, SLOTS, has_cross, solved_slots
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
        named = {case: [*codes] for case, codes in _in_slot(self.name, self.slot).items()}
        for case, codes, needed in _of_slot(self.slot) if self.name == Pairs.name else ():
            named[case] += [] if needed else [codes]
        return named

    def shortcuts(self, case: str) -> list[tuple[bytes, tuple[int, ...]]]:
        """Algorithms that need other slots open, each with those."""
        found = _of_slot(self.slot)
        return [(codes, needed) for name, codes, needed in found if name == case and needed]

    def case_of(self, state: bytes) -> str | None:
        case = pair_case(state, self.slot, self.name)
        is_alone = case and set(SLOTS) - set(solved_slots(state)) <= slots_used(state, self.slot)
        return case if is_alone and has_cross(state) else None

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


def pair_homes(slot: int) -> bytes:
    """All five stickers."""
    return b"".join(bytes(stickers_from(home)) for home in PAIR_STICKERS[slot])


def _layers(codes: bytes) -> set[str]:
    return {LAYERS[code // 3] for code in codes}


@cache
def _numbers(name: str) -> dict[bytes, str]:
    """Each case of a set by the places of its pieces, at the front right."""
    return {
        PAIR_STICKERS[0].translate(inverse(auf.translate(effect_of(codes[0])))): case
        for case, codes in algorithms_of(name).items()
        for _, auf in AUF_EFFECTS
    }


def pair_case(state: bytes, slot: int, name: str = Pairs.name) -> str | None:
    """None if a slot's pair is solved, or shows no case of this set."""
    table = SLOT_ROTATIONS[slot].table
    return _numbers(name).get(bytes(table[state[home]] for home in PAIR_STICKERS[slot]))


def slots_used(state: bytes, slot: int) -> set[int]:
    """A pair's own slot, and those that its pieces are in."""
    places = [set(NODE_AT[state[home]]) - {"D"} for home in PAIR_STICKERS[slot]]
    return {slot, *(other for other in SLOTS if set(SLOT_PLACES[other]) in places)}


def pairs_solved_by(codes: bytes, name: str) -> Iterator[Listed]:
    """An algorithm under each case of a set that it solves, keeping the slots that it can."""
    state = inverse(effect_of(codes))[:54]
    open_slots = set(SLOTS) - set(solved_slots(state)) if has_cross(state) else ()
    for slot in sorted(open_slots):
        if (case := pair_case(state, slot, name)) and open_slots == slots_used(state, slot):
            yield Listed(case, codes, slot=slot, set=name)


def pair_solved_by(codes: bytes) -> Listed | None:
    """An algorithm under its case and slot; None unless it solves one pair and keeps the others."""
    if (turned := rotation_of(play(SOLVED, codes))).source("U") != "U":
        codes += turned.inverse.codes
    return next(pairs_solved_by(codes, Pairs.name), None)


@cache
def _of_slot(slot: int) -> list[tuple[str, bytes, tuple[int, ...]]]:
    """The algorithms that are no mirror images, each with the other slots that it needs open."""
    found = []
    for title, algorithms in algorithms_of("f2l-slots").items():
        case, _, place = title.rpartition(" ")
        for codes in algorithms if place == SLOT_PLACES[slot] else ():
            kept = solved_slots(inverse(effect_of(codes))[:54])
            found.append((case, codes, tuple(sorted(set(SLOTS) - {slot, *kept}))))
    return found


@cache
def _unrotated(name: str) -> dict[tuple[str, int], list[bytes]]:
    """By case and slot. Only those without F are mirrored to the back, where that would be B."""
    named: dict[tuple[str, int], list[bytes]] = {}
    half_turn = ROTATION["y2"].renaming
    for right in (codes for algorithms in algorithms_of(name).values() for codes in algorithms):
        images = [(right, 0), (mirror(right), 3)]
        if "F" not in _layers(right):
            images += [(codes.translate(half_turn), (slot + 2) % 4) for codes, slot in images]
        for codes, slot in images:
            for found in pairs_solved_by(codes, name):
                if found.slot == slot:
                    named.setdefault((found.case, slot), []).append(codes)
    return named


@cache
def _in_slot(name: str, slot: int) -> dict[str, list[bytes]]:
    """A case that one hand cannot do in its slot also gets a rotation to a slot where it can."""
    named = {}
    for case in algorithms_of(name):
        here = _unrotated(name).get((case, slot), [])
        turned = [
            (rotation, there[0])
            for rotation, step in ((codes_of("y"), -1), (codes_of("y'"), 1))
            if (there := _unrotated(name).get((case, (slot + step) % len(SLOTS))))
        ]
        turned.sort(key=lambda one: (_layers(one[1]) != _RIGHT_HAND, len(_layers(one[1]))))
        is_easy = here and _layers(here[0]) in (_RIGHT_HAND, _LEFT_HAND)
        easier = [
            rotation + codes
            for rotation, codes in turned
            if not here or (not is_easy and _layers(codes) in (_RIGHT_HAND, _LEFT_HAND))
        ]
        if not (here or easier):  # it is at the front right after a half turn of the cube
            easier = [codes_of("y2") + _unrotated(name)[case, 0][0]]
        named[case] = here[:1] + easier[:1] + here[1:]
    return named
