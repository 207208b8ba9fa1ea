"""OLL and PLL in two looks each. The second look's cases are those of the full set."""

from collections.abc import Hashable
from random import Random
from typing import ClassVar

from rubik.geometry.stickers import PADDING, play
from rubik.nodes import NODE_AT, sticker

from ..wording import sentence
from . import cues
from .last_layer import OLL, PLL, TOP_LAYER, Oll, Pll
from .sets import AUFS, Colors

_TOP_EDGES = bytes(sticker("U" + side) for side in "FRBL")
_TOP_CORNERS = bytes(home for home in TOP_LAYER if len(NODE_AT[home]) == 3)
# Each first look's probability, and the cases whose first algorithms do it.
_EDGES = {"Line": (1 / 4, ("OLL 45",)), "Hook": (1 / 2, ("OLL 44",)), "Dot": (1 / 8, ("OLL 2",))}
_CORNERS = {"Adjacent": (2 / 3, ("T", "Jb", "Aa")), "Diagonal": (1 / 6, ("Y", "E"))}


def has_top_cross(state: bytes) -> bool:
    return max(_TOP_EDGES.translate(state + PADDING)) < 9


class TwoLookOll(Oll):
    name, label = "two-look-oll", "two-look OLL"
    GROUPS: ClassVar = {"edges": "Line-Dot", "corners": "21-27"}
    ALIASES: ClassVar = Oll.ALIASES | {"Line": ("I shape",), "Hook": ("L shape",)}

    def built_in(self) -> dict[str, list[bytes]]:
        edges = {case: OLL.algorithms[like][:2] for case, (_, (like,)) in _EDGES.items()}
        return edges | {case: OLL.algorithms[case] for case in OLL.groups["cross"]}

    def set_of(self, case: str) -> str:
        return self.name if case in _EDGES else OLL.name

    def needs(self, case: str, top: str) -> str:
        return f"two layers solved and a {top} cross" if case in _EDGES else OLL.needs(case, top)

    def title(self, case: str) -> str:
        return case

    def pattern(self, state: bytes) -> Hashable:
        return super().pattern(state) if has_top_cross(state) else cues.edge_shape(state)

    def solves(self, case: str, state: bytes) -> bool:
        return has_top_cross(state) if case in _EDGES else self.is_done(state)

    def cue(self, state: bytes, colors: Colors) -> str:
        if has_top_cross(state):
            return OLL.cue(state, colors)
        return sentence(f"on top, {cues.edge_shape(state)}. The corners do not matter.")

    def glimpse(self, state: bytes, colors: Colors) -> str:
        return (super().glimpse if has_top_cross(state) else self.cue)(state, colors)

    def shown(self, case: str) -> bytes:
        return _TOP_EDGES + bytes([sticker("U")]) if case in _EDGES else super().shown(case)

    def probability(self, case: str) -> float:
        return _EDGES[case][0] if case in _EDGES else OLL.probability(case) * 8

    def done_state(self, case: str, rng: Random) -> bytes:
        if case in _EDGES:
            return OLL.set_up(rng.choice(OLL.groups["cross"]), rng)
        return super().done_state(case, rng)


class TwoLookPll(Pll):
    name, label = "two-look-pll", "two-look PLL"
    GROUPS: ClassVar = {"corners": "Adjacent,Diagonal", "edges": "Ua,Ub,H,Z"}
    ALIASES: ClassVar = {"Adjacent": ("Headlights", "T"), "Diagonal": ("No headlights", "Y")}

    def built_in(self) -> dict[str, list[bytes]]:
        corners = {
            case: [PLL.algorithms[one][0] for one in like] for case, (_, like) in _CORNERS.items()
        }
        return corners | {case: PLL.algorithms[case] for case in PLL.groups["edges only"]}

    def set_of(self, case: str) -> str:
        return self.name if case in _CORNERS else PLL.name

    def needs(self, case: str, top: str) -> str:
        cornered = f"{OLL.needs(case, top)}, corners in place"
        return cornered if case in _CORNERS else PLL.needs(case, top)

    def title(self, case: str) -> str:
        return f"{case} corners" if case in _CORNERS else super().title(case)

    def pattern(self, state: bytes) -> Hashable:
        return state if len(sides := cues.headlights(state)) == 4 else tuple(sides)

    def solves(self, case: str, state: bytes) -> bool:
        if case in _CORNERS:
            return OLL.is_done(state) and len(cues.headlights(state)) == 4
        return self.is_done(state)

    def cue(self, state: bytes, colors: Colors) -> str:
        return PLL.cue(state, colors) if self.pattern(state) == state else cues.corner_cue(state)

    def shown(self, case: str) -> bytes:
        return _TOP_CORNERS + OLL.shown(case) if case in _CORNERS else TOP_LAYER

    def probability(self, case: str) -> float:
        return _CORNERS[case][0] if case in _CORNERS else PLL.probability(case) * 6

    def done_state(self, case: str, rng: Random) -> bytes:
        if case in _CORNERS:
            return play(PLL.set_up(rng.choice(PLL.groups["edges only"]), rng), rng.choice(AUFS))
        return super().done_state(case, rng)


TWO_LOOK_OLL, TWO_LOOK_PLL = TwoLookOll(), TwoLookPll()
