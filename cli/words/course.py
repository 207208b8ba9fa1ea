"""The course in words: what each step saves, what it teaches, and its mark."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from rubik import Cube
from rubik.algorithm import codes_of
from rubik.geometry.colors import COLORS, read_colors
from rubik.geometry.rotations import centered
from rubik.geometry.stickers import SOLVED, play
from rubik.moves import invert, spell
from rubik.solver.cases.catalog import SET_NAMES, case_set
from rubik.solver.cases.sets import Colors, OwnAlgorithms
from rubik.solver.coach.practice.course import MOVES, CourseStep, Progress
from rubik.solver.cross.solving import solve_cross
from rubik.solver.hands.fingering import GRIP, TRICKS
from rubik.solver.wording import counted

_SAVES = {
    "notation": "Cubers write turns as letters. The course leads to CFOP, the usual fast way.",
    "fingers": "A finger makes a turn much faster than a whole hand that changes its grip.",
    "alone": "Three solves, each with less help, until the method is yours.",
    "cross": "The cross takes about {1} moves in place of {0}.",
    "f2l": "The first two layers take about {1} moves in place of {0}.",
    "two-look-oll": "With the next step, the last layer takes about {1} moves in place of {0}.",
    "two-look-pll": "With two-look OLL, the last layer takes about {1} moves in place of {0}.",
    "pll": "PLL takes about {1} moves in place of {0}, and one look in place of two.",
    "oll": "OLL takes about {1} moves in place of {0}, and one look in place of two.",
    "planning": "At 20 s, people stand still for about 0.8 s of the cross. A plan saves that.",
    "f2l-cases": "A pair takes about 7 moves, and you stop less within it.",
    "slots": "Each rotation takes time, and hides the pieces that you were following.",
    "look-ahead": "At 20 s, people stand still for about 4 s of F2L. No step saves more.",
    "trapped": "About one pair in five has a piece in another slot. These take about 7 moves.",
    "keyhole": "With one piece solved and a spare slot, the other takes 5 or 6 moves, not 8.",
    "choosing": "The easiest open pair often takes 3 moves fewer than the next.",
    "first-pair": "You go from the cross into F2L without a stop.",
    "colors": "{colors}",
}
FINISHED = "You have passed or skipped every step. Your solves now say what to practice."


class Point(NamedTuple):
    """One thing that a step teaches. Its picture is what its `moves` solve, as a `set` shows it.

    A slot such as FR shows only its pair. With the set TURNS, the moves themselves are drawn, and a
    finger starts on a `sticker`.
    """

    text: str
    moves: str = ""
    set: str = "cross"
    sticker: str = ""


_FEWEST_SCRAMBLES = 25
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
        Point("M turns the middle column, the way that L goes.", "M", TURNS),
        Point(
            "A scramble is a list of turns that mixes a cube, and an algorithm is one to learn by "
            "heart. Brackets only group turns."
        ),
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
        Point("A hint brings the help back. If you are lost, choose Solve my cube."),
    ),
    "cross": (
        Point("Keep {D} on the bottom, and bring each {D} edge straight to its center."),
        Point("On top with {D} up: turn it over its center, and turn that face twice.", "F2"),
        Point("In the middle layer: one turn takes it down.", "F"),
        Point("On top with {D} to the side: take it to the middle layer first.", "U' R' F R"),
    ),
    "f2l": (
        Point("F2L is the first two layers. A case is one way that its pieces can lie."),
        Point(
            "Solve each bottom corner together with the edge above it: a pair. Its place is "
            "its slot."
        ),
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
            "Make the top {U} with two algorithms. Learn the next step too before you use it "
            "in a solve."
        ),
        Point(
            "OLL makes the top one color. Each look at the cube picks one algorithm. A small "
            "r or f "
            "turns two layers together.",
            "r f",
            TURNS,
        ),
        Point("First look: only the edges. Make a cross.", "F R U R' U' F'", "two-look-oll"),
        Point("Second look: one of seven cases of corners.", "R U R' U R U2 R'", "two-look-oll"),
    ),
    "two-look-pll": (
        Point(
            "The top is {U}. PLL, the permutation of the last layer, moves its pieces home: first "
            "the corners, then the edges."
        ),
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
    "f2l-cases": (
        Point(
            "Every pair ends in one of two inserts: U R U' R' if it is joined, and R U R' if its "
            "pieces are apart. All the rest is about getting there."
        ),
        Point(
            "Same color on top of both: turn the corner down out of the top, bring the edge round, "
            "and bring the corner back to join it.",
            "U' R U2 R' U2 R U' R'",
            "f2l",
        ),
        Point(
            "Different colors on top: keep them apart, and they join on their way in.",
            "U' R U R' U R U R'",
            "f2l",
        ),
        Point(
            "With {D} on top: turn the edge away, and bring the corner over it.",
            "U R U2 R' U R U' R'",
            "f2l",
        ),
        Point(
            "Joined wrongly, or stuck in the slot: part them or take them out with three moves. "
            "That leaves a case above.",
            "U' R U' R' U R U R'",
            "f2l",
        ),
    ),
    "slots": (
        Point(
            "Look at the edge on top. If its top color is that of the front or back center, "
            "R, L and U alone can solve the pair, in any slot.",
            "U R U' R'",
            "f2l",
        ),
        Point(
            "If it is that of the left or right center, the pair needs F, or a rotation. After y "
            "or y' it is like the first kind, so one rotation is always enough.",
            "U' F' U F",
            "f2l",
        ),
        Point("At the front left, mirror the insert.", "U' L' U L", "FL"),
        Point(
            "At the back right, R' brings the slot up, where in front R does.", "U' R' U R", "BR"
        ),
        Point("At the back left, L brings the slot up.", "U L U' L'", "BL"),
    ),
    "look-ahead": (
        Point(
            "You stop because you watch the pair that you are solving. Your hands know it, so "
            "let your eyes go on to the next."
        ),
        Point(
            "First solve pairs with your eyes closed. Then follow one corner through an "
            "insert, and then a corner and its edge."
        ),
        Point(
            "An insert such as R U R' turns the top. A piece at the left of the top only "
            "rides round with it, so it is easy to follow.",
            "R U R'",
            "f2l",
        ),
        Point("Last, turn all of F2L to a slow beat. Turn as slowly as you must to never stop."),
    ),
    "trapped": (
        Point(
            "A piece in another slot comes out with three moves. Before that, turn the top to "
            "place its partner, in one of two ways."
        ),
        Point(
            "Out as a pair: the two join as the piece comes out. Then insert the pair.",
            "L' U' L U R U' R'",
            "advanced-f2l",
        ),
        Point(
            "Out for an insert: the two stay apart, ready for R U R'.",
            "L' U L U' R U R'",
            "advanced-f2l",
        ),
        Point("Both pieces in wrong slots? Take one out, and only one is trapped."),
    ),
    "keyhole": (
        Point(
            "The corner is solved, and the front left slot is still unsolved. D takes the corner "
            "away, and brings that slot's corner, which needs no care. Put the edge in alone, and "
            "turn the bottom back.",
            "D R U' R' D'",
            "FR",
        ),
        Point(
            "The edge is solved. D' brings the corner's place under the unsolved front left slot. "
            "Put the corner in there, and turn the bottom back.",
            "D' L' U' L D",
            "FR",
        ),
        Point(
            "Any unsolved slot is room to work in. This pair goes to the back right, and is made "
            "in the front right slot on its way.",
            "R U' R2 U' R",
            "BR",
        ),
    ),
    "choosing": (
        Point(
            "Take the pair with the fewest moves: a joined one, or else usually one with both "
            "pieces on top. Trapped pieces can wait: other pairs often free them.",
            "U R U' R'",
            "FR",
        ),
        Point(
            "Of two that are alike, solve the one at the back. Then the open slots stay in view."
        ),
    ),
    "first-pair": (
        Point(
            "Once the cross is planned, find one {D} corner and follow it through your moves. "
            "Then add its edge. Here F2 puts a cross edge in, and brings the corner to the top.",
            "F2 U R U' R'",
            "FR",
        ),
        Point("Turn the cross a little slower, and look at that pair, not at the cross."),
    ),
    "colors": (
        Point(
            "Begin with {U}: the same pairs of colors are opposite, and only left and right "
            "change places."
        ),
        Point(
            "Then bring in one color at a time. In a solve, take the first color with an easy "
            "cross, and do not compare all six."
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


def saves(step: CourseStep, scrambles: Sequence[str] = (), cross: str = "white") -> str:
    """More colors are judged by the cuber's own `scrambles`, if there are enough."""
    colors = _colors_line(scrambles, cross) if step.name == "colors" else ""
    return _SAVES[step.name].format(*MOVES.get(step.name, MOVES["two-look"]), colors=colors)


def _colors_line(scrambles: Sequence[str], cross: str) -> str:
    if len(scrambles) < _FEWEST_SCRAMBLES:
        return "Two colors save about 0.4 moves of the cross, and all six about 1."
    own = read_colors(cross)
    both = [*own, *(COLORS[COLORS.index(color) ^ 1] for color in own)]
    cubes = list(map(Cube.from_scramble, scrambles))
    now, two, six = (
        fmean(solve_cross(cube, ",".join(dict.fromkeys(colors))).length for cube in cubes)
        for colors in (own, both, COLORS)
    )
    return (
        f"In your last {len(scrambles)} scrambles, the opposite color would have saved "
        f"{now - two:.1f} moves of the cross, and all six {now - six:.1f}."
    )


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
    if step.kinds:
        return (
            f"To pass: {step.passes} right"
            + f" at each of {len(step.kinds)} drills" * (len(step.kinds) > 1)
            + "."
        )
    if step.rungs:
        return f"To pass: three right in a row on each of {len(step.rungs)} steps of planning."
    if step.takes_days:
        return "To pass: each case from memory, at the first try of a later day."
    return "To pass: each case from memory, twice in a row."


def standing(progress: Progress) -> str:
    if progress.state:
        return progress.state
    if progress.step.is_basic or progress.step.kinds:
        return f"{progress.done} of {progress.size}"
    return f"{progress.done} of {counted(progress.size, 'case' if progress.deck else 'step')}"
