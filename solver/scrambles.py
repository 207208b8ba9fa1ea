"""Random-state scrambles: pick a cube, solve it, and write the solution backward."""

from collections.abc import Iterable, Iterator
from itertools import count
from random import Random
from typing import NamedTuple

from rubik import Cube, InputError
from rubik.cube import cube_at, position_of
from rubik.games.shuffles import random_turns
from rubik.geometry.chance import random_position
from rubik.geometry.rotations import centered
from rubik.geometry.stickers import PADDING, SOLVED, play
from rubik.moves import cancel, invert
from rubik.starts import Start

from .cases.catalog import case_set, case_words, read_slot
from .cases.sets import CaseSet, OwnAlgorithms
from .cross.options import CrossOptions
from .cross.solving import solve_cross
from .engine.tables.catalog import CROSS, XCROSS
from .engine.tables.sampling import sample
from .engine.tables.table import require_kernel
from .errors import check_choice, whole_number
from .holds import CrossHold, cross_holds
from .methods.known import drill_of, drill_stages, framed_with, set_of, stage_of
from .methods.two_phase import solve_two_phase
from .slots import (
    CROSS_STICKERS,
    PAIR_STICKERS,
    SLOT_ROTATIONS,
    SLOTS,
    cross_name,
    slot_name,
    solved_slots,
)

_DISGUISE, _LONG_ENOUGH = 3, 18  # moves
_LOAD = "; `rubik cases --load FILE` keeps those of a sheet"
_MOVES = " (--cross-moves N)"
_LONGEST_WALK = 12  # turns beyond the length that is wanted


def random_start(rng: Random) -> Start:
    """Uniform over the legal cubes."""
    return _scramble_to(random_position(rng))


def disguised(position: bytes, rng: Random) -> Start:
    """A long scramble for a position, also where a few turns would do and give its case away."""
    for size in count(_DISGUISE):  # the shorter the position's solution, the more must hide it
        opening = random_turns(size, rng)
        rest = play(SOLVED, invert(opening)).translate(position + PADDING)
        if len(turns := cancel(opening + invert(solve_two_phase(rest)))) >= _LONG_ENOUGH:
            break
    return Start.from_codes(turns)


def _around(hold: CrossHold, fixed: dict[int, int], rng: Random) -> bytes:
    """A random position, with some stickers fixed for the hold with the cross on the bottom."""
    return centered(random_position(rng, fixed).translate(hold.rotation.inverse.table))


def _at_home(slots: Iterable[int]) -> dict[int, int]:
    return {home: home for home in CROSS_STICKERS + b"".join(PAIR_STICKERS[slot] for slot in slots)}


def most_moves(colors: int, pairs: int) -> int:
    """The longest cross that a drill can ask for. Beyond it, cubes are too rare to come upon."""
    return {1: (8, 10, 10), 2: (7, 8, 10)}.get(colors, (6, 8, 9))[pairs]


class CrossScrambles:
    """Scrambles with a chosen cross: the best of some colors, with up to two pairs.

    For one color and one pair, that is the pair of one slot.
    """

    def __init__(self, cross: str = "white", pairs: int = 0, slot: str | None = None) -> None:
        """Raises InputError and KernelMissingError."""
        require_kernel()
        options = CrossOptions.read(pairs, slot)
        self.holds, self.pairs = options.fitting(cross_holds(Cube(), cross)), options.pairs
        self.cross = ",".join(hold.color for hold in self.holds)
        self._table = (
            (CROSS, XCROSS)[self.pairs] if len(self.holds) == 1 and self.pairs < 2 else None
        )
        if self.pairs > 2 or len(options.slots) > (1 if self._table else 0):
            raise InputError(
                "a scramble is for at most two pairs; a slot needs one pair and one cross color"
            )
        names = [slot_name(one, self.holds[0].colors) for one in SLOTS]
        self._slot = names.index(options.slots[0]) if options.slots else 0
        self.slot = names[self._slot] if self.pairs and self._table else None
        self.most = most_moves(len(self.holds), self.pairs)

    def check(self, moves: int) -> None:
        """Raise InputError unless a cube can be made that needs exactly this many moves."""
        if not 1 <= moves <= self.most:
            raise InputError(
                f"such a {cross_name(self.pairs)} takes from 1 to {self.most} moves, not {moves}"
            )

    def scramble(self, moves: int, rng: Random) -> Start:
        """A cube whose optimum is exactly `moves`: for one color and slot, uniform over them."""
        self.check(moves)
        if self._table:
            back, fixed = SLOT_ROTATIONS[self._slot].origins, sample(self._table, moves, rng)
            return _scramble_to(
                _around(self.holds[0], {back[home]: back[at] for home, at in fixed.items()}, rng)
            )
        while True:
            solved = _around(rng.choice(self.holds), _at_home(rng.sample(SLOTS, self.pairs)), rng)
            for extra in range(_LONGEST_WALK):  # a walk of many turns seldom stays that far away
                position = play(solved, random_turns(moves + extra, rng))
                if solve_cross(cube_at(position), self.cross, pairs=self.pairs).length == moves:
                    return _scramble_to(position)

    def again(self, cube: Cube, rng: Random) -> Start:
        """A new scramble with the same cross (and pairs) as this cube has."""
        if not self._table:
            return disguised(centered(position_of(cube)), rng)
        state = cross_holds(cube, self.cross)[0].state(position_of(cube))
        homes = _at_home([self._slot] if self.pairs else [])
        return _scramble_to(_around(self.holds[0], {home: state[home] for home in homes}, rng))


class StageScrambles:
    """Scrambles that leave one stage to solve: a first pair, a later pair, or a case of a set.

    A later pair is one of the set `f2l` once that, `cases` or a `slot` is named.
    """

    def __init__(
        self,
        stage: str,
        cross: str = "white",
        cases: str | None = None,
        slot: str | None = None,
        own: OwnAlgorithms = (),
    ) -> None:
        """Raises InputError and KernelMissingError."""
        require_kernel()
        self.stage, self.holds = drill_of(stage), cross_holds(Cube(), cross)
        check_choice("the stage", self.stage, drill_stages()[1:])
        self.slot, self.own, self.cases = slot, own, list[str]()
        if stage == set_of(self.stage) or (cases, slot) != (None, None):
            first, *_ = map(self.set_for, self.holds)
            if not first.listed:
                raise InputError("you have no cases of your own yet", advice=_LOAD)
            self.cases = list(first.listed) if cases is None else first.names.read(cases)

    def set_for(self, hold: CrossHold) -> CaseSet:
        if not (name := set_of(self.stage)):
            what = stage_of(self.stage).title if framed_with(self.stage) else "the first pair"
            raise InputError(f"cases, a slot and a kind of drill are not for {what}")
        return case_set(name, self.own, read_slot(self.slot, hold, name))

    def scramble(self, case: str | None, rng: Random) -> tuple[Start, str]:
        """A scramble, for a case if the drill has cases, and its cross color."""
        hold = rng.choice(self.holds)
        if method := framed_with(self.stage):
            state = method.set_up(stage_of(self.stage), rng)
        elif case is None:
            pairs = 0 if self.stage == "first-pair" else rng.randint(1, 3)
            while True:
                position = _around(hold, _at_home(rng.sample(SLOTS, pairs)), rng)
                if len(solved_slots(hold.state(position))) == pairs:
                    return disguised(position, rng), hold.color
        else:
            state = self.set_for(hold).set_up(case, rng)
        return disguised(centered(state.translate(hold.rotation.inverse.table)), rng), hold.color


class Scramble(NamedTuple):
    """A scramble, with its cross colors and what else was asked of it."""

    start: Start
    cross: str | None = None
    slot: str | None = None
    case: str | None = None


def scrambles(
    rng: Random,
    stage: str | None = None,
    cases: str | None = None,
    cross: str = "white",
    cross_moves: int | None = None,
    pairs: int = 0,
    slot: str | None = None,
    own: OwnAlgorithms = (),
) -> Iterator[Scramble]:
    """For a stage, for a cross of so many moves, or of any cube, without end. Raises InputError."""
    is_later = stage not in (None, "cross")
    if cases is not None and not is_later:
        raise InputError("cases need a stage, such as pair, oll or pll")
    if is_later and cross_moves is not None:
        raise InputError("give either a stage or the moves of the cross, not both")
    if cross_moves is None and (pairs or ((slot or cross != "white") and not is_later)):
        raise InputError("a color, pairs and a slot need the moves of the cross", advice=_MOVES)
    if is_later:
        later = StageScrambles(str(stage), cross, cases, slot, own=own)
        while True:
            case = rng.choice(later.cases) if later.cases else None
            yield Scramble(*later.scramble(case, rng), None, case)
    drill = None if cross_moves is None else CrossScrambles(cross, pairs, slot)
    while drill and cross_moves is not None:
        moves = whole_number("the moves of the cross", cross_moves, 0)
        yield Scramble(drill.scramble(moves, rng), drill.cross, drill.slot)
    while True:
        yield Scramble(random_start(rng))


def random_scramble(
    *,
    stage: str | None = None,
    cases: str | int | Iterable[str | int] | None = None,
    cross: str = "white",
    cross_moves: int | None = None,
    pairs: int = 0,
    slot: str | None = None,
    seed: int | None = None,
) -> str:
    """A scramble as `rubik scramble` makes it, to turn with white on top and green in front.

    It is of any cube, or leaves only a `stage` with one of its `cases`, or has an optimal cross of
    `cross_moves`. Raises InputError for a bad argument, and KernelMissingError.
    """
    words = None if cases is None else case_words(cases)
    made = scrambles(Random(seed), stage, words, cross, cross_moves, pairs, slot)
    return str(next(made).start.scramble)


def _scramble_to(position: bytes) -> Start:
    return Start.from_codes(invert(solve_two_phase(position)))
