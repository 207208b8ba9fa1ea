"""Turns of the top, and rotations, that went further round than they needed to."""

from itertools import groupby
from typing import NamedTuple

from rubik.moves import LAYERS, WEIGHTS, Turn

from ...methods.method import Split
from ...methods.replay import Replay


class Waste(NamedTuple):
    """A stage's `turns` without it, its quarter turns of each kind, and where it begins."""

    turns: list[Turn]
    top: int
    rotations: int
    start: int | None


def _is_spin(turn: Turn) -> bool:
    return LAYERS[turn.layer] == "y"


def spins(turns: list[Turn]) -> int:
    """The quarter rotations about the upright axis."""
    return sum(abs(turn.quarters) for turn in turns if _is_spin(turn))


def waste(replay: Replay, split: Split) -> Waste:
    """Within each run of such turns, those of one kind are added up into the first."""
    turns = dict(enumerate(replay.turns[split.start : split.end], split.start + 1))
    wasted, starts = [0, 0], []
    for is_run, group in groupby(list(turns), replay.is_setup):
        run = list(group) if is_run else []
        top = [at for at in run if WEIGHTS[turns[at].layer]]
        rotations = [at for at in run if at not in top]
        is_upright = all(_is_spin(turns[at]) for at in rotations)
        for kind, alike in enumerate((top, rotations if is_upright else [])):
            quarters = [turns[at].quarters for at in alike]
            needed = (0, 1, 2, -1)[sum(quarters) % 4]
            # One hand turns U3' for U on purpose.
            if extra := sum(1 if abs(turn) == 3 else abs(turn) for turn in quarters) - abs(needed):
                first, *_ = [turns.pop(at) for at in alike]
                turns |= {alike[0]: first._replace(quarters=needed)} if needed else {}
                wasted[kind] += extra
                starts.append(alike[0] - 1)
    return Waste(
        [turns[at] for at in sorted(turns)], wasted[0], wasted[1], min(starts, default=None)
    )
