"""A lesson in progress. Its cube and the slips that were owned up to say all of it."""

import re
from typing import NamedTuple

from rubik import Cube, InputError
from rubik.geometry.colors import COLORS
from rubik.solver import solve_cross
from rubik.solver.holds import cross_holds
from rubik.solver.methods.layers import Taught, teach
from rubik.solver.methods.slips import MOST_SLIPS, Slip, every_slip, likely_slips
from rubik.solver.methods.solve import solve

HOLD, REPAIR = "hold", "repair"  # steps that belong to no stage
_MOST_MOVES = 8  # in one step of a repair
_MOST_SLIPS = 200
# The step, which slip it was, and how many later steps were done on top of it.
_SLIP = r"(\d{1,4})\.(\d{1,4})(?:\.(\d))?-"


class LessonStep(NamedTuple):
    """One screen. `done` is what was turned: the moves, unless there was a slip."""

    stage: str
    moves: str
    taught: Taught | None
    done: str


class Lesson:
    """The steps that solve a cube by layers. `slips` is a text from `after_slip`.

    With no `cross`, it is white, unless only another already stands. Raises InputError.
    """

    def __init__(self, cube: Cube, cross: str = "", slips: str = "") -> None:
        self.cube, self.cross, self.slips = cube, cross, slips
        standing = [color for color in COLORS if not solve_cross(cube, color).length]
        if "white" in standing or not standing:
            standing = ["white"]
        colors = cross or ",".join(standing)
        is_one = colors in COLORS
        self.color = colors if is_one else str(solve(cube, colors, "layers").cross)
        rotation, stages = teach(cube, cross_holds(cube, self.color)[0])
        self.steps = [LessonStep(HOLD, rotation, None, rotation)] if rotation else []
        for name, steps in stages.items():
            self.steps += [LessonStep(name, one.moves, one, one.moves) for one in steps]
        if not re.fullmatch(rf"(?:{_SLIP}){{0,{_MOST_SLIPS}}}", slips):
            raise InputError("the lesson's slips cannot be read; take the cube again")
        for step, choice, later in re.findall(_SLIP, slips):
            self._mend(int(step), int(choice), int(later or 0))

    def cube_before(self, step: int) -> Cube:
        """The learner's cube when this many steps are done."""
        return self.cube.copy().apply([one.done for one in self.steps[:step]])

    def numbered_slips(self, step: int) -> dict[int, Slip]:
        """Every single slip of a step. Their numbers follow those of the likely ones."""
        moves = self.steps[step].moves if 0 <= step < len(self.steps) else None
        return dict(enumerate(every_slip(moves), MOST_SLIPS)) if moves else {}

    def after_slip(self, step: int, choice: int, later: int = 0) -> str:
        """The `slips` of this lesson with one more, which replaces any from that step on."""
        earlier = [slip for slip in self.slips.split("-")[:-1] if int(slip.split(".")[0]) < step]
        new = f"{step}.{choice}" + f".{later}" * bool(later)
        return "".join(f"{slip}-" for slip in [*earlier, new])

    def repair(self, step: int, slip: Slip, later: int) -> list[str]:
        """The moves back to where a step should have led."""
        on_top = " ".join(done.moves for done in self.steps[step + 1 : step + 1 + later])
        return slip._replace(moves=f"{slip.moves} {on_top}").repair(self.steps[step].moves).split()

    def _mend(self, step: int, choice: int, later: int) -> None:
        slips = self.numbered_slips(step)
        if slips and choice < MOST_SLIPS:
            slips = dict(enumerate(likely_slips(self.cube_before(step), self.steps[step].moves)))
        if choice not in slips or step + later >= len(self.steps):
            raise InputError("the lesson has no such slip; take the cube again")
        moves = self.repair(step, slips[choice], later)
        parts = [" ".join(moves[at : at + _MOST_MOVES]) for at in range(0, len(moves), _MOST_MOVES)]
        self.steps[step : step + 1] = [
            self.steps[step]._replace(done=slips[choice].moves),
            *self.steps[step + 1 : step + 1 + later],
            *(LessonStep(REPAIR, part, None, part) for part in parts),
        ]
