"""Pairs with a piece in another slot: the 54 cases, how to free the rest, and keyhole."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import ClassVar, NamedTuple

from rubik.algorithm import codes_of
from rubik.geometry.stickers import PADDING, SOLVED, play
from rubik.moves import invert, length, spell
from rubik.nodes import NODE_AT

from ..slots import PAIR_STICKERS, SLOT_ROTATIONS, SLOTS, has_cross, solved_slots
from .pairs import Pairs, pair_case, pair_homes, slots_used
from .sets import AUFS, Colors, algorithms_of

_TRIGGERS = [
    codes_of(f"{out} {top} {back}")
    for out, back in (("R", "R'"), ("F'", "F"))
    for top in ("U", "U'", "U2")
]
_SHIFTS = [codes_of(turn) for turn in ("D", "D'", "D2")]


class WayOut(NamedTuple):
    """Turns that take a piece out of another slot, and the case that they leave."""

    turns: bytes
    case: str


class Trapped(Pairs):
    """One piece is on top and the other in a wrong slot, or both are in the same wrong slot."""

    name, label, prefix = "advanced-f2l", "advanced F2L", "AF2L "
    GROUPS: ClassVar = {
        "out as a pair": "1-12",
        "out for an insert": "13-36",
        "out and pair up": "37-54",
    }

    def title(self, case: str) -> str:
        return case

    def shown(self, case: str) -> bytes:
        """Without the pair whose slot it is trapped in."""
        others = slots_used(self.state_of(case), self.slot) - {self.slot}
        hidden = b"".join(map(pair_homes, others))
        return bytes(home for home in super().shown(case) if home not in hidden)

    def probability(self, case: str) -> float:
        """As a first pair, whose corner has 24 places and whose edge has 16."""
        is_on_top = any(
            "U" in NODE_AT[self.state_of(case)[home]] for home in PAIR_STICKERS[self.slot]
        )
        return (4 if is_on_top else 1) / (24 * 16)

    def cue(self, state: bytes, colors: Colors) -> str:
        turns, case = way_out(state, self.slot)
        return f"{super().cue(state, colors)} Opening that slot with {spell(turns)} leaves {case}."


def triggers_of(slot: int) -> list[bytes]:
    """Those that open a slot and close it again."""
    return [codes.translate(SLOT_ROTATIONS[slot].inverse.renaming) for codes in _TRIGGERS]


def listed_case(state: bytes, slot: int) -> str | None:
    """Of either set."""
    return pair_case(state, slot) or pair_case(state, slot, Trapped.name)


def set_name(case: str | None) -> str | None:
    """The set that lists a pair's case, if any does."""
    return next((kind.name for kind in (Pairs, Trapped) if case in algorithms_of(kind.name)), None)


def named_case(state: bytes, slot: int) -> str | None:
    """A pair that no set lists is named by what taking a piece out leaves. None if it is solved."""
    if (case := listed_case(state, slot)) or slots_used(state, slot) == {slot}:
        return case
    return f"take one out, leaving {way_out(state, slot).case}"


def way_out(state: bytes, slot: int) -> WayOut:
    """Of a pair with a piece in another slot: that which leaves the shortest algorithm."""
    return _way_out(bytes(state[home] for home in PAIR_STICKERS[slot]), slot)


@cache
def _way_out(places: bytes, slot: int) -> WayOut:
    def state_after(turns: bytes) -> bytes:
        moved = dict(
            zip(PAIR_STICKERS[slot], places.translate(play(SOLVED, turns) + PADDING), strict=True)
        )
        return bytes(moved.get(home, home) for home in SOLVED)

    def cost(way: WayOut) -> tuple[bool, int]:
        name = str(set_name(way.case))
        is_awkward = not set(spell(way.turns)).isdisjoint("FB")
        return name != Pairs.name, length(
            way.turns + algorithms_of(name)[way.case][0].lstrip(b"".join(AUFS))
        ) + 2 * is_awkward

    others = sorted(slots_used(state_after(b""), slot) - {slot})
    tried = (
        auf + trigger for other in others for auf, trigger in product(AUFS, triggers_of(other))
    )
    ways = (
        WayOut(turns, case) for turns in tried if (case := listed_case(state_after(turns), slot))
    )
    return min(ways, key=cost)


def keyholes(state: bytes, slot: int) -> Iterator[bytes]:
    """For a pair with one piece solved: the bottom is turned, so that the other goes in alone."""
    corner, edge = PAIR_STICKERS[slot]
    if (state[corner] == corner) == (state[edge] == edge):
        return
    wanted = {slot, *solved_slots(state)}
    triggers = [codes for other in SLOTS for codes in triggers_of(other) if "B" not in spell(codes)]
    for shift, auf, trigger in product(_SHIFTS, AUFS, triggers):
        after = play(state, turns := auf + shift + trigger + invert(shift))
        if has_cross(after) and wanted <= set(solved_slots(after)):
            yield turns
