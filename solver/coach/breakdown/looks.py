"""The algorithms that made up an OLL or a PLL."""

from itertools import pairwise

from rubik.moves import cancel

from ...cases.last_layer import OLL, PLL
from ...methods.method import Split
from ...methods.replay import Replay
from ...slots import has_two_layers

_LONGEST_ALGORITHM = 24  # moves, with its AUFs
Look = tuple[int, int]


def looks_of(replay: Replay, split: Split) -> list[Look]:
    """Each algorithm: a stretch from two whole layers to two whole layers, without its AUFs."""
    inner = (at for at in replay.crosses() if split.start < at <= split.end)
    points = [split.start, *(at for at in inner if has_two_layers(replay.state(at)))]
    if split.name == PLL.stage:  # a Y perm passes through two whole layers halfway
        whole = [at for at in points if OLL.is_done(replay.state(at))]
        short = [(a, b) for a, b in pairwise(whole) if replay.length(a, b) <= _LONGEST_ALGORITHM]
        points = [at for at in points if not any(a < at < b for a, b in short)]
    return [(a, b) for a, b in pairwise(points) if turns_of_look(replay, a, b)]


def turns_of_look(replay: Replay, start: int, end: int) -> bytes:
    """A stretch's turns, without the AUFs around them and without those that undo each other."""
    inner = [at for at in range(start, end) if not replay.is_setup(at + 1)]
    return cancel(replay.codes(inner[0], inner[-1] + 1)) if inner else b""
