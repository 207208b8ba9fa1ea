"""Random-state scrambles: pick a cube, solve it, and write the solution backward."""

from random import Random

from rubik import Cube, InputError
from rubik.cube import position_of
from rubik.geometry.pieces import random_position
from rubik.geometry.rotations import centered
from rubik.moves import invert
from rubik.starts import Start

from .cross_options import CrossOptions
from .engine.tables.catalog import CROSS, XCROSS
from .engine.tables.sampling import sample
from .engine.tables.table import require_kernel
from .holds import cross_holds
from .methods.two_phase import solve_two_phase
from .slots import CROSS_STICKERS, PAIR_STICKERS, SLOT_ROTATIONS, SLOTS, slot_name


def random_scramble(rng: Random) -> Start:
    """Uniform over the legal cubes."""
    return _scramble_to(random_position(rng))


class Drill:
    """Scrambles with a chosen cross: of one color, alone or with the pair of one slot."""

    def __init__(self, cross: str = "white", pairs: int = 0, slot: str | None = None) -> None:
        """Raises InputError and KernelMissingError."""
        require_kernel()
        holds = cross_holds(Cube(), cross)
        options = CrossOptions.read(pairs, slot)
        if len(holds) > 1 or len(options.slots) > 1 or pairs > 1:
            raise InputError("a scramble is made for one cross color, and at most one pair")
        (self.hold,) = options.fitting(holds)
        self.cross, self.pairs = self.hold.color, options.pairs
        names = [slot_name(one, self.hold.colors) for one in SLOTS]
        self._slot = names.index(options.slots[0]) if options.slots else 0
        self.slot = names[self._slot] if pairs else None
        self._table = XCROSS if pairs else CROSS
        self.most = len(self._table.histogram) - 1

    def check(self, moves: int) -> None:
        """Raise InputError unless some cube needs exactly this many moves."""
        if not 1 <= moves <= self.most:
            what = "an x-cross" if self.pairs else "a cross"
            raise InputError(f"{what} takes from 1 to {self.most} moves, not {moves}")

    def scramble(self, moves: int, rng: Random) -> Start:
        """Uniform over the cubes whose optimal solution is exactly `moves` long."""
        self.check(moves)
        back = SLOT_ROTATIONS[self._slot].origins
        fixed = sample(self._table, moves, rng)
        return self._around({back[home]: back[place] for home, place in fixed.items()}, rng)

    def again(self, cube: Cube, rng: Random) -> Start:
        """A new scramble with the same cross (and pair) as this cube has."""
        state = cross_holds(cube, self.cross)[0].state(position_of(cube))
        homes = CROSS_STICKERS + PAIR_STICKERS[self._slot] * self.pairs
        return self._around({home: state[home] for home in homes}, rng)

    def _around(self, fixed: dict[int, int], rng: Random) -> Start:
        state = random_position(rng, fixed)
        return _scramble_to(centered(state.translate(self.hold.rotation.inverse.table)))


def _scramble_to(position: bytes) -> Start:
    return Start.from_codes(invert(solve_two_phase(position)))
