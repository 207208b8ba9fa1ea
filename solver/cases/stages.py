"""The four stages of CFOP, and the drills that belong to each."""

from typing import NamedTuple


class StageKind(NamedTuple):
    """A stage by its `name` in results, its `title` in a sentence, and its drills."""

    name: str
    title: str
    drills: tuple[str, ...]  # the main one first


CROSS = StageKind("cross", "the cross", ("cross",))
F2L = StageKind("f2l", "F2L", ("pair", "first-pair"))
OLL = StageKind("oll", "OLL", ("oll", "two-look-oll", "own"))
PLL = StageKind("pll", "PLL", ("pll", "two-look-pll"))
STAGES = (CROSS, F2L, OLL, PLL)
SET_NAMES = ("f2l", "two-look-oll", "two-look-pll", "oll", "pll", "own")
DRILLS = ("cross", "first-pair", "pair", *SET_NAMES[1:])
LEARN, RECOGNIZE, EXECUTE = "learn", "recognize", ""  # as an attempt's kind
KINDS = {"learn": LEARN, "recognize": RECOGNIZE, "execute": EXECUTE}  # of a drill of cases
METRONOME, LOOK_AHEAD = AGAINST_PAUSES = "metronome", "look-ahead"  # kinds of drill of pairs
COLD, KNOWN, GIVEN = CHECKS = "check-cold", "check-known", "check-given"  # those of a check-up
_BY_NAME = {name: stage for stage in STAGES for name in (stage.name, *stage.drills)}


def stage_of(name: str) -> StageKind:
    """The stage that has this name, or this drill."""
    return _BY_NAME[name]
