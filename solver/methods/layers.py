"""The layer-by-layer method that beginners are taught: six short sequences, repeated."""

import re
from collections.abc import Callable, Iterator
from itertools import product
from typing import NamedTuple

from rubik import Cube
from rubik.algorithm import codes_of
from rubik.cube import center_color, color_map, position_of
from rubik.geometry.rotations import centered
from rubik.geometry.stickers import play
from rubik.nodes import FACES, NODE_AT, PLACES, sticker

from ..holds import CrossHold
from ..solution import SKIP, Part, Solution, Stage, staged_solution
from . import layers_text as say

SEQUENCES = {
    "Righty": "R U R' U'",
    "Lefty": "L' U' L U",
    "Flipper": "F R U R' U' F'",
    "Swapper": "R U R' U R U2 R'",
    "Carousel": "U R U' L' U R' U' L",
    "Twister": "R' D' R D",
}
TIMES = {1: "once", 2: "twice", 3: "three times", 4: "four times"}
_SIDES = "FRBL"
_SLOTS = ("FR", "FL", "BR", "BL")
_SPINS, _TOPS = ("", "y", "y'", "y2"), ("", "U", "U'", "U2")
_SETUPS = [f"{spin} {top}".strip() for top, spin in product(_TOPS, _SPINS)]  # fewest moves first
# For each hand: its side, its sequence, and the turn of the cube that hands over to the other.
_HANDS = {"right": ("R", "Righty", "y"), "left": ("L", "Lefty", "y'")}
_OTHER = {"right": "left", "left": "right"}
# The daisy, by where the edge's bottom color is. The cases that take one turn come first.
_LIFTS = {
    "RF": ("F'", "in the middle layer. Bring it to the front, with {down} facing right"),
    "LF": ("F", "in the middle layer. Bring it to the front, with {down} facing left"),
    "DF": ("F2", "in the bottom layer, with {down} underneath. Bring it to the front"),
    "FU": ("F", "in the top layer, with {down} on its side. Bring it to the front"),
    "FD": ("F", "in the bottom layer, with {down} on its side. Bring it to the front"),
}


class Taught(NamedTuple):
    """One step: its moves, the `pieces` that it is about by their colors, and its sentences."""

    moves: str
    pieces: tuple[str, ...]
    terms: str  # the words that it is the first to use
    look: str
    hold: str
    do: str
    why: str
    see: str

    @property
    def text(self) -> str:
        return " ".join([self.terms, self.look, self.hold, self.do, self.why, self.see]).strip()


class _View:
    """A cube as its holder sees it. Stickers are named by their face first: `UF`, `RFU`."""

    def __init__(self, position: bytes) -> None:
        self.position = position
        self._homes = bytes.maketrans(centered(position), bytes(range(54)))

    def after(self, moves: str) -> "_View":
        return _View(play(self.position, codes_of(moves)))

    def shows(self, place: str) -> str:
        """The face whose center has this sticker's color."""
        return FACES[self._homes[sticker(place)] // 9]

    def piece(self, place: str) -> set[str]:
        """The faces of the home of the piece that is here."""
        return set(NODE_AT[self._homes[sticker(place)]])

    def solved(self, *places: str) -> bool:
        return all(self._homes[sticker(place)] == sticker(place) for place in places)

    def petals(self) -> int:
        return sum(self.shows("U" + side) == "D" for side in _SIDES)

    def matches(self) -> str:
        """The sides whose top edges are home."""
        return "".join(side for side in _SIDES if self.solved("U" + side))

    def facing_up(self) -> str:
        return "".join(side for side in _SIDES if self.shows("U" + side) == "U")

    def placed(self) -> list[str]:
        """The top corners that are at their homes, twisted or not."""
        return [slot for slot in _SLOTS if self.piece("U" + slot) == {"U", *slot}]


class _Teacher:
    """Solves a cube stage by stage. Each stage yields its steps, and plays them as it goes."""

    def __init__(self, cube: Cube) -> None:
        self.cube, self.unexplained = cube, dict(say.TERMS)

    @property
    def view(self) -> _View:
        return _View(position_of(self.cube))

    def setup(self, fits: Callable[[_View], object], among: list[str] = _SETUPS) -> str | None:
        """The simplest turns of the cube and its top after which `fits` holds."""
        view = self.view
        return next((moves for moves in among if fits(view.after(moves))), None)

    def name(self, setup: str, place: str) -> str:
        """The colors of the piece that a setup brings to a place, the bottom's first."""
        cube = self.cube.copy().apply(setup)
        names, down = color_map(cube), center_color(cube, "D")
        colors = [names[cube.colors[at]] for at in PLACES[NODE_AT[sticker(place)]]]
        return "-".join(sorted(colors, key=lambda color: color != down))

    def step(
        self,
        setup: str | None,
        turns: str,
        instruction: say.Instruction,
        times: int = 1,
        **words: str,
    ) -> Taught:
        """Play a setup, and then a sequence by its name or else plain turns."""
        assert setup is not None  # the method has a case for every cube
        moves = " ".join([setup, *[SEQUENCES.get(turns, turns)] * times]).strip()
        self.cube.apply(moves)
        up, front, down = (center_color(self.cube, face) for face in "UFD")
        verb = "The first move turns the whole cube, to have" if "y" in setup else "Keep"
        hold = f"{verb} {up} on top and {front} in front."
        words |= {"up": up, "front": front, "down": down, "times": TIMES[times]}
        words["sequence"] = f"{turns} {TIMES[times]}"
        # Some of the words have places for others in them.
        look, do, why, see = (one.format(**words).format(**words) for one in instruction)
        terms: list[str] = []
        for word in reversed(list(self.unexplained)):
            if re.search(rf"\b{word}", " ".join([look, do, why, see, *terms])):
                terms.insert(0, self.unexplained.pop(word).format(**words))
        pieces = tuple(filter(None, map(words.get, ("piece", "also"))))
        return Taught(moves, pieces, " ".join(terms), look, hold, do, why, see)

    def daisy(self) -> Iterator[Taught]:
        if self.view.petals() + sum(self.view.solved("D" + side) for side in _SIDES) == 4:
            return
        while (petals := self.view.petals()) < 4:
            setup, place = self.next_petal()
            turn, where = _LIFTS[place]
            instruction = say.SIDEWAYS if place[0] == "F" else say.LIFT
            count = f"{petals + 1} petals" if petals else "1 petal"
            yield self.step(
                setup, turn, instruction, piece=self.name(setup, place), where=where, count=count
            )

    def next_petal(self) -> tuple[str, str]:
        views = {setup: self.view.after(setup) for setup in _SETUPS}
        ways = [
            (setup, place)
            for setup, view in views.items()
            for place in _LIFTS
            if view.shows(place) == "D" and view.shows("UF") != "D"
        ]
        return min(ways, key=lambda way: way[1][0] == "F")

    def cross(self) -> Iterator[Taught]:
        while self.view.petals():
            setup = self.setup(lambda view: view.shows("UF") + view.shows("FU") == "DF")
            yield self.step(setup, "F2", say.DROP, piece=self.name(setup or "", "UF"))

    def corners(self) -> Iterator[Taught]:
        while not self.view.solved(*("D" + slot for slot in _SLOTS)):
            yield next(self.corners_in(), None) or self.take_out("DFR", say.CORNER_OUT)

    def corners_in(self) -> Iterator[Taught]:
        for hand, facing, times in (("right", "right", 1), ("left", "left", 1), ("right", "up", 3)):
            side, sequence, _ = _HANDS[hand]
            place = f"UF{side}" if facing == "up" else f"{side}FU"
            for setup in _SETUPS:
                view = self.view.after(setup)
                if view.shows(place) == "D" and view.piece(place) == {"D", "F", side}:
                    words = {"piece": self.name(setup, place), "hand": hand, "facing": facing}
                    yield self.step(setup, sequence, say.CORNER, times, **words)

    def take_out(self, place: str, instruction: say.Instruction) -> Taught:
        setup = self.setup(lambda view: not view.solved(place) and "U" not in view.piece(place))
        return self.step(setup, "Righty", instruction, piece=self.name(setup or "", place))

    def middle(self) -> Iterator[Taught]:
        while not self.view.solved(*_SLOTS):
            if way := next(self.edges_in(), None):
                setup, hand, place = way
                edge, where = self.name(setup, place), "at home"
                words = {"piece": edge, "hand": hand, "other": _OTHER[hand]}
                yield self.step(setup, _HANDS[hand][1], say.PAIR_UP, 1, **words)
            else:
                yield self.take_out("FR", say.EDGE_OUT)
                hand, edge, where = "right", "", "in the top layer"
            spin, other = _HANDS[hand][2], _OTHER[hand]
            side, sequence, _ = _HANDS[other]
            words = {"piece": self.name(spin, "UF" + side), "hand": other, "where": where}
            yield self.step(
                spin, sequence, say.PUT_BACK, 1, edge=edge or "wrong", also=edge, **words
            )

    def edges_in(self) -> Iterator[tuple[str, str, str]]:
        for setup, hand in product(_SETUPS, _HANDS):
            view, side, far = self.view.after(setup), _HANDS[hand][0], _HANDS[_OTHER[hand]][0]
            if view.shows(far + "U") == "F" and view.shows("U" + far) == side:
                yield setup, hand, "U" + far

    def top_cross(self) -> Iterator[Taught]:
        shapes = {"": "dot", "BL": "L", "RL": "line"}
        while self.view.facing_up() != _SIDES:
            setup = self.setup(lambda view: view.facing_up() in shapes, list(_TOPS)) or ""
            shape, how, after = say.SHAPES[shapes[self.view.after(setup).facing_up()]]
            yield self.step(setup, "Flipper", say.FLIP, shape=shape, how=how, after=after)

    def top_edges(self) -> Iterator[Taught]:
        cases = {"RB": ("right and back", "all four"), "FB": ("front and back", "two neighbors")}
        while (last := self.setup(lambda view: view.matches() == _SIDES, list(_TOPS))) is None:
            setup = self.setup(lambda view: view.matches() in cases) or ""
            pair, after = cases[self.view.after(setup).matches()]
            yield self.step(setup, "Swapper", say.SWAP, pair=pair, after=after)
        yield from self.match(last)

    def match(self, turn: str | None) -> Iterator[Taught]:
        if turn:
            is_last = self.cube.copy().apply(turn).is_solved()
            after = "one color on every side" if is_last else "each top edge above its center"
            yield self.step("", turn, say.MATCH, after=after)

    def top_corners(self) -> Iterator[Taught]:
        if not self.view.placed():
            words = {"found": "there is none", "how": "From any side", "after": "one is"}
            yield self.step("", "Carousel", say.CYCLE, 1, **words)
        if len(self.view.placed()) < 4:
            setup = self.setup(lambda view: "FR" in view.placed(), list(_SPINS)) or ""
            once = self.view.after(f"{setup} {SEQUENCES['Carousel']}")
            yield self.step(
                setup,
                "Carousel",
                say.CYCLE,
                1 if len(once.placed()) == 4 else 2,
                piece=self.name(setup, "UFR"),
                found="the {piece} corner",
                how="With that corner at the front right",
                after="all four are",
            )

    def top_twist(self) -> Iterator[Taught]:
        among, after = list(_SPINS), say.KEEP_HOLD
        while (setup := self.setup(lambda view: view.shows("UFR") != "U", among)) is not None:
            times = 2 if self.view.after(setup).shows("RFU") == "U" else 4
            yield self.step(setup, "Twister", say.TWIST, times, after=after)
            among, after = list(_TOPS), ""
        yield from self.match(self.setup(lambda view: view.matches() == _SIDES, list(_TOPS)))


_STAGES = {
    "daisy": _Teacher.daisy,
    "cross": _Teacher.cross,
    "corners": _Teacher.corners,
    "middle": _Teacher.middle,
    "top-cross": _Teacher.top_cross,
    "top-edges": _Teacher.top_edges,
    "top-corners": _Teacher.top_corners,
    "top-twist": _Teacher.top_twist,
}


def split_step(moves: str) -> tuple[str, str | None, int]:
    """A step's moves as the turns that come first, a sequence's name, and how often it is done."""
    for name, sequence in sorted(SEQUENCES.items(), key=lambda one: -len(one[1])):
        if found := re.fullmatch(rf"((?:y\S? )?(?:U\S? )?)((?:{sequence} )+)", moves + " "):
            return found[1].strip(), name, found[2].count(sequence)
    return moves, None, 0


def teach(cube: Cube, hold: CrossHold) -> tuple[str, dict[str, list[Taught]]]:
    """The rotation to start with, and then each stage's steps."""
    rotation = "" if cube.is_solved() else hold.rotation.name
    teacher = _Teacher(cube.copy().apply(rotation))
    return rotation, {name: list(steps(teacher)) for name, steps in _STAGES.items()}


def solve_layers(cube: Cube, hold: CrossHold) -> Solution:
    """Every stage, in order; one that has nothing to do has no parts."""
    (rotation, taught), stages = teach(cube, hold), []
    for name, steps in taught.items():
        parts = tuple(Part(one.moves, one.text) for one in steps)
        moves = " ".join(part.moves for part in parts)
        stages.append(Stage(name, moves, None if parts else SKIP, parts=parts))
    return staged_solution(hold.color, rotation, stages)
