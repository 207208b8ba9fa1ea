"""Where a cuber's cross lost its moves."""

from dataclasses import dataclass
from itertools import combinations

from rubik import Cube
from rubik.geometry.colors import COLORS, read_colors

from ..cross import solve_each
from ..engine import kernel
from ..engine.deadline import TIMEOUT, Deadline
from ..errors import SearchTimeoutError, listed
from ..hands.comfort import best_of
from ..search import Limits
from ..slots import SLOTS, goal_for, slot_name, solved_slots
from .inputs import Played, read_replay
from .merges import split_merges
from .replay import Replay
from .roux_and_zz import CFOP, ROUX, ZZ, is_zz, roux_color
from .stages import PlayedStage, later_stages
from .targets import Target, has_cross, offset_pairs

PAR = 2  # moves over the optimum that top solvers average
_GRADES = ((0, "optimal"), (PAR, "excellent"), (2 * PAR, "good"))
_SHORTEST_PAIR = 3  # moves; an offset that lasts for fewer was only on the way


@dataclass(frozen=True)
class ReviewedMove:
    """One move of the cross, or written turns that count as one."""

    move: str
    """With the rotations before it."""
    turns: int
    """How many of the solution's written turns have been made after it."""
    needed: int
    """The moves still needed after it, for what was being built."""
    lost: int
    """How many moves longer it made the best finish."""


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


def review(
    scramble: Cube | Played,
    solution: Played = "",
    cross: str | None = None,
    *,
    timeout: float = TIMEOUT,
) -> Review:
    """Judge a cross, or a whole solve, that was played on a scramble or a cube.

    A simulator's link can stand for both. The color is found from the cube's states, among those
    that `cross` lists or among all. `timeout` bounds the whole call, in seconds.

    Raises InputError, SearchTimeoutError, and KernelMissingError if pairs were solved and the C
    kernel is missing.
    """
    deadline, replay = Deadline(timeout), read_replay(scramble, solution)
    colors = read_colors(listed("cross", cross or "any"))
    color = _find_color(replay, colors)
    if blocks := roux_color(replay, colors, color):
        return judge(replay, blocks, deadline, method=ROUX)
    return judge(replay, color, deadline)


def _distance(replay: Replay, at: int, color: str) -> int:
    return kernel.distance(goal_for(), replay.state(at, color))


def _find_color(replay: Replay, colors: tuple[str, ...]) -> str:
    """The color whose cross stands after the most moves, the earliest on a tie."""
    last = len(replay.turns)

    def rank(color: str) -> tuple[int, int]:
        if standing := [at for at in replay.moved if has_cross(replay.state(at, color))]:
            return -len(standing), standing[0]
        # None was finished: take the nearest, with credit for progress and for being held down.
        is_down = last > 0 and replay.hold(last, color).rotation.name == ""
        end, start = _distance(replay, last, color), _distance(replay, 0, color)
        return 0, 2 * end - start - 2 * (is_down and color != "yellow") - 2 * (color == "white")

    return min(colors, key=rank)


def _offset_from(replay: Replay, color: str, finish: int | None) -> int | None:
    """Where a cross was built offset, if the cuber then left it so."""
    moves = [at for at in replay.moved if finish is None or at < finish]
    offset = [at for at in moves if offset_pairs(replay.state(at, color)) is not None]
    if not offset:
        return None
    if finish is None:
        return offset[0] if offset[-1] == moves[-1] else None
    lasted = replay.length(offset[0], finish) > _SHORTEST_PAIR
    gained = solved_slots(replay.state(finish, color))
    before = offset_pairs(replay.state(offset[0], color)) or ()
    return offset[0] if lasted and len(gained) >= max(1, len(before)) else None


def judge(
    replay: Replay,
    color: str,
    deadline: Deadline,
    slot: str | None = None,
    *,
    drill: bool = False,
    method: str = CFOP,
) -> Review:
    """The review for one color. With a `slot`, the cross counts only together with that pair.

    A `drill` is judged by where it ends. Raises SearchTimeoutError.
    """
    try:
        return _judge(replay, color, deadline, slot, drill, method)
    except (SearchTimeoutError, TimeoutError):
        raise SearchTimeoutError(
            f"the review did not finish in {deadline.seconds:g} s; allow a longer timeout"
        ) from None


def _judge(
    written: Replay, color: str, deadline: Deadline, slot: str | None, drill: bool, method: str
) -> Review:
    replay = written if drill or method == ROUX else split_merges(written, color)

    def pairs(at: int) -> tuple[str, ...]:
        state, colors = replay.state(at, color), replay.hold(at, color).colors
        slots = solved_slots(state) if has_cross(state) else offset_pairs(state) or ()
        return tuple(sorted(slot_name(one, colors) for one in slots))

    standing = [at for at in (0, *replay.moved) if has_cross(replay.state(at, color))]
    if drill:
        standing = [at for at in standing if at == max([0, *replay.moved])]
    finish = next((at for at in standing if slot is None or slot in pairs(at)), None)
    offset = None if drill or method == ROUX else _offset_from(replay, color, finish)
    # Lined up with one or two pairs, it is what cubers call an x-cross, and is judged as one.
    pseudo = offset if finish is None or len(pairs(finish)) > 2 else None
    built = finish if pseudo is None else pseudo
    end = len(replay.turns) if built is None else built
    slots = (slot,) if slot else () if built is None else pairs(built)

    def target(at: int) -> Target:
        colors = replay.hold(at, color).colors
        allowed = [one for one in SLOTS if slot in (None, slot_name(one, colors))]
        return Target(tuple(combinations(allowed, len(slots))), pseudo is not None)

    # With three pairs or more this was no cross-first solve, and a search would take too long.
    if method == CFOP and finish and not drill:
        is_long = replay.length(0, finish) > _distance(replay, 0, color) + PAR + 2 * len(slots)
        method = ZZ if is_zz(replay, color, finish, is_long) else CFOP
    graded = len(slots) <= 2 and method == CFOP
    needed = least = (
        target(0).distance(replay.state(0, color), deadline.check)
        if graded
        else _distance(replay, 0, color)
    )
    moves, continuation, shown = [], None, 0
    for start, stop, count in replay.counted_moves(0, end):
        before = needed
        needed = (
            target(stop).distance(replay.state(stop, color), deadline.check)
            if graded
            else _distance(replay, stop, color)
        )
        lost = needed + count - before if graded else 0
        if lost and continuation is None:
            continuation = target(start).best(
                replay.state(start, color), replay.hold(start, color), deadline.check
            )
        moves.append(ReviewedMove(replay.text(shown, stop), replay.written[stop], needed, lost))
        shown = stop

    length, grade = replay.length(0, end), None
    if graded and built is not None:
        grade = next((name for most, name in _GRADES if length - least <= most), "long")
    cross = PlayedStage(
        "cross", replay.text(0, end), None, slots, length=length, finished=built is not None
    )
    stages = [
        cross,
        *(later_stages(replay, color, end, set(slots), deadline) if built is not None else ()),
    ]
    compared = len(slots) if graded and pseudo is None else 0
    limits = Limits.read(compared, slot, None)
    distances = [_distance(written, at, color) for at in (0, *written.moved)]
    return Review(
        cross=color,
        optimal_length=_distance(replay, 0, color),
        solved=replay.ends_solved,
        distances=tuple(distances[1 : distances.index(0) + 1] if 0 in distances else distances[1:]),
        cross_solved=finish is not None,
        pseudo=pseudo is not None,
        offset_after=None if offset is None else replay.length(0, offset),
        slots=slots,
        length=length,
        target_length=least if graded else None,
        grade=grade,
        moves=tuple(moves),
        continuation=continuation,
        best=str(best_of(solve_each(replay.cube, color, "optimal", limits, deadline))),
        lengths={one: _distance(replay, 0, one) for one in COLORS},
        stages=tuple(stages),
        method=method,
        total=written.length(0, len(written.turns)),
    )
