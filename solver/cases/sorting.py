"""Which set each algorithm of a sheet is for."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rubik.errors import printable
from rubik.geometry.stickers import inverse
from rubik.moves import cancel

from .corners import CMLL, COLL
from .last_layer import OLL, case_solved_by
from .own import OwnCases
from .sets import CaseSet, Listed, OwnAlgorithms, core, effect_of
from .winter import WV
from .zbll import ZBLL

_LONGEST_NAME = 40
_MOST_CHOICES = 5  # for one case of OLL, in a sheet that names none
_SUBSET = 6  # cases; a sheet of fewer does not show what it is of
_NEARLY_ALL = 0.9
_FURTHER: dict[str, CaseSet] = {one.name: one for one in (COLL, CMLL, WV, ZBLL)}
_TITLES = {
    OwnCases.name: r"ollcp|1lll|\bell\b|zbls|zbf2l",
    CMLL.name: "cmll",
    ZBLL.name: "zb|2gll",
    COLL.name: r"coll(?![a-rt-z])",
    WV.name: r"\bwv|winter",
}
_ANY = OwnCases()


class Entered(NamedTuple):
    """An algorithm of a sheet, the `set_named` by its heading, and its place for a message."""

    algorithm: Listed
    heading: str
    place: str


def set_named(title: str, outer: str = "") -> str:
    """The set that a title names; or else that of the heading around it."""
    if named := [name for name, words in _TITLES.items() if re.search(words, title, re.IGNORECASE)]:
        return named[0]
    is_oll = re.fullmatch(r"(?i)\W*(?:full |my )?olls?(?: alg\w*)?\W*", title)
    return OLL.name if is_oll and outer in ("", OLL.name) else outer


def any_solved_by(codes: bytes) -> Listed | None:
    """As `case_solved_by`, or else in CMLL or Winter Variation, which need not keep two layers."""
    return (
        case_solved_by(codes) or _in_set(CMLL, Listed("", codes)) or _in_set(WV, Listed("", codes))
    )


def _in_set(cases: CaseSet, one: Listed) -> Listed | None:
    codes = cancel(cases.restored(one.codes))
    case = cases.case_of(state := inverse(effect_of(codes))[:54])
    if not case or (cases is not WV and not cases.keeps(cases.state_of(case), state)):
        return None
    return Listed(case, codes if cases is WV else core(codes), one.is_lower, set=cases.name)


def _guessed(ones: Sequence[Listed], into: str) -> str:
    """The set of a sheet that names none: the one asked for, or whose cases it tells apart."""
    if into in _FURTHER and 2 * sum(bool(_in_set(_FURTHER[into], one)) for one in ones) > len(ones):
        return into
    firsts = list({one.name or one.codes: one for one in reversed(ones)}.values())
    if 2 * sum(one.set == WV.name for one in firsts) > len(firsts):
        return WV.name
    if len(firsts) < _SUBSET or 2 * sum(OLL.names.means(o.name, o.case) for o in firsts) > len(
        firsts
    ):
        return ""

    def cases_in(cases: CaseSet) -> int:
        found = [listed.case for one in firsts if (listed := _in_set(cases, one))]
        return len(set(found)) if len(found) >= _NEARLY_ALL * len(firsts) else 0

    if (corners := cases_in(COLL)) and cases_in(ZBLL) >= _SUBSET * corners:
        return ZBLL.name
    plain = len({one.case for one in firsts if one.set not in _FURTHER})
    for cases, count in ((COLL, corners), (CMLL, cases_in(CMLL))):
        if count >= _NEARLY_ALL * min(len(firsts), len(cases.listed)) and count >= 1.5 * plain:
            return cases.name
    return ""


def sorted_out(entered: Sequence[Entered], into: str) -> tuple[OwnAlgorithms, list[str]]:
    """A sheet's algorithms in their sets, and the places of those that fit none."""
    named = list(map(_named, entered))
    guessed = _guessed([one for one, heading, _ in named if not heading], into)
    kept, rest, unfit = [], [], []
    for one, heading, place in named:
        cases = _FURTHER.get(heading or guessed)
        if listed := cases and _in_set(cases, one):
            kept.append(listed)
        elif one.set in _FURTHER:
            unfit.append(place)
        else:
            rest.append((one, heading))
    return tuple(dict.fromkeys([*kept, *_last_layers(list(dict.fromkeys(rest)))])), unfit


def _named(entered: Entered) -> Entered:
    name = printable(entered.algorithm.name)[:_LONGEST_NAME].strip()
    one = entered.algorithm._replace(name="" if name.isdigit() else name)
    return Entered(one, set_named(name, entered.heading), entered.place)


def _last_layers(entered: Sequence[tuple[Listed, str]]) -> Iterator[Listed]:
    """Only those keep their `name` that are cases of their own.

    Those are the ones that the sheet calls OLLCP or the like. Where it names no set, they are those
    that share their case of OLL with one of another name. Where they have no names, a few are all
    for OLL, and all but the first are also cases of their own.
    """
    by_case: dict[str, list[tuple[Listed, str]]] = {}
    for one, heading in entered:
        by_case.setdefault(one.case, []).append((one, heading))
    names, used = dict[bytes, str](), Counter[str]()
    for case, ones in by_case.items():
        unheaded = [one for one, heading in ones if not heading]
        has_rivals = len({one.name for one in unheaded}) > 1
        for at, (one, heading) in enumerate(ones):
            if case not in OLL.listed or heading:
                is_plain = case not in OLL.listed or heading == OLL.name
            elif one.name:
                is_plain = OLL.names.means(one.name, case) or not has_rivals
            else:
                is_plain = len(unheaded) <= _MOST_CHOICES
            if is_plain:
                yield one._replace(name="")
                if one.name or heading or not at or case not in OLL.listed:
                    continue
            if (state := min(way.effect for way in _ANY.with_aufs(one))) not in names:
                used[stem := one.name or case] += 1
                is_first = one.name and used[stem] == 1
                names[state] = stem if is_first else f"{stem} no. {used[stem]}"
            yield one._replace(name=names[state])
