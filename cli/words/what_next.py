"""What to turn next, in words."""

from rubik.solver.cases.last_layer import SETS
from rubik.solver.solution import SKIP
from rubik.solver.what_next import Next, OpenSlot, Way

from .basics import counted, sentence
from .solutions import cross_title


def headline(advice: Next) -> str:
    if advice.stage == "cross":
        fewest = counted(advice.optimal_length or 0, "move")
        which = f"the {advice.cross}" if len({way.cross for way in advice.ways}) == 1 else "a"
        return f"Next: {which} cross, which takes at least {fewest}."
    if advice.stage == "f2l":
        return (
            f"Next: a pair. The {advice.cross} cross has {counted(len(advice.slots), 'open slot')}."
        )
    if advice.stage == "solved":
        return "The cube is solved."
    case = "line up the top" if advice.case == SKIP else SETS[advice.stage].title(str(advice.case))
    return f"Next: {case}."


def slot_line(slot: OpenSlot) -> str:
    """Which slot, and where its pieces are."""
    return sentence(
        f"{slot.name} slot at {slot.place}: corner at {slot.corner}, edge at {slot.edge}"
    )


def way_aside(way: Way, advice: Next) -> str:
    what = cross_title(way.cross, way.slots) if advice.stage == "cross" else way.how
    return f"{what} ({way.length})" if what else counted(way.length, "move")
