"""Every set of cases by its name, and what a sheet says of each case."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from rubik import Cube, InputError
from rubik.algorithm import codes_within
from rubik.errors import quote
from rubik.geometry.rotations import rotation_of
from rubik.geometry.stickers import SOLVED, inverse, play
from rubik.moves import cancel, invert, spell
from rubik.nodes import FACE_WORDS, FACES

from ..errors import check_choice, listed
from ..holds import CrossHold, cross_holds
from ..slots import SLOT_PLACES, SLOTS, read_slots, slot_name
from ..wording import sentence
from .corners import Cmll, Coll
from .last_layer import Oll, Pll, case_solved_by
from .own import OwnCases
from .pairs import Pairs, pair_solved_by
from .sets import LONGEST_ALGORITHM, CaseSet, Colors, Listed, OwnAlgorithms, core, effect_of
from .trapped import Trapped, set_name
from .triggers import in_triggers
from .two_look import TwoLookOll, TwoLookPll
from .winter import Winter
from .zbll import Zbll

BLANK = "_"
_KINDS = {
    kind.name: kind
    for kind in (
        Pairs,
        Trapped,
        TwoLookOll,
        TwoLookPll,
        Oll,
        Pll,
        Coll,
        Winter,
        Zbll,
        Cmll,
        OwnCases,
    )
}
SET_NAMES = tuple(_KINDS)
SET_TITLES = {name: sentence(kind.label) for name, kind in _KINDS.items()}


@dataclass(frozen=True)
class Case:
    """The fields of `rubik cases --json`; notes/json.md describes them."""

    name: str
    aliases: tuple[str, ...]
    group: str
    probability: float
    picture: str
    setup: str
    algorithms: tuple[str, ...]
    triggers: tuple[str, ...]
    cue: str
    own: bool = False
    shortcuts: tuple[tuple[str, str], ...] = ()
    """Algorithms that need other slots open, each with those."""


@lru_cache(maxsize=16)
def case_set(name: str, own: OwnAlgorithms = (), slot: int = 0) -> CaseSet:
    """A set by its name. Raises InputError."""
    check_choice("the set", name, SET_NAMES)
    return _KINDS[name](own, slot)


def set_with(stage: str, case: str, own: OwnAlgorithms = ()) -> CaseSet | None:
    """The set of a stage that lists a case, if any does."""
    name = set_name(case) if stage == Pairs.stage else stage if stage in _KINDS else None
    return case_set(name, own) if name and case in case_set(name).listed else None


def case_title(stage: str, case: str) -> str:
    return cases.title(case) if (cases := set_with(stage, case)) else case


def solving_hold(cross: str = "white") -> CrossHold:
    """With the first of some colors on the bottom. Raises InputError."""
    return cross_holds(Cube(), cross)[0]


def read_slot(text: str | None, hold: CrossHold, name: str) -> int:
    """A set's slot as `FL`, `back right` or `green-red`; without one, FR. Raises InputError."""
    if text is None:
        return 0
    if name not in (Pairs.name, Trapped.name):
        raise InputError("a slot is for the cases of F2L")
    word = "".join(filter(str.isalpha, listed("slot", text).lower()))
    for slot, place in enumerate(SLOT_PLACES):
        names = (place, place[::-1], "".join(FACE_WORDS[face] for face in place))
        if word in map(str.lower, names):
            return slot
    by_colors = [slot_name(slot, hold.colors) for slot in SLOTS]
    if text.count("-") != 1 or (colors := read_slots(text)[0]) not in by_colors:
        choice = f"{', '.join(SLOT_PLACES)}, or side colors such as {by_colors[0]}"
        raise InputError(f"{quote(text)} is not a slot of the {hold.color} cross; use {choice}")
    return by_colors.index(colors)


def painted(homes: bytes, state: bytes, colors: Colors) -> str:
    """A letter for the color of each of these stickers, and BLANK for the others."""
    letters = [BLANK] * len(SOLVED)
    for home in homes:
        letters[state[home]] = colors[FACES[home // 9]][0].upper()
    return "".join(letters)


def picture(cases: CaseSet, case: str, state: bytes, colors: Colors) -> str:
    return painted(cases.shown(case), state, colors)


def case_of(cases: CaseSet, name: str, colors: Colors) -> Case:
    """Held so that its first algorithm starts at once."""
    state, first = cases.state_of(name), cases.algorithms[name][0]
    ways = [first, *(way.codes for way in cases.ways(name, state)[1:])]
    setup = invert(first)
    rotation = rotation_of(play(SOLVED, first))
    if turned := rotation.codes:
        is_leading = first.startswith(turned)
        setup = setup[:-1].translate(rotation.inverse.renaming) if is_leading else turned + setup
    return Case(
        name=name,
        aliases=cases.ALIASES.get(name, ()),
        group=next(group for group, members in cases.groups.items() if name in members),
        probability=cases.probability(name),
        picture=picture(cases, name, state, colors),
        setup=spell(setup),
        algorithms=tuple(map(spell, ways)),
        triggers=tuple(in_triggers(way, isinstance(cases, Pairs)) for way in ways),
        cue=cases.cue(state, colors),
        own=any(one.case == name for one in cases.chosen()),
        shortcuts=tuple(_shortcuts(cases, name, state)) if isinstance(cases, Pairs) else (),
    )


def _shortcuts(cases: Pairs, name: str, state: bytes) -> Iterator[tuple[str, str]]:
    for codes, needed in cases.shortcuts(name):
        way = cases.fitting(Listed(name, codes), state)[0]
        yield spell(way.codes), " ".join(SLOT_PLACES[slot] for slot in needed)


def case_words(cases: str | int | Iterable[str | int]) -> str:
    """Cases from a program, as a user would type them."""
    if isinstance(cases, str) or not isinstance(cases, Iterable):
        return str(cases)
    return ",".join(map(str, cases))


def read_own(cases: CaseSet, case: str, text: str) -> Listed:
    """A cuber's algorithm for a case: moves, or the number of a listed one. Raises InputError."""
    known = cases.listed[case]
    if (text := text.strip()).isdecimal():
        if text not in [str(number + 1) for number in range(len(known))]:
            raise InputError(f"{cases.title(case)} has algorithms 1 to {len(known)}")
        return _named(cases, known[int(text) - 1]._replace(slot=cases.slot))
    codes = codes_within(text, LONGEST_ALGORITHM)
    if not isinstance(cases, Pairs):
        codes = core(cancel(cases.restored(codes)))
    elif rotation_of(play(SOLVED, codes)).source("U") != "U":
        codes = cases.restored(codes)
    own, state = Listed(case, codes, slot=cases.slot), cases.state_of(case)
    if not (fits := cases.fitting(own, state)) or not cases.keeps(
        state, state.translate(fits[0].effect)
    ):
        raise InputError(
            f"{quote(text)} does not solve {cases.title(case)}{_instead(cases, codes)}"
        )
    return _named(cases, own._replace(codes=fits[0].codes) if isinstance(cases, Pairs) else own)


def _named(cases: CaseSet, one: Listed) -> Listed:
    if not isinstance(cases, OwnCases):
        return one._replace(set=cases.set_of(one.case))
    return next(own for own in cases.own if own.name == one.case)._replace(codes=one.codes)


def _instead(cases: CaseSet, codes: bytes) -> str:
    if isinstance(cases, Coll | Zbll) and (other := cases.case_of(inverse(effect_of(codes))[:54])):
        return f"; it solves {other}"
    if pair := pair_solved_by(codes):
        return f"; it solves {pair.case} at {SLOT_PLACES[pair.slot]}"
    found = case_solved_by(codes)
    return f"; it solves {found.case}" if found else ""
