"""What to turn next, in words."""

from rubik.nodes import place_words
from rubik.solver.methods.known import stage_of
from rubik.solver.slots import cross_title
from rubik.solver.solution import SKIP
from rubik.solver.what_next import Next, OpenSlot, Way
from rubik.solver.wording import counted, sentence


def headline(advice: Next) -> str:
    if advice.stage == "cross":
        fewest = counted(advice.optimal_length or 0, "move")
        which = f"the {advice.cross}" if len({way.cross for way in advice.ways}) == 1 else "a"
        return f"Next: {which} cross, which takes at least {fewest}."
    if advice.slots:
        return (
            f"Next: a pair. The {advice.cross} cross has {counted(len(advice.slots), 'open slot')}."
        )
    if advice.stage == "solved":
        return "The cube is solved."
    if not advice.case:
        return f"Next: {next_title(advice)}, with {advice.cross} on the bottom."
    return f"Next: {'line up the top' if advice.case == SKIP else next_title(advice)}."


def next_title(advice: Next) -> str:
    """Its case, or else its stage."""
    stage = stage_of(advice.stage)
    return stage.cases.title(advice.case) if stage.cases and advice.case else stage.title


def slot_line(slot: OpenSlot) -> str:
    """Which slot, and where its pieces are."""
    return sentence(
        f"{slot.name} slot at {slot.place}: corner at {slot.corner}, edge at {slot.edge}"
    ) + (f" ({slot.case})" if slot.case else "")


def slot_words(slot: OpenSlot) -> str:
    """As `slot_line`, for someone who does not know the places by their letters."""
    place, corner, edge = map(place_words, (slot.place, slot.corner, slot.edge))
    case = f" It is {slot.case}." if slot.case else ""
    return (
        f"Its corner is at the {corner} and its edge at the {edge}; they go to the {place}.{case}"
    )


def way_aside(way: Way, advice: Next) -> str:
    what = cross_title(way.cross, way.slots) if advice.stage == "cross" else way.how
    return f"{what} ({way.length})" if what else counted(way.length, "move")
