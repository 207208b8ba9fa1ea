"""The ladder of planning, from one edge to the cross with a pair."""

from typing import NamedTuple

from ...cases.stages import LOOK_AHEAD


class Rung(NamedTuple):
    """A step of the ladder. Its name is stored as an attempt's kind."""

    name: str
    lengths: tuple[int, ...]  # of the optimal crosses of its scrambles
    edges: int = 4
    is_blind: bool = False  # the cube is hidden once planning ends
    seconds: int | None = None  # for planning
    tracks: bool = False  # the cross is given, and the first pair's places are asked for
    pairs: int = 0


LADDER = (
    Rung("plan-1", (6, 7), edges=1),
    Rung("plan-2", (6, 7), edges=2),
    Rung("plan-3", (5, 6), edges=3),
    Rung("plan-4", (4, 5)),
    Rung("blind", (4, 5), is_blind=True),
    Rung("inspection", (5, 6), is_blind=True, seconds=15),
    Rung("tracking", (4, 5), tracks=True),
    Rung("plus-one", (4, 5), pairs=1),
)
RUNGS = {rung.name: rung for rung in LADDER}
_LOOKING_AHEAD = Rung(LOOK_AHEAD, (), tracks=True)  # through a pair, and not on the ladder
_PLAIN = Rung("", ())  # any other drill


def rung_of(kind: str) -> Rung:
    return _LOOKING_AHEAD if kind == LOOK_AHEAD else RUNGS.get(kind, _PLAIN)
