"""The algorithms that made up an OLL or a PLL."""

from itertools import pairwise

from rubik.moves import cancel

from ...cases.last_layer import OLL, PLL
from ...methods.method import Split
from ...methods.replay import Replay
from ...slots import has_two_layers

_LONGEST_ALGORITHM = 24  # moves, with its AUFs
_SHORTEST = 6  # moves, as in F R U R' U' F'
Look = tuple[int, int]


def looks_of(replay: Replay, split: Split) -> list[Look]:
    """Each algorithm: a stretch from two whole layers to two whole layers, without its AUFs."""
    inner = (at for at in replay.crosses() if split.start < at <= split.end)
    points = [split.start, *(at for at in inner if has_two_layers(replay.state(at)))]
    if split.name == PLL.stage:  # a Y perm passes through two whole layers halfway
        whole = [at for at in points if OLL.is_done(replay.state(at))]
        short = [(a, b) for a, b in pairwise(whole) if replay.length(a, b) <= _LONGEST_ALGORITHM]
        points = [at for at in points if not any(a < at < b for a, b in short)]
    looks: list[Look] = []
    for start, end in pairwise(points):
        if looks and looks[-1][1] == start and _are_one(replay, looks[-1][0], start, end):
            looks[-1] = looks[-1][0], end
        elif turns_of_look(replay, start, end):
            looks.append((start, end))
    return looks


def _are_one(replay: Replay, *points: int) -> bool:
    """Two of the shortest algorithms with no turn of the top between them are learned as one."""
    lengths = [len(turns_of_look(replay, *look)) for look in pairwise(points)]
    return lengths == [_SHORTEST] * 2 and not replay.is_setup(points[1] + 1)


def turns_of_look(replay: Replay, start: int, end: int) -> bytes:
    """A stretch's turns, without the AUFs around them and without those that undo each other."""
    inner = [at for at in range(start, end) if not replay.is_setup(at + 1)]
    return cancel(replay.codes(inner[0], inner[-1] + 1)) if inner else b""
