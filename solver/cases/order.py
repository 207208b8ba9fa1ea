"""The order in which to learn a set: by what each case saves, with look-alikes together."""

from statistics import fmean

from rubik.geometry.stickers import play
from rubik.moves import length

from .last_layer import OLL, PLL
from .sets import AUFS, CaseSet
from .two_look import TWO_LOOK_OLL, TWO_LOOK_PLL

HALVES: dict[str, CaseSet] = {OLL.name: TWO_LOOK_OLL, PLL.name: TWO_LOOK_PLL}
_LOOK = 4  # moves that one more look is worth


def moves_in_two_looks(cases: CaseSet, state: bytes) -> tuple[int, int]:
    """The moves and the looks that a stage of the last layer takes with its two-look set."""
    moves = looks = 0
    while not cases.is_done(state):
        way = HALVES[cases.name].recognize(state)
        moves, looks, state = moves + way.length, looks + 1, state.translate(way.effect)
    return moves, looks


def saved_moves(cases: CaseSet, case: str, look: int = 0) -> float:
    """By a case's own algorithm, in the mean solve."""
    states = [play(cases.state_of(case), auf) for auf in AUFS]
    twice = [moves_in_two_looks(cases, state) for state in states]
    once = fmean(cases.recognize(state).length for state in states)
    return cases.probability(case) * (fmean(n + look * (looks - 1) for n, looks in twice) - once)


def learning_order(cases: CaseSet) -> list[str]:
    """In a full set, the cases that two-look has taught come first."""
    if cases.name not in HALVES:
        shortest = {case: length(codes[0]) for case, codes in cases.algorithms.items()}
        return [
            case for one in cases.groups.values() for case in sorted(one, key=shortest.__getitem__)
        ]
    saved = {case: saved_moves(cases, case, _LOOK) for case in cases.listed}
    first, *others = (sorted(one, key=lambda case: -saved[case]) for one in cases.groups.values())
    others.sort(key=lambda group: -fmean(saved[case] for case in group))
    halves = [codes[0] for codes in HALVES[cases.name].algorithms.values()]
    order = (case for group in (first, *others) for case in group)
    return sorted(order, key=lambda case: cases.algorithms[case][0] not in halves)
