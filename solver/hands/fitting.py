"""Count how people turn: each move of the cross and of F2L, with the two before it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import accumulate

from rubik import Cube
from rubik.cube import position_of, scheme_of
from rubik.geometry.colors import COLORS
from rubik.geometry.stickers import CENTER_PLACES, TURNS
from rubik.moves import CODES, NAMES, WEIGHTS, cancel

from ..holds import cross_hold
from ..slots import SLOTS, has_cross, solved_slots

START = len(NAMES)  # stands for the moves before a stage's first
OPENING = bytes([START, START])
Counts = Mapping[tuple[str, bytes], float]  # by stage and three turn codes


def staged_turns(cube: Cube, turns: bytes) -> dict[str, bytes]:
    """The cross and F2L of a solve, with turns of one layer merged and no inspection.

    Empty unless F2L is finished on the bottom: otherwise these are not the moves that hands made.
    """
    positions = accumulate(
        (TURNS[turn] for turn in turns), bytes.translate, initial=position_of(cube)
    )
    crosses: dict[str, int] = {}
    for at, position in enumerate(positions):
        holds = [cross_hold(position[CENTER_PLACES], scheme_of(cube), color) for color in COLORS]
        for hold in sorted(holds, key=lambda hold: bool(hold.rotation.name)):
            if has_cross(state := hold.state(position)):
                cross = crosses.setdefault(hold.color, at)
                if solved_slots(state) == SLOTS:
                    first = next((n for n, turn in enumerate(turns) if WEIGHTS[turn // 3]), 0)
                    while cross < at and NAMES[turns[cross]][0] in "xz":
                        cross += 1  # it was finished tilted
                    stages = {"cross": cancel(turns[first:cross]), "f2l": cancel(turns[cross:at])}
                    return {} if hold.rotation.name else stages
    return {}


def runs(turns: bytes, size: int) -> Iterator[bytes]:
    """Each stretch of so many turns."""
    return (turns[at : at + size] for at in range(len(turns) - size + 1))


def count(solves: Iterable[dict[str, bytes]]) -> Counts:
    """The counts for some `staged_turns`."""
    return Counter(
        (stage, run)
        for solve in solves
        for stage, turns in solve.items()
        for run in runs(OPENING + turns, 3)
    )


def write_counts(counts: Counts) -> str:
    """A line for each stage and two turns, with the count of each turn that followed them."""
    names, lines = (*NAMES, "-"), dict[str, list[str]]()
    for (stage, run), number in sorted(counts.items()):
        lines.setdefault(f"{stage} {names[run[0]]} {names[run[1]]}:", []).append(
            f"{names[run[2]]} {round(number, 1):g}"
        )
    return "".join(f"{head} {' '.join(items)}\n" for head, items in lines.items())


def read_counts(text: str, stage: str) -> dict[bytes, float]:
    """One stage's counts in the text of `write_counts`."""
    counts, codes = {}, {**CODES, "-": START}
    for line in text.splitlines():
        if line.startswith(stage):
            _, first, second, *items = line.replace(":", "").split()
            for name, number in zip(items[::2], items[1::2], strict=True):
                counts[bytes([codes[first], codes[second], codes[name]])] = float(number)
    return counts
