"""What a set of turns can do, and how a path of them is written."""

from functools import cache, lru_cache

from rubik import kernel
from rubik.geometry.rotations import ROTATION, Rotation, rotation_of
from rubik.geometry.stickers import SOLVED, TURNS
from rubik.moves import AXES, NAMES, may_follow

from .tables.coordinates import width_of

write = kernel.spell  # (path, names_after(rotation)): commuting turns come as R L, F B, U D


@cache
def names_after(rotation: Rotation) -> bytes:
    """For `write`: each turn's name once the cube has been rotated."""
    codes = rotation.renaming[: len(NAMES)]
    return b"".join([bytes([AXES[c // 3], c]) + NAMES[c].ljust(3).encode() for c in codes])


@lru_cache(maxsize=64)
def followers(turns: bytes) -> tuple[bytes, ...]:
    """For each turn code, the turns that may come next; last, those that may come first."""
    codes = range(width_of(turns))
    return (*(bytes([turn for turn in turns if may_follow(last, turn)]) for last in codes), turns)


@lru_cache(maxsize=64)
def movable(turns: bytes) -> frozenset[int]:
    """The places whose stickers these turns move."""
    return frozenset([place for turn in turns for place in SOLVED if TURNS[turn][place] != place])


@lru_cache(maxsize=64)
def orbits(turns: bytes) -> bytes:
    """A `translate` table from each place to the lowest that these turns connect it with."""
    lowest = bytearray(range(256))
    for first in SOLVED:
        if lowest[first] == first:
            reached = [first]
            for place in reached:
                lowest[place] = first
                reached += {TURNS[turn][place] for turn in turns}.difference(reached)
    return bytes(lowest)


@lru_cache(maxsize=64)
def rotations_by(turns: bytes) -> list[Rotation]:
    """Where these turns can take the centers, beginning with where they are."""
    reached = [ROTATION[""]]
    for one in reached:
        moved = (rotation_of(one.table.translate(TURNS[turn])) for turn in turns)
        reached += [other for other in dict.fromkeys(moved) if other not in reached]
    return reached
