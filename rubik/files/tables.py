"""Exports with columns: csTimer's CSV, Twisty Timer's two, and the WCA's."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from ..errors import InputError, quote
from . import cells, times
from .rows import BAD_ROW, Record, Row, Skipped, export_row, other_event

_COLUMNS = {
    **{name: name for name in ("scramble", "time", "penalty", "comment", "date", "session")},
    **dict.fromkeys(("puzzle", "eventid", "event"), "puzzle"),
    **dict.fromkeys(("no", "number"), "number"),
    "category": "session",
    "timemillis": "millis",
    "datemillis": "unix",
}
_DATE = re.compile(r"\d{1,4}[-/.]\w{1,3}[-/.]\d{1,4}")


class Layout(NamedTuple):
    """What each column holds, and the header that said so, if there is one."""

    columns: list[str]
    separator: str
    header: str | None


def find_layout(line: str) -> Layout | None:
    """The layout that a line announces as a header, or shows as Twisty Timer's first row."""
    if len(line) > 2000:
        return None
    for separator in cells.SEPARATORS:
        parts = [part.strip() for part in cells.split(line, separator)]
        if len(parts) > 2 and times.TIME.fullmatch(parts[0]) and _DATE.match(parts[2]):
            return Layout(["time", "scramble", "date", "penalty"], separator, None)
        # A spreadsheet may have kept Twisty Timer's header in one cell.
        names = [re.sub("[^a-z]", "", part.lower()) for part in line.split(separator)]
        columns = [_COLUMNS.get(name, "") for name in names]
        if "scramble" in columns and (
            len(set(columns) - {""}) > 1 or len(list(filter(None, names))) > 2
        ):
            if twice := [name for name in columns if name and columns.count(name) > 1]:
                raise InputError(f"the header has two columns for the {twice[0]}")
            return Layout(columns, separator, line)
    return None


def _records(layout: Layout, lines: cells.Lines) -> cells.Records:
    if "millis" not in layout.columns:
        return cells.records(lines, layout.separator)
    # Twisty Timer's rows need not have the separator of its header.
    first = next((one for one in lines if one[1].strip('";, \t|')), None)
    if first is None:
        return iter(())
    lines, width = chain([first], lines), len(layout.columns)
    if first[1].startswith('"') and first[1].count('";"') >= width - 1:
        return cells.twisty_records(lines, width)
    separator = max(cells.SEPARATORS, key=lambda one: sum(map(bool, cells.split(first[1], one))))
    if len(list(filter(None, cells.split(first[1], separator)))) < 3:
        raise InputError(
            f"line {first[0]}: the row is all in one cell, as when a spreadsheet has split this "
            "Twisty Timer backup at commas; use the file as the timer wrote it"
        )
    return cells.records(lines, separator)


def read_table(layout: Layout, lines: cells.Lines) -> Iterator[Row | Skipped]:
    """The solves of the lines below a header."""
    columns, counts = layout.columns, Counter[str]()
    needed = max(at for at, name in enumerate(columns) if name in ("scramble", "time", "millis"))
    # The cell that a timer writes after the scramble shows that the row was not cut short.
    needed += columns[needed + 1 : needed + 2] in (["penalty"], ["date"])
    lines = (one for one in lines if one[1] != layout.header)  # files joined end to end repeat it
    for line, parts in _records(layout, lines):
        parts = [part.strip() for part in parts]
        if not any(parts):
            continue
        row = dict(zip(columns, parts, strict=False))
        session = row.get("session") or row.get("puzzle", "")
        try:
            if len(parts) <= needed or any(parts[len(columns) :]):
                raise InputError(f"the row needs {len(columns)} cells, and has {len(parts)}")
            event = row.get("puzzle")
            if event == "":
                raise InputError("the row's cell for the puzzle is empty")
            if event is not None and (reason := other_event(event.lower())):
                yield Skipped(line, reason, quote(event), session)
                continue
            if event not in (None, "333", session):  # one category can span events
                session = f"{session} ({event})"
            counts[session] += 1
            yield export_row(line, row["scramble"], _record(row, session, counts[session]))
        except InputError as error:
            yield Skipped(line, BAD_ROW, str(error), session)


def _record(row: dict[str, str], session: str, count: int) -> Record:
    seconds, penalty = None, ""
    if "millis" in row:
        seconds = times.read_millis(row["millis"])
    elif row.get("time"):
        seconds, penalty = times.read_time(row["time"])
    penalty = times.read_penalty(row.get("penalty", "")) or penalty
    date = row.get("date") or times.unix_date((times.read_whole(row.get("unix", "")) or 0) / 1000)
    number = times.read_whole(row.get("number", "")) or count
    return Record(session, number, seconds, penalty, date, row.get("comment", ""), "puzzle" in row)
