"""A pair as people teach it: bring both pieces to the top, pair them by hiding one, insert."""

from collections.abc import Iterator
from functools import cache
from heapq import heappop, heappush
from typing import NamedTuple

from rubik.algorithm import codes_of
from rubik.geometry.rotations import ROTATION, centered
from rubik.geometry.stickers import IDENTITY, TURNS, inverse, play
from rubik.moves import LAYERS, readable, spell
from rubik.nodes import NODE_AT

from ..hands.pairs import is_joined
from ..slots import PAIR_STICKERS, SLOT_ROTATIONS
from ..wording import listing
from .sets import AUFS, SPINS

TAKE_OUT, SEPARATE, PAIR_UP, INSERT = "take out", "separate", "pair up", "insert"
_PIECES = ("corner", "edge")
_TRIGGERS = [
    codes_of(f"{out} {top} {back}")
    for out, back in (("R", "R'"), ("F'", "F"))
    for top in ("U", "U'", "U2")
]
_BASIC = [codes_of(one) for one in ("R U R'", "R U' R'", "F' U' F", "F' U F")]


class Idea(NamedTuple):
    """A trigger with the turn of the top before it, and what it is for."""

    name: str
    turns: bytes
    purpose: str


@cache
def _routes() -> dict[bytes, bytes]:
    """For each place of the front right pair: the fewest triggers, ending in a basic insert."""
    routes: dict[bytes, bytes] = {}
    queue = [(0, PAIR_STICKERS[0], b"")]
    while queue:
        cost, places, turns = heappop(queue)
        if places in routes:
            continue
        routes[places] = turns
        for trigger in _TRIGGERS if turns else _BASIC:
            for step in (auf + trigger for auf in AUFS):
                before = places.translate(inverse(play(IDENTITY, step)))
                price = 100 + 2 * len(step) + (LAYERS[trigger[0] // 3] == "F")
                if turns and not _below(before):  # both are up: one hides, and comes back
                    hidden = _below(before.translate(play(IDENTITY, step[:-2])))
                    price += 1000 * (len(hidden) != 1 or bool(_below(places)))
                heappush(queue, (cost + price, before, step + turns))
    return routes


def by_triggers(state: bytes) -> bytes | None:
    """What solves the front right pair; None if a piece of it is in another slot."""
    return _routes().get(bytes(state[home] for home in PAIR_STICKERS[0]))


def _steps(turns: bytes) -> Iterator[bytes]:
    """Each trigger with the turn of the top before it, as far as the turns are made of those."""
    while turns:
        start = int(turns[:1] in AUFS)
        out, top, back = turns[start : start + 3].ljust(3, b"\xff")
        if bytes([top]) not in AUFS or back == 255 or TURNS[out] != inverse(TURNS[back]):
            return
        yield turns[: start + 3]
        turns = turns[start + 3 :]


def ideas_of(state: bytes, slot: int, turns: bytes) -> list[Idea]:
    """What each trigger of a pair's algorithm is for. Empty if it is not made of triggers."""
    if turns[:1] and turns[:1] in SPINS:
        rotation = ROTATION[spell(turns[:1])]
        there = (slot - SLOT_ROTATIONS.index(rotation)) % len(SLOT_ROTATIONS)
        found = ideas_of(centered(state.translate(rotation.table)), there, turns[1:])
        return [one._replace(turns=turns[:1] + one.turns) for one in found[:1]] + found[1:]
    steps = list(_steps(turns))
    if b"".join(steps) != turns:
        return []
    places, ideas = bytes(state[home] for home in PAIR_STICKERS[slot]), []
    for number, step in enumerate(steps, 1):
        name, purpose = _purpose(places, slot, step, len(steps) - number)
        ideas.append(Idea(name, step, purpose))
        places = places.translate(play(IDENTITY, step))
    return ideas


def _below(places: bytes) -> list[str]:
    return [name for name, place in zip(_PIECES, places, strict=True) if "U" not in NODE_AT[place]]


def _purpose(places: bytes, slot: int, step: bytes, left: int) -> tuple[str, str]:
    """The idea of a trigger after which so many are `left`."""
    opened, after = (places.translate(play(IDENTITY, one)) for one in (step[:-2], step))
    out, top, back = readable(spell(step[-3:])).split()
    if not left:
        if is_joined(places, slot):
            return INSERT, f"insert the pair: {out} opens the slot, {top} brings the pair in"
        return INSERT, f"insert them: {out} and {top} join them over the slot, {back} closes it"
    result = "make a pair" if is_joined(after, slot) else "are ready to insert"
    if taken := [name for name in _below(places) if name not in _below(after)]:
        what = listing([f"the {name}" for name in taken])
        then = f", so that the two {result}" if left == 1 else ""
        return TAKE_OUT, f"take {what} out to the top{then}"
    hidden = _below(opened)
    if len(hidden) != 1:
        how = "turn the two against each other"
    else:
        other = _PIECES[1 - _PIECES.index(hidden[0])]
        how = f"{out} hides the {hidden[0]}, {top} moves the {other}"
        how += f", {back} brings it back" if not _below(after) else ""
    if left == 1:
        return PAIR_UP, f"pair them up: {how}; then they {result}"
    return SEPARATE, f"set them apart: {how}"
