"""Cases as a user names them: by name, alias, group or range, or all."""

import re
from collections.abc import Iterator, Mapping, Sequence

from rubik import InputError
from rubik.errors import printable, quote

_IDLE = re.compile(r"(?i)\b(?:[op]ll|a?f2l|cases?)(?![a-z])|perms?\b|(?<=[a-z])pll\b")
_MOST_LISTED = 21  # names in a message


def _key(text: str) -> str:
    return "".join(filter(str.isalnum, _IDLE.sub("", text).casefold())).lstrip("0")


class Names:
    """A name wins over an alias, and that over a group."""

    def __init__(
        self,
        label: str,
        prefix: str,
        cases: list[str],
        aliases: Mapping[str, Sequence[str]],
        groups: Mapping[str, list[str]],
    ) -> None:
        self._label, self._prefix, self._cases, self._groups = label, prefix, cases, groups
        self._keys: dict[str, list[str]] = {}
        for case in cases if not prefix else ():
            if re.fullmatch("[A-Z][a-d]", case):  # G stands for all four G perms
                self._keys.setdefault(case[0].lower(), []).append(case)
        for group, members in groups.items():
            if re.fullmatch(r"[A-Za-z]+\d", group):  # T stands for the subsets T1 to T6
                self._keys.setdefault(group[:-1].lower(), []).extend(members)
            short = re.sub(r" (?:shapes|moves|bolts|pairs|inserts)$", "", group)
            for name in (group, group.removesuffix("s"), short, f"{short}s"):
                self._keys[_key(name)] = members
        self._keys |= {_key(one): [case] for case in cases for one in aliases.get(case, ())}
        self._keys |= {_key(case): [case] for case in cases} | {"all": cases}
        self._keys.pop("", None)

    def read(self, text: str) -> list[str]:
        """The cases of `all`, `21-27,OLL 45`, `sune, fish` or `T Ua G`. Raises InputError."""
        parts = [part for part in re.split("[,;]", text) if part.strip()] or [text]
        return list(dict.fromkeys(case for part in parts for case in self._part(part.strip())))

    def means(self, text: str, case: str) -> bool:
        """Whether a text names this case, and no other."""
        return self._keys.get(_key(text)) == [case]

    def _part(self, part: str) -> Iterator[str]:
        if whole := self._one(part) or self._range(part):
            yield from whole
            return
        for word in re.sub(" *[-–] *", "-", part).split() or [part]:
            found = self._one(word) or self._range(word)
            if not found and (_key(word) or not _key(part)):
                raise InputError(self._refusal(word))
            yield from found

    def _one(self, text: str) -> list[str]:
        """What one name stands for. Neither `5 7` nor `5-` is one."""
        if text in self._cases:
            return [text]
        return [] if re.search(r"\d\W+\d|\d *[-–]", text) else self._keys.get(_key(text), [])

    def _range(self, text: str) -> list[str]:
        ends = [self._one(end.strip()) for end in re.split("[-–]", text)]
        if len(ends) != 2 or not all(ends):
            return []
        places = [self._cases.index(case) for end in ends for case in end]
        return self._cases[min(places) : max(places) + 1]

    def _refusal(self, word: str) -> str:
        names = [case.removeprefix(self._prefix) for case in self._cases]
        is_numbered = names == [str(number + 1) for number in range(len(names))]
        choice = f"1 to {len(names)}" if is_numbered else ", ".join(names[:_MOST_LISTED])
        groups = f", or a group: {', '.join(list(self._groups)[:_MOST_LISTED])}"
        return printable(f"{quote(word)} is not a case of {self._label}; use {choice}{groups}")
