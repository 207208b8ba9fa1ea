"""Where a cuber's cross lost its moves."""

from dataclasses import dataclass

from rubik.geometry.colors import COLORS, read_colors
from rubik.moves import turns_of

from ...cases.sets import OwnAlgorithms
from ...cross.explanation import Explanation
from ...cross.ideas import MissedIdea, missed_idea
from ...cross.solving import solve_cross
from ...engine.deadline import Deadline
from ...errors import MORE_TIME, SearchTimeoutError, listed
from ...hands.model import Hands
from ...methods.known import CFOP
from ...methods.played_cross import (
    MOST_PAIRS,
    PAR,
    PlayedCross,
    cross_distance,
    finished_cross,
    on_its_color,
    pseudo_cross,
)
from ...methods.replay import Replay
from ...solution import Part
from ..breakdown.breakdowns import Breakdown, break_down, recognized
from .better import better_cross
from .crosses import ReviewedMove, grade, reviewed_moves
from .findings import Finding, Verdict
from .stages import PlayedStage, costliest, played_stages


@dataclass(frozen=True)
class Review:
    """The fields of `rubik review --json`; notes/json.md describes them."""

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
    method: str = CFOP.name
    total: int = 0
    better: str | None = None
    costliest: tuple[Finding, ...] = ()
    tps: float | None = None
    parts: tuple[Part, ...] = ()
    missed: MissedIdea | None = None
    cross_broken: bool = False


def review_replay(
    replay: Replay,
    cross: str | None,
    deadline: Deadline,
    own: OwnAlgorithms = (),
    usual: str = CFOP.name,
) -> Review:
    """The color is found among those of `cross`, and the method from the moves or else `usual`."""
    colors = read_colors(listed("cross", cross or "any"))
    method, replay = recognized(on_its_color(replay, colors).upright(), colors, usual)
    return _judge(replay, break_down(method, replay), method.cross(replay), deadline, own)


def review_drill(
    replay: Replay, deadline: Deadline, slot: str | None, asked: tuple[str, ...]
) -> Review:
    """A cross on the replay's color, which must end with as many pairs as the slots `asked`.

    With a `slot`, only that pair counts. Raises SearchTimeoutError.
    """
    cross = finished_cross(replay := replay.upright(), slot, asked)
    breakdown = break_down(CFOP, replay, CFOP.split(replay, cross))
    return _judge(replay, breakdown, cross, deadline, (), is_drill=True)


def _judge(
    replay: Replay,
    breakdown: Breakdown,
    built: PlayedCross,
    deadline: Deadline,
    own: OwnAlgorithms,
    is_drill: bool = False,
) -> Review:
    try:
        return _reviewed(replay, breakdown, built, deadline, own, is_drill)
    except (SearchTimeoutError, TimeoutError):
        raise SearchTimeoutError(
            f"the review did not finish in {deadline.seconds:g} s", advice=MORE_TIME
        ) from None


def _distances(replay: Replay) -> tuple[int, ...]:
    """After each written move, up to the first 0."""
    distances = [cross_distance(replay, at) for at in (0, *replay.moved)]
    return tuple(distances[1 : distances.index(0) + 1] if 0 in distances else distances[1:])


def _reviewed(
    replay: Replay,
    breakdown: Breakdown,
    built: PlayedCross,
    deadline: Deadline,
    own: OwnAlgorithms,
    is_drill: bool,
) -> Review:
    written, is_cfop, slot = replay.whole, breakdown.method == CFOP.name, built.asked_slot
    finished = built if is_drill else finished_cross(replay)
    offset = pseudo_cross(replay, finished) if is_cfop and not (is_drill or built.swapped) else None
    is_graded = len(built.slots) <= MOST_PAIRS and is_cfop and not built.swapped
    least, moves, continuation = reviewed_moves(replay, built, is_graded, deadline)

    end, is_done = len(replay.turns) if built.end is None else built.end, built.end is not None
    length = replay.length(0, end)
    has_way = len(built.slots) <= MOST_PAIRS and is_cfop and not built.pseudo
    better = better_cross(replay, built, Hands(), deadline) if has_way else None
    starts = (one.start for one in replay.counted_moves(0, end))
    astray = next((at for at, move in zip(starts, moves, strict=True) if move.lost), None)
    of_cross, times = Verdict(better, astray), written.times
    stages = played_stages(replay, breakdown, built, of_cross, length - least, deadline, own)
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
        cross_broken=bool(replay.crosses()) and not replay.stands(len(replay.turns)),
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
        method=breakdown.method,
        better=better,
        costliest=costliest(stages),
        tps=round(len(written.moved) / times[-1], 2) if times and times[-1] else None,
        total=written.length(0, len(written.turns)),
        parts=played.parts() if is_cfop and length else (),
        missed=missed_idea(played, shortest) if is_long else None,
    )
