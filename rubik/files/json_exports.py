"""Exports that are one JSON document: csTimer's, CubeDesk's and TNoodle's."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from itertools import count, pairwise
from typing import Any, cast

from ..errors import InputError, quote
from . import times
from .json_text import LazyList, load, load_object
from .puzzles import session_name
from .rows import BAD_ROW, DNF, ONE_STEP, PLUS_TWO, Entry, Progress, Record, Skipped

_SESSION = re.compile(r"session\d{1,9}")


def read_document(text: str, progress: Progress) -> Iterator[Entry | Skipped]:
    """The rows of any of the three. Raises InputError."""
    if re.match(r'\s*\{[^\n{\[]*"solution"', text[:10_000]):
        raise InputError("these are JSON lines, not a timer's export; `rubik review` reads solves")
    document = load_object(text, progress)
    if any(map(_SESSION.fullmatch, document)):
        return _cstimer(document)
    if "solves" in document:
        return _cubedesk(document)
    if "wcif" in document or "events" in document:
        return _tnoodle(_field(document, "wcif", dict) or document)
    raise InputError(
        "this JSON is neither csTimer's export (no sessions), CubeDesk's (no solves) nor "
        "TNoodle's (no wcif)"
    )


def _field(parent: object, key: str, kind: type) -> Any:
    """A list or object, empty if it is missing. csTimer nests some as JSON inside a string."""
    value = parent.get(key) if isinstance(parent, dict) else parent
    if isinstance(value, str) and isinstance(parent, dict):
        with suppress(InputError):
            value = load(value)
    if kind is list and isinstance(value, LazyList):
        return value
    if not isinstance(parent, dict) or not isinstance(value, kind | None):
        raise InputError(f"the export is damaged at {quote(key)}")
    return value or kind()


def _distinct(names: dict[str, str]) -> dict[str, str]:
    """Sessions' names by their keys, with the key added where two share a name."""
    uses = Counter(names.values())
    return {key: name if uses[name] == 1 else f"{name} ({key})" for key, name in names.items()}


def _cstimer(document: dict[str, Any]) -> Iterator[Entry | Skipped]:
    about = _field(_field(document, "properties", dict), "sessionData", dict)
    keys = sorted((key[7:] for key in document if _SESSION.fullmatch(key)), key=int)
    names = {key: str(_field(about, key, dict).get("name", key)).strip() or key for key in keys}
    lines = count(1)
    for key, session in _distinct(names).items():
        settings = _field(about, key, dict)
        setting = str(_field(settings, "opt", dict).get("scrType") or settings.get("scr") or "")
        label = f"session {quote(session)}, solve"
        for number, solve in enumerate(_field(document, f"session{key}", list), 1):
            line, place = next(lines), f"{label} {number}"
            try:
                record, puzzle = _cstimer_solve(solve, session, number)
            except InputError as error:
                yield Skipped(line, BAD_ROW, str(error), session, place)
            else:
                yield Entry(line, solve[1], record, puzzle, setting, place)


def _cstimer_solve(solve: object, session: str, number: int) -> tuple[Record, str]:
    """The record, and the puzzle that a virtual or smart cube names."""
    match solve:
        case [[int(extra), int(millis) | float(millis), *marks], _, *rest] if extra >= -1:
            comment, date, played, *_ = *rest, None, None, None
        case _:
            raise InputError("a solve must be [[penalty, milliseconds], scramble, ...]")
    total = times.checked(millis, 1000)
    seconds = times.checked(millis + min(max(extra, 0), 10**9), 1000)
    penalty = DNF if extra < 0 else PLUS_TWO if extra else ""
    splits: tuple[float, ...] = ()
    if marks and all(isinstance(mark, int | float) and 0 <= mark <= millis for mark in marks):
        ends = [0, *(mark / 1000 for mark in reversed(cast(list[float], marks))), total]
        splits = tuple(round(end - start, 3) for start, end in pairwise(ends))
    moves, puzzle, *_ = *(played if isinstance(played, list) else ()), None, None
    moves = moves if isinstance(moves, str) else ""
    date, comment = times.unix_date(date), str(comment or "")
    record = Record(session, number, seconds, penalty, date, comment, splits, moves)
    return record, str(puzzle or "")


def _cubedesk(document: dict[str, Any]) -> Iterator[Entry | Skipped]:
    sessions = [one for one in _field(document, "sessions", list) if isinstance(one, dict)]
    names = _distinct({str(one.get("id")): str(one.get("name") or "").strip() for one in sessions})
    counts = Counter[str]()
    for line, solve in enumerate(_field(document, "solves", list), 1):
        place = f"solve {line}"
        if not isinstance(solve, dict):
            yield Skipped(line, BAD_ROW, "a solve must be a JSON object", "", place)
            continue
        key, puzzle = str(solve.get("session_id") or ""), str(solve.get("cube_type") or "")
        session = session_name(names.get(key, key), puzzle)
        counts[session] += 1
        try:
            record = _cubedesk_solve(solve, session, counts[session])
        except InputError as error:
            yield Skipped(line, BAD_ROW, str(error), session, place)
            continue
        if solve.get("trainer_name"):
            yield Skipped(line, ONE_STEP, quote(str(solve["trainer_name"])), session, place)
        else:
            yield Entry(line, solve.get("scramble"), record, puzzle, place=place)


def _cubedesk_solve(solve: dict[str, Any], session: str, number: int) -> Record:
    is_dnf = times.read_flag(solve.get("dnf")) or solve.get("time") in (-1, "-1")
    is_late = times.read_flag(solve.get("plus_two"))
    penalty = DNF if is_dnf else PLUS_TWO if is_late else ""
    is_raw = solve.get("raw_time") is not None  # without the two seconds
    try:
        time = float(solve["raw_time" if is_raw else "time"])
    except (ArithmeticError, KeyError, TypeError, ValueError):
        raise InputError('a solve must have its seconds in "raw_time" or "time"') from None
    added = 2 if is_raw and penalty == PLUS_TWO else 0
    seconds = None if time == -1 else round(times.checked(time) + added, 3)
    started = times.read_whole(str(solve.get("started_at")))
    date, comment = times.unix_date((started or 0) / 1000), str(solve.get("notes") or "")
    moves = _smart_turns(solve.get("smart_turns"))
    return Record(session, number, seconds, penalty, date, comment, (), moves)


def _smart_turns(turns: Any) -> str:
    """CubeDesk's turns in timed notation. If they are damaged, the solve's time still counts."""
    try:
        turns = load(turns) if isinstance(turns, str) else turns or []
        stamps = [turn["completedAt"] for turn in turns]
        millis = [
            datetime.fromisoformat(stamp).timestamp() * 1000 if isinstance(stamp, str) else stamp
            for stamp in stamps
        ]
        timed = zip(turns, millis, strict=True)
        return " ".join(f"{turn['turn']}@{round(at - millis[0])}" for turn, at in timed)
    except (ArithmeticError, LookupError, TypeError, ValueError):
        return ""


def _tnoodle(wcif: dict[str, Any]) -> Iterator[Entry | Skipped]:
    lines = count(1)
    for event in _field(wcif, "events", list):
        rounds = _field(event, "rounds", list)
        sets = [one for each in rounds for one in _field(each, "scrambleSets", list)]
        kinds = ("scrambles", "extraScrambles")
        scrambles = [text for one in sets for kind in kinds for text in _field(one, kind, list)]
        name = str(event.get("id"))
        for number, scramble in enumerate(scrambles, 1):
            place = f"event {quote(name)}, scramble {number}"
            yield Entry(next(lines), scramble, Record(name, number), name, "", place, False)
