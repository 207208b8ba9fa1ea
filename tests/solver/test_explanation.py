"""Each sentence of an explanation is read back, and checked on a cube that is not the project's."""

import re
from collections import Counter
from random import Random

import pytest
from helpers import COLORS, SCRAMBLE, needs_native, run, run_json
from solid_cube import SolidCube, added, dot, spot, spun

from rubik import Cube
from rubik.games.shuffles import random_turns
from rubik.moves import NAMES, readable, spell
from rubik.solver import review, solve_cross

pytestmark = needs_native
COLOR = f"(?:{'|'.join(COLORS)})"
_SIDE = "(?:top|bottom|front|back|right|left)"
BLANKS = {
    "EDGES": f"({COLOR}(?:, {COLOR})*(?: and {COLOR})?)",
    "EDGE": f"({COLOR})",
    "PLACE": f"the ({_SIDE}(?: {_SIDE}(?! of))?)",
    "BESIDE": f"(opposite|right of|left of) ({COLOR})",
    "PAIR": f"the ({COLOR})-({COLOR}) pair",
}
CLAIMS = {}


def claim(words):
    def register(check):
        CLAIMS[re.compile(re.sub("|".join(BLANKS), lambda blank: BLANKS[blank[0]], words))] = check
        return check

    return register


class Reader:
    """Reads parts with a cube in hand. `at` counts the moves that have been spoken of."""

    def __init__(self, cube, cross, parts):
        self.cross, self.moves = cross, readable(" ".join(one.moves for one in parts)).split()
        self.cubes = [cube]
        for move in self.moves:
            self.cubes.append(self.cubes[-1].after(move))
        self.sides = [one for one in COLORS if not dot(cube.center(one), cube.center(cross))]
        self.before = self.at = next((n for n, m in enumerate(self.moves) if m[0] not in "xyz"), 0)
        self.placed, self.aside, self.seen = [], set(), Counter()
        for part in parts:
            for sentence in part.text.removesuffix(".").split(". "):
                self.read(sentence)
            named = set(re.findall(rf"(?<!-)\b{COLOR}\b(?!-| center)", part.text))
            assert named <= {edge.removeprefix(f"{cross}-") for edge in part.edges}
        assert (self.at, self.aside) == (len(self.moves), set())

    def read(self, sentence):
        rest, self.served = sentence, set()
        if moves := re.match(r"(?:[RLFBUDMESrlfbudxyz]\d?'? )+", sentence):
            said = moves[0].split()
            self.before, self.at = self.at, self.at + len(said)
            assert said == self.moves[self.before : self.at], sentence
            rest = re.sub(r"^serves \w+ edges: it ", "", sentence[moves.end() :])
        while rest:
            found = [(hit, check) for one, check in CLAIMS.items() if (hit := one.match(rest))]
            hit, check = max(found, key=lambda one: one[0].end(), default=(None, None))
            assert hit, f"{rest!r} of {sentence!r}"
            assert check(self, *hit.groups()), f"{hit[0]!r} of {sentence!r} in {self.moves}"
            self.seen[check.__name__] += 1
            rest = re.sub("^(, and |, |: )", "", rest[hit.end() :])
        assert " serves " not in sentence or (len(self.served) == 2) == ("two" in sentence)
        assert " serves " not in sentence or len(self.served) > 1

    def by_centers(self, colors, at):
        """Where a piece's stickers face, whatever the hold."""
        cube = self.cubes[at]
        named = {cube.center(color): color for color in COLORS}
        return {color: named[way] for color, way in cube.piece(*colors).items()}

    def edge(self, side, at=None):
        return self.by_centers((self.cross, side), self.at if at is None else at)

    def moved(self, side):
        return self.edge(side) != self.edge(side, self.before)

    def is_at(self, side, place):
        return self.cubes[self.at].where(self.cross, side) == spot(place)

    def is_flipped(self, side, at=None):
        """Its other sticker faces the cross's side, or away from it."""
        return self.edge(side, at)[side] not in self.sides

    def offset(self, side, at=None):
        """The turns of the cross's face that would take an edge home; None if none would."""
        cube = self.cubes[self.at if at is None else at]
        piece, axis = cube.piece(self.cross, side), cube.center(self.cross)
        turns = (n for n in range(4) if spun(piece[side], axis, n) == cube.center(side))
        return next(turns) if piece[self.cross] == axis else None

    def is_in_order(self):
        offsets = {self.offset(one) for one in self.placed if one not in self.aside}
        return len(offsets) <= 1 and None not in offsets

    def next_moment(self, side):
        later = range(self.at + 1, len(self.cubes))
        moment = next(at for at in later if self.edge(side, at) != self.edge(side))
        while self.moves[moment:] and self.moves[moment][0] == self.moves[moment - 1][0]:
            moment += 1
        return moment


def colors(text):
    return re.findall(COLOR, text)


@claim("The EDGE center starts at PLACE")
@claim("brings the EDGE center to PLACE")
def center(one, color, place):
    return color == one.cross and one.cubes[one.at].center(color) == spot(place)


@claim("The EDGE edge is (?:not in: it is )?(good|flipped), (?:now )?at PLACE")
def lie(one, side, kind, place):
    one.subject = side
    is_right = one.is_at(side, place) and one.is_flipped(side) == (kind == "flipped")
    return is_right and side not in one.placed


@claim("but out of order with EDGE")
def out_of_order(one, other):
    return other in one.placed and one.offset(one.subject) not in (None, one.offset(other))


@claim("but does not stay there")
def leaves(one):
    return any(one.offset(one.subject, at) is None for at in range(one.at, len(one.cubes)))


@claim("The EDGE edge is in already, at PLACE")
@claim("puts EDGE in at PLACE")
def goes_in(one, side, place):
    one.subject = side
    one.placed.append(side)
    one.served.add(side)
    return one.is_at(side, place) and one.is_in_order() and one.placed.count(side) == 1


@claim("BESIDE")
def beside(one, relation, other):
    """Seen from outside, with the cross on the bottom."""
    cube = one.cubes[one.at]
    turned = spun(cube.center(other), cube.center(one.cross), {"o": 2, "r": 1, "l": 3}[relation[0]])
    return other in one.placed and turned == cube.center(one.subject)


@claim("(not )?at its center(?:: build around it)?")
def at_center(one, is_not):
    return bool(one.offset(one.subject)) == bool(is_not)


@claim("makes EDGE good(?: for later)?, at PLACE")
def makes_good(one, side, place):
    one.served.add(side)
    return one.is_at(side, place) and one.is_flipped(side, one.before) and not one.is_flipped(side)


@claim("leaves EDGE flipped, at PLACE")
def flips(one, side, place):
    return one.is_at(side, place) and one.is_flipped(side) and one.moved(side)


@claim("(?:takes|leaves) EDGE (?:to|at) PLACE")
def takes(one, side, place):
    one.served.add(side)
    return one.is_at(side, place) and one.moved(side)


@claim("sets up EDGE for later, at PLACE")
def sets_up(one, side, place):
    """The next move that reaches it leaves it good."""
    return takes(one, side, place) and not one.is_flipped(side, one.next_moment(side))


@claim("sets up EDGE for later, from PLACE to PLACE")
def sets_up_from(one, side, start, place):
    return one.cubes[one.before].where(one.cross, side) == spot(start) and sets_up(one, side, place)


@claim("(?:brings|leaves) the gap for EDGE (?:to|at) PLACE")
def gap(one, side, place):
    cube, other = one.cubes[one.at], next(edge for edge in one.placed if edge not in one.aside)
    axis = cube.center(one.cross)
    return added([axis, spun(cube.center(side), axis, -one.offset(other))]) == spot(place)


@claim("lines up EDGES with (?:its center|their centers)")
def lines_up(one, sides):
    return all(one.offset(side) == 0 and one.moved(side) for side in colors(sides))


@claim("lines up all four with their centers")
def lines_up_all(one):
    return lines_up(one, " ".join(one.sides))


@claim("takes EDGE out of the way of the next move")
def out_of_the_way(one, side):
    move, cube = one.moves[one.at], one.cubes[one.before]
    hit = cube.after(move).piece(one.cross, side) != cube.piece(one.cross, side)
    is_plain = {one.moves[one.before][0], move[0]} <= set("RLFBUD")
    return one.edge(side, one.at + 1) == one.edge(side) and (hit or not is_plain)


def _only(one, is_only, sides):
    return not is_only or {side for side in one.sides if one.moved(side)} == set(sides)


@claim("(only )?moves EDGES aside for a moment")
def steps_aside(one, is_only, sides):
    one.aside |= set(sides := colors(sides))
    is_out = all(side in one.placed and one.offset(side) is None for side in sides)
    return is_out and _only(one, is_only, sides)


@claim("(only )?brings EDGES back")
def comes_back(one, is_only, sides):
    was_aside = one.aside >= set(sides := colors(sides))
    one.aside -= set(sides)
    return was_aside and one.is_in_order() and _only(one, is_only, sides)


@claim("turns the edges that are in")
def spins(one):
    return one.is_in_order() and all(map(one.moved, set(one.placed) - one.aside))


@claim("(?:does nothing for the cross|turns the whole cube)")
def idles(one):
    return not any(map(one.moved, one.sides))


@claim("finishes PAIR")
def finishes(one, *sides):
    later = one.cubes[one.at :]
    return all(cube.is_home(*sides) and cube.is_home(*sides, one.cross) for cube in later)


@claim("joins PAIR")
def joins(one, *sides):
    cube = one.cubes[one.at]
    return cube.piece(*sides).items() <= cube.piece(*sides, one.cross).items()


@claim("moves PAIR's (corner and edge|corner|edge)")
def moves_pair(one, first, second, names):
    pieces = {"corner": (first, second, one.cross), "edge": (first, second)}
    return all(
        (one.by_centers(piece, one.before) != one.by_centers(piece, one.at)) == (name in names)
        for name, piece in pieces.items()
    )


@claim("The edges are in order, and one turn would line them up")
def is_offset(one):
    return len(one.placed) == 4 and one.is_in_order() and one.offset(one.placed[0])


KINDS = [
    (500, {}),
    (250, {"style": "human"}),
    (80, {"pairs": 1}),
    (20, {"pairs": 2}),
    (60, {"pseudo": True}),
    (20, {"pseudo": True, "pairs": 1}),
    (20, {"eo": True}),
    (50, {"method": "graph"}),
]


@pytest.mark.parametrize(("count", "options"), KINDS, ids=str)
def test_every_statement_is_true(count, options):
    rng, seen = Random(str(options)), Counter()
    for number in range(count):
        scramble, cross = spell(random_turns(20, rng)), COLORS[number % 6]
        solution = solve_cross(Cube.from_scramble(scramble), cross, explain=True, **options)
        assert " ".join(part.moves for part in solution.parts) == solution.moves
        reader = Reader(SolidCube(f"{scramble} {solution.rotation}"), cross, solution.parts)
        assert sorted(reader.placed) == sorted(reader.sides)
        edges = {edge for part in solution.parts for edge in part.edges}
        assert edges == {f"{cross}-{side}" for side in reader.sides}
        seen += reader.seen
    assert seen.keys() >= {"lie", "goes_in", "beside", "makes_good", "sets_up_from", "gap"}


def test_a_cubers_own_moves_of_any_kind_finished_or_not():
    rng = Random(0)
    for number in range(150):
        scramble = spell(random_turns(20, rng))
        moves = " ".join(["z2", *rng.choices(NAMES[:18] * 3 + NAMES, k=rng.randint(1, 7)), "R"])
        if number % 3:
            moves += f" {solve_cross(Cube.from_scramble(f'{scramble} {moves}'), method='graph')}"
        result = review(scramble, moves, "white")
        assert " ".join(part.moves for part in result.parts) == result.stages[0].moves
        reader = Reader(SolidCube(scramble), "white", result.parts)
        assert len(reader.placed) == 4 or not result.cross_solved


def test_the_reader_notices_what_is_false():
    solution = solve_cross(Cube.from_scramble(SCRAMBLE), explain=True)
    first, *others = solution.parts
    for true, false in (("opposite", "left of"), ("is flipped", "is good"), ("top", "bottom")):
        lie = type(first)(first.moves, first.text.replace(true, false), first.edges)
        with pytest.raises(AssertionError):
            Reader(SolidCube(f"{SCRAMBLE} {solution.rotation}"), "white", [lie, *others])


def test_a_cross_that_stands_is_one_part_that_names_its_edges():
    (part,) = solve_cross(Cube(), explain=True).parts
    assert (part.moves, len(part.edges)) == ("", 4)


def test_the_command_and_its_json(tmp_path):
    parts = run_json("solve-cross", "--explain", SCRAMBLE)["parts"]
    assert [sorted(part) for part in parts] == [["edges", "moves", "text"]] * 3
    assert "parts" not in run_json("solve-cross", SCRAMBLE)
    (path := tmp_path / "list.txt").write_text(SCRAMBLE)
    own = ("review", SCRAMBLE, "z2 y' R' U2 F U R' D F")
    for command in (("solve-cross", SCRAMBLE), ("solve-cross", "--file", path), own):
        text = run(*command, "--explain").stdout
        assert "F serves two edges" in " ".join(text.split())
        assert max(map(len, text.splitlines())) < 80


@pytest.mark.parametrize(
    ("moves", "name", "words"),
    [
        ("R' U2 F U R' D F", None, ""),
        ("R' U2 F U R' U D F", "idle", "Your U did nothing"),
        ("R' U2 F R' D R U R' F", "two-edges", "F serves green and orange"),
    ],
)
def test_the_idea_that_was_missed(moves, name, words):
    missed = review(SCRAMBLE, f"z2 y' {moves}").missed
    assert (missed and missed.name) == name
    assert not missed or words in missed.text


def test_edges_placed_at_their_centers_are_told_so():
    found = Counter()
    for seed in range(60):
        cube = Cube.random(seed)
        slow = solve_cross(cube, method="graph")
        if missed := review(cube, str(slow), "white").missed:
            found[missed.name] += 1
            if cost := re.search(r"which cost (\d+) turns? of D", missed.text):
                assert int(cost[1]) == slow.moves.count("D")
                found["cost"] += 1
    assert found["relative"] == found["cost"] > 2


def test_people_read_r_and_programs_rw():
    seed = next(
        n
        for n in range(99)
        if "w" in run_json("solve-cross", "--style=human", "--seed", n)["moves"]
    )
    for command in ("solve-cross", "solve"):
        text = run(command, "--style=human", "--seed", seed).stdout
        assert not re.search(r"[RLFBUD]w", text)


def test_a_missed_idea_names_the_right_edges_in_any_hold():
    seen = Counter()
    for seed in range(150):
        scramble = spell(random_turns(20, Random(seed)))
        slow = solve_cross(Cube.from_scramble(scramble), method="graph")
        result = review(scramble, str(slow), "white")
        best = solve_cross(Cube.from_scramble(scramble), explain=True)
        if result.slots:
            continue
        assert str(best) == result.best
        text, held = result.missed.text if result.missed else "", f"{scramble} {best.rotation}"
        if said := re.match(r"The (\w+) edge was good until", text):
            moves = best.moves.split()
            for at in range(len(moves) + 1):
                piece = SolidCube(" ".join([held, *moves[:at]])).piece("white", said[1])
                assert not piece[said[1]][1], scramble  # its other color never faces up or down
        elif said := re.search(r"they go in as (.*)\.", text):
            words = " ".join(part.text for part in best.parts)
            order = re.findall(r"(\w+) edge is in already|puts (\w+) in", words)
            assert said[1].split(", ") == ["".join(one) for one in order], scramble
        seen[result.missed.name if result.missed else result.length - best.length] += 1
    assert min(seen["flipped"], seen["order"]) > 1
    assert not [over for over in seen if isinstance(over, int) and over > 1]
