"""The words of `learn`, in the terminal and on the page."""

from typing import NamedTuple

from rubik import Cube
from rubik.moves import LAYERS, Turn
from rubik.reading.notation import parse
from rubik.solver.holds import hold_words
from rubik.solver.methods.layers import SEQUENCES, TIMES, Taught, split_step
from rubik.solver.methods.slips import Slip

from ..actions.lessons import HOLD, REPAIR, Lesson
from .basics import ALREADY_SOLVED
from .solutions import HEADINGS
from .turns import DIRECTIONS

MISMATCH = "My cube doesn't look like this"
SOLVED = "Solved"
_TITLES = {**HEADINGS, "cross": "The cross", HOLD: "How to hold the cube", REPAIR: "Undo the slip"}
_REPAIR = (
    "Nothing is lost. Start with {now}, and make sure that your cube looks like the picture. "
    "These moves undo the slip, and then the lesson goes on."
)
_HOLD = (
    "A side has the color of its middle square, whatever is around it. Start with {now}. This move "
    "turns the whole cube, to have {then}. "
) + DIRECTIONS


class Run(NamedTuple):
    """Turns to make `times` over, and what they are called."""

    title: str
    turns: list[Turn]
    times: int = 1


class Screen(NamedTuple):
    """One step, or the end."""

    title: str
    text: str
    runs: list[Run]
    cube: Cube  # before the step
    taught: Taught | None = None  # the same text, sentence by sentence


def runs(moves: str) -> list[Run]:
    """A step's plain turns, and then its sequence."""
    first, name, times = split_step(moves)
    found = [Run("", parse(first))] if first else []
    if name:
        found.append(Run(f"{name}, {TIMES[times]}", parse(SEQUENCES[name]), times))
    return found


def screen(lesson: Lesson, at: int) -> Screen:
    """What to show when `at` steps are done."""
    cube = lesson.cube_before(at)
    if not lesson.steps:
        return Screen(SOLVED, ALREADY_SOLVED, [], cube)
    if at == len(lesson.steps):
        used = {split_step(step.moves)[1] for step in lesson.steps}
        names = [f"{name} ({moves})" for name, moves in SEQUENCES.items() if name in used]
        text = "Every side is one color. Well done!"
        if names:
            text += f" To do it alone next time, remember: {', '.join(names)}."
        return Screen(SOLVED, text, [], cube)
    step = lesson.steps[at]
    holds = {"now": hold_words(cube), "then": hold_words(cube.copy().apply(step.moves))}
    text = (
        step.taught.text
        if step.taught
        else (_HOLD if step.stage == HOLD else _REPAIR).format(**holds)
    )
    if not at and step.taught:
        text += " " + DIRECTIONS
    title = f"Step {at + 1} of {len(lesson.steps)}: {_TITLES[step.stage]}"
    shown = [Run("", parse(step.moves))] if step.stage == REPAIR else runs(step.moves)
    return Screen(title, text, shown, cube, step.taught)


def slip_words(slip: Slip, meant: str) -> str:
    """A few words to stand under a slip's picture."""
    if slip.kind == "skipped":
        return "no move made"
    if slip.kind == "times":
        return f"{split_step(meant)[1]} done {TIMES.get(slip.which, 'five times')}"
    turn = parse(meant)[slip.which]
    if slip.kind == "always reversed":
        return f"each {LAYERS[turn.layer]} the wrong way"
    fault = {"reversed": "wrong way", "doubled": "made twice", "mistaken": "mixed up with another"}
    return f"move {slip.which + 1} ({turn}) {fault.get(slip.kind, slip.kind)}"
