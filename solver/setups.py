"""A case's setup for a drill: short, turned in the solving hold, and giving nothing away."""

from collections.abc import Iterator
from itertools import count
from random import Random

from rubik.algorithm import codes_of
from rubik.games.shuffles import random_turns
from rubik.geometry.stickers import PADDING, SOLVED, play
from rubik.moves import cancel, invert

from .cases.pairs import Pairs, slots_used
from .cases.sets import AUFS, CaseSet
from .methods.two_phase import solve_two_phase
from .slots import SLOT_ROTATIONS

_SHORTEST, _USUAL = 10, 15  # moves
_TELLING = 5  # moves of an algorithm, backward
_TRIES = 150  # first phases for one state
_STATES = 4  # that are tried before one more move is allowed
_TRIGGERS = [
    codes_of(one)
    for top in ("U", "U'", "U2")
    for one in (f"R {top} R'", f"R {top} R'", f"F' {top} F")
]


def setup_for(cases: CaseSet, case: str, rng: Random) -> bytes:
    """Face turns from a solved cube to a random state that shows a case."""
    undone = [invert(codes) for codes in cases.algorithms[case]]
    tells = {one[at : at + _TELLING] for one in undone for at in range(len(one) - _TELLING + 1)}
    made = _by_triggers(cases, case, rng) if isinstance(cases, Pairs) else _any(cases, case, rng)
    return next(
        turns
        for turns in made
        if len(turns) >= _SHORTEST and not any(tell in turns for tell in tells)
    )


def _any(cases: CaseSet, case: str, rng: Random) -> Iterator[bytes]:
    """A case of PLL has few states, so a random opening keeps its setups from being learned."""
    for tried in count():
        opening, most = random_turns(1 + tried // (3 * _STATES), rng), _USUAL + tried // _STATES
        rest = play(SOLVED, invert(opening)).translate(cases.set_up(case, rng) + PADDING)
        found = solve_two_phase(rest, most - len(opening), tries=_TRIES)
        if len(turns := cancel(opening + invert(found))) <= most:
            yield turns


def _by_triggers(cases: Pairs, case: str, rng: Random) -> Iterator[bytes]:
    """Triggers of the slots that it uses by chance, until they happen to make the case."""
    renamings = [
        SLOT_ROTATIONS[slot].inverse.renaming
        for slot in sorted(slots_used(cases.state_of(case), cases.slot))
    ]
    triggers = [codes.translate(renaming) for renaming in renamings for codes in _TRIGGERS]
    while True:
        steps = (rng.choice(triggers) + rng.choice(AUFS[1:]) for _ in range(rng.choice((3, 3, 4))))
        if cases.case_of(play(SOLVED, turns := b"".join(steps))) == case:
            yield turns
