"""The course in words: what each step saves, what it teaches, and its mark."""

from typing import NamedTuple

from rubik.algorithm import codes_of
from rubik.geometry.rotations import centered
from rubik.geometry.stickers import SOLVED, play
from rubik.moves import invert, spell
from rubik.solver.cases.catalog import SET_NAMES, case_set
from rubik.solver.cases.sets import Colors, OwnAlgorithms
from rubik.solver.coach.practice.course import CourseStep, Progress
from rubik.solver.hands.fingering import GRIP, TRICKS
from rubik.solver.wording import counted

# The mean moves before and after a step. The two steps of two-look share theirs.
MOVES = {"cross": (12, 8), "f2l": (64, 30), "two-look": (67, 39), "pll": (25, 15), "oll": (15, 11)}
_SAVES = {
    "notation": "Cubers write turns as letters. With them you can read any scramble or algorithm.",
    "fingers": "A finger makes a turn much faster than a whole hand that changes its grip.",
    "alone": "Three solves, each with less help, until the method is yours.",
    "cross": "The cross takes about {1} moves in place of {0}.",
    "f2l": "The first two layers take about {1} moves in place of {0}.",
    "two-look-oll": "With the next step, the last layer takes about {1} moves in place of {0}.",
    "two-look-pll": "With two-look OLL, the last layer takes about {1} moves in place of {0}.",
    "pll": "PLL takes about {1} moves in place of {0}, and one look in place of two.",
    "oll": "OLL takes about {1} moves in place of {0}, and one look in place of two.",
    "planning": "You turn the cross without a pause, and see your first pair while you do.",
}
FINISHED = "You have passed or skipped every step. Your solves now say what to practice."


class Point(NamedTuple):
    """One thing that a step teaches. Its picture is what its `moves` solve, as a `set` shows it.

    With the set TURNS, the moves themselves are drawn, and a finger starts on a `sticker`.
    """

    text: str
    moves: str = ""
    set: str = "cross"
    sticker: str = ""


TURNS = "turns"
_POINTS = {
    "notation": (
        Point(
            "Each side has a letter: Right, Left, Up, Down, Front, Back. It means a quarter "
            "turn clockwise, as if you looked at that side.",
            "R L U D F B",
            TURNS,
        ),
        Point("A mark after it, said as prime, turns the other way.", "R' U'", TURNS),
        Point("A 2 after it turns twice.", "U2", TURNS),
        Point("Small x, y and z turn the whole cube, like R, U and F.", "x y z", TURNS),
    ),
    "fingers": (
        Point(GRIP),
        *(
            Point(
                f"{trick.name}. " * (trick.name != trick.moves) + trick.how,
                trick.moves,
                TURNS,
                trick.sticker,
            )
            for trick in TRICKS
        ),
    ),
    "alone": (
        Point(
            "First you get each stage's goal with its sequence, then only the goals, and then "
            "nothing."
        ),
        Point("A hint brings the help back. If you are lost, the lesson takes your cube as it is."),
    ),
    "cross": (
        Point("Keep {D} on the bottom, and bring each {D} edge straight to its center."),
        Point("On top with {D} up: turn it over its center, and turn that face twice.", "F2"),
        Point("In the middle layer: one turn takes it down.", "F"),
        Point("On top with {D} to the side: take it to the middle layer first.", "U' R' F R"),
    ),
    "f2l": (
        Point(
            "F2L is the first two layers, and a case is one way that its pieces can lie. "
            "Brackets in its moves only group them."
        ),
        Point("Solve each bottom corner together with the edge above it: a pair, into its slot."),
        Point(
            "Insert. A pair on top: open the slot, bring the pair in, close it.", "U R U' R'", "f2l"
        ),
        Point("Insert. Set up like this, the two join on their way in.", "R U R'", "f2l"),
        Point(
            "Pair them. Hide the corner with R, move the edge with U, bring the corner back. "
            "Then insert.",
            "U' R U R' U2 R U' R'",
            "f2l",
        ),
        Point(
            "A piece is stuck below? Bring it to the top first, and go on from there.",
            "R U' R' U R U' R'",
            "f2l",
        ),
    ),
    "two-look-oll": (
        Point(
            "Make the top {U} with two algorithms. Your old way to finish would spoil that, so "
            "take this into your solves together with the next step."
        ),
        Point(
            "OLL is orienting the last layer, and each look is one algorithm. A w turns two "
            "layers together.",
            "Rw Fw",
            TURNS,
        ),
        Point("First look: only the edges. Make a cross.", "F R U R' U' F'", "two-look-oll"),
        Point("Second look: one of seven cases of corners.", "R U R' U R U2 R'", "two-look-oll"),
    ),
    "two-look-pll": (
        Point("The top is {U}. PLL moves its pieces home: first the corners, then the edges."),
        Point("M turns the middle column, the way that L goes.", "M M'", TURNS),
        Point(
            "First look: find headlights, two corners that match on a side. Hold them on the left.",
            "R U R' U' R' F R2 U' R' U' R U R' F'",
            "two-look-pll",
        ),
        Point("Second look: one of four cases of edges.", "M2 U M2 U2 M2 U M2", "two-look-pll"),
    ),
    "pll": (
        Point("One algorithm does corners and edges at once. You know 6 of the 21 already."),
        Point(
            "Tell the cases by headlights and blocks. If you do not know one yet, take two looks.",
            "R U R' F' R U R' U' R' F R2 U' R'",
            "pll",
        ),
    ),
    "oll": (
        Point("One algorithm makes the top {U}. You know 10 of the 57 already."),
        Point(
            "See the shape on top first, and then the sides. Look-alikes are taught together.",
            "Rw U R' U R U2 Rw'",
            "oll",
        ),
    ),
    "planning": (
        Point("Learn the order of the sides: {R} is right of {F}, and {B} is opposite."),
        Point(
            "Put an edge in relative to the others, and line all four up with one last turn of D.",
            "F D",
        ),
        Point("Plan all four edges before you turn. Then you are free to look for a pair."),
    ),
}


def saves(step: CourseStep) -> str:
    return _SAVES[step.name].format(*MOVES.get(step.name, MOVES["two-look"]))


def points(step: CourseStep, colors: Colors, own: OwnAlgorithms = ()) -> list[Point]:
    """With the cuber's own algorithm for a case, if they have chosen one."""

    def chosen(point: Point) -> str:
        if not (own and point.moves and point.set in SET_NAMES):
            return point.moves
        cases = case_set(point.set, own)
        case = cases.case_of(centered(play(SOLVED, invert(codes_of(point.moves)))))
        return next(
            (spell(listed.codes) for listed in cases.chosen() if listed.case == case), point.moves
        )

    return [
        point._replace(text=point.text.format(**colors), moves=chosen(point))
        for point in _POINTS[step.name]
    ]


def mark_line(step: CourseStep) -> str:
    if step.is_basic:
        return "To pass: get each one right."
    if step.rungs:
        return f"To pass: three right in a row on each of {len(step.rungs)} levels."
    if step.takes_days:
        return "To pass: each case from memory, at the first try of a later day."
    return "To pass: each case from memory, twice in a row."


def standing(progress: Progress) -> str:
    if progress.state:
        return progress.state
    if progress.step.is_basic:
        return f"{progress.done} of {progress.size}"
    return f"{progress.done} of {counted(progress.size, 'case' if progress.deck else 'level')}"
