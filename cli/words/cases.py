"""Cases and their sheets in words."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from rubik.moves import spell
from rubik.solver.cases.catalog import case_set
from rubik.solver.cases.pair_ideas import ideas_of
from rubik.solver.cases.pairs import Pairs
from rubik.solver.cases.sets import CaseSet
from rubik.solver.cases.triggers import runs_of
from rubik.solver.wording import counted, listing, sentence

if TYPE_CHECKING:
    from rubik.solver.coach.analysis.case_times import OwnTime
    from rubik.solver.coach.history.algorithms import Kept

_SIDES = "A bar is three stickers of one color in a row on a side. Headlights are its two corners"
_CORNERS = "Headlights are two corners that show the top color on one side."
_ORIENTED = "The odds are among last layers whose edges are oriented."
_TERMS = {
    "f2l": "A pair is a corner of the bottom layer and the edge above it. Its slot is their place.",
    "advanced-f2l": "A piece that is trapped at the left is pictured from the left.",
    "oll": f"{_SIDES}. Only the top color counts.",
    "pll": f"{_SIDES}, and a block is a corner and the edge beside it.",
    "coll": f"{_CORNERS} {_ORIENTED}",
    "cmll": f"{_CORNERS} Hold the blocks at the left and the right.",
    "wv": "The edges are oriented, and the last pair goes to the front right.",
    "zbll": f"A subset has the same corners. {_ORIENTED}",
    "own": f"{_SIDES}.",
}


def terms(cases: CaseSet) -> str:
    return _TERMS.get(cases.name) or _TERMS[cases.stage]


def steps_of(cases: CaseSet, state: bytes, codes: bytes) -> Iterator[tuple[str, str]]:
    """An algorithm's moves in parts, each with what it is for where that can be said."""
    is_pair = isinstance(cases, Pairs)
    if is_pair and (ideas := ideas_of(state, cases.slot, codes)):
        yield from ((spell(idea.turns), f"{sentence(idea.purpose)}.") for idea in ideas)
    else:
        yield from ((run, "") for run in runs_of(codes, is_pair))


def kept_line(kept: "Kept", listed: int) -> str:
    """What a sheet of so many algorithms brought."""
    extra = sum(bool(own.name) for own in kept.algorithms)
    plain, spare = len(kept.algorithms) - extra, listed - len(kept.algorithms)
    sets = dict.fromkeys(case_set(own.set).label for own in kept.algorithms if not own.name)
    where = f" of {listing(list(sets))}"
    parts = [f"your algorithm for {counted(plain, 'case')}{where}"] if plain else []
    parts += [f"{counted(extra, 'case')} of your own"] if extra else []
    lines = [f"Kept {listing(parts)}."]
    if kept.replaced:
        lines.append(f"That replaced your choice for {counted(kept.replaced, 'case')}.")
    if spare:
        lines.append(f"Left out, since a case keeps its first: {counted(spare, 'algorithm')}.")
    return " ".join(lines)


def time_line(time: "OwnTime") -> str:
    parts = [
        f"{what} {seconds:.1f}"
        for what, seconds in (("see", time.see), ("turn", time.turn))
        if seconds is not None
    ]
    lost = f"; about {time.lost:.2f} s lost a solve" if time.lost >= 0.005 else ""
    return f"{', '.join(parts)} s{lost}"
