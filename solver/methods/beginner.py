"""A solve that someone with a real cube can follow: every step says what it is for."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rubik import Cube, simplify
from rubik.algorithm import codes_of
from rubik.cube import center_color, position_of
from rubik.geometry.rotations import centered
from rubik.moves import FACE_TURNS, spell
from rubik.nodes import FACES, NODE_AT

from ..cases.last_layer import OLL, PLL
from ..cases.pair_ideas import TAKE_OUT, by_triggers, ideas_of
from ..cases.pairs import pair_case
from ..cases.sets import CaseSet
from ..cases.two_look import TWO_LOOK_OLL, TWO_LOOK_PLL
from ..edge_by_edge import edge_colors, solve_by_edges
from ..holds import CrossHold
from ..slots import PAIR_STICKERS, SLOT_PLACES, SLOT_ROTATIONS, SLOTS, slot_name, solved_slots
from ..solution import SKIP, Part, Solution, Stage, staged_solution
from .cfop import pair_stages

_SIDES = {"y": "right side", "y'": "left side", "y2": "back"}
_TAKING_OUT = "R U R'"
_PURPOSES = {
    **{
        shape: f"flip the top edges, which show a {shape.lower()}, into a {{top}} cross"
        for shape in ("Line", "Hook", "Dot")
    },
    **{
        case: f"twist the top corners until the whole top is {{top}} (cubers' {names[0]} case)"
        for case, names in OLL.ALIASES.items()
    },
    "Adjacent": "swap two neighboring corners on top (cubers' T perm)",
    "Diagonal": "swap two opposite corners on top (cubers' Y perm)",
    **{
        case: f"move {count} top edges into place (cubers' {case} perm)"
        for case, count in {"Ua": "three", "Ub": "three", "H": "four", "Z": "four"}.items()
    },
    SKIP: "line the top layer up with the centers",
}


class _Lesson:
    """A cube, turned as its steps are written down."""

    def __init__(self, cube: Cube) -> None:
        self.cube = cube

    @property
    def state(self) -> bytes:
        return centered(position_of(self.cube))

    def color(self, face: str) -> str:
        return center_color(self.cube, face)

    @property
    def hold(self) -> str:
        return f"{self.color('U')} on top and {self.color('F')} in front"

    def slot_names(self, slots: Sequence[int]) -> tuple[str, ...]:
        return tuple(slot_name(slot, {face: self.color(face) for face in FACES}) for slot in slots)

    def part(self, moves: str, purpose: str) -> Part:
        """Play a step, and say how the cube is held for it."""
        if side := _SIDES.get(moves):
            self.cube.apply(moves)
            return Part(moves, f"Turn the whole cube so that its {side} faces you: {self.hold}.")
        text = f"Start with {self.hold}, and {purpose}."
        if not set(codes_of(moves)) <= set(FACE_TURNS):
            text += " The centers move on the way: do not turn the cube to bring them back."
        self.cube.apply(moves)
        return Part(moves, text)

    def cross(self, solution: Solution) -> Stage:
        parts = []
        for step in solution.steps:
            bottom, side = edge_colors(self.cube, step.edge).split("-")
            purpose = f"bring the {bottom}-{side} edge to the bottom, under the {side} center"
            parts.append(self.part(str(simplify(step.path)), purpose))
        return _stage("cross", parts, None, self.slot_names(solved_slots(self.state)))

    def pairs(self) -> Iterator[Stage]:
        while len(solved := solved_slots(self.state)) < len(SLOTS):
            before, parts = self.slot_names(solved), []
            while not (ways := list(self.ways())):
                parts += self.free_a_piece()
            _, slot, turns = min(ways)
            (name,), case = self.slot_names([slot]), pair_case(self.state, slot)
            parts += self.hold_at_front_right(slot)
            pieces = f"the {self.color('D')}-{name} corner and the {name} edge"
            for number, idea in enumerate(ideas := ideas_of(self.state, 0, turns)):
                part = self.part(spell(idea.turns), idea.purpose)
                find = "" if number else f" The pieces are {pieces}, for the front right slot."
                parts.append(replace(part, text=part.text + find))
            along = set(self.slot_names(solved_slots(self.state))) - {name, *before}
            moves, how = " ".join(part.moves for part in parts), ", ".join(o.name for o in ideas)
            first, *skips = pair_stages(moves, (name, *sorted(along)), how)
            yield from (replace(first, parts=tuple(parts), case=case), *skips)

    def ways(self) -> Iterator[tuple[int, int, bytes]]:
        """For each pair with no piece in another slot: its length, its slot and its turns."""
        for slot, rotation in enumerate(SLOT_ROTATIONS):
            if turns := by_triggers(centered(self.state.translate(rotation.table))):
                yield len(turns) + len(rotation.codes), slot, turns

    def hold_at_front_right(self, slot: int) -> list[Part]:
        return [self.part(SLOT_ROTATIONS[slot].name, "")] if slot else []

    def free_a_piece(self) -> list[Part]:
        """Every open pair has a piece in another slot: bring one of those to the top."""
        state = self.state
        slot, piece, owner = min(
            (there, piece, owner)
            for owner in SLOTS
            for piece, home in zip(("corner", "edge"), PAIR_STICKERS[owner], strict=True)
            for there, place in enumerate(SLOT_PLACES)
            if there != owner and {*NODE_AT[state[home]]} - {"D"} == {*place}
        )
        purpose = f"{TAKE_OUT} the {self.slot_names([owner])[0]} {piece}, which is in a wrong slot"
        return [*self.hold_at_front_right(slot), self.part(_TAKING_OUT, purpose)]

    def looks(self, name: str, whole: CaseSet, halves: CaseSet) -> Stage:
        """A stage of the last layer, by its two-look set."""
        case, parts = whole.recognize(self.state).case, []
        while not whole.is_done(self.state):
            way = halves.recognize(self.state)
            purpose = _PURPOSES[way.case].format(top=self.color("U"))
            last = halves.ends_with_auf and way.case != SKIP and spell(way.codes[-1:])[0] == "U"
            parts.append(self.part(spell(way.codes[: -1 if last else None]), purpose))
        return _stage(name, parts, case)


def _stage(name: str, parts: list[Part], case: str | None, slots: tuple[str, ...] = ()) -> Stage:
    return Stage(name, " ".join(part.moves for part in parts), case, slots, tuple(parts))


def solve_beginner(cube: Cube, hold: CrossHold) -> Solution:
    """The edge-by-edge cross, each pair by its ideas, and the last layer in four looks."""
    cross = solve_by_edges(cube, hold)
    lesson = _Lesson(cube.copy().apply(cross.rotation))
    stages = [lesson.cross(cross), *lesson.pairs()]
    stages += lesson.looks("oll", OLL, TWO_LOOK_OLL), lesson.looks("pll", PLL, TWO_LOOK_PLL)
    return staged_solution(hold.color, cross.rotation, stages)
