"""What the Solve tab asks for."""

from rubik import Algorithm, InputError
from rubik.reading.notation import parse
from rubik.solver.coach.inputs import MAX_TURNS
from rubik.solver.cross_options import CrossOptions
from rubik.solver.methods.solve import LESSONS
from rubik.solver.methods.solve import METHODS as WHOLE
from rubik.starts import Start, looks_like_state

from ...actions.payloads import Payload
from ...actions.solving import Answer
from ...words.basics import counted, hold
from ...words.solutions import (
    cancellation_line,
    cross_title,
    legend,
    other_colors,
)
from .api import cross_task, solve_task
from .fields import Fields
from .films import Scene, film, solution_scenes
from .learning import check_painting

_CROSSES = {
    "optimal": ("optimal", CrossOptions(0)),
    "graph": ("graph", CrossOptions(0)),
    "x-cross": ("optimal", CrossOptions(1)),
    "xx-cross": ("optimal", CrossOptions(2)),
}


def post_solve(request: object) -> Payload:
    """A solution to watch. A bookmark's own `solution` is kept, where the solver now differs."""
    fields = Fields(request, "scramble", "state", "cross", "method", "solution")
    method = fields.method((*_CROSSES, *WHOLE))
    pasted = fields.text("scramble", "")
    check_painting(fields.text("state", ""))
    start = Start.from_state(pasted) if looks_like_state(pasted) else fields.start()
    task = (
        cross_task(fields, *_CROSSES[method]) if method in _CROSSES else solve_task(fields, method)
    )
    answer, cube = task.run(start), start.cube
    solution, notes = fields.text("solution", str(answer.best)), [f"Start with {hold(cube)}."]
    if solution == str(answer.best):
        scenes = list(solution_scenes(cube, answer.best))
        headline = _headline(answer, len(Algorithm([scene.moves for scene in scenes])))
        if answer.best.steps:
            notes += [cancellation_line(answer.best), f"Moves: {answer.best}"]
        if method in LESSONS:
            notes.append(legend(answer.best))
        if others := other_colors(answer):
            notes.append(f"Other colors: {others}")
    elif len(parse(solution)) > MAX_TURNS:
        raise InputError(f"the solution is too long to show: the limit is {MAX_TURNS:,} moves")
    else:
        headline, scenes = "The moves in the address", [Scene("Moves", solution)]
        notes.append("They are not the solver's. Press Solve for those.")
    return {"headline": headline, "notes": notes, "solution": solution, **film(cube, scenes)}


def _headline(answer: Answer, played: int) -> str:
    """It counts the moves that the player shows."""
    best = answer.best
    what = "Whole cube" if answer.method in WHOLE else cross_title(best.cross, best.slots)
    count = counted(played, "move") + (", optimal" if best.optimal else "")
    if played > best.length:
        count += f" ({best.length} after cancellation)"
    return f"{what.capitalize()}: {count if best.length else 'already solved'}"


ROUTES = {"solve": post_solve}
