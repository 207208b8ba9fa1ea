"""A review in words."""

from collections.abc import Iterator

from rubik.solver.coach.crosses import PAR
from rubik.solver.coach.findings import Finding
from rubik.solver.coach.reviews import Review
from rubik.solver.coach.roux_and_zz import CFOP, ROUX, ZZ
from rubik.solver.coach.stages import PlayedStage
from rubik.solver.slots import cross_name

from .basics import counted, plural, sentence
from .solutions import cross_title, stage_title

_METHODS = {
    ROUX: "Roux solve: it starts with two blocks",
    ZZ: "ZZ solve: it starts by orienting the edges",
}
_GRADES = {
    "optimal": "Optimal.",
    "excellent": f"Excellent: top solvers average {PAR} over.",
    "good": f"Good: top solvers average {PAR} over.",
    "long": f"Long: top solvers average {PAR} over.",
}


def title(review: Review) -> str:
    """What was built."""
    return cross_title(review.cross, review.slots, pseudo=review.pseudo)


def verdict(review: Review) -> str:
    """The result in a sentence or two."""
    name, moves = title(review).capitalize(), counted(review.length, "move")
    if review.method != CFOP:
        return f"This is a {_METHODS[review.method]}, so its cross is not graded."
    if review.grade is None and not review.cross_solved and not review.pseudo:
        left = review.moves[-1].needed if review.moves else review.target_length or 0
        after = f" after {moves}" if review.length > 0 else ""
        return f"{name}: not finished; {counted(left, 'move')} still needed{after}."
    if review.grade is None or review.target_length is None:
        return f"{name}: {moves}. It came after most of the pairs, so it is not graded."
    what = f"optimal {cross_name(len(review.slots), pseudo=review.pseudo)}"
    return f"{name}: {moves}; the {what} takes {review.target_length}. {_GRADES[review.grade]}"


def remarks(review: Review) -> Iterator[str]:
    """What else there is to say about the cross, a sentence each."""
    if review.method != CFOP:
        return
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
    if review.better:
        yield f"{'Easier for hands' if review.grade else 'A good way'}: {review.better}"
    elif review.pseudo and review.grade not in ("optimal", "excellent"):
        yield f"A shorter way: {review.best}"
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
    if stage.finished:
        return stage_title(stage, review.cross)
    return f"{'F2L' if stage.name == 'f2l' else stage_title(stage, review.cross)}, not finished"


def needed_at_start(review: Review) -> int:
    """The moves needed before the first: for what was built, or for the plain cross if ungraded."""
    return review.optimal_length if review.target_length is None else review.target_length


def short_line(review: Review) -> str:
    """One review of a file."""
    if review.method != CFOP:
        name = _METHODS[review.method].partition(":")[0]
        return f"{name}, not graded; {ending(review).lower()[:-1]}"
    if not (review.cross_solved or review.pseudo):
        return f"{title(review)}: not finished"
    graded = f" (optimal {review.target_length})" if review.grade else ""
    rest = f"; {ending(review).lower()[:-1]}" if len(review.stages) > 1 else ""
    return f"{title(review)}: {counted(review.length, 'move')}{graded}{rest}"


def finding_text(finding: Finding, review: Review) -> str:
    """What went wrong, without naming its stage."""
    stage, detail = review.stages[finding.stage], str(finding.detail)
    if finding.kind == "pause":
        return f"a pause of {stage.pause:.2f} s before it"
    return {
        "long": f"{counted(finding.moves, 'move')} more than a good way takes",
        "two-look": "two-look" if detail == "2" else f"done in {detail} looks",
        "wrong": f"a wrong algorithm left {detail}, which had to be repaired",
        "aufs": f"{counted(finding.moves, 'turn')} of the top wasted",
        "rotations": f"{detail} needless {plural('rotation', 1 if detail == '1' else 2)}",
        "broken": f"it broke the {detail} pair again",
        "passed-over": f"an easier pair was passed over, {detail}",
    }[finding.kind]


def stage_notes(stage: PlayedStage, review: Review) -> Iterator[str]:
    """Its bare optimum as a number, what went wrong, and a way only if it is clearly easier."""
    notes = [
        finding_text(one, review) for one in stage.findings if one.kind not in ("long", "pause")
    ]
    if stage.optimal_length is not None and stage.optimal_length < stage.length:
        notes.insert(0, f"the fewest are {stage.optimal_length}")
    if stage.name != "cross":
        yield from ["; ".join(notes)] if notes else []
        if stage.better:
            since = f"astray from move {stage.astray}; " if stage.astray else ""
            why = "easier for hands" if stage.name == "f2l" else "in one look"
            yield f"{since}{why}: {stage.better}"


def costs(review: Review) -> Iterator[str]:
    """The things that cost a solve most."""
    for one in review.costliest:
        cost = counted(one.moves, "move") if one.seconds is None else f"{one.seconds:.2f} s"
        stage = sentence(stage_name(review.stages[one.stage], review))
        yield f"{stage}: {finding_text(one, review)} (about {cost})"
