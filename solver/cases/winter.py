"""Winter Variation: the last pair goes in so that it also orients the top's corners."""

from collections.abc import Hashable
from functools import cached_property
from random import Random

from rubik.geometry.stickers import SOLVED
from rubik.nodes import FACE_WORDS, FACES, NODE_AT, place_words

from ..roux_pieces import TOP_CORNERS
from ..slots import PAIR_STICKERS, has_two_layers
from ..wording import counted, sentence
from .last_layer import OLL
from .pairs import pair_homes
from .sets import CaseSet, Colors

_PAIR = PAIR_STICKERS[0]


class Winter(CaseSet):
    name, label, stage, prefix = "wv", "Winter Variation", OLL.stage, "WV "

    @cached_property
    def groups(self) -> dict[str, list[str]]:
        """By how many corners have the top color up."""
        groups: dict[str, list[str]] = {}
        for case in self.listed:
            count = sum(self.state_of(case)[home] < 9 for home in TOP_CORNERS)
            groups.setdefault(f"{counted(count, 'corner')} up", []).append(case)
        return dict(sorted(groups.items(), reverse=True))

    def title(self, case: str) -> str:
        return case

    def pattern(self, state: bytes) -> Hashable:
        return OLL.pattern(state), *(state[home] for home in _PAIR)

    def is_done(self, state: bytes) -> bool:
        return has_two_layers(state) and OLL.is_done(state)

    def cue(self, state: bytes, colors: Colors) -> str:
        places = sorted(state[home] for home in TOP_CORNERS)
        facing = (
            f"{place_words(NODE_AT[place].replace('U', ''))} corner: "
            + ("up" if place < 9 else f"to the {FACE_WORDS[FACES[place // 9]]}")
            for place in places
            if "U" in NODE_AT[place]
        )
        corners = sentence("; ".join(facing))
        return f"The last pair is joined. See where the top color faces. {corners}."

    def needs(self, case: str, top: str) -> str:
        return OLL.needs(case, top)

    def shown(self, case: str) -> bytes:
        return SOLVED[:9] + pair_homes(0)

    def probability(self, case: str) -> float:
        return 1 / len(self.listed)

    def done_state(self, case: str, rng: Random) -> bytes:
        return OLL.done_state(case, rng)


WV = Winter()
