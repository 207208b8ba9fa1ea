"""A pair with one piece solved, whose other goes in through an open slot."""

from functools import cached_property
from random import Random
from typing import ClassVar

from rubik import InputError
from rubik.moves import length, spell

from ....cases.trapped import keyholes
from ....scrambles import StageScrambles
from ....slots import PAIR_STICKERS, SLOTS, slot_name
from ....what_next import Way
from ...history.attempts import KEYHOLE
from ...history.database import History
from ..drill import UNFIT, color_in_hand
from ..options import Practice
from ..records import Answer, Exercise, Judgment, PairWays, Question
from .pair import Pair


class Keyhole(Pair):
    kinds: ClassVar = {KEYHOLE: "keyhole"}
    is_option = True

    @classmethod
    def is_for(cls, stage: str) -> bool:
        return stage == "pair"

    @classmethod
    def draw(cls, practice: Practice, cross: str, history: History, rng: Random) -> Exercise:
        made = StageScrambles("pair", color_in_hand(history, cross))
        while True:
            start, color = made.scramble(None, rng)
            if cls(exercise := Exercise(str(start.scramble), color, "pair", KEYHOLE), history).ways:
                return exercise

    def check(self) -> None:
        super().check()
        if not self.ways:
            raise InputError(UNFIT)

    @property
    def title(self) -> str:
        return "F2L: keyhole"

    @cached_property
    def ways(self) -> tuple[Way, ...]:
        before, color = self.hold.rotation.codes, self.exercise.color
        found = sorted(
            (length(codes), codes, slot) for slot in SLOTS for codes in keyholes(self.state, slot)
        )
        return tuple(
            Way(spell(before + codes), moves, color, (slot_name(slot, self.hold.colors),), KEYHOLE)
            for moves, codes, slot in found[:1]
        )

    def question(self) -> Question:
        task = (
            f"One piece of the {self.ways[0].slots[0]} pair is solved. Turn the bottom, put the "
            "other in alone, and turn it back."
        )
        return super().question()._replace(task=task)

    def answer(self, judgment: Judgment | None) -> Answer:
        note = "The first turn of D takes the solved corner away, so that the edge can go in alone."
        if self.state[corner := PAIR_STICKERS[self._slot][0]] != corner:
            note = "The first turn of D takes the corner's place under an unsolved slot."
        return Answer(f"{note} The last one puts the bottom back.", PairWays(self.ways))

    @property
    def _slot(self) -> int:
        return next(one for one in SLOTS if slot_name(one, self.hold.colors) in self.ways[0].slots)

    def first_hint(self) -> str:
        return "Turn the bottom until nothing solved is in the slot that the piece goes into."


DRILL = Keyhole
