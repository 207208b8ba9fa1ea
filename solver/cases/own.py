"""A cuber's own cases: the last-layer algorithms of a sheet that no set has, such as OLLCP."""

from collections.abc import Hashable, Iterator
from functools import cached_property
from random import Random

from rubik.geometry.stickers import SOLVED, play
from rubik.nodes import FACE_WORDS, FACES

from .last_layer import OLL, TOP_LAYER, next_set
from .sets import AUFS, CaseSet, Colors, Listed

_LAST_LAYERS = 62_208


class OwnCases(CaseSet):
    name, label, stage, ends_with_auf = "own", "your own cases", OLL.stage, True

    def built_in(self) -> dict[str, list[bytes]]:
        return {one.name: [] for one in self.own if one.name}

    def chosen(self) -> Iterator[Listed]:
        return (one._replace(case=one.name) for one in self.own if one.name)

    @cached_property
    def groups(self) -> dict[str, list[str]]:
        """By the case of OLL that they start from."""
        groups: dict[str, list[str]] = {}
        for name, case in {one.name: one.case for one in self.own if one.name}.items():
            groups.setdefault(OLL.ALIASES.get(case, (case,))[0], []).append(name)
        return groups

    def title(self, case: str) -> str:
        return case

    def pattern(self, state: bytes) -> Hashable:
        return state

    def is_done(self, state: bytes) -> bool:
        return state == SOLVED

    def cue(self, state: bytes, colors: Colors) -> str:
        seen = {place: colors[FACES[home // 9]] for home, place in enumerate(state)}
        rows = (
            f"{FACE_WORDS[side]} {'-'.join(seen[FACES.index(side) * 9 + at] for at in range(3))}"
            for side in "FRBL"
        )
        return f"{next_set(state).cue(state, colors)} The sides read: {', '.join(rows)}."

    def shown(self, case: str) -> bytes:
        return TOP_LAYER

    def probability(self, case: str) -> float:
        return len({way.effect for way in self.with_aufs(self.listed[case][0])}) / _LAST_LAYERS

    def done_state(self, case: str, rng: Random) -> bytes:
        return play(SOLVED, rng.choice(AUFS))
