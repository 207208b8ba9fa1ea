"""ZBLL: the whole last layer at once, when its edges are oriented."""

from collections.abc import Hashable
from functools import cached_property
from random import Random

from rubik.geometry.stickers import SOLVED, play

from . import cues
from .corners import COLL, corner_pattern, corners_cue, permuted
from .last_layer import OLL, TOP_LAYER
from .sets import AUFS, CaseSet, Colors

_LAST_LAYERS = 7776  # with their edges oriented


class Zbll(CaseSet):
    name, label, stage, prefix, ends_with_auf = "zbll", "ZBLL", OLL.stage, "ZBLL ", True

    @cached_property
    def groups(self) -> dict[str, list[str]]:
        """The cases of a subset have the same corners."""
        subsets: dict[str, dict[str, list[str]]] = {}
        for case in self.listed:
            corners = COLL.recognize(self.state_of(case)).case
            subsets.setdefault(corners.split()[1], {}).setdefault(corners, []).append(case)
        return {
            f"{shape}{number}": cases
            for shape, alike in subsets.items()
            for number, cases in enumerate(alike.values(), 1)
        }

    def title(self, case: str) -> str:
        return case

    def pattern(self, state: bytes) -> Hashable:
        return state

    def is_done(self, state: bytes) -> bool:
        return state == SOLVED

    def cue(self, state: bytes, colors: Colors) -> str:
        corners, case = corner_pattern(state), self.recognize(state).case
        alike = (one for one in permuted(state) if corner_pattern(one) == corners)
        others = (one for one in alike if self.recognize(one).case != case)
        return f"{corners_cue(state)} {cues.telling(state, cues.edge_facts, others)}"

    def shown(self, case: str) -> bytes:
        return TOP_LAYER

    def probability(self, case: str) -> float:
        return self.counts[case] / _LAST_LAYERS

    def done_state(self, case: str, rng: Random) -> bytes:
        return play(SOLVED, rng.choice(AUFS))


ZBLL = Zbll()
