"""Parse JSON, and leave the long lists of a large export as text until each item is needed."""

import json
import re
from array import array
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from ..errors import InputError
from .rows import Progress

_decode = json.JSONDecoder().raw_decode
_MARK = re.compile(r"\s*+(.?)\s*+", re.DOTALL)
_NOT_ASCII = re.compile(r"[^\0-\x7f]+")


@contextmanager
def _parsing() -> Iterator[None]:
    try:
        yield
        return
    except json.JSONDecodeError as error:
        problem = f"{error.msg.removesuffix(' at').lower()} at character {error.pos + 1:,}"
    except (RecursionError, ValueError):
        problem = "it is nested too deeply, or has a number that is too long"
    raise InputError(f"the JSON is damaged or cut short: {problem}")


def load(text: str) -> Any:
    """Parse JSON. Raises InputError."""
    with _parsing():
        return json.loads(text)


def escaped(text: str) -> str:
    """The same JSON in ASCII. One emoji would make Python keep four bytes for every character."""
    return _NOT_ASCII.sub(lambda run: json.dumps(run[0])[1:-1], text)


class LazyList:
    """A list that was checked, and whose items are parsed again one at a time."""

    def __init__(self, text: str, start: int, progress: Progress) -> None:
        self._progress = progress
        self._text, self._starts = text, array("Q")
        mark, at = _expect(text, start, "[")
        if text.startswith("]", at):
            mark, at = _expect(text, at, "]")
        while mark != "]":
            self._starts.append(at)
            mark, at = _expect(text, _decode(text, at)[1], ",]")
        self.end = at

    def __iter__(self) -> Iterator[Any]:
        with _parsing():
            for number, start in enumerate(self._starts):
                if self._progress and number % 64 == 0:
                    self._progress(start)
                yield _decode(self._text, start)[0]


def _expect(text: str, at: int, marks: str) -> tuple[str, int]:
    """One of these marks, and the place after it and its white space."""
    found = _MARK.match(text, at)
    if not (found and found[1] and found[1] in marks):
        raise json.JSONDecodeError(f"expecting {' or '.join(map(repr, marks))}", text, at)
    return found[1], found.end()


def load_object(text: str, progress: Progress) -> dict[str, Any]:
    """A JSON object, with each list at its top level as a LazyList. Raises InputError."""
    members: dict[str, Any] = {}
    with _parsing():
        mark, at = _expect(text, 0, "{")
        if text.startswith("}", at):
            mark, at = _expect(text, at, "}")
        while mark != "}":
            _expect(text, at, '"')
            name, at = _decode(text, at)
            _, at = _expect(text, at, ":")
            if name in members:
                raise json.JSONDecodeError("a name is used twice", text, at)
            if text.startswith("[", at):
                members[name] = LazyList(text, at, progress)
                at = members[name].end
            else:
                members[name], at = _decode(text, at)
            mark, at = _expect(text, at, ",}")
        if at < len(text):
            raise json.JSONDecodeError("extra data", text, at)
    return members
