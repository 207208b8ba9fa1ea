"""Exports that are one JSON document: timers' backups, and TNoodle's scrambles."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from itertools import count, pairwise
from typing import Any

from ..errors import InputError, quote
from . import times
from .decoding import load_json
from .events import USUAL, event_of
from .lines import joined
from .puzzles import named, session_name
from .rows import (
    BAD_ROW,
    DNF,
    ONE_STEP,
    PLUS_TWO,
    SMART,
    VIRTUAL,
    Entry,
    Progress,
    Skipped,
    Solve,
    added_by,
)

_AROUND = 25  # characters of a solve besides its scramble and its moves
_LIKE_THE_CUBE = ("mrbl", "333ft")  # so that no scramble tells them from it
_MARKS = {"333ni": "w", "333fm": "R' U' F"}
_SESSION = re.compile(r"session\d{1,9}")


def read_document(texts: Iterator[str], progress: Progress) -> Iterator[Entry | Skipped]:
    """The rows of any of them. Raises InputError."""
    rows = _rows(load_json(joined(texts)))
    return _told(rows, progress) if progress else rows


def _told(
    rows: Iterator[Entry | Skipped], progress: Callable[[int], None]
) -> Iterator[Entry | Skipped]:
    """Progress goes by about as many characters as each row took."""
    done = 0
    for row in rows:
        yield row
        if isinstance(row, Entry):
            progress(done := done + _AROUND + len(str(row.scramble)) + len(row.solve.moves))


def _rows(document: dict[str, Any] | list[Any]) -> Iterator[Entry | Skipped]:
    if isinstance(document, list):
        if "solves" in document[0]:
            return _nexus(document)
        if "solution" in document[0]:
            problem = "these are reconstructions, not a timer's export"
            raise InputError(problem, advice="; `rubik review` reads solves")
        document = {}
    if any(map(_SESSION.fullmatch, document)):
        return _cstimer(document)
    if "solves" in document:
        return _cubedesk(document)
    if "puzzles" in document:
        return _block_keeper(document)
    if "wcif" in document or "events" in document:
        return _tnoodle(_field(document, "wcif", dict) or document)
    if isinstance(inner := document.get("data"), dict) and "data" in inner:
        return _cube_station(inner)
    raise InputError(
        "this JSON has no sessions or solves: it is not an export of csTimer, CubeDesk, "
        "Block Keeper, Cube Station, NexusTimer or TNoodle"
    )


def _field(parent: object, key: str, kind: type) -> Any:
    """A list or object, empty if it is missing. csTimer nests some as JSON inside a string."""
    value = parent.get(key) if isinstance(parent, dict) else parent
    if isinstance(value, str) and isinstance(parent, dict):
        with suppress(InputError):
            value = load_json(value)
    if not isinstance(parent, dict) or not isinstance(value, kind | None):
        raise InputError(f"the export is damaged at {quote(key)}")
    return value or kind()


def _distinct(names: dict[str, str]) -> dict[str, str]:
    """Sessions' names by their keys, with the key added where two share a name."""
    names = {key: session_name(name) for key, name in names.items()}
    uses = Counter(names.values())
    return {key: name if uses[name] == 1 else f"{name} ({key})" for key, name in names.items()}


def _cstimer(document: dict[str, Any]) -> Iterator[Entry | Skipped]:
    about = _field(_field(document, "properties", dict), "sessionData", dict)
    keys = sorted((key[7:] for key in document if _SESSION.fullmatch(key)), key=int)
    names = {key: str(_field(about, key, dict).get("name", key)).strip() for key in keys}
    lines = count(1)
    for key, session in _distinct(names).items():
        settings = _field(about, key, dict)
        setting = str(_field(settings, "opt", dict).get("scrType") or settings.get("scr") or "")
        label, solves = f"session {quote(session)}, solve", _field(document, f"session{key}", list)
        event = str(settings.get("event") or "")[:40]  # only our own export has it
        event = event if event and (setting or USUAL) == event_of(event).cstimer else ""
        event = event or (setting if setting in _LIKE_THE_CUBE else "")
        setting = "" if _was_switched(setting, solves) else setting
        for number, solve in enumerate(solves, 1):
            line, place = next(lines), f"{label} {number}"
            try:
                record, puzzle = _cstimer_solve(solve, session, number)
            except InputError as error:
                yield Skipped(line, BAD_ROW, str(error), session, place)
            else:
                yield Entry(line, solve[1], record, puzzle, setting, place, event=event)


def _was_switched(setting: str, solves: list[Any]) -> bool:
    """Whether most scrambles lack the mark of a type that the session was only set to later."""
    if not (mark := _MARKS.get(setting)):
        return False
    scrambles = [str(one[1]) for one in solves if isinstance(one, list) and one[1:] and one[1]]
    return 2 * sum(mark in scramble for scramble in scrambles) < len(scrambles)


def _cstimer_solve(solve: object, session: str, number: int) -> tuple[Solve, str]:
    """The record, and the puzzle that a virtual or smart cube names."""
    match solve:
        case [[int(extra), int(millis) | float(millis), *marks], _, *rest] if extra >= -1:
            comment, date, played, *_ = *rest, None, None, None
        case _:
            raise InputError("a solve must be [[penalty, milliseconds], scramble, ...]")
    times.checked(millis, 1000)
    seconds = times.checked(millis + min(max(extra, 0), 10**9), 1000)
    moves, puzzle, move_count, *_ = *(played if isinstance(played, list) else ()), None, None, None
    moves = moves if isinstance(moves, str) else ""
    source = "" if not moves else SMART if move_count is None else VIRTUAL  # only it counts them
    date, comment, splits = times.unix_date(date), str(comment or ""), _splits(marks[::-1], millis)
    timed = (seconds if millis else None), max(extra, 0) // 1000 if millis else 0, extra < 0
    record = Solve(session, number, date, "", *timed, comment, splits, moves, source)
    return record, str(puzzle or "")


def _splits(marks: Sequence[Any], total: float, per_second: int = 1000) -> tuple[float, ...]:
    """The seconds of each phase, from the times at which all but the last ended."""
    if not marks or not all(isinstance(one, int | float) and 0 <= one <= total for one in marks):
        return ()
    return tuple(round((b - a) / per_second, 3) for a, b in pairwise([0, *marks, total]))


def _block_keeper(document: dict[str, Any]) -> Iterator[Entry | Skipped]:
    sessions = [
        (session, str(puzzle.get("name") or ""), str(puzzle.get("scrambler") or ""))
        for puzzle in _field(document, "puzzles", list)
        for session in _field(puzzle, "sessions", list)
    ]
    records = [_field(session, "records", list) for session, *_ in sessions]
    names = {
        str(at): session_name(str(session.get("name") or "").strip(), puzzle)
        for at, (session, puzzle, _) in enumerate(sessions, 1)
    }
    names, lines = _distinct(names), count(1)
    for at, (solves, (_, puzzle, scrambler)) in enumerate(zip(records, sessions, strict=True), 1):
        name, kind = names[str(at)], puzzle if named(puzzle) else scrambler
        for number, solve in enumerate(solves, 1):
            place = f"session {quote(name)}, solve {number}"
            yield _entry(_block_keeper_solve, solve, Solve(name, number), next(lines), kind, place)


def _block_keeper_solve(solve: dict[str, Any], record: Solve) -> Solve:
    seconds, penalty = _number(solve, "time"), times.read_penalty(str(solve.get("result") or ""))
    return record.marked(penalty)._replace(
        seconds=round(times.checked(seconds) + added_by(penalty), 3),
        date=times.unix_date(solve.get("date")),
        comment=str(solve.get("comment") or ""),
        splits=_splits(_field(solve, "split", list), seconds, 1),
    )


def _cube_station(document: dict[str, Any]) -> Iterator[Entry | Skipped]:
    counts = Counter[str]()
    for line, solve in enumerate(_field(document, "data", list), 1):
        league = isinstance(solve, dict) and solve.get("leagueId")
        counts[name := f"League {league}" if league else ""] += 1
        record = Solve(name, counts[name])
        yield _entry(_cube_station_solve, solve, record, line, "", f"solve {line}")


def _cube_station_solve(solve: dict[str, Any], record: Solve) -> Solve:
    """Its moves have no times, so they say nothing of the stages."""
    return record._replace(
        seconds=times.checked(max(0, _number(solve, "duration")), 1000) or None,
        dnf=not solve.get("normalScore", True),
        date=times.unix_date(times.read_whole(str(solve.get("startTime")))),
    )


def _number(solve: dict[str, Any], key: str) -> float:
    try:
        return float(solve[key])
    except (ArithmeticError, KeyError, TypeError, ValueError):
        raise InputError(f'a solve must have its time in "{key}"') from None


def _entry(
    read: Callable[[dict[str, Any], Solve], Solve],
    solve: object,
    record: Solve,
    line: int,
    puzzle: str,
    place: str,
) -> Entry | Skipped:
    """A solve that is a JSON object with a `scramble`, once `read` has filled its record in."""
    try:
        if not isinstance(solve, dict):
            raise InputError("a solve must be a JSON object")
        return Entry(line, solve.get("scramble"), read(solve, record), puzzle, place=place)
    except InputError as error:
        return Skipped(line, BAD_ROW, str(error), record.session, place)


def _cubedesk(document: dict[str, Any]) -> Iterator[Entry | Skipped]:
    sessions = [one for one in _field(document, "sessions", list) if isinstance(one, dict)]
    names = _distinct({str(one.get("id")): str(one.get("name") or "").strip() for one in sessions})
    counts = Counter[tuple[str, str]]()
    for line, solve in enumerate(_field(document, "solves", list), 1):
        fields, place = solve if isinstance(solve, dict) else {}, f"solve {line}"
        key, puzzle = str(fields.get("session_id") or ""), str(fields.get("cube_type") or "")
        session = session_name(names.get(key, key), puzzle)
        if trainer := fields.get("trainer_name"):
            yield Skipped(line, ONE_STEP, quote(str(trainer)), session, place)
        else:
            counts[session, puzzle] += 1
            record = Solve(session, counts[session, puzzle])
            yield _entry(_cubedesk_solve, solve, record, line, puzzle, place)


def _cubedesk_solve(solve: dict[str, Any], record: Solve) -> Solve:
    is_dnf = times.read_flag(solve.get("dnf")) or solve.get("time") in (-1, "-1")
    is_late = times.read_flag(solve.get("plus_two"))
    penalty = DNF if is_dnf else PLUS_TWO if is_late else ""
    is_raw = solve.get("raw_time") is not None  # without the two seconds
    time, moves = (
        _number(solve, "raw_time" if is_raw else "time"),
        _smart_turns(solve.get("smart_turns")),
    )
    added = added_by(penalty) if is_raw else 0
    return record.marked(penalty)._replace(
        seconds=None if time == -1 else round(times.checked(time) + added, 3),
        date=times.unix_date(times.read_whole(str(solve.get("started_at")))),
        comment=str(solve.get("notes") or ""),
        moves=moves,
        source=SMART if moves else "",
    )


def _smart_turns(turns: Any) -> str:
    """CubeDesk's turns in timed notation. If they are damaged, the solve's time still counts."""
    try:
        turns = load_json(turns) if isinstance(turns, str) else turns or []
        stamps = [turn["completedAt"] for turn in turns]
        millis = [
            datetime.fromisoformat(stamp).timestamp() * 1000 if isinstance(stamp, str) else stamp
            for stamp in stamps
        ]
        timed = zip(turns, millis, strict=True)
        return " ".join(f"{turn['turn']}@{round(at - millis[0])}" for turn, at in timed)
    except (ArithmeticError, LookupError, TypeError, ValueError):
        return ""


def _nexus(cubes: list[Any]) -> Iterator[Entry | Skipped]:
    """NexusTimer keeps each cube's solves in two lists, and marks those that were deleted."""
    lists = [_field(cube, "solves", dict) for cube in cubes]
    names = {
        str(at): session_name(str(cube.get("name") or "").strip(), str(cube.get("category") or ""))
        for at, cube in enumerate(cubes, 1)
    }
    lines = count(1)
    for cube, parts, name in zip(cubes, lists, _distinct(names).values(), strict=True):
        listed = [*_field(parts, "all", list), *_field(parts, "session", list)]
        for number, solve in enumerate([] if cube.get("isDeleted") else _in_time(listed), 1):
            place, puzzle = f"cube {quote(name)}, solve {number}", str(cube.get("category") or "")
            yield _entry(_nexus_solve, solve, Solve(name, number), next(lines), puzzle, place)


def _in_time(listed: list[Any]) -> list[Any]:
    """Each of NexusTimer's solves once, the oldest first."""
    fields = [solve if isinstance(solve, dict) else {} for solve in listed]
    latest = {str(solve.get("id", at)): at for at, solve in enumerate(fields)}
    places = [at for at in latest.values() if not fields[at].get("isDeleted")]
    places.sort(key=lambda at: times.read_whole(str(fields[at].get("endTime"))) or 0)
    return [listed[at] for at in places]


def _nexus_solve(solve: dict[str, Any], record: Solve) -> Solve:
    """Its time includes the +2."""
    turns = _field(_field(solve, "replay", dict), "moves", list)
    try:
        moves = " ".join(f"{turn['m']}@{round(turn['t'])}" for turn in turns)
    except (ArithmeticError, LookupError, TypeError, ValueError):
        moves = ""  # the solve's time still counts
    return record._replace(
        seconds=round(times.checked(_number(solve, "time"), 1000), 3) or None,
        penalty=added_by(PLUS_TWO) if times.read_flag(solve.get("plus2")) else 0,
        dnf=times.read_flag(solve.get("dnf")),
        date=times.unix_date(solve.get("startTime")),
        comment=str(solve.get("comment") or ""),
        moves=moves,
        source=SMART if moves else "",
    )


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
            yield Entry(next(lines), scramble, Solve(name, number), name, "", place, False)
