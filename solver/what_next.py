"""What to do from any point of a solve, in the hold that the cube is in."""

from dataclasses import dataclass
from math import inf

from rubik import Cube
from rubik.cube import position_of
from rubik.geometry.rotations import centered, rotation_of
from rubik.geometry.stickers import play
from rubik.moves import invert, length, spell
from rubik.nodes import NODE_AT

from .cases.last_layer import last_layer, next_case, next_set
from .cases.pair_ways import SlotWays, slot_ways
from .cases.sets import OwnAlgorithms
from .cases.sheets import read_algorithms
from .cross.human import human_crosses
from .cross.searches import count_search
from .engine.deadline import Deadline
from .errors import check_choice
from .hands.model import Hands, prices_of
from .hands.next_pairs import NextPair
from .hands.styles import FileName, read_hands
from .holds import CrossHold, cross_holds
from .methods.framed import Framed, frames_on
from .methods.known import framed
from .slots import PAIR_STICKERS, SLOTS, has_cross, slot_name, solved_slots

_MOST = 3  # ways for each thing
_LONGER, _USUAL_LONGER = 2, 4  # moves by which a way, or a case's algorithm, may be longer


@dataclass(frozen=True)
class Way:
    """One thing to turn next, with any rotation and AUF."""

    moves: str
    length: int
    cross: str
    slots: tuple[str, ...] = ()
    how: str | None = None


@dataclass(frozen=True)
class OpenSlot:
    """A slot, where it and its two pieces are now, and its best ways."""

    name: str
    place: str
    corner: str
    edge: str
    ways: tuple[Way, ...]
    case: str | None = None


@dataclass(frozen=True)
class Next:
    """The fields of `rubik next --json`; notes/json.md describes them."""

    stage: str
    cross: str
    ways: tuple[Way, ...] = ()
    slots: tuple[OpenSlot, ...] = ()
    case: str | None = None
    optimal_length: int | None = None


def next_moves(
    cube: Cube,
    cross: str | None = None,
    *,
    like: FileName = None,
    left_handed: bool = False,
    algs: FileName = None,
    method: str = "cfop",
) -> Next:
    """The best few crosses, each open slot's best ways, or the last layer's case and algorithms.

    The color is the one that has come furthest, among those that `cross` lists or among all; with
    no cross standing it is white, or the best of those listed. With the `method` `roux` or `zz`,
    the ways are for the next stage of that. The rest is as for `solve`.
    """
    hands = read_hands("human", like, left_handed) or Hands()
    own = read_algorithms(algs, strict=True).algorithms
    return what_next(cube, cross, hands, own, method=method)


def what_next(
    cube: Cube,
    cross: str | None,
    hands: Hands,
    own: OwnAlgorithms = (),
    played: bytes = b"",
    method: str = "cfop",
) -> Next:
    """One who has `played` some turns to get here keeps their hold, and their color."""
    holds, position = cross_holds(cube, cross or "any"), position_of(cube)
    check_choice("the method", method, ("cfop", *framed()))
    if method in framed():
        return _by_stages(framed()[method], position, holds, holds if cross else holds[:1], own)
    if standing := [hold for hold in holds if has_cross(hold.state(position))]:
        hold = max(
            standing,
            key=lambda one: (len(solved_slots(one.state(position))), not one.rotation.name),
        )
        state = hold.state(position)
        if solved_slots(state) != SLOTS:
            return _pairs(hold, position, hands, own)
        if cube.is_solved():
            return Next("solved", hold.color)
        case, before = next_case(state).case, hold.rotation.name
        ways = (
            Way(f"{before} {one.moves}".strip(), one.length, hold.color)
            for one in last_layer(own).ways(state)
        )
        return Next(next_set(state).stage, hold.color, tuple(ways), case=case)
    if cross is None:
        holds = [_begun(holds, position, played)]
    return _crosses(holds, position, hands, bool(played))


def _by_stages(
    method: Framed,
    position: bytes,
    holds: list[CrossHold],
    fresh: list[CrossHold],
    own: OwnAlgorithms,
) -> Next:
    """In the frames that have come furthest. With nothing built, on one of the `fresh` holds."""
    colors = {frame: hold.color for hold in holds for frame in frames_on(hold, position)}
    stages = {frame: method.next_stage(method.view(position, frame)) for frame in colors}
    stage = max(stages.values(), key=[*method.taught, None].index)
    frames = [frame for frame in colors if stages[frame] is stage]
    frames.sort(key=lambda frame: len(method.hold(position, frame).codes))
    if stage is None:
        return Next("solved", colors[frames[0]])
    is_opening = stage is method.taught[0]
    frames = (
        [one for hold in fresh for one in frames_on(hold, position)] if is_opening else frames[:1]
    )
    ways = tuple(
        Way(spell(way.codes), length(way.turns, "stm"), colors[frame])
        for way, frame in method.ways(stage, position, frames, own)[:_MOST]
    )
    case = stage.cases.recognize(method.view(position, frames[0])).case if stage.cases else None
    return Next(stage.name, ways[0].cross, ways, case=case)


def _begun(holds: list[CrossHold], position: bytes, played: bytes) -> CrossHold:
    """White, unless the turns have put another color on the bottom and did no less for it."""
    white, down = holds[0], next(hold for hold in holds if not hold.rotation.name)
    start, search = play(position, invert(played)), count_search(0, SLOTS)
    if not played or centered(position) == position:
        return white

    def gain(hold: CrossHold) -> int:
        turned = rotation_of(start).inverse.then(rotation_of(position)).table
        before, now = (hold.state(one) for one in (start.translate(turned), position))
        return len(search.run(before, inf)[0].path) - len(search.run(now, inf)[0].path)

    is_wide = "w" in spell(played)  # a wide turn tilts the cross away from the bottom
    return down if gain(down) - is_wide >= gain(white) else white


def _crosses(holds: list[CrossHold], position: bytes, hands: Hands, has_begun: bool) -> Next:
    deadline = Deadline(inf)
    scored = [
        one
        for hold in holds
        for one in human_crosses(hands, hold, position, deadline, has_begun=has_begun, most=_MOST)
    ]
    best = [one for _, one in sorted(scored, key=lambda one: one[0])[:_MOST]]
    ways = tuple(Way(str(one), one.length, str(one.cross), one.slots) for one in best)
    least = min(one.optimal_length or 0 for one in best)
    return Next("cross", ways[0].cross, ways, optimal_length=least)


def _offered(slot: SlotWays) -> list[NextPair]:
    """The best few, with the case's algorithm and a keyhole. None is far longer than another."""
    least, usual = min(length(one.turns) for one in slot.ways[:_MOST]), slot.usual
    kept = (
        [usual] if usual and (slot.is_own or length(usual.turns) <= least + _USUAL_LONGER) else []
    )
    kept += slot.keyholes(under=least)[:1]
    others = [one for one in slot.ways if length(one.turns) <= least + _LONGER and one not in kept]
    return sorted([*kept, *others][:_MOST], key=slot.ways.index)


def _pairs(hold: CrossHold, position: bytes, hands: Hands, own: OwnAlgorithms) -> Next:
    state = hold.state(position)

    def place(sticker: int) -> str:
        return "".join(sorted(NODE_AT[hold.rotation.origins[sticker]], key="UDFBRL".index))

    def way(one: NextPair, name: str, is_own: bool) -> Way:
        moves, how = spell(hold.rotation.codes + one.turns), "yours" if is_own else one.way.how
        return Way(moves, length(one.turns), hold.color, (name,), how)

    slots = []
    for slot, found in slot_ways(prices_of(hands, "f2l"), state, own).items():
        name, (corner, edge) = slot_name(slot, hold.colors), PAIR_STICKERS[slot]
        ways = (way(one, name, found.is_own and one == found.usual) for one in _offered(found))
        places = place(edge), place(state[corner]), place(state[edge])
        slots.append(OpenSlot(name, *places, tuple(ways), found.case))
    return Next("f2l", hold.color, tuple(slot.ways[0] for slot in slots), tuple(slots))
