"""A solve's method, color and stages, with their moves, cases and times."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rubik import InputError
from rubik.files.rows import PLAYED, Solve
from rubik.geometry.colors import COLORS
from rubik.moves import MAX_SOLVE, length
from rubik.reading.notation import parse

from ...cases.catalog import set_with
from ...cases.last_layer import SETS
from ...cases.sets import OwnAlgorithms
from ...errors import check_choice
from ...methods.known import CFOP, framed, methods
from ...methods.merges import split_merges
from ...methods.method import Method, Split
from ...methods.played_cross import cross_distance, on_its_color
from ...methods.replay import Replay
from .further import further_used
from .looks import Look, looks_of
from .waste import spins, waste

ONE_LOOK = 3  # moves that a last layer may take over its algorithm


class Breakdown(NamedTuple):
    """The splits lie in the replay that `recognized` gives."""

    method: str
    color: str
    splits: tuple[Split, ...]


def recognized(
    replay: Replay, colors: Sequence[str] = COLORS, usual: str = CFOP.name
) -> tuple[Method, Replay]:
    """A solve's method, and the solve on its color with the turns that two stages share apart.

    One that is not finished, and shows no other method, is by the cuber's `usual` one.
    """
    check_choice("the method", usual, (CFOP.name, *framed()))
    crossed = split_merges(on_its_color(replay, colors))
    found = ((method, method.recognize(crossed, colors)) for method in methods().values())
    method, colored = next((method, colored) for method, colored in found if colored)
    if method is CFOP and usual in framed() and replay.moved and not replay.ends_solved:
        return framed()[usual], framed()[usual].begun(replay, colors)
    return method, colored


def break_down(method: Method, replay: Replay, splits: Iterable[Split] = ()) -> Breakdown:
    """A drill brings its own `splits`, since it knows what was to be built."""
    found = (_measured(replay, split) for split in splits or method.split(replay))
    return Breakdown(method.name, replay.color, tuple(found))


def timed_replay(solve: Solve) -> tuple[Method, Replay] | None:
    """As `recognized`; None unless the solve's moves are timed, and solve its cube."""
    try:
        replay = Replay(solve.cube, parse(solve.moves, MAX_SOLVE), solve.source in PLAYED)
    except InputError:
        return None
    return recognized(replay) if replay.times and replay.ends_solved else None


def standard_moves(split: Split, own: OwnAlgorithms = ()) -> int:
    cases = set_with(split.name, split.case, own) if split.case else None
    return length(cases.algorithms[str(split.case)][0]) if cases else 0


def _measured(replay: Replay, split: Split) -> Split:
    moves, (turns, wasted, *_) = replay.length(split.start, split.end), waste(replay, split)
    standard = cross_distance(replay, 0) if split.name == "cross" else standard_moves(split)
    is_long = split.name in SETS and moves > standard + ONE_LOOK
    if is_long and further_used(replay, split):
        standard, is_long = moves - wasted, False
    looks = looks_of(replay, split) if is_long else []
    split = split._replace(
        moves=moves, standard=standard, wasted=wasted, spins=spins(turns), looks=len(looks) or 1
    )
    return _timed(replay, replay.times, split, looks) if replay.times else split


def _timed(replay: Replay, times: Sequence[float], split: Split, looks: Sequence[Look]) -> Split:
    start, end = split.start, split.end
    if not start:
        start = min(end, replay.moved[0] - 1)  # the rotations of inspection are no turns of it

    def first_after(position: int) -> int:
        return next((at for at in range(position + 1, end + 1) if not replay.is_setup(at)), end)

    first = first_after(start)
    later = (range(done, first_after(done)) for _, done in looks[:-1])
    return split._replace(
        seconds=round(times[end] - times[split.start], 3),
        pause=round(times[first] - times[split.start], 3),
        lead=first - start,
        turns=end - start,
        searching=waste(replay, split._replace(end=first)).top if split.wasted and start else 0,
        gaps=replay.gaps[split.start : end],
        later_looks=sum(1 << at - split.start for turns in later for at in turns),
    )
