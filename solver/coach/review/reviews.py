"""Where a cuber's cross lost its moves."""

from dataclasses import dataclass

from rubik import Cube
from rubik.files import Solve
from rubik.geometry.colors import COLORS, read_colors
from rubik.moves import turns_of

from ...cases.sets import OwnAlgorithms
from ...cases.sheets import read_algorithms
from ...cross.explanation import Explanation
from ...cross.ideas import MissedIdea, missed_idea
from ...cross.solving import solve_cross
from ...engine.deadline import TIMEOUT, Deadline
from ...errors import MORE_TIME, SearchTimeoutError, listed
from ...hands.model import Hands
from ...hands.styles import FileName
from ...solution import Part
from .better import better_cross
from .crosses import (
    MOST_PAIRS,
    PAR,
    ReviewedMove,
    cross_distance,
    fairer,
    finished_cross,
    grade,
    on_its_color,
    pseudo_cross,
    reviewed_moves,
    swapped_cross,
)
from .findings import Finding, Verdict
from .inputs import Moves, read_replay
from .merges import split_merges
from .replay import Replay
from .roux_and_zz import CFOP, ROUX, ZZ, as_roux, is_zz
from .stages import PlayedStage, costliest, played_stages


@dataclass(frozen=True)
class Review:
    """The fields of `rubik review --json`; notes/coach-data.md describes them."""

    cross: str
    optimal_length: int
    solved: bool
    distances: tuple[int, ...]
    cross_solved: bool
    pseudo: bool
    offset_after: int | None
    slots: tuple[str, ...]
    length: int
    target_length: int | None
    grade: str | None
    moves: tuple[ReviewedMove, ...]
    continuation: str | None
    best: str
    lengths: dict[str, int]
    stages: tuple[PlayedStage, ...]
    method: str = CFOP
    total: int = 0
    better: str | None = None
    costliest: tuple[Finding, ...] = ()
    tps: float | None = None
    parts: tuple[Part, ...] = ()
    missed: MissedIdea | None = None


def review(
    scramble: Cube | Solve | Moves,
    solution: Moves = "",
    cross: str | None = None,
    *,
    timeout: float | None = TIMEOUT,
    algs: FileName = None,
) -> Review:
    """Judge a cross, or a whole solve, that was played on a scramble or a cube.

    A simulator's link can stand for both, and so can one of `read_solves`. The color is found from
    the cube's states, among those that `cross` lists or among all. `timeout` bounds the whole call,
    in seconds. `algs` names a sheet of the cuber's own algorithms.

    Raises InputError, SearchTimeoutError, and KernelMissingError if pairs were solved and the C
    kernel is missing.
    """
    own = read_algorithms(algs, strict=True).algorithms
    return review_replay(read_replay(scramble, solution), cross, Deadline(timeout), own)


def review_replay(
    replay: Replay, cross: str | None, deadline: Deadline, own: OwnAlgorithms = ()
) -> Review:
    """As `review`, once the moves are read."""
    colors = read_colors(listed("cross", cross or "any"))
    replay = on_its_color(replay, colors)
    if blocks := as_roux(replay, colors):
        return judge(blocks, deadline, method=ROUX)
    return judge(replay, deadline, own=own)


def judge(
    replay: Replay,
    deadline: Deadline,
    slot: str | None = None,
    *,
    asked: tuple[str, ...] | None = None,
    method: str = CFOP,
    own: OwnAlgorithms = (),
) -> Review:
    """The review for the replay's color. Raises SearchTimeoutError.

    A drill is judged by where it ends: with as many pairs as the slots `asked`, or that of `slot`.
    """
    try:
        return _judge(replay.upright(), deadline, slot, asked, method, own)
    except (SearchTimeoutError, TimeoutError):
        raise SearchTimeoutError(
            f"the review did not finish in {deadline.seconds:g} s", advice=MORE_TIME
        ) from None


def _distances(replay: Replay) -> tuple[int, ...]:
    """After each written move, up to the first 0."""
    distances = [cross_distance(replay, at) for at in (0, *replay.moved)]
    return tuple(distances[1 : distances.index(0) + 1] if 0 in distances else distances[1:])


def _judge(
    written: Replay,
    deadline: Deadline,
    slot: str | None,
    asked: tuple[str, ...] | None,
    method: str,
    own: OwnAlgorithms,
) -> Review:
    is_whole = asked is None and method == CFOP
    replay = split_merges(written) if is_whole else written
    finished = finished_cross(replay, slot, asked)
    swapped = swapped_cross(replay, finished) if is_whole else None
    if is_whole and not swapped and is_zz(replay, finished):
        method = ZZ
    offset = pseudo_cross(replay, finished) if is_whole and method == CFOP and not swapped else None
    built = fairer(replay, finished, offset, deadline) if offset else swapped or finished
    is_graded = len(built.slots) <= MOST_PAIRS and method == CFOP and not swapped
    least, moves, continuation = reviewed_moves(replay, built, is_graded, deadline)

    end, is_done = len(replay.turns) if built.end is None else built.end, built.end is not None
    length = replay.length(0, end)
    has_way = len(built.slots) <= MOST_PAIRS and method == CFOP and not built.pseudo
    better = better_cross(replay, built, Hands(), deadline) if has_way else None
    starts = (one.start for one in replay.counted_moves(0, end))
    astray = next((at for at, move in zip(starts, moves, strict=True) if move.lost), None)
    of_cross, times = Verdict(better, astray), written.times
    stages = played_stages(replay, built, of_cross, length - least, method != ROUX, deadline, own)
    pairs = len(built.slots) if is_graded else 0
    best = solve_cross(
        replay.cube,
        replay.color,
        pairs=pairs,
        slots=slot,
        timeout=deadline.left,
        pseudo=built.pseudo,
    )
    played = Explanation(replay.cube, replay.color, replay.turns[:end])
    shortest = Explanation(replay.cube, replay.color, turns_of(str(best)))
    is_long = is_graded and is_done and length - least > (PAR if pairs else 0)
    return Review(
        cross=replay.color,
        optimal_length=cross_distance(replay, 0),
        solved=replay.ends_solved,
        distances=_distances(written),
        cross_solved=finished.end is not None,
        pseudo=built.pseudo,
        offset_after=replay.length(0, offset.end or 0) if offset else None,
        slots=built.slots,
        length=length,
        target_length=least if is_graded else None,
        grade=grade(length - least) if is_graded and is_done else None,
        moves=moves,
        continuation=continuation,
        best=str(best),
        lengths={one: cross_distance(replay.on(one), 0) for one in COLORS},
        stages=stages,
        method=method,
        better=better,
        costliest=costliest(stages),
        tps=round(len(written.moved) / times[-1], 2) if times and times[-1] else None,
        total=written.length(0, len(written.turns)),
        parts=played.parts() if method == CFOP and length else (),
        missed=missed_idea(played, shortest) if is_long else None,
    )
