"""What solutions and their stages are called."""

from rubik.algorithm import codes_of
from rubik.moves import length
from rubik.nodes import EDGES
from rubik.solver import Solution, Stage
from rubik.solver.cross.options import CrossOptions
from rubik.solver.reports.titles import SEARCHED, stage_title
from rubik.solver.slots import cross_name, cross_title
from rubik.solver.wording import counted, listing, plural, sentence

from ..actions.solving import FIND, Answer

HEADINGS = {
    "oll": "Top face (cubers say OLL)",
    "pll": "Top layer (cubers say PLL)",
    "daisy": "The daisy",
    "corners": "The bottom corners",
    "middle": "The middle layer",
    "top-cross": "The top cross",
    "top-edges": "The top edges",
    "top-corners": "The top corners",
    "top-twist": "Twisting the top corners",
}
_LEGEND = {
    "": "A letter turns one face a quarter turn clockwise, as you look at that face: U the top, D "
    "the bottom, R the right, L the left, F the front, B the back. R' turns it counterclockwise, "
    "and R2 half way round.",
    "x": "x turns the whole cube, the way that R turns the right side.",
    "y": "y turns the whole cube, the way that U turns the top.",
    "z": "z turns the whole cube, the way that F turns the front.",
    "w": "A small letter, such as r, turns that face together with the middle layer next to it.",
    "M": "M turns the layer between L and R, the way that L turns.",
}


def solution_title(solution: Solution, answer: Answer) -> str:
    """What a cross or a search achieves, with what is left to do after a pseudo-cross."""
    if answer.method == FIND:
        return "solution"
    eo, pseudo = answer.options.eo, answer.options.pseudo
    if set(solution.corners) <= set(solution.slots):
        title = cross_title(solution.cross, solution.slots, eo, pseudo)
    else:
        name, count = cross_name(len(solution.slots), eo, pseudo), len(solution.slots)
        corners = f"{listing(solution.corners)} {plural('corner', count)}"
        title = (
            f"{solution.cross} {name}, {corners}, {listing(solution.slots)} {plural('edge', count)}"
        )
    return f"{title}, {solution.finish} to finish" if solution.finish else title


def missed_length(answer: Answer) -> str:
    """That two-phase fell short of the length asked for, if it did."""
    if answer.missed_length is None:
        return ""
    return f"found nothing as short as {answer.missed_length}; this is the best found"


def stage_length(stage: Stage, solution: Solution) -> int:
    """Roux and ZZ count a slice as one move."""
    return length(codes_of(stage.moves), "stm" if counts_slices(solution) else "htm")


def counts_slices(solution: Solution) -> bool:
    return any(stage.name in SEARCHED for stage in solution.stages)


def node_label(edge: int) -> str:
    """An edge node by number and name, as `8 FD`."""
    return f"{edge} {EDGES[edge]}"


def cancellation_line(solution: Solution) -> str:
    """What cancellation saved the edge-by-edge method."""
    played = sum(len(step.path) for step in solution.steps)
    saved = played - solution.length
    return f"Cancellation: {counted(played, 'quarter turn')} -> {solution.length}, saved {saved}"


def other_colors(answer: Answer) -> str:
    """The lengths of the colors that did not win."""
    return ", ".join(
        f"{one.cross} {one.length}" for one in answer.by_color if one.cross != answer.best.cross
    )


def staged_length(solution: Solution) -> int:
    """The sum of the stages, before cancellation."""
    return sum(stage_length(stage, solution) for stage in solution.stages)


def before_cancellation(solution: Solution) -> str:
    """An aside on the stages' sum, where that is more than the solution's length."""
    played = staged_length(solution)
    aside = f" ({played} before cancellation)" if played > solution.length else ""
    return aside + ", a slice counting one" * counts_slices(solution)


def legend(solution: Solution) -> str:
    """What a beginner needs to know of the notation that a solution uses."""
    used = " ".join([solution.rotation, *(stage.moves for stage in solution.stages)])
    return " ".join(text for key, text in _LEGEND.items() if key in used)


def lesson_title(stage: Stage, cross: str | None) -> str:
    """A stage's title for a beginner, to whom the cases' names mean nothing."""
    return HEADINGS.get(stage.name) or sentence(stage_title(stage, cross))


def over_optimum(moves: int, solution: Solution, pairs: int = 0) -> str:
    """For a cross of the human style: how it stands to the shortest with the `pairs` asked for."""
    over = moves - (solution.optimal_length or 0)
    least = f"{cross_name(pairs)}'s {solution.optimal_length}"
    return f"{over} over the optimal {least}" if over else "optimal"


def other_style(answer: Answer) -> str:
    """A word on the human style and on explanations, under a solution that is only short."""
    best = answer.best
    if not best.length or best.parts or answer.solutions is not None:
        return ""
    is_plain = answer.options == CrossOptions(*answer.options[:2])
    has_style = answer.method in ("optimal", "cfop") and is_plain and best.optimal_length is None
    if answer.method == "optimal":
        more = ", or --style human for moves that people turn" if has_style else ""
        return f"Add --explain to see why it works{more}."
    return "For moves that a person would turn, add --style human." if has_style else ""
