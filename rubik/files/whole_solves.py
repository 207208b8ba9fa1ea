"""Decide for each row of an export whether it is a whole solve of the 3x3x3, and of which event.

A row's own puzzle field decides first, and then its scramble. A session's scramble type is only
the latest one that was used in it, so it settles only what the scramble leaves open.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from ..algorithm import codes_of
from ..errors import InputError, quote
from ..moves import MAX_ROW, length
from ..reading.quick_notation import quick_codes
from ..reading.text import clean
from ..starts import Start
from . import puzzles
from .drills import PERHAPS, SURELY, drill_certainty, keeps_two_layers
from .events import (
    EVENTS,
    MULTI,
    ON_THE_CUBE,
    UNKNOWN,
    USUAL,
    event_named,
    event_of_session,
    events_of_scramble,
)
from .puzzles import CUBE
from .rows import (
    BAD_SCRAMBLE,
    MULTI_BLIND,
    NO_SCRAMBLE,
    ONE_STEP,
    OTHER_PUZZLE,
    PLACEHOLDER,
    Entry,
    Row,
    Skipped,
    Solve,
)

_SHORTEST = 4  # moves; not even a 2x2x2 is scrambled with fewer
_SHORTEST_FULL = 14  # moves; hardly one random cube in 10,000 can be scrambled with fewer
_MOST_HELD = 1000  # times that wait for their session's first scramble
_LONGEST_OTHER = 20_000  # characters of another puzzle's scramble; 250 cubes for multi-blind


def sort_out(entries: Iterable[Entry | Row | Skipped], strict: bool) -> Iterator[Row | Skipped]:
    """The entries as rows. Those with no time are taken at their word, unless `strict`."""
    rows = _without_drills(entries, strict)
    return _by_neighbors(rows) if strict else rows


def _by_neighbors(rows: Iterable[Row | Skipped]) -> Iterator[Row | Skipped]:
    """A time with no usable scramble is of the puzzle before it in its session, or else after."""
    held: list[Skipped] = []
    reasons: dict[str, Skipped | None] = {}  # by session: its latest scramble, if that was skipped
    for row in rows:
        session = row.solve.session if isinstance(row, Row) else row.session
        if isinstance(row, Skipped) and row.reason in (NO_SCRAMBLE, BAD_SCRAMBLE):
            is_open = row.solve and not row.is_named
            if is_open and session not in reasons and len(held) < _MOST_HELD:
                held.append(row)
                continue
            row = _like(row, reasons.get(session)) if is_open else row
        elif isinstance(row, Row):
            reasons[session] = None
        elif row.reason in (OTHER_PUZZLE, MULTI_BLIND, ONE_STEP) and not row.is_named:
            reasons[session] = row
        yield from (_like(early, reasons.get(early.session)) for early in held)
        held = []
        yield row
    yield from held


def _like(row: Skipped, neighbor: Skipped | None) -> Skipped:
    if not neighbor:
        return row
    other = row.solve if neighbor.events else None
    return row._replace(reason=neighbor.reason, solve=None, other=other, events=neighbor.events)


def _without_drills(
    entries: Iterable[Entry | Row | Skipped], strict: bool
) -> Iterator[Row | Skipped]:
    """A cube that is perhaps a drill's counts as one only next to another, so it waits for that."""
    waiting: tuple[Entry, Row] | None = None
    in_drills = False
    for entry in entries:
        row, certainty = _read(entry, strict) if isinstance(entry, Entry) else (entry, 0)
        if waiting:
            yield _skipped(waiting[0], ONE_STEP) if certainty else waiting[1]
            in_drills, waiting = bool(certainty), None
        if certainty and isinstance(entry, Entry) and isinstance(row, Row):
            if certainty == SURELY or in_drills:
                yield _skipped(entry, ONE_STEP)
                in_drills = True
            else:
                waiting = entry, row
        else:
            yield row
            in_drills = False
    if waiting:
        yield waiting[1]


def _skipped(entry: Entry, reason: str, detail: str = "") -> Skipped:
    detail = detail or quote(str(entry.scramble))
    counts = reason in (NO_SCRAMBLE, BAD_SCRAMBLE) and entry.solve.has_result
    is_named = bool(entry.event or puzzles.named(entry.puzzle))
    row = Skipped(entry.line, reason, detail, entry.solve.session, entry.place, None, is_named)
    if reason not in (OTHER_PUZZLE, MULTI_BLIND):
        return row._replace(solve=_on_the_cube(entry)) if counts else row
    text = clean(entry.scramble.strip()[:_LONGEST_OTHER]) if isinstance(entry.scramble, str) else ""
    events = _other_events(entry, text, reason)
    return row._replace(other=entry.solve._replace(scramble=text), events=events)


def _other_events(entry: Entry, text: str, reason: str) -> tuple[str, ...]:
    if entry.event or reason == MULTI_BLIND:
        return (entry.event or MULTI,)
    if puzzles.named(entry.puzzle):
        return (event_named(entry.puzzle) or entry.puzzle.strip()[:40],)
    fitting = events_of_scramble(text)
    if puzzles.of_setting(entry.setting) == OTHER_PUZZLE:
        event = event_named(entry.setting)
        if not (event and fitting) or event in fitting:
            return (event or entry.setting[:40],)
    return fitting or (entry.puzzle.strip()[:40] or UNKNOWN,)


def _on_the_cube(entry: Entry) -> Solve:
    event = entry.event or _cube_event(entry.puzzle, entry.setting, entry.solve.session)
    return entry.solve if event == USUAL else entry.solve._replace(event=event)


@lru_cache(maxsize=256)
def _cube_event(puzzle: str, setting: str, session: str) -> str:
    told = (event_named(puzzle), event_named(setting))
    return next((one for one in told if one and one in ON_THE_CUBE[1:]), event_of_session(session))


def _read(entry: Entry, strict: bool) -> tuple[Row | Skipped, int]:
    """The row, and how certainly it is a drill."""
    puzzle, setting = puzzles.named(entry.puzzle), puzzles.of_setting(entry.setting)
    if entry.event:
        puzzle = puzzles.named(entry.event) if entry.event in EVENTS else OTHER_PUZZLE
    if puzzle not in (None, CUBE):
        return _skipped(entry, str(puzzle), quote(entry.event or entry.puzzle)), 0
    text = entry.scramble or ""
    if not isinstance(text, str):
        return _skipped(entry, BAD_SCRAMBLE, "the scramble is no text"), 0
    if not text.strip():
        if puzzle is None and setting != CUBE:
            return _skipped(entry, setting), 0
        lack = NO_SCRAMBLE if entry.solve.has_result else BAD_SCRAMBLE
        return _skipped(entry, lack, "the scramble is missing"), 0
    codes = quick_codes(text)
    if codes is None and puzzle is None and (reason := puzzles.of_text(text)):
        return _skipped(entry, reason), 0
    try:
        start = Start.from_scramble(text, MAX_ROW)
    except InputError as error:
        if puzzle is None and setting not in (CUBE, ONE_STEP):
            return _skipped(entry, setting), 0
        return _skipped(entry, BAD_SCRAMBLE, str(error)), 0
    row = Row(entry.line, start, _on_the_cube(entry))
    if start.scramble and not (entry.is_solve or strict):
        return row, 0
    codes = codes_of(str(start.scramble)) if codes is None else codes
    if length(codes) < _SHORTEST or start.cube.is_solved():
        is_asked_for = not strict and length(codes) > 1  # such a scramble can still be solved
        return row if is_asked_for else _skipped(entry, PLACEHOLDER), 0
    certainty = drill_certainty(start.position)
    if puzzle is None and setting == OTHER_PUZZLE:
        # Few faces suit that puzzle, but a 2x2x2 scramble has no reason to keep two layers whole.
        faces = puzzles.faces_turned(codes)
        is_small = faces <= set("RUF") and not keeps_two_layers(start.position)
        if is_small or (len(faces) <= 4 and not certainty):
            return _skipped(entry, setting), 0
    if certainty == SURELY:
        return row, SURELY
    if puzzle is None and (reason := _by_turns(codes, text, setting)):
        return _skipped(entry, reason), 0
    if certainty == PERHAPS and setting == ONE_STEP:
        return row, SURELY
    return row, 0 if entry.setting.startswith("easy") else certainty


def _by_turns(codes: bytes, text: str, setting: str) -> str | None:
    reason = puzzles.of_turns(codes, text)
    if reason == ONE_STEP or len(codes) < _SHORTEST_FULL:
        # The 2x2x2 and its like are known by their turns; the rest could be of several kinds.
        is_open = reason in (None, ONE_STEP) and setting != CUBE
        return setting if is_open else reason
    # Subsets such as R U F are scrambled at length, with the turns of a smaller puzzle.
    is_subset = setting == ONE_STEP and "'" in text and "2" in text and "w" not in text
    return ONE_STEP if reason and is_subset else reason
