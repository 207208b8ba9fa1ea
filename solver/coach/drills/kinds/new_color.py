"""Crosses on the next color that the cuber has yet to bring in."""

from collections import Counter
from random import Random
from typing import ClassVar

from rubik.geometry.colors import COLORS, read_colors

from ....scrambles import CrossScrambles
from ...history.attempts import NEW_COLOR
from ...history.database import History
from ..options import Practice
from ..records import Exercise, Question
from .cross import Cross

EACH = 4  # passes, before the next color


class NewColor(Cross):
    kinds: ClassVar = {NEW_COLOR: "a new color"}
    is_option = True

    @classmethod
    def draw(cls, practice: Practice, cross: str, history: History, rng: Random) -> Exercise:
        """The opposite color comes first, and then the others, each followed by its opposite."""
        own = read_colors(cross)
        opposite = COLORS[COLORS.index(own[0]) ^ 1]
        new = [color for color in dict.fromkeys((opposite, *COLORS)) if color not in own] or COLORS
        passes = Counter(
            attempt.color for attempt in history.attempts(kind=NEW_COLOR) if attempt.passed
        )
        color = next((color for color in new if passes[color] < EACH), rng.choice(new))
        start = CrossScrambles(color).scramble(practice.moves or rng.choice((4, 5)), rng)
        return Exercise(str(start.scramble), color, kind=NEW_COLOR)

    def question(self) -> Question:
        colors = self.hold.colors
        around = ", ".join(colors[face] for face in "FRBL")
        task = (
            f"With {colors['D']} on the bottom, the sides from the front to the right are {around}."
        )
        return super().question()._replace(task=task)


DRILL = NewColor
