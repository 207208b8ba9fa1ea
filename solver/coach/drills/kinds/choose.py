"""Which pair is the best one to solve next."""

from functools import cached_property
from random import Random
from typing import ClassVar

from rubik import InputError

from ....scrambles import StageScrambles
from ....slots import read_slots
from ....what_next import Way
from ....wording import counted
from ...history.attempts import CHOOSE
from ...history.database import History
from ..drill import color_in_hand
from ..options import Practice
from ..records import NAMED, Answer, Exercise, Judgment, PairWays, Question
from .pair import Pair

_AS_GOOD, _CLEARLY = 1, 3  # moves over the shortest


class Choose(Pair):
    kinds: ClassVar = {CHOOSE: "choose a pair"}
    is_option, form, verb = True, NAMED, "Chosen"

    @classmethod
    def is_for(cls, stage: str) -> bool:
        return stage == "pair"

    @classmethod
    def draw(cls, practice: Practice, cross: str, history: History, rng: Random) -> Exercise:
        """One in which the choice matters."""
        made = StageScrambles("pair", color_in_hand(history, cross))
        while True:
            start, color = made.scramble(None, rng)
            first, *others = cls(
                exercise := Exercise(str(start.scramble), color, "pair", CHOOSE), history
            ).ways
            if others and others[0].length >= first.length + _CLEARLY:
                return exercise

    @property
    def title(self) -> str:
        return "F2L: which pair takes the fewest moves?"

    @cached_property
    def ways(self) -> tuple[Way, ...]:
        """Each open slot's shortest, and the shortest of those first."""
        shortest = (min(slot.ways, key=lambda way: way.length) for slot in self.next.slots)
        return tuple(sorted(shortest, key=lambda way: way.length))

    def question(self) -> Question:
        names = sorted(way.slots[0] for way in self.ways)
        question = super().question()._replace(choices=tuple(zip(names, names, strict=True)))
        return question._replace(rule="To pass, name the pair that takes the fewest moves.")

    def hint(self, degree: int) -> str:
        if degree > 1:
            return f"It is the {self.ways[0].slots[0]} pair."
        return "Look for a pair that is joined, or whose pieces are both on top and apart."

    def judge(self, moves: str) -> Judgment:
        name = read_slots(moves)[0] if moves else ""
        chosen = next((way for way in self.ways if name in way.slots), None)
        if name and not chosen:
            raise InputError(f"the {name} slot is not open")
        is_best = chosen and chosen.length <= self.level + _AS_GOOD
        return Judgment(name, self.level if is_best else None, self.most, f"you chose {name}")

    def answer(self, judgment: Judgment | None) -> Answer:
        said = (
            f"{way.slots[0].capitalize()} takes {counted(way.length, 'move')}: {way.how}."
            for way in self.ways
        )
        return Answer(" ".join(said), PairWays(self.ways[:1]))


DRILL = Choose
