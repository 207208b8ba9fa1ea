"""One thing to drill, and how an answer to it is judged."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from rubik import Cube, InputError
from rubik.algorithm import codes_of
from rubik.cube import position_of
from rubik.geometry.rotations import centered
from rubik.moves import LAYERS, WEIGHTS, invert, length, spell
from rubik.reading.notation import parse

from ...cases.catalog import case_set, read_slot
from ...cases.pair_ideas import by_triggers
from ...cases.sets import CaseSet, OwnAlgorithms
from ...cases.stages import CHECKS, GIVEN, METRONOME, RECOGNIZE
from ...cross.beam import CROSS_ALONE
from ...cross.following import EDGES
from ...cross.human import human_crosses
from ...cross.ideas import IDEAS
from ...cross.searches import count_search, edges_search
from ...cross.solving import solve_cross
from ...engine.deadline import TIMEOUT, Deadline
from ...hands.model import Hands
from ...holds import CrossHold, cross_holds
from ...methods.solve import solve
from ...slots import SLOT_ROTATIONS, SLOTS, has_cross, slot_name, solved_slots
from ...solution import Solution, staged_solution
from ...what_next import Way, what_next
from ..review.crosses import PAR
from ..review.replay import Replay
from .ladder import Rung, rung_of
from .tracking import Tracked, first_pair

if TYPE_CHECKING:
    from ..review.reviews import Review

_ROTATIONS = codes_of("x x2 x' y y2 y' z z2 z'")
_CHOICES = 6  # of names for a case
_TOO_EASY = 2  # moves; an edge that takes fewer is the last to be asked for


class Exercise(NamedTuple):
    """A scramble, and the stage to solve in one of the colors that `color` lists."""

    scramble: str
    color: str
    slot: str | None = None
    source: str = "new"
    repeats: int | None = None  # the missed attempt that it brings back
    stage: str = "cross"
    pairs: int = 0  # with the cross, in any slots
    case: str | None = None
    kind: str = ""  # a rung of the ladder, an idea, or a kind of drill of cases
    own: OwnAlgorithms = ()

    @property
    def cube(self) -> Cube:
        return Cube.from_scramble(self.scramble)

    @property
    def rung(self) -> Rung:
        return rung_of(self.kind)

    @property
    def is_timed_only(self) -> bool:
        """Whether it is for a real cube alone, with the clock running while that is turned."""
        return self.kind in (*CHECKS, METRONOME)

    @property
    def is_planned(self) -> bool:
        """Whether the clock is for planning, and the turning comes after it."""
        return (self.stage == "cross" or self.rung.tracks) and not self.is_timed_only

    @property
    def turns(self) -> str:
        """The scramble without its rotation."""
        return " ".join(word for word in self.scramble.split() if word[0] not in "xyz")

    @property
    def given(self) -> str:
        """The moves of an exercise that gives them: those that undo its scramble."""
        turns = codes_of(self.scramble).lstrip(_ROTATIONS) if self.kind == GIVEN else b""
        return spell(invert(turns))

    @property
    def pair_count(self) -> int:
        return 1 if self.slot and not self.case else self.pairs or self.rung.pairs

    @property
    def hold(self) -> CrossHold:
        """From the scrambled cube to the first of its colors on the bottom."""
        return cross_holds(self.cube, self.color)[0]

    @property
    def is_setup(self) -> bool:
        """Whether the scramble is a rotation, and then turns in the hold that it is solved in."""
        return bool(self.case) and not self.hold.rotation.name

    @property
    def cases(self) -> CaseSet:
        return case_set(self.stage, self.own, read_slot(self.slot, self.hold, self.stage))

    def choices(self) -> list[str]:
        """Its case among look-alikes, in the set's order."""
        cases, rng = self.cases, Random(self.scramble)
        alike = next(group for group in cases.groups.values() if self.case in group)
        others = rng.sample(list(cases.listed), len(cases.listed))
        others.sort(key=lambda case: (case != self.case, case not in alike))
        return [case for case in cases.listed if case in others[:_CHOICES]]

    @property
    def edges(self) -> tuple[int, ...]:
        """The cross's edges that are asked for. The scramble settles which."""
        if self.rung.edges == len(EDGES):
            return EDGES
        state, order = self.state(), Random(self.scramble).sample(EDGES, len(EDGES))
        order.sort(key=lambda edge: edges_search((edge,)).bound(state) < _TOO_EASY)
        return tuple(sorted(order[: self.rung.edges]))

    def state(self) -> bytes:
        return self.hold.state(position_of(self.cube))

    def solution(self) -> Solution:
        """An optimal cross, or the shortest way for the edges that are asked for."""
        if self.stage != "cross":  # the pair through which another is followed
            way = self.ways()[0]
            codes = codes_of(way.moves)
            turns = codes.lstrip(_ROTATIONS)
            return Solution(
                self.color, spell(codes[: -len(turns)]), spell(turns), way.length, False
            )
        if (edges := self.edges) == EDGES:
            return solve_cross(self.cube, self.color, pairs=self.pair_count, slots=self.slot)
        path = edges_search(edges).run(self.state())[0].path
        return Solution(self.color, self.hold.rotation.name, spell(path), len(path), True)

    def tracked(self) -> Tracked:
        return first_pair(self.cube, self.solution())

    def ways(self) -> tuple[Way, ...]:
        """Good ways that pass, the best first."""
        if self.case:
            before, slots = self.hold.rotation.codes, (self.slot,) if self.slot else ()
            known = self.cases.ways(self.case, self.state())
            return tuple(Way(spell(before + w.codes), w.length, self.color, slots) for w in known)
        if self.stage != "cross":
            return what_next(self.cube, self.color, Hands(), self.own).ways
        best = self.solution()
        color, slots = str(best.cross), (self.slot,) if self.slot else ()
        if self.rung.pairs:
            best = _cross_plus_one(self.cube, color)
        elif not (self.kind in IDEAS or self.rung.tracks or self.edges != EDGES):
            hold, position = cross_holds(self.cube, color)[0], position_of(self.cube)
            ((_, best),) = human_crosses(
                Hands(),
                hold,
                position,
                Deadline(TIMEOUT),
                self.pair_count,
                slots,
                sight=CROSS_ALONE,
            )
        return (Way(str(best), best.length, color, best.slots),)

    def easiest_case(self) -> str | None:
        """Of the pair that a good way solves."""
        slots = what_next(self.cube, self.color, Hands(), self.own).slots
        return slots[0].case if slots else None

    def level(self) -> int:
        """The optimal cross's length, or else that of a good way."""
        if self.given:
            return length(codes_of(self.given))
        return self.solution().length if self.stage == "cross" else self.ways()[0].length

    def most(self) -> int:
        """The moves that pass."""
        if self.stage == "cross" and not self.rung.pairs:
            return self.level() + PAR
        lengths = [way.length for way in self.ways()[: 3 if self.case else 2]]
        if self.case and self.slot:  # a pair may be solved by its ideas, too
            turned = self.state().translate(SLOT_ROTATIONS[self.cases.slot].table)
            lengths.append(len(by_triggers(centered(turned)) or b""))
        return max(lengths, default=0) + PAR


def _cross_plus_one(cube: Cube, color: str) -> Solution:
    """The opening of a solve in the human style."""
    whole = solve(cube, color, style="human")
    opening = whole.stages[: 1 if whole.stages[0].slots else 2]
    solution = staged_solution(color, whole.rotation, opening)
    return replace(solution, slots=opening[-1].slots)


class Judgment(NamedTuple):
    """The moves as judged. `supplied` is None if the cuber chose the hold, else the best fit."""

    moves: str
    supplied: str | None
    length: int | None  # None if the stage does not stand at the end
    most: int  # the moves that pass
    end: bytes  # the state
    review: "Review | None"  # of a cross
    misplaced: tuple[str, ...] = ()  # of a pair that was followed: `corner`, `edge`

    @property
    def is_short(self) -> bool:
        return self.length is not None and self.length <= self.most


def judge_answer(exercise: Exercise, moves: str) -> Judgment:
    """An answer is judged by where it ends. Raises InputError."""
    from ..review.inputs import read_replay  # a drill is shown without waiting for these
    from ..review.reviews import judge

    if exercise.rung.tracks:
        wrong = tuple(exercise.tracked().misplaced(moves)) if moves else ("corner", "edge")
        count = None if wrong else exercise.level()
        return Judgment(moves.upper(), None, count, exercise.most(), b"", None, wrong)
    if exercise.kind == RECOGNIZE:
        return _judge_name(exercise, moves)
    typed = read_replay(exercise.scramble, moves)
    readings = list(_readings(typed, exercise))
    misfits = [_misfit(replay, exercise) for _, replay in readings]
    # An answer that is right as it stands is left alone; otherwise a supplied hold wins a tie.
    best = min(
        range(len(readings)),
        key=lambda at: (misfits[at][0], bool(misfits[at][0] or readings[at][0]), misfits[at][1]),
    )
    supplied, replay = readings[best]
    last, is_done = len(replay.turns), not misfits[best][0]
    text, count = replay.text(0, last), replay.length(0, last) if is_done else None
    supplied, end = None if is_done and not supplied else supplied, replay.state(last)
    if exercise.stage != "cross" or exercise.edges != EDGES or exercise.rung.pairs:
        return Judgment(text, supplied, count, exercise.most(), end, None)
    optimal = exercise.solution()
    review = judge(replay, Deadline(TIMEOUT), exercise.slot, asked=optimal.slots)
    # A cross that took more pairs along is held to the longer optimum, as in any review.
    least = review.target_length if len(review.slots) > exercise.pair_count else None
    return Judgment(text, supplied, count, max((least or 0) + PAR, exercise.most()), end, review)


def _judge_name(exercise: Exercise, text: str) -> Judgment:
    named = exercise.cases.names.read(text) if text else [""]
    if len(named) > 1:
        raise InputError(f"that is {len(named)} cases; name one")
    count = exercise.level() if named == [exercise.case] else None
    return Judgment(named[0], None, count, exercise.most(), b"", None)


def _readings(typed: Replay, exercise: Exercise) -> Iterator[tuple[str | None, Replay]]:
    """Each color, in each hold that an answer without its rotation may have been meant for."""
    opening = takewhile(lambda turn: not WEIGHTS[turn.layer], typed.turns)
    is_open = bool(typed.moved) and all(LAYERS[turn.layer] == "y" for turn in opening)
    for hold in cross_holds(typed.cube, exercise.color):
        for rotation in dict.fromkeys([*hold.rotations(), ""] if is_open else [None]):
            yield (
                rotation,
                Replay(typed.cube, [*parse(rotation or ""), *typed.turns]).on(hold.color),
            )


def _misfit(replay: Replay, exercise: Exercise) -> tuple[int, int]:
    """How far the moves end from what was asked, and then how far they were along the way."""
    if exercise.stage != "cross":
        return distance(exercise, replay, len(replay.turns)), -len(replay.crosses())
    distances = [distance(exercise, replay, at) for at in replay.moved or [0]]
    return distances[-1], sum(distances)


def distance(exercise: Exercise, replay: Replay, at: int) -> int:
    """0 if what was asked stands at a position; else the moves that a cross still needs, or 1."""
    state = replay.state(at)
    if exercise.stage != "cross":
        had, has = solved_slots(replay.state(0)), solved_slots(state)
        if not has_cross(state) or len(has) < min(len(had) + 1, len(SLOTS)):
            return 1
        case = exercise.case
        return int(bool(case and not (has == SLOTS and exercise.cases.solves(case, state))))
    if (edges := exercise.edges) != EDGES:  # they are numbered for the hold of the scramble
        return len(edges_search(edges).run(replay.hold(0).state(replay.held_as(at, 0)))[0].path)
    colors = replay.hold(at).colors
    slots = tuple(one for one in SLOTS if exercise.slot in (None, slot_name(one, colors)))
    return count_search(exercise.pair_count, slots).bound(state)
