"""The words of `learn`, in the terminal and on the page."""

from typing import NamedTuple

from rubik import Cube
from rubik.moves import LAYERS, Turn
from rubik.reading.legality import spot_name
from rubik.reading.notation import parse
from rubik.solver.holds import hold_words
from rubik.solver.methods.layers import SEQUENCES, TIMES, Taught, split_step
from rubik.solver.methods.slips import Slip
from rubik.solver.wording import counted, sentence

from ..actions.finding_slips import Guess
from ..actions.lessons import HOLD, REPAIR, Lesson
from .basics import ALREADY_SOLVED
from .solutions import HEADINGS
from .turns import DIRECTIONS

MISMATCH = "My cube doesn't look like this"
SOLVED = "Solved"
_TITLES = {**HEADINGS, "cross": "The cross", HOLD: "How to hold the cube", REPAIR: "Undo the slip"}
_REPAIR = "{hold} These moves undo the slip, and then the lesson goes on."
_HOLD = (
    "{hold} A side has the color of its middle square. This move turns the whole cube, to have "
    "{then}. "
) + DIRECTIONS
NO_SLIP = "I cannot tell what happened. Give your cube again, and the lesson goes on from there."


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


def hold_line(cube: Cube) -> str:
    return f"Hold it with {hold_words(cube).replace(', ', ' and ')}."


def sticker_question(place: int) -> str:
    return f"{sentence(spot_name(place))}: what color is it?"


def finding_line(lesson: Lesson, guess: Guess) -> str:
    if not guess.slip:
        return f"Nothing is wrong: it is ready for step {guess.reached + 1}."
    return f"In step {guess.step + 1}, {slip_words(guess.slip, lesson.steps[guess.step].moves)}."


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
        text = "You solved it. Well done!"
        if names:
            text += f" To do it alone next time, remember: {', '.join(names)}."
        return Screen(SOLVED, text, [], cube)
    step = lesson.steps[at]
    holds = {"hold": hold_line(cube), "then": hold_words(cube.copy().apply(step.moves))}
    text = (
        step.taught.text
        if step.taught
        else (_HOLD if step.stage == HOLD else _REPAIR).format(**holds)
    )
    if step.taught and (not at or lesson.steps[at - 1].stage == REPAIR):
        text = f"{hold_line(cube)} {text}" + f" {DIRECTIONS}" * (not at)
    title = f"Step {at + 1} of {len(lesson.steps)}: {_TITLES[step.stage]}"
    shown = [Run("", parse(step.moves))] if step.stage == REPAIR else runs(step.moves)
    return Screen(title, text, shown, cube, step.taught)


def slip_words(slip: Slip, meant: str) -> str:
    if slip.kind == "unfinished":
        return f"you stopped after {counted(slip.which, 'move')}"
    if slip.kind == "skipped":
        return "no move was made"
    if slip.kind == "times":
        return f"{split_step(meant)[1]} was done {TIMES.get(slip.which, 'five times')}"
    turn = parse(meant)[slip.which]
    if slip.kind == "always reversed":
        return f"each {LAYERS[turn.layer]} went the wrong way"
    if slip.kind == "mistaken":
        return f"you turned {parse(slip.moves)[slip.which]} in place of {turn}"
    fault = {"reversed": "went the wrong way", "doubled": "was made twice"}
    return f"move {slip.which + 1}, {turn}, {fault.get(slip.kind, f'was {slip.kind}')}"
