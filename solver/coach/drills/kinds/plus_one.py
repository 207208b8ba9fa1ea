"""The ladder's last step: the cross and one pair, without a pause."""

from dataclasses import replace

from ....methods.played_cross import PAR
from ....methods.replay import Replay
from ....methods.solve import solve
from ....solution import Solution, staged_solution
from ..ladder import labels
from ..records import Judgment
from .planning import Planning


class PlusOne(Planning):
    kinds, measure = labels("plus-one"), "a good way"

    @property
    def pairs(self) -> int:
        return 1

    @property
    def most(self) -> int:
        return self.ways[0].length + PAR

    def good_way(self) -> Solution:
        """The opening of a solve in the human style."""
        whole = solve(self.cube, self.exercise.color, style="human")
        opening = whole.stages[: 1 if whole.stages[0].slots else 2]
        solution = staged_solution(self.exercise.color, whole.rotation, opening)
        return replace(solution, slots=opening[-1].slots)

    def task(self, edges: list[str]) -> str:
        return "Plan the cross, and follow one pair through it. Then solve both without a pause."

    def completed(self, judgment: Judgment, replay: Replay) -> Judgment:
        has_cross = replay.stands(len(replay.turns))
        return judgment._replace(fault="no pair is in" if has_cross else "an edge is not in")


DRILL = PlusOne
