"""Where a cuber's cross lost its moves."""

from dataclasses import dataclass
from itertools import combinations

from rubik import Algorithm, Cube, InputError, NotationError
from rubik.colors import COLORS, read_colors
from rubik.links import read_link
from rubik.notation import Turn, is_link, parse
from rubik.starts import Start

from .. import kernel
from ..cross import solve_cross
from ..slots import SLOTS, goal_for, slot_name, solved_slots
from ..solution import Solution
from .breakdown import PlayedStage, later_stages
from .targets import Target, has_cross, offset_pairs
from .track import Track

MAX_TURNS = 1000
PAR = 2  # moves over the optimum that top solvers average
_GRADES = ((0, "optimal"), (PAR, "excellent"), (2 * PAR, "good"))
_SHORTEST_PAIR = 3  # moves; an offset that lasts for fewer was only on the way


@dataclass(frozen=True)
class Judged:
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
    moves: tuple[Judged, ...]
    continuation: str | None
    best: str
    lengths: dict[str, int]
    stages: tuple[PlayedStage, ...]


def review(
    scramble: Cube | str, solution: Solution | Algorithm | str, cross: str | None = None
) -> Review:
    """Judge a cross, or a whole solve, that was played on a scramble or a cube.

    The color is found from the cube's states, among those that `cross` lists or among all.
    Raises InputError, and KernelMissingError if pairs were solved and the C kernel is missing.
    """
    if not isinstance(solution, Solution | Algorithm | str):
        raise TypeError(f"expected moves as text, an Algorithm or a Solution, not {solution!r:.40}")
    track = read_track(scramble, str(solution))
    return judge(track, _find_color(track, read_colors(cross or "any")))


def link_parts(link: str) -> tuple[str, str]:
    """The scramble and the solution in a simulator's link. Raises NotationError."""
    setup, moves = (" ".join(map(str, turns)) for turns in read_link(link))
    if not moves:
        raise NotationError("the link has no solution; was it cut short? Put it in quotes")
    return setup, moves


def read_track(scramble: Cube | str, solution: str) -> Track:
    """Play a solution, or a link's moves. Raises InputError, which says which text is wrong."""
    part = "scramble"
    try:
        cube = scramble if isinstance(scramble, Cube) else Start.from_scramble(scramble).cube
        part = "solution"
        turns: list[Turn] = read_link(solution)[1] if is_link(solution) else parse(solution)
    except NotationError as error:
        raise NotationError(f"in the {part}: {error}") from None
    if len(turns) > MAX_TURNS:
        raise InputError(f"the solution is too long to review: the limit is {MAX_TURNS:,} moves")
    return Track(cube, turns)


def _distance(track: Track, at: int, color: str) -> int:
    return kernel.distance(goal_for(), track.state(at, color))


def _find_color(track: Track, colors: tuple[str, ...]) -> str:
    """The color whose cross stands after the most moves, the earliest on a tie."""
    last = len(track.turns)

    def rank(color: str) -> tuple[int, int]:
        if standing := [at for at in track.moved if has_cross(track.state(at, color))]:
            return -len(standing), standing[0]
        # None was finished: take the nearest, with credit for progress and for being held down.
        is_down = last > 0 and track.frame(last, color).rotation.name == ""
        end, start = _distance(track, last, color), _distance(track, 0, color)
        return 0, 2 * end - start - 2 * (is_down and color != "yellow") - 2 * (color == "white")

    return min(colors, key=rank)


def _offset_from(track: Track, color: str, finish: int | None) -> int | None:
    """Where a cross was built offset, if the cuber then left it so."""
    moves = [at for at in track.moved if finish is None or at < finish]
    offset = [at for at in moves if offset_pairs(track.state(at, color)) is not None]
    if not offset:
        return None
    if finish is None:
        return offset[0] if offset[-1] == moves[-1] else None
    lasted = track.length(offset[0], finish) > _SHORTEST_PAIR
    gained = solved_slots(track.state(finish, color))
    before = offset_pairs(track.state(offset[0], color)) or ()
    return offset[0] if lasted and len(gained) >= max(1, len(before)) else None


def judge(track: Track, color: str, slot: str | None = None, drill: bool = False) -> Review:
    """The review for one color. With a `slot`, the cross counts only together with that pair.

    In a `drill`, a cross that is left offset is not finished.
    """

    def pairs(at: int) -> tuple[str, ...]:
        state, colors = track.state(at, color), track.frame(at, color).colors
        slots = solved_slots(state) if has_cross(state) else offset_pairs(state) or ()
        return tuple(sorted(slot_name(one, colors) for one in slots))

    standing = [at for at in (0, *track.moved) if has_cross(track.state(at, color))]
    first = standing[0] if standing else len(track.turns)
    finish = next((at for at in standing if slot is None or slot in pairs(at)), None)
    offset = None if drill else _offset_from(track, color, finish)
    # Lined up with one or two pairs, it is what cubers call an x-cross, and is judged as one.
    pseudo = offset if finish is None or len(pairs(finish)) > 2 else None
    built = finish if pseudo is None else pseudo
    end = len(track.turns) if built is None else built
    slots = (slot,) if slot else () if built is None else pairs(built)

    def target(at: int) -> Target:
        colors = track.frame(at, color).colors
        allowed = [one for one in SLOTS if slot in (None, slot_name(one, colors))]
        return Target(tuple(combinations(allowed, len(slots))), pseudo is not None)

    # With three pairs or more this was no cross-first solve, and a search would take too long.
    graded = len(slots) <= 2
    needed = least = (
        target(0).distance(track.state(0, color)) if graded else _distance(track, 0, color)
    )
    moves, continuation, shown = [], None, 0
    for start, stop, count in track.strokes(0, end):
        before = needed
        needed = (
            target(stop).distance(track.state(stop, color))
            if graded
            else _distance(track, stop, color)
        )
        lost = needed + count - before if graded else 0
        if lost and continuation is None:
            continuation = target(start).best(track.state(start, color), track.frame(start, color))
        moves.append(Judged(track.text(shown, stop), stop, needed, lost))
        shown = stop

    length, grade = track.length(0, end), None
    if graded and built is not None:
        grade = next((name for most, name in _GRADES if length - least <= most), "long")
    cross = PlayedStage(
        "cross", track.text(0, end), None, slots, length=length, finished=built is not None
    )
    stages = [cross, *(later_stages(track, color, end, set(slots)) if built is not None else ())]
    compared = len(slots) if graded and pseudo is None else 0
    return Review(
        cross=color,
        optimal_length=_distance(track, 0, color),
        solved=Cube._at(track.positions[-1]).is_solved(),
        distances=tuple(_distance(track, at, color) for at in track.moved if at <= first),
        cross_solved=finish is not None,
        pseudo=pseudo is not None,
        offset_after=None if offset is None else track.length(0, offset),
        slots=slots,
        length=length,
        target_length=least if graded else None,
        grade=grade,
        moves=tuple(moves),
        continuation=continuation,
        best=str(solve_cross(track.cube, color, pairs=compared, slots=slot)),
        lengths={one: _distance(track, 0, one) for one in COLORS},
        stages=tuple(stages),
    )
