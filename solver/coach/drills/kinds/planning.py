"""The ladder's steps that plan some or all of the cross's edges."""

from functools import cached_property
from math import inf
from random import Random

from rubik import Cube
from rubik.moves import spell

from ....cross.following import EDGES
from ....cross.searches import edges_search
from ....holds import cross_holds
from ....methods.replay import Replay
from ....scrambles import CrossScrambles
from ....solution import Solution
from ....wording import EDGE_WORDS, listing, plural
from ...history.database import History
from ..drill import Drill
from ..ladder import RUNGS, labels
from ..options import Practice
from ..records import Exercise, Judgment, Question
from .cross import Cross

_EDGES = {"plan-1": 1, "plan-2": 2, "plan-3": 3}
_BLIND = {"blind": inf, "inspection": 15}  # with their seconds for planning
_TASKS = {
    "plan-4": "Plan all four edges before you turn.",
    "blind": "Plan the whole cross. Then turn it without looking.",
    "inspection": "Plan the whole cross within 15 seconds. Then turn it without looking.",
}
_TOO_EASY = 2  # moves; an edge that takes fewer is the last to be asked for


def of_one_color(cross: str, rng: Random) -> CrossScrambles:
    return CrossScrambles(rng.choice(cross_holds(Cube(), cross)).color)


class Planning(Cross):
    kinds = labels(*_EDGES, *_TASKS)

    def __init__(self, exercise: Exercise, history: History) -> None:
        super().__init__(exercise, history)
        self.limit = _BLIND.get(exercise.kind, inf)

    @classmethod
    def draw(cls, practice: Practice, cross: str, history: History, rng: Random) -> Exercise:
        made = of_one_color(cross, rng)
        start = made.scramble(rng.choice(RUNGS[practice.kind].lengths), rng)
        return Exercise(str(start.scramble), made.cross, kind=practice.kind)

    def check(self) -> None:
        Drill.check(self)
        super().check()

    @property
    def title(self) -> str:
        return f"Planning, {RUNGS[self.exercise.kind].title}"

    @cached_property
    def edges(self) -> tuple[int, ...]:
        """The scramble settles which."""
        order = Random(self.exercise.scramble).sample(EDGES, len(EDGES))
        order.sort(key=lambda edge: edges_search((edge,)).bound(self.state) < _TOO_EASY)
        return tuple(sorted(order[: _EDGES.get(self.exercise.kind)]))

    @cached_property
    def solution(self) -> Solution:
        if self.edges == EDGES:
            return super().solution
        path = edges_search(self.edges).run(self.state)[0].path
        return Solution(self.exercise.color, self.hold.rotation.name, spell(path), len(path), True)

    def good_way(self) -> Solution:
        return super().good_way() if self.edges == EDGES else self.solution

    def distance(self, replay: Replay, at: int) -> int:
        if self.edges == EDGES:
            return super().distance(replay, at)
        state = replay.hold(0).state(replay.held_as(at, 0))  # in which the edges are numbered
        return len(edges_search(self.edges).run(state)[0].path)

    def task(self, edges: list[str]) -> str:
        names = f"{listing(edges)} {plural('edge', len(edges))}"
        centers = "its center" if len(edges) == 1 else "their centers"
        return _TASKS.get(
            self.exercise.kind, f"Plan only the {names}: into the cross, at {centers}."
        )

    def question(self) -> Question:
        question, color = super().question(), self.exercise.color
        sides = [self.hold.colors["FRBL"[edge]] for edge in self.edges]
        is_blind = self.exercise.kind in _BLIND
        return question._replace(
            task=self.task([f"{color}-{side}" for side in sides]),
            check=self.self_check(" without looking" if is_blind else ""),
            terms=EDGE_WORDS,
            pieces=question.pieces and [{color, side} for side in sides],
            is_blind=is_blind,
        )

    def completed(self, judgment: Judgment, replay: Replay) -> Judgment:
        if self.edges == EDGES:
            return super().completed(judgment, replay)
        return judgment._replace(fault="an edge is not in")


DRILL = Planning
