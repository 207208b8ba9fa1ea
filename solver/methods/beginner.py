"""A solve that someone with a real cube can follow: every step says what it is for."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from rubik import Cube, simplify
from rubik.algorithm import codes_of
from rubik.cube import center_color, position_of
from rubik.geometry.rotations import centered
from rubik.geometry.stickers import SOLVED, play
from rubik.moves import FACE_TURNS, LAYERS, spell
from rubik.nodes import FACES, sticker

from ..cases.last_layer import OLL, PLL
from ..cases.sets import AUFS
from ..cross.searches import pairs_search
from ..edge_by_edge import edge_colors, solve_by_edges
from ..holds import CrossHold
from ..slots import SLOT_ROTATIONS, SLOTS, slot_name, solved_slots
from ..solution import Part, Solution, Stage, staged_solution
from .cfop import pair_stages

_PAIR_TURNS = bytes(turn for turn in FACE_TURNS if LAYERS[turn // 3] in "URLF")
_TOP_EDGES = [sticker("U" + side) for side in "FRBL"]
_TOP_CORNERS = [sticker("U" + sides) for sides in ("RF", "FL", "LB", "BR")]
_SIDES = {"y": "right side", "y'": "left side", "y2": "back"}
_EDGE_SHAPES = {"OLL 45": "a line", "OLL 44": "an L", "OLL 2": "a dot"}
_CORNER_SHAPES = {
    f"OLL {number}": name
    for number, name in enumerate(("H", "Pi", "U", "T", "L", "Antisune", "Sune"), 21)
}
_CORNER_SWAPS = {"T": "two neighboring corners", "Y": "two opposite corners"}
_EDGE_CYCLES = {"Ua": "three", "Ub": "three", "H": "four", "Z": "four"}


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
            before = self.slot_names(solved)
            turns, slot = min(
                ((self.pair_turns(slot), slot) for slot in SLOTS if slot not in solved),
                key=lambda way: len(way[0]) + len(SLOT_ROTATIONS[way[1]].codes),
            )
            (name,) = self.slot_names([slot])
            pieces = f"the {self.color('D')}-{name} corner and the {name} edge"
            purpose = f"put {pieces} into their slot, the gap at the front right"
            parts = [
                self.part(moves, purpose)
                for moves in (SLOT_ROTATIONS[slot].name, spell(turns))
                if moves
            ]
            along = set(self.slot_names(solved_slots(self.state))) - {name, *before}
            first, *skips = pair_stages(
                spell(SLOT_ROTATIONS[slot].codes + turns), (name, *sorted(along))
            )
            yield from (replace(first, parts=tuple(parts)), *skips)

    def pair_turns(self, slot: int) -> bytes:
        """What solves a slot's pair, once the slot is held at the front right."""
        state = centered(self.state.translate(SLOT_ROTATIONS[slot].table))
        return pairs_search(((0, *solved_slots(state)),), turns=_PAIR_TURNS).run(state)[0].path

    def look(
        self, cases: dict[str, str], done: Callable[[bytes], bool], purpose: str
    ) -> list[Part]:
        """One look: the AUF and the algorithm that make `done` true, unless it already is."""
        if done(self.state):
            return []
        algorithms = OLL.algorithms | PLL.algorithms
        name, codes = next(
            (name, auf + algorithms[name][0])
            for auf in AUFS
            for name in cases
            if done(play(self.state, auf + algorithms[name][0]))
        )
        return [self.part(spell(codes), purpose.format(name=name, what=cases[name]))]

    def orient(self) -> Stage:
        case, top = OLL.recognize(self.state).case, self.color("U")
        parts = self.look(
            _EDGE_SHAPES,
            lambda state: all(state[home] < 9 for home in _TOP_EDGES),
            f"flip the top edges, which show {{what}}, into a {top} cross",
        )
        parts += self.look(
            _CORNER_SHAPES,
            OLL.is_done,
            f"twist the top corners until the whole top is {top} (cubers' {{what}} case)",
        )
        return _stage("oll", parts, case)

    def permute(self) -> Stage:
        def up_to_auf(homes: Sequence[int]) -> Callable[[bytes], bool]:
            return lambda state: any(
                all(turned[home] == home for home in homes)
                for turned in (play(state, auf) for auf in AUFS)
            )

        case = PLL.recognize(self.state).case
        parts = self.look(
            _CORNER_SWAPS, up_to_auf(_TOP_CORNERS), "swap {what} on top (cubers' {name} perm)"
        )
        parts += self.look(
            _EDGE_CYCLES,
            up_to_auf(SOLVED),
            "move {what} top edges into place (cubers' {name} perm)",
        )
        if auf := PLL.recognize(self.state).codes:
            parts.append(self.part(spell(auf), "line the top layer up with the centers"))
        return _stage("pll", parts, case)


def _stage(name: str, parts: list[Part], case: str | None, slots: tuple[str, ...] = ()) -> Stage:
    return Stage(name, " ".join(part.moves for part in parts), case, slots, tuple(parts))


def solve_beginner(cube: Cube, hold: CrossHold) -> Solution:
    """The edge-by-edge cross, one pair at a time, and the last layer in four looks."""
    cross = solve_by_edges(cube, hold)
    lesson = _Lesson(cube.copy().apply(cross.rotation))
    stages = [lesson.cross(cross), *lesson.pairs(), lesson.orient(), lesson.permute()]
    return staged_solution(hold.color, cross.rotation, stages)
