"""The report of a review."""

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import fmean

from rubik import Cube
from rubik.files import Solve

from ..cases.sheets import read_algorithms
from ..coach.review import reviews as judged
from ..coach.review.inputs import Moves, read_replay
from ..coach.review.stages import PlayedStage
from ..engine.deadline import TIMEOUT, Deadline
from ..hands.styles import FileName
from ..methods.known import CFOP
from ..methods.method import Method
from ..wording import counted
from .drawings import Bar, bars
from .layout import Bold, table, wrapped
from .printing import Printed
from .review_words import (
    about_cross,
    is_whole,
    needed_at_start,
    opening,
    stage_name,
    stage_notes,
)

_TIMELINE = 52  # columns


class Review(Printed, judged.Review):
    """The fields of `rubik review --json`; notes/json.md describes them."""

    def __str__(self) -> str:
        return "\n".join(review_lines(self))

    def drawing(self) -> str:
        return bars([_bar(stage, self) for stage in self.stages])


def _bar(stage: PlayedStage, review: Review) -> Bar:
    name = stage_name(stage, review).partition(" (")[0]
    if stage.seconds is None:
        return Bar(name, stage.length, counted(stage.length, "move"))
    return Bar(name, stage.seconds, f"{stage.seconds:.2f} s", stage.stopped or 0)


def review(
    scramble: Cube | Solve | Moves,
    solution: Moves = "",
    cross: str | None = None,
    *,
    timeout: float | None = TIMEOUT,
    algs: FileName = None,
    method: str = CFOP.name,
) -> Review:
    """Judge a cross, or a whole solve, that was played on a scramble or a cube.

    A simulator's link can stand for both, and so can one of `read_solves`. The color is found from
    the cube's states, among those that `cross` lists or among all. `timeout` bounds the whole call,
    in seconds. `algs` names a sheet of the cuber's own algorithms. The method is found from the
    moves; `method` is the cuber's, for a solve that ends too early to tell.

    Raises InputError, SearchTimeoutError, and KernelMissingError if pairs were solved and the C
    kernel is missing.
    """
    own = read_algorithms(algs, strict=True).algorithms
    replay = read_replay(scramble, solution)
    return Review(**vars(judged.review_replay(replay, cross, Deadline(timeout), own, method)))


def review_lines(review: judged.Review, bold: Bold = str) -> Iterator[str]:
    """The whole report."""
    if said := list(map(wrapped, opening(review))):
        yield from (bold(said[0]), *said[1:])
        yield from _stage_lines(review, bold)
    if cross := about_cross(review):
        yield from [""] * bool(said)
        yield from (*graded_moves(review, bold), *map(wrapped, cross[1:]))


def graded_moves(review: judged.Review, bold: Bold, with_grade: bool = True) -> Iterator[str]:
    """The verdict on a cross, and what each of its moves did for it."""
    yield from (bold(wrapped(verdict)) for verdict in about_cross(review, with_grade)[:1])
    if review.moves and (review.stages[0].findings or not is_whole(review)):
        width = max(5, *(len(move.move) for move in review.moves))
        start = needed_at_start(review)
        yield f"\n      {'move':<{width}}  still needed"
        yield f"      {'start':<{width}}  {start:>2} {'#' * start}".rstrip()
        for number, move in enumerate(review.moves, 1):
            mark = bold(f"<- lost {move.lost}") if move.lost else ""
            needed = f"{move.needed:>2} {'#' * move.needed:<12}"
            yield f"{number:>4}  {move.move:<{width}}  {needed} {mark}".rstrip()
        yield ""


def _stage_lines(review: judged.Review, bold: Bold) -> Iterator[str]:
    yield ""
    for stage in review.stages:
        moves = f": {stage.moves}" if stage.moves else ""
        yield wrapped(f"{stage_name(stage, review)}{moves}", f"{stage.length:>4}  ")
        yield from (wrapped(note, " " * 8) for note in stage_notes(stage, review))
    if total := review.stages[-1].end:
        yield f"\n{bold('Timeline')}: dots for the time stopped, and moves a second between stops"
        yield from (_timeline(stage, total) for stage in review.stages)


def _timeline(stage: PlayedStage, total: float) -> str:
    end, seconds, pause = stage.end or 0, stage.seconds or 0, stage.stopped or 0
    start, turning, stop = (
        round(_TIMELINE * at / total) for at in (end - seconds, end - seconds + pause, end)
    )
    line = " " * start + "." * (turning - start) + "#" * (stop - turning)
    moving = seconds - (stage.stopped or 0)
    speed = f"{stage.length / moving:>5.1f}/s" if moving > 0 else ""
    return (
        f"  {stage.name.partition('-')[0]:<6}{seconds:>6.2f} s {line:<{_TIMELINE}}{speed}".rstrip()
    )


def summary_lines(method: Method, reviews: Sequence[Sequence[PlayedStage]]) -> Iterator[str]:
    """Every stage of many solves. Figures are means for a solve that finished the stage."""
    rows = []
    for name in (stage.name for stage in method.stages):
        solves = [
            done
            for stages in reviews
            if (done := [s for s in stages if s.name == name and s.finished])
        ]
        timed = [stages for stages in solves if stages[0].seconds is not None]
        kinds = Counter(one.kind for stages in solves for stage in stages for one in stage.findings)
        if solves:
            moves = fmean(sum(stage.length for stage in stages) for stages in solves)
            times = (
                f"{fmean(sum(getattr(s, field) for s in stages) for stages in timed):.2f}"
                if timed
                else "-"
                for field in ("seconds", "stopped")
            )
            common = ", ".join(f"{kind} {count:,}" for kind, count in kinds.most_common(2))
            rows.append([name, f"{len(solves):,}", f"{moves:.1f}", *times, common or "-"])
    if len(rows) > 1:
        yield from table(("stage", "solves", "moves", "time", "stopped", "most found"), rows)
