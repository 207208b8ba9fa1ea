"""The four stages of CFOP, and the drills that belong to each."""

from typing import NamedTuple


class StageKind(NamedTuple):
    """A stage by its `name` in results, its `title` in a sentence, and its drills."""

    name: str
    title: str
    drills: tuple[str, ...]  # the main one first


CROSS = StageKind("cross", "the cross", ("cross",))
F2L = StageKind("f2l", "F2L", ("pair", "first-pair"))
OLL = StageKind("oll", "OLL", ("oll",))
PLL = StageKind("pll", "PLL", ("pll",))
STAGES = (CROSS, F2L, OLL, PLL)
DRILLS = tuple(drill for stage in STAGES for drill in reversed(stage.drills))
_BY_NAME = {name: stage for stage in STAGES for name in (stage.name, *stage.drills)}


def stage_of(name: str) -> StageKind:
    """The stage that has this name, or this drill."""
    return _BY_NAME[name]
