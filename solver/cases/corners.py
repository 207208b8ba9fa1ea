"""COLL and CMLL: the top's corners at once. COLL keeps the edges oriented; CMLL ignores them."""

from collections.abc import Hashable, Iterator
from functools import cached_property
from random import Random

from rubik.algorithm import codes_of
from rubik.geometry.chance import random_position
from rubik.geometry.rotations import ROTATION
from rubik.geometry.stickers import PADDING, SOLVED, play
from rubik.nodes import NODE_AT

from ..roux_pieces import TOP_CORNERS, block_hold, has_blocks, has_corners, view_of
from ..slots import has_two_layers
from . import cues
from .last_layer import OLL, PLL, TOP_LAYER
from .sets import AUF_EFFECTS, AUFS, CaseSet, Colors
from .two_look import has_top_cross

_CORNERS = bytes(home for home in TOP_LAYER if len(NODE_AT[home]) == 3)
_TURNED = [TOP_CORNERS.translate(effect) for _, effect in AUF_EFFECTS]
_PATTERNS = 162  # 27 ways to be twisted, by 6 orders
_SHAPES = {"AS": "Antisune", "S": "Sune"}
_AXES = (ROTATION[""], ROTATION["y"])
_SLICES = [codes_of(one) for one in ("", "M", "M'", "M2")]


def corner_pattern(state: bytes) -> bytes:
    """Where the top's corners are, whichever of them is counted first."""
    return min(homes.translate(state + PADDING) for homes in _TURNED)


def permuted(state: bytes) -> Iterator[bytes]:
    """The states that show the top color in the same places."""
    return (order.translate(state + PADDING) for order in PLL.standard if isinstance(order, bytes))


def corners_cue(state: bytes) -> str:
    """Where the top color is, and the fewest stickers in sight that tell the corners' order."""
    state = bytes(state[home] if home in _CORNERS else home for home in SOLVED)
    alike = {corner_pattern(one): one for one in permuted(state)}
    del alike[corner_pattern(state)]
    twist = OLL.cue(state, {}).replace("On top, a cross, with", "The top color is up on")
    return f"{twist} {cues.telling(state, cues.corner_facts, alike.values())}"


class Coll(CaseSet):
    name, label, stage, prefix = "coll", "COLL", OLL.stage, "COLL "

    @cached_property
    def groups(self) -> dict[str, list[str]]:
        """By the shape that a name begins with."""
        groups: dict[str, list[str]] = {}
        for case in self.listed:
            shape = case.split()[1]
            groups.setdefault(_SHAPES.get(shape, shape), []).append(case)
        return groups

    def title(self, case: str) -> str:
        return case

    def pattern(self, state: bytes) -> Hashable:
        return corner_pattern(state), has_top_cross(state)

    def is_done(self, state: bytes) -> bool:
        return has_two_layers(state) and OLL.is_done(state) and has_corners(state)

    def cue(self, state: bytes, colors: Colors) -> str:
        return corners_cue(state)

    def needs(self, case: str, top: str) -> str:
        return f"{OLL.needs(case, top)}, corners in place"

    def shown(self, case: str) -> bytes:
        return _CORNERS + SOLVED[:9]

    def probability(self, case: str) -> float:
        return self.counts[case] / _PATTERNS

    def done_state(self, case: str, rng: Random) -> bytes:
        return rng.choice([state for state in permuted(SOLVED) if has_corners(state)])


class Cmll(Coll):
    name, label, stage, prefix = "cmll", "CMLL", "cmll", "CMLL "

    def pattern(self, state: bytes) -> Hashable:
        return corner_pattern(state)

    def is_done(self, state: bytes) -> bool:
        return any(has_corners(view_of(state, axis)) for axis in _AXES)

    def keeps(self, before: bytes, after: bytes) -> bool:
        return any(has_blocks(view_of(after, axis)) for axis in _AXES)

    def needs(self, case: str, top: str) -> str:
        return f"both blocks and all corners solved, with the {top} center on top"

    def shown(self, case: str) -> bytes:
        return _CORNERS

    def done_state(self, case: str, rng: Random) -> bytes:
        fixed = (home for home in SOLVED if len(node := NODE_AT[home]) > 1 and not _is_free(node))
        return play(random_position(rng, {home: home for home in fixed}), rng.choice(AUFS))

    def restored(self, codes: bytes) -> bytes:
        codes += block_hold(play(SOLVED, codes), ROTATION[""]).codes
        top = SOLVED[4]
        return codes + next((one for one in _SLICES if play(SOLVED, codes + one)[top] == top), b"")


def _is_free(node: str) -> bool:
    """Whether a piece is one of the last six edges."""
    return len(node) == 2 and ("U" in node or set(node).isdisjoint("LR"))


COLL, CMLL = Coll(), Cmll()
