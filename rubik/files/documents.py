"""Exports that are one JSON document: csTimer's and TNoodle's."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from itertools import count
from typing import Any

from ..errors import InputError, quote
from . import times
from .rows import (
    BAD_ROW,
    DNF,
    MULTI_BLIND,
    OTHER_PUZZLE,
    PLUS_TWO,
    Record,
    Row,
    Skipped,
    export_row,
    other_event,
)

# csTimer's scramble types. Its trainers for single steps start with the cross solved.
_WHOLE_SOLVES = ("333", "333o", "333ni", "333fm", "333oh", "333ft")
_STEPS = ("edges", "corners", "pll", "oll", "ll", "lsll2", "zbll", "coll", "f2l", "easyc", "2gen")
_REASONS = {"r3ni": MULTI_BLIND, **dict.fromkeys(_STEPS, "practice of one step")}
_UNNAMED = ("input", "333custom")  # typed in or made to order, so perhaps not of a whole 3x3x3
_REASONS |= dict.fromkeys(_UNNAMED, "typed-in or custom (that session's own CSV can be read)")


def load(text: str) -> Any:
    """Parse JSON. Raises InputError."""
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        problem = f"{error.msg.removesuffix(' at').lower()} at character {error.pos + 1:,}"
    except (RecursionError, ValueError):
        problem = "it is nested too deeply, or has a number that is too long"
    raise InputError(f"the JSON is damaged or cut short: {problem}")


def read_document(text: str) -> Iterator[Row | Skipped]:
    """The scrambles of either export. Raises InputError."""
    if (
        re.match(r'\s*\{[^\n]*"scramble"[^\n]*\}\s*(\{|$)', text[:10_000])
        and '"session' not in text[:99]
    ):
        raise InputError("these are JSON lines, not a timer's export; `rubik review` reads solves")
    document = load(text)
    if any(re.fullmatch(r"session\d{1,9}", key) for key in document):
        return _cstimer(document)
    if "wcif" in document or "events" in document:
        return _tnoodle(_field(document, "wcif", dict) or document)
    raise InputError("this JSON is neither a csTimer export (no sessions) nor TNoodle's (no wcif)")


def _field(parent: object, key: str, kind: type) -> Any:
    """A list or object, empty if it is missing. csTimer nests some as JSON inside a string."""
    value = parent.get(key) if isinstance(parent, dict) else parent
    value = load(value) if isinstance(value, str) and isinstance(parent, dict) else value
    if not isinstance(parent, dict) or not isinstance(value, kind | None):
        raise InputError(f"the export is damaged at {quote(key)}")
    return value or kind()


def _cstimer(document: dict[str, Any]) -> Iterator[Row | Skipped]:
    about = _field(_field(document, "properties", dict), "sessionData", dict)
    keys = sorted((key[7:] for key in document if re.fullmatch(r"session\d{1,9}", key)), key=int)
    names = {key: str(_field(about, key, dict).get("name", key)).strip() or key for key in keys}
    uses, lines = Counter(names.values()), count(1)
    for key, name in names.items():
        session = name if uses[name] == 1 else f"{name} ({key})"
        settings = _field(about, key, dict)
        kind = str(_field(settings, "opt", dict).get("scrType") or settings.get("scr") or "333")
        label = f"session {quote(session)}, solve"
        for number, solve in enumerate(_field(document, f"session{key}", list), 1):
            line, place = next(lines), f"{label} {number}"
            if kind not in _WHOLE_SOLVES:
                yield Skipped(line, _REASONS.get(kind, OTHER_PUZZLE), quote(kind), session, place)
                continue
            try:
                record = _record(solve, session, number)
            except InputError as error:
                yield Skipped(line, BAD_ROW, str(error), session, place)
            else:
                yield export_row(line, solve[1], record, place)


def _record(solve: object, session: str, number: int) -> Record:
    match solve:
        case [[int(extra), int(millis) | float(millis), *_], _, *rest] if extra >= -1:
            comment, date, *_ = *rest, None, None
            seconds = times.checked(min(abs(millis + max(extra, 0)), 1e18) / 1000)
            penalty = DNF if extra < 0 else PLUS_TWO if extra else ""
            text = str(comment or "")
            return Record(session, number, seconds, penalty, times.unix_date(date), text, True)
    raise InputError("a solve must be [[penalty, milliseconds], scramble, ...]")


def _tnoodle(wcif: dict[str, Any]) -> Iterator[Row | Skipped]:
    lines = count(1)
    for event in _field(wcif, "events", list):
        rounds = _field(event, "rounds", list)
        sets = [one for each in rounds for one in _field(each, "scrambleSets", list)]
        kinds = ("scrambles", "extraScrambles")
        scrambles = [text for one in sets for kind in kinds for text in _field(one, kind, list)]
        name = str(event.get("id"))
        for number, scramble in enumerate(scrambles, 1):
            place = f"event {quote(name)}, scramble {number}"
            if reason := other_event(name):
                yield Skipped(next(lines), reason, quote(name), name, place)
            else:
                yield export_row(
                    next(lines), scramble, Record(name, number, names_puzzle=True), place
                )
