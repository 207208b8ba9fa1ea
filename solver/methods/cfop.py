"""CFOP: a beam search over openings and pair orders, for the shortest whole solve."""

from functools import cache
from typing import NamedTuple

from rubik.geometry.rotations import centered
from rubik.geometry.stickers import play
from rubik.moves import cancel, length

from ..cases.last_layer import LastLayer
from ..cross.searches import pairs_search
from ..engine.search import Search
from ..engine.turns import names_after, write
from ..hands.comfort import price
from ..holds import Y_ROTATIONS, CrossHold
from ..slots import SLOTS, slot_name, solved_slots
from ..solution import SKIP, Solution, Stage, staged_solution

_BEAM = 4  # partial solves kept at each pair, for each unit of effort
_WAYS = 6  # shortest ways on that are tried from each
_CANCELS = 2  # moves that cancellation may be hoped to save


class _Partial(NamedTuple):
    """The cross and some pairs."""

    turns: bytes  # after cancellation
    state: bytes
    solved: tuple[int, ...]
    stages: tuple[tuple[bytes, tuple[int, ...]], ...]  # each stage's turns, and the slots it fills

    def then(self, path: bytes) -> "_Partial":
        state = play(self.state, path)
        solved = solved_slots(state)
        filled = tuple([slot for slot in solved if slot not in self.solved])
        turns = self.turns[:-2] + cancel(self.turns[-2:] + path)
        return _Partial(turns, state, solved, (*self.stages, (path, filled)))


@cache
def _next_pair(solved: tuple[int, ...]) -> Search:
    return pairs_search(tuple((slot, *solved) for slot in SLOTS if slot not in solved), Y_ROTATIONS)


def _ways(partial: _Partial, search: Search, keep: int) -> list[_Partial]:
    return [partial.then(found.path) for found in search.run(partial.state, keep=keep)]


def _estimate(partial: _Partial) -> int:
    """The moves so far, and a bound on those to the next pair."""
    return len(partial.turns) + _next_pair(partial.solved).bound(partial.state)


def _first_two_layers(state: bytes, width: int) -> list[_Partial]:
    """Many ways to solve F2L: an optimal x-cross in each slot, then optimal pairs."""
    start = _Partial(b"", state, (), ())
    openings = (pairs_search(((slot,),), Y_ROTATIONS) for slot in SLOTS)
    pool = [way for search in openings for way in _ways(start, search, width)]
    for pairs in range(1, len(SLOTS)):
        level = {one.state: one for one in pool if len(one.solved) == pairs}
        pool = [one for one in pool if len(one.solved) > pairs]
        for partial in sorted(level.values(), key=_estimate)[:width]:
            pool += _ways(partial, _next_pair(partial.solved), _WAYS)
    return pool


def solve_cfop(position: bytes, hold: CrossHold, effort: int, last_layer: LastLayer) -> Solution:
    """The shortest solve found for one cross color."""
    endings = []
    for partial in _first_two_layers(hold.state(position), _BEAM * effort):
        for y, rotation in enumerate(Y_ROTATIONS):  # the hold decides which AUFs are needed
            state = centered(partial.state.translate(rotation.table))
            first, second = last_layer.both(state)
            estimate = len(partial.turns) + first.length + second.length
            endings.append((estimate, y, partial, first, second))
    least = min(ending[0] for ending in endings)
    finals = []
    for estimate, y, partial, first, second in endings:
        if estimate <= least + _CANCELS:
            f2l = partial.turns.translate(Y_ROTATIONS[y].renaming)
            turns = cancel(f2l + first.codes + second.codes)
            finals.append((length(turns), price(f2l), y, partial, first, second))
    _, _, y, partial, first, second = min(finals)

    stages: list[Stage] = []
    for path, filled in partial.stages:
        moves = write(path, names_after(Y_ROTATIONS[y]))
        names = tuple(slot_name(slot, hold.colors) for slot in filled)
        stages += pair_stages(moves, names) if stages else [Stage("cross", moves, None, names)]
    stages += (
        Stage("oll", first.moves, first.case),
        Stage("pll", second.moves, second.case),
    )
    return staged_solution(hold.color, hold.rotations()[y], stages)


def pair_stages(moves: str, slots: tuple[str, ...], how: str | None = None) -> list[Stage]:
    """A stage for the pair that the moves solve, and a skip for each that came along."""
    return [
        Stage("f2l", moves, None, slots[:1], how=how),
        *(Stage("f2l", "", SKIP, (s,)) for s in slots[1:]),
    ]
