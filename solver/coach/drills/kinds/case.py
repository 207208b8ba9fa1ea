"""A case of a set, turned from memory."""

from functools import cached_property
from random import Random
from typing import TYPE_CHECKING

from rubik import InputError
from rubik.geometry.rotations import centered
from rubik.moves import spell

from ....cases.catalog import SET_TITLES, case_set, picture, read_slot
from ....cases.corners import Cmll
from ....cases.last_layer import next_case, next_set
from ....cases.pair_ideas import by_triggers
from ....cases.pairs import Pairs
from ....cases.pictures import case_picture
from ....cases.sets import CaseSet, Execution
from ....cases.triggers import in_triggers
from ....holds import held
from ....methods.known import framed_with, set_of
from ....methods.pieces import stage_pieces
from ....methods.played_cross import PAR
from ....methods.replay import Replay
from ....scrambles import StageScrambles
from ....setups import setup_for
from ....slots import SLOT_ROTATIONS, has_two_layers, slot_name
from ....solution import SKIP
from ....what_next import Way
from ...averages import single
from ...history.algorithms import own_algorithms
from ...history.attempts import Attempt
from ...history.database import History
from ..drill import UNFIT, Drill, color_in_hand
from ..options import ALL, Practice
from ..records import Answer, CaseWay, Exercise, Judgment, Question, Reply
from ..smart import without_rotation
from .pair import Pair

if TYPE_CHECKING:
    from ..cards import Deck


def case_scrambles(practice: Practice, cross: str, history: History) -> StageScrambles:
    cases = ALL if practice.cases is None else practice.cases
    return StageScrambles(practice.stage, cross, cases, practice.slot, own_algorithms(history))


def set_up(made: StageScrambles, case: str, rng: Random) -> Exercise:
    """Its scramble is the rotation to the solving hold, and then the setup."""
    cases = made.set_for(hold := rng.choice(made.holds))
    scramble = spell(hold.rotation.codes + setup_for(cases, case, rng))
    slot = slot_name(cases.slot, hold.colors) if isinstance(cases, Pairs) else None
    return Exercise(scramble, hold.color, made.stage, case=case, slot=slot)


class Execute(Drill):
    has_cases = True

    @classmethod
    def is_for(cls, stage: str) -> bool:
        return stage != "cross" and not framed_with(stage)

    @classmethod
    def deck(cls, made: StageScrambles, practice: Practice, history: History) -> "Deck":
        from ..cards import deck_of  # a drill of the cross does not wait for fsrs

        return deck_of(history, made.stage, made.cases, practice.kind)

    @classmethod
    def draw(cls, practice: Practice, cross: str, history: History, rng: Random) -> Exercise:
        made = case_scrambles(practice, color_in_hand(history, cross), history)
        return set_up(made, cls.deck(made, practice, history).next_case(rng, in_order=False), rng)

    def check(self) -> None:
        super().check()
        if not self.exercise.case or self.cases.case_of(self.state) != self.exercise.case:
            raise InputError(UNFIT)

    @cached_property
    def cases(self) -> CaseSet:
        name = set_of(self.exercise.stage) or self.exercise.stage
        return case_set(name, self.own, read_slot(self.exercise.slot, self.hold, name))

    @property
    def case(self) -> str:
        return str(self.exercise.case)

    @property
    def title(self) -> str:
        return f"{SET_TITLES[self.cases.name]}: from memory"

    @cached_property
    def executions(self) -> list[Execution]:
        return self.cases.ways(self.case, self.state)

    @cached_property
    def ways(self) -> tuple[Way, ...]:
        before, color, slot = self.hold.rotation.codes, self.exercise.color, self.exercise.slot
        known = self.executions
        return tuple(
            Way(spell(before + way.codes), way.length, color, (slot,) if slot else ())
            for way in known
        )

    @property
    def most(self) -> int:
        lengths = [way.length for way in self.ways[:3]]
        if self.cases.name == Pairs.name:  # a pair may be solved by its ideas, too
            turned = self.state.translate(SLOT_ROTATIONS[self.cases.slot].table)
            lengths.append(len(by_triggers(centered(turned)) or b""))
        return max(lengths) + PAR

    def distance(self, replay: Replay, at: int) -> int:
        state = replay.state(at)
        return int(
            not (self.cases.keeps(self.state, state) and self.cases.solves(self.case, state))
        )

    def cue(self) -> str:
        return self.cases.cue(self.state, self.hold.colors)

    def way(self) -> CaseWay:
        codes = self.executions[0].codes
        text = in_triggers(self.hold.rotation.codes + codes, isinstance(self.cases, Pairs))
        return CaseWay(self.cases, self.case, codes, text, self.cue())

    def question(self) -> Question:
        cases, colors, exercise = self.cases, self.hold.colors, self.exercise
        shown = case_picture(cases, picture(cases, self.case, self.state, colors))
        pieces = stage_pieces(self.cube, exercise.color, cases.stage, self.ways[0].slots)
        question = super().question()._replace(picture=shown, pieces=pieces)
        if self.hold.rotation.name:  # a position of the cuber's own comes as a scramble
            return question
        first = f"Start from {cases.needs(self.case, colors['U'])}. Hold {held(colors)}."
        return question._replace(
            first=first, moves=without_rotation(exercise.scramble), label="Setup"
        )

    def hint(self, degree: int) -> str:
        return f"A good way: {self.way().text}" if degree > 2 else super().hint(degree)

    def first_hint(self) -> str:
        return f"It is {self.cases.full_title(self.case)}. {self.cue()}"

    def completed(self, judgment: Judgment, replay: Replay) -> Judgment:
        if isinstance(self.cases, Cmll):
            is_whole = self.cases.keeps(self.state, replay.state(len(replay.turns)))
            fault = "the corners are not solved" if is_whole else "a block is broken"
            return judgment._replace(fault=fault)
        if isinstance(self.cases, Pairs) or not replay.stands(len(replay.turns)):
            return Pair(self.exercise, self.history).completed(judgment, replay)
        if not has_two_layers(end := replay.state(len(replay.turns))):
            return judgment._replace(fault="a pair is out")
        left = next_case(end)
        leaves = f"it leaves {next_set(end).title(left.case)}"
        return judgment._replace(
            fault=f"only the last {left.moves}" if left.case == SKIP else leaves
        )

    def timed(self, attempt: Attempt, reply: Reply, times: list[float]) -> Attempt:
        """The time until the first turn, or until the moves are typed, is that of recognition."""
        seen = round(reply.seconds, 3) if times else single(reply.seconds) if reply.moves else None
        return super().timed(attempt, reply, times)._replace(recognition=seen)

    def answer(self, judgment: Judgment | None) -> Answer:
        return Answer(f"It was {self.cases.full_title(self.case)}. {self.cue()}", self.way())


DRILL = Execute
