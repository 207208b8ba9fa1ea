"""The report of a review."""

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import fmean

from rubik.solver.coach.analysis.stage_times import NAMES
from rubik.solver.coach.review.reviews import Review
from rubik.solver.coach.review.roux_and_zz import CFOP
from rubik.solver.coach.review.stages import PlayedStage

from ..words.reviews import (
    costliest_line,
    costs,
    ending,
    headline,
    is_whole,
    needed_at_start,
    remarks,
    stage_name,
    stage_notes,
    verdict,
)
from .charts import table
from .style import bold, wrapped

_TIMELINE = 52  # columns


def review_lines(review: Review) -> Iterator[str]:
    """The whole report."""
    if review.method != CFOP:
        yield from (bold(wrapped(verdict(review))), ending(review))
    elif is_whole(review):
        yield from (bold(headline(review)), wrapped(costliest_line(review)))
        yield from _stage_lines(review)
        yield from ["", *_cross_lines(review)] if review.length else []
    else:
        yield from _cross_lines(review)
        yield from ["The cube is solved."] if review.solved else []


def _cross_lines(review: Review) -> Iterator[str]:
    yield from graded_moves(review)
    yield from map(wrapped, remarks(review))


def graded_moves(review: Review, with_grade: bool = True) -> Iterator[str]:
    """The verdict on a cross, and what each of its moves did for it."""
    yield bold(wrapped(verdict(review, with_grade)))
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


def _stage_lines(review: Review) -> Iterator[str]:
    yield from (wrapped(f"Then: {line}.") for line in list(costs(review))[1:])
    yield ""
    for stage in review.stages:
        moves = f": {stage.moves}" if stage.moves else ""
        yield wrapped(f"{stage_name(stage, review)}{moves}", f"{stage.length:>4}  ")
        yield from (wrapped(note, " " * 8) for note in stage_notes(stage, review))
    if total := review.stages[-1].end:
        yield f"\n{bold('Timeline')}, with pauses as dots"
        yield from (_timeline(stage, total) for stage in review.stages)


def _timeline(stage: PlayedStage, total: float) -> str:
    end, seconds, pause = stage.end or 0, stage.seconds or 0, stage.pause or 0
    start, turning, stop = (
        round(_TIMELINE * at / total) for at in (end - seconds, end - seconds + pause, end)
    )
    line = " " * start + "." * (turning - start) + "#" * (stop - turning)
    speed = f"{stage.length / seconds:>5.1f}/s" if seconds else ""
    return f"  {stage.name:<6}{seconds:>6.2f} s {line:<{_TIMELINE}}{speed}".rstrip()


def summary_lines(reviews: Sequence[Sequence[PlayedStage]]) -> Iterator[str]:
    """Every stage of many solves. Figures are means for a solve that finished the stage."""
    rows = []
    for name in NAMES:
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
                for field in ("seconds", "pause")
            )
            common = ", ".join(f"{kind} {count:,}" for kind, count in kinds.most_common(2))
            rows.append([name, f"{len(solves):,}", f"{moves:.1f}", *times, common or "-"])
    if len(rows) > 1:
        yield from table(("stage", "solves", "moves", "time", "pause", "most found"), rows)
