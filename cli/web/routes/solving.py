"""What the Solve tab asks for."""

from rubik import Algorithm, InputError
from rubik.moves import MAX_SOLVE, readable
from rubik.reading.notation import parse
from rubik.solver.cross.options import CrossOptions
from rubik.solver.errors import KernelMissingError, check_choice
from rubik.solver.hands.model import Hands
from rubik.solver.hands.styles import STYLES
from rubik.solver.holds import hold_words
from rubik.solver.methods.solve import LESSONS
from rubik.solver.methods.solve import METHODS as WHOLE
from rubik.solver.slots import SLOTS
from rubik.solver.wording import EDGE_WORDS, counted, sentence
from rubik.starts import Start, looks_like_state

from ...actions.own import kept_algorithms
from ...actions.payloads import Payload
from ...actions.solving import Answer
from ...actions.what_next import next_after
from ...words import what_next
from ...words.inputs import joined_line
from ...words.solutions import (
    cancellation_line,
    counts_slices,
    legend,
    other_colors,
    over_optimum,
    solution_title,
    staged_length,
)
from .api import cross_task, hands, solve_task
from .fields import Fields
from .learning import check_painting
from .playbacks import Scene, playback, solution_scenes, ways_of

_CROSSES = {
    "optimal": ("optimal", CrossOptions(0)),
    "graph": ("graph", CrossOptions(0)),
    "x-cross": ("optimal", CrossOptions(1)),
    "xx-cross": ("optimal", CrossOptions(2)),
    "eo-cross": ("optimal", CrossOptions(0, eo=True)),
    "pseudo-cross": ("optimal", CrossOptions(0, pseudo=True)),
    "pseudo-x-cross": ("optimal", CrossOptions(1, pseudo=True)),
}
STYLED = ("optimal", "x-cross", "xx-cross", "cfop")  # the methods that have a human style
_NEXT = "next"


def _answer(fields: Fields, method: str, style: str, start: Start) -> Answer:
    check_choice("the style", style, STYLES)
    whose = hands(fields, style) if method in STYLED and style == "human" else None
    if method in WHOLE:
        return solve_task(fields, method, whose).run(start)
    try:
        return cross_task(fields, *_CROSSES[method], whose).run(start)
    except KernelMissingError:  # the shortest plain cross needs no kernel
        return cross_task(fields, *_CROSSES[method], None).run(start)


def _what_next(fields: Fields, start: Start) -> Payload:
    """With the chosen color, unless only another has been built on."""
    cross, whose = fields.text("cross", "any"), hands(fields, "human") or Hands()
    own, by = kept_algorithms(), fields.text("by", "") or "cfop"
    cube, advice = next_after(start, "", None if cross == "any" else cross, whose, own, by)
    if advice.stage == "cross" and cross == "any":
        _, advice = next_after(start, "", cross, whose)
    elif advice.stage == "cross":
        _, other = next_after(start, "", None, whose, own)
        advice = other if other.stage != "cross" and len(other.slots) < len(SLOTS) else advice
    return {
        "headline": what_next.headline(advice),
        "notes": [f"Start with {hold_words(cube)}."],
        "ways": ways_of(cube, advice),
        **playback(cube, []),
    }


def post_solve(request: object) -> Payload:
    """A solution to watch. A bookmark's own `solution` is kept, where the solver now differs."""
    names = ("scramble", "state", "cross", "method", "style", "left_handed", "solution", "by")
    fields = Fields(request, *names)
    method = fields.method((*_CROSSES, *WHOLE, _NEXT))
    pasted = fields.text("scramble", "")
    check_painting(fields.text("state", ""))
    start = Start.from_state(pasted) if looks_like_state(pasted) else fields.start()
    if method == _NEXT:
        return _what_next(fields, start)
    answer, cube = _answer(fields, method, fields.text("style", "human"), start), start.cube
    solution, notes = fields.text("solution", str(answer.best)), [f"Start with {hold_words(cube)}."]
    notes += filter(None, [sentence(joined_line(pasted))])
    if readable(solution) == readable(str(answer.best)):
        scenes = list(solution_scenes(cube, answer.best))
        headline = _headline(
            answer,
            staged_length(answer.best)
            if counts_slices(answer.best)
            else len(Algorithm([scene.moves for scene in scenes])),
        )
        if answer.best.steps:
            notes += [cancellation_line(answer.best), f"Moves: {answer.best}"]
        elif method in _CROSSES:
            notes.append(EDGE_WORDS)
        if method in LESSONS:
            notes.append(legend(answer.best))
        if others := other_colors(answer):
            notes.append(f"Other colors: {others}")
    elif len(parse(solution)) > MAX_SOLVE:
        raise InputError(f"the solution is too long to show: the limit is {MAX_SOLVE:,} moves")
    else:
        headline, scenes = "The moves in the address", [Scene("Moves", solution)]
        notes.append("They are not the solver's. Press Solve for those.")
    shown = {
        "headline": headline,
        "notes": notes,
        "solution": readable(solution),
        "scramble": start.scramble,
    }
    return shown | playback(cube, scenes)


def _headline(answer: Answer, played: int) -> str:
    """It counts the moves that the player shows."""
    best = answer.best
    what = "Whole cube" if answer.method in WHOLE else solution_title(best, answer)
    count = counted(played, "move") + (", optimal" if best.optimal else "")
    if best.optimal_length is not None and answer.method not in WHOLE and not best.optimal:
        count += f", {over_optimum(best.length, best, answer.options.pairs)}"
    if played > best.length:
        count += f" ({best.length} after cancellation)"
    count += ", a slice counting one" * counts_slices(best)
    return f"{sentence(what)}: {count if best.length else 'already solved'}"
