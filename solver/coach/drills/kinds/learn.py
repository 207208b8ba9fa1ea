"""A case is taught, and then turned from memory."""

from random import Random
from typing import TYPE_CHECKING, ClassVar

from ....cases.order import learning_order
from ....scrambles import StageScrambles
from ...history.attempts import LEARN
from ...history.database import History
from ..drill import color_in_hand
from ..options import ALL, Practice
from ..records import Exercise, Question
from .case import Execute, case_scrambles, set_up

if TYPE_CHECKING:
    from ..cards import Deck


class Learn(Execute):
    kinds: ClassVar = {LEARN: "learn"}
    is_option = True

    @classmethod
    def deck(cls, made: StageScrambles, practice: Practice, history: History) -> "Deck":
        if practice.cases in (None, ALL):
            made.cases = learning_order(made.set_for(made.holds[0]))
        return super().deck(made, practice, history)

    @classmethod
    def draw(cls, practice: Practice, cross: str, history: History, rng: Random) -> Exercise:
        """Only a case that is new or was just missed is taught."""
        made = case_scrambles(practice, color_in_hand(history, cross), history)
        deck = cls.deck(made, practice, history)
        case = deck.next_case(rng, in_order=True)
        return set_up(made, case, rng)._replace(kind=LEARN if deck.needs_teaching(case) else "")

    @property
    def title(self) -> str:
        return f"Learn {self.cases.full_title(self.case)}"

    def question(self) -> Question:
        return super().question()._replace(lesson=self.way())


def learning_deck(practice: Practice, history: History) -> "Deck":
    return Learn.deck(
        case_scrambles(practice._replace(slot=None), "white", history), practice, history
    )


DRILL = Learn
