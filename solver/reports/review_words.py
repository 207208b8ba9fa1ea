"""A review in words."""

from collections.abc import Iterator

from rubik.algorithm import codes_of
from rubik.moves import length, readable

from ..coach.practice.course import MOVES, STEPS
from ..coach.review.crosses import is_fair_with_pairs
from ..coach.review.findings import Finding
from ..coach.review.reviews import Review
from ..coach.review.stages import PlayedStage
from ..methods.known import CFOP, framed, methods
from ..methods.played_cross import PAR
from ..slots import cross_name, cross_title
from ..solution import SKIP
from ..wording import counted, plural, sentence
from .results import split_text
from .titles import stage_title

_BROKEN = "The cross stood, and your later moves broke it again."
_GRADES = {
    "optimal": "Optimal.",
    "excellent": f"Excellent: top solvers average {PAR} over.",
    "good": f"A little long: top solvers average {PAR} over.",
    "long": f"Long: top solvers average {PAR} over.",
}


def title(review: Review) -> str:
    """What was built."""
    return cross_title(review.cross, review.slots, pseudo=review.pseudo)


def is_whole(review: Review) -> bool:
    """Whether there is more to report than a cross."""
    return len(review.stages) > 1


def is_graded(review: Review) -> bool:
    return review.method == CFOP.name


def opening(review: Review) -> Iterator[str]:
    """What comes before the stages and the cross, the headline first. A cross alone has none."""
    method = methods()[review.method]
    if not (is_graded(review) or method.name in framed()):
        yield f"This is a {method.title} solve: it {method.sign}, so its cross is not graded."
        yield from (ending(review), *_next_step(review))
    elif is_whole(review) or not is_graded(review):
        pace = f" {split_text(review.stages[-1].end or 0)} s, {review.tps or 0:.1f} turns a second."
        yield from (ending(review) + pace * bool(review.tps), costliest_line(review))
        yield from (f"Then: {line}." for line in list(costs(review))[1:])
        if not is_graded(review):
            yield f"This is a {method.title} solve: it {method.sign}. A slice counts as one move."


def _next_step(review: Review) -> Iterator[str]:
    """What the course would save one who solves layer by layer."""
    moves = {stage.name: stage.length for stage in review.stages if stage.finished}
    if "middle-layer" in moves:
        own = {"cross": moves["cross"], "f2l": moves["first-layer"] + moves["middle-layer"]}
        name = "cross" if own["cross"] > MOVES["cross"][1] + PAR else "f2l"
        what = "Your cross" if name == "cross" else "After the cross, your first two layers"
        yield (
            f'{what} took {own[name]} moves. The course\'s step "{STEPS[name].title}" '
            f"makes that about {MOVES[name][1]}."
        )


def about_cross(review: Review, with_grade: bool = True) -> list[str]:
    """The verdict, and then the remarks. Nothing where a solve had no cross to make."""
    if not is_graded(review) or (is_whole(review) and not review.length):
        return []
    solved = ["The cube is solved."] if review.solved and not is_whole(review) else []
    return [_verdict(review, with_grade), *_remarks(review), *solved]


def costliest_line(review: Review) -> str:
    """A whole solve's costliest moment, and what to turn there."""
    if not review.costliest and review.cross_broken and is_graded(review):
        return _BROKEN
    if not review.costliest:
        return "Nothing to fault: we know no clearly better moves."
    first = review.costliest[0]
    way = None if first.kind in ("pause", "passed-over") else review.stages[first.stage].better
    return f"Costliest: {next(costs(review))}." + (f" Better: {readable(way)}" if way else "")


def _is_swapped(review: Review) -> bool:
    return any(one.kind == "swapped" for one in review.stages[0].findings)


def _verdict(review: Review, with_grade: bool) -> str:
    """The cross in a sentence or two. A drill that was missed gets no praise."""
    name, moves = title(review).capitalize(), counted(review.length, "move")
    if _is_swapped(review):
        return f"{name}: {moves}, with its edges in the wrong order."
    if review.cross_solved and not review.length:
        return f"{name}: the scramble left it solved."
    if review.grade is None and not review.cross_solved and not review.pseudo:
        left = review.moves[-1].needed if review.moves else review.target_length or 0
        after = f" after {moves}" if review.length > 0 else ""
        return f"{name}: not finished; {counted(left, 'move')} still needed{after}."
    if review.grade is None or review.target_length is None:
        return f"{name}: {moves}. It came after most of the pairs, so it is not graded."
    what = f"optimal {cross_name(len(review.slots), pseudo=review.pseudo)}"
    grade = f" {_GRADES[review.grade]}" if with_grade else ""
    if (
        grade
        and review.length > review.target_length + PAR
        and is_fair_with_pairs(review.length, review.optimal_length, len(review.slots))
    ):
        grade = " That is no more than a cross and then its pairs would take."
    return f"{name}: {moves}; the {what} takes {review.target_length}.{grade}"


def _remarks(review: Review) -> Iterator[str]:
    """What else there is to say about the cross, a sentence each."""
    if review.cross_solved and not review.length:
        return
    if review.cross_broken and (review.costliest or not is_whole(review)):
        yield _BROKEN
    if review.pseudo:
        later = "and was lined up later" if review.cross_solved else "and was never lined up"
        yield f"The cross was left offset by a turn of its face, which is no mistake, {later}."
    elif review.offset_after is not None:
        yield (
            f"After {counted(review.offset_after, 'move')} the cross stood offset, a pseudo-cross. "
            "That is no mistake: it is judged together with what went in before it was lined up."
        )
    if review.slots or review.pseudo:
        yield f"The plain cross takes {review.optimal_length}."
    is_taught = review.missed and (not is_whole(review) or review.stages[0].findings)
    if review.missed and is_taught:
        yield review.missed.text
    if is_taught or (review.pseudo and review.grade not in ("optimal", "excellent")):
        yield f"The shortest way: {readable(review.best)}"
    if review.better and review.better != review.best and not is_whole(review):
        yield f"{'Easier for hands' if review.grade else 'A good way'}: {readable(review.better)}"
    elif review.better and not is_taught and not is_whole(review):
        yield f"A good way: {readable(review.better)}"
    others = [f"{color} {n}" for color, n in review.lengths.items() if color != review.cross]
    yield f"Other colors: {', '.join(others)}"


def ending(review: Review) -> str:
    """Whether the cube ends solved, for a solution that goes beyond the cross."""
    total = counted(review.total, "move")
    return f"Solved in {total}." if review.solved else f"The cube is not solved after {total}."


def stage_name(stage: PlayedStage, review: Review) -> str:
    """A stage's title, also where it led nowhere."""
    if stage.name == "cross":
        return title(review)
    if stage.algorithm and stage.name == "oll":
        return stage.algorithm
    if (named := methods()[review.method].stage(stage.name)) not in CFOP.stages:
        name = "CMLL skip" if stage.case == SKIP else stage.case or named.title.removeprefix("the ")
        return name + ("" if stage.finished else ", not finished")
    if stage.name == "f2l" and stage.finished and not stage.slots:
        return "mending the cross" if _is_swapped(review) else "lining up the cross"
    if stage.finished:
        return stage_title(stage, review.cross)
    return f"{'F2L' if stage.name == 'f2l' else stage_title(stage, review.cross)}, not finished"


def needed_at_start(review: Review) -> int:
    """The moves needed before the first: for what was built, or for the plain cross if ungraded."""
    return review.optimal_length if review.target_length is None else review.target_length


def short_line(review: Review) -> str:
    """One review of a file."""
    if not is_graded(review):
        name = sentence(methods()[review.method].title)
        graded = "" if review.method in framed() else ", not graded"
        return f"{name} solve{graded}; {ending(review).lower()[:-1]}"
    if not (review.cross_solved or review.pseudo):
        return f"{title(review)}: not finished"
    graded = f" (optimal {review.target_length})" if review.grade else ""
    rest = f"; {ending(review).lower()[:-1]}" if len(review.stages) > 1 else ""
    return f"{title(review)}: {counted(review.length, 'move')}{graded}{rest}"


def finding_text(finding: Finding, review: Review) -> str:
    """What went wrong, without naming its stage."""
    stage, detail = review.stages[finding.stage], str(finding.detail)
    if finding.kind == "pause":
        where = {"before": "before it", "between": "between its looks"}.get(detail, "within it")
        if stage.stops == 1:
            return f"a stop {where}"
        return f"{stage.stops} stops, mostly {where}"
    return {
        "long": f"longer than it need be by {counted(finding.moves, 'move')}"
        + f", which {detail} would have saved" * bool(finding.detail),
        "two-look": f"done in {detail} looks",
        "wrong": f"a wrong algorithm left {detail}, which had to be repaired",
        "aufs": f"{counted(finding.moves, 'turn')} of the top wasted",
        "rotations": f"{detail} needless {plural('rotation', 1 if detail == '1' else 2)}",
        "broken": f"it took the solved {detail} pair out",
        "passed-over": f"it broke up a pair that was ready, {readable(detail)}",
        "swapped": "its edges were in the wrong order, and had to be mended",
    }[finding.kind]


def stage_notes(stage: PlayedStage, review: Review) -> Iterator[str]:
    """What went wrong, and the moves that are better."""
    if notes := [finding_text(one, review) for one in stage.findings if one.kind != "pause"]:
        yield "; ".join(notes)
        if stage.better:
            since = f" (astray from move {stage.astray})" if (stage.astray or 0) > 1 else ""
            yield f"better: {readable(stage.better)}{since}"
    if stage.algorithm:
        saved, name = stage.saved or 0, "it" if stage.name == "oll" else stage.algorithm
        more = f"saved {counted(saved, 'move')} over" if saved > 0 else "was no shorter than"
        yield f"{name} {more} the usual algorithms"
    yield from _comparisons(stage) if stage.good else ()


def _comparisons(stage: PlayedStage) -> Iterator[str]:
    """Only ways that are shorter are shown."""
    good = length(codes_of(stage.good or ""), "stm")
    if not stage.better and (good + PAR < stage.length or not stage.finished):
        yield f"a good way takes {good}: {readable(stage.good or '')}"
    if stage.optimal_length is not None and stage.optimal_length < stage.length:
        way = f": {readable(stage.best or '')}" * (stage.optimal_length < good)
        yield f"the shortest takes {stage.optimal_length}{way}"


def costs(review: Review) -> Iterator[str]:
    """The things that cost a solve most."""
    for one in review.costliest:
        cost = counted(one.moves, "move") if one.seconds is None else f"{one.seconds:.2f} s"
        about = "" if one.kind in ("long", "aufs") and one.seconds is None else f" (about {cost})"
        stage = stage_name(review.stages[one.stage], review)
        yield f"{stage}, {finding_text(one, review)}{about}"
