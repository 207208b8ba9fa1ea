"""A cuber's own cases: the last-layer algorithms of a sheet beyond OLL and PLL, such as ZBLL."""

import re
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from functools import cached_property
from random import Random
from typing import NamedTuple

from rubik.errors import printable
from rubik.geometry.stickers import SOLVED, play
from rubik.nodes import FACE_WORDS, FACES

from .last_layer import OLL, TOP_LAYER, next_set
from .sets import AUFS, CaseSet, Colors, Listed, OwnAlgorithms

_LAST_LAYERS = 62_208
_LONGEST_NAME = 40
_OTHER_SETS = re.compile(r"(?i)zb|coll|ollcp|1lll|cmll|\bell\b|2gll")
_MOST_CHOICES = 5  # for one case of OLL, in a sheet that names none


class OwnCases(CaseSet):
    name, label, stage, ends_with_auf = "own", "your own cases", OLL.stage, True

    def built_in(self) -> dict[str, list[bytes]]:
        return {one.name: [] for one in self.own if one.name}

    def chosen(self) -> Iterator[Listed]:
        return (one._replace(case=one.name) for one in self.own if one.name)

    @cached_property
    def groups(self) -> dict[str, list[str]]:
        """By the case of OLL that they start from."""
        groups: dict[str, list[str]] = {}
        for name, case in {one.name: one.case for one in self.own if one.name}.items():
            groups.setdefault(OLL.ALIASES.get(case, (case,))[0], []).append(name)
        return groups

    def title(self, case: str) -> str:
        return case

    def pattern(self, state: bytes) -> Hashable:
        return state

    def is_done(self, state: bytes) -> bool:
        return state == SOLVED

    def cue(self, state: bytes, colors: Colors) -> str:
        seen = {place: colors[FACES[home // 9]] for home, place in enumerate(state)}
        rows = (
            f"{FACE_WORDS[side]} {'-'.join(seen[FACES.index(side) * 9 + at] for at in range(3))}"
            for side in "FRBL"
        )
        return f"{next_set(state).cue(state, colors)} The sides read: {', '.join(rows)}."

    def shown(self, case: str) -> bytes:
        return TOP_LAYER

    def probability(self, case: str) -> float:
        return len({way.effect for way in self.with_aufs(self.listed[case][0])}) / _LAST_LAYERS

    def done_state(self, case: str, rng: Random) -> bytes:
        return play(SOLVED, rng.choice(AUFS))


class Entered(NamedTuple):
    """An algorithm of a sheet, and the `set_named` by the heading that it stands under."""

    algorithm: Listed
    heading: str = ""


def set_named(title: str, outer: str = "") -> str:
    """`oll` or `own`, if a title says so; or else the set of the heading around it."""
    if outer == OwnCases.name or _OTHER_SETS.search(title):
        return OwnCases.name
    return OLL.name if re.fullmatch(r"(?i)\W*(?:full |my )?olls?(?: alg\w*)?\W*", title) else outer


def sorted_out(entered: Sequence[Entered]) -> OwnAlgorithms:
    """A sheet's algorithms, where only those keep their `name` that are cases of their own.

    Those are the ones that the sheet calls ZBLL or the like. Where it names no set, they are those
    that share their case of OLL with one of another name. Where they have no names, a few are all
    for OLL, and all but the first are also cases of their own.
    """
    by_case: dict[str, list[Entered]] = {}
    for one, heading in dict.fromkeys(entered):
        name = printable(one.name)[:_LONGEST_NAME].strip()
        one = one._replace(name="" if name.isdigit() else name)
        by_case.setdefault(one.case, []).append(Entered(one, set_named(name, heading)))
    kept, names, used = [], dict[bytes, str](), Counter[str]()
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
                kept.append(one._replace(name=""))
                if one.name or heading or not at or case not in OLL.listed:
                    continue
            if (state := min(way.effect for way in _ANY.with_aufs(one))) not in names:
                used[stem := one.name or case] += 1
                is_first = one.name and used[stem] == 1
                names[state] = stem if is_first else f"{stem} no. {used[stem]}"
            kept.append(one._replace(name=names[state]))
    return tuple(dict.fromkeys(kept))


_ANY = OwnCases()
