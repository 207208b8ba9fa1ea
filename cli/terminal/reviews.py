"""The report of a review."""

from collections.abc import Iterator

from rubik.solver.coach.reviews import Review
from rubik.solver.coach.roux_and_zz import CFOP

from ..words.reviews import ending, needed_at_start, remarks, stage_aside, stage_name, verdict
from .style import bold, wrapped


def review_lines(review: Review) -> Iterator[str]:
    """The whole report."""
    yield bold(wrapped(verdict(review)))
    if review.method != CFOP:
        yield ending(review)
        return
    if review.moves:
        width = max(5, *(len(move.move) for move in review.moves))
        start = needed_at_start(review)
        yield f"\n      {'move':<{width}}  still needed"
        yield f"      {'start':<{width}}  {start:>2} {'#' * start}".rstrip()
        for number, move in enumerate(review.moves, 1):
            mark = bold(f"<- lost {move.lost}") if move.lost else ""
            needed = f"{move.needed:>2} {'#' * move.needed:<12}"
            yield f"{number:>4}  {move.move:<{width}}  {needed} {mark}".rstrip()
    yield ""
    yield from map(wrapped, remarks(review))
    if len(review.stages) > 1:
        yield ""
        for stage in review.stages:
            name = stage_name(stage, review)
            yield f"{stage.length:>4}  {name}" + (f": {stage.moves}" if stage.moves else "")
            if aside := stage_aside(stage):
                yield f"        {aside}"
        yield ending(review)
    elif review.solved:
        yield "The cube is solved."
