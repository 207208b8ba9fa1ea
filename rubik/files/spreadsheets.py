"""Files with columns: the CSV of csTimer, Twisty Timer, Cubeast and the WCA, or anyone's own."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

from ..errors import InputError
from ..reading.labels import RESULT
from . import cells, puzzles, times
from .columns import DATES, TIMES, Columns, is_clock, is_scramble, is_timer_cell, named_columns
from .lists import holds_cube, starts_with_move
from .rows import BAD_ROW, DNF, GUESS, PLUS_TWO, SMART, Entry, Skipped, Solve, added_by

SAMPLE = 200  # lines that show what the columns hold
_LONGEST_LINE = 100_000  # characters; a solve's timed moves are far shorter
_TWISTY_WIDTH = 7
_LATE = ("late", "raw late", "late start")


class Opening(NamedTuple):
    """The first line of a table."""

    separator: str
    header: list[str] | None
    is_wrapped: bool  # each line stands in quotes, as one cell


def find_opening(line: str) -> Opening | None:
    """What a line says of the table that it would begin, as a header or as a first row."""
    if len(line) > _LONGEST_LINE:
        return None
    if (result := RESULT.match(line)) and result["number"] and result["number"].endswith("."):
        return None  # a row of csTimer's statistics, whatever its comment holds
    text = cells.unwrap(line)
    separators = [one for one in cells.SEPARATORS if one in text]
    for separator in separators or ";":
        # A spreadsheet may have kept a header in one cell, beside empty ones.
        for header in (cells.split(text, separator), text.split(separator)):
            if named_columns(header):
                return Opening(separator, header, text != line)
    for separator in separators:
        parts = list(filter(None, cells.split(text, separator)))
        others = [part for part in parts if not is_scramble(part)]
        has_scramble = len(others) < len(parts)
        timer_cells = sum(map(is_timer_cell, others))
        if (has_scramble and timer_cells and "//" not in parts[0]) or timer_cells > 1:
            return Opening(separator, None, text != line)
        if len(parts) == 2 and parts[0].isdecimal() and is_clock(parts[1]):
            return Opening(separator, None, text != line)
        if has_scramble and others and not (any(map(starts_with_move, others)) or holds_cube(line)):
            return Opening(separator, None, text != line)
    return None


def _records(opening: Opening, sample: list[str], lines: cells.Lines) -> cells.Records:
    first = next((line for line in sample if line.strip(cells.EMPTY)), "")
    separator = opening.separator
    is_one_column = len(opening.header or "") == 1
    # Twisty Timer's header has commas, and its rows have not.
    if not is_one_column and sum(map(bool, cells.split(first, separator))) < 2:
        others = [separator, *cells.SEPARATORS]
        separator = max(others, key=lambda one: sum(map(bool, cells.split(first, one))))
    width = len(opening.header or cells.split(first, separator))
    if opening.header:
        is_twisty = "millis" in "".join(opening.header) and "comment" in opening.header[-1].lower()
    else:
        is_twisty = width >= _TWISTY_WIDTH and bool(puzzles.named(first.partition(";")[0]))
        width = _TWISTY_WIDTH if is_twisty else width
    if is_twisty and first.startswith('"') and first.count('";"') >= width - 1:
        return cells.twisty_records(lines, width)
    return cells.records(lines, separator, width)


def read_spreadsheet(
    opening: Opening, lines: cells.Lines, title: str
) -> Iterator[Entry | Skipped] | None:
    """The rows of the lines from the opening on; None if its first row was a list's after all.

    In that case no more than SAMPLE lines were taken. `title` is the line above the opening.
    """
    start, heading = first = next(lines)
    lines = lines if opening.header else chain([first], lines)
    # Files that were joined repeat their header, and a chat puts ``` around a table.
    unwanted = ("```", heading) if opening.header else ("```",)
    lines = (one for one in lines if one[1] not in unwanted)
    sample = list(islice(lines, SAMPLE))
    body = next((line for _, line in sample if line.strip(cells.EMPTY)), "")
    lines = chain(sample, lines)
    if opening.is_wrapped or cells.unwrap(body) != body:
        lines = ((number, cells.unwrap(line)) for number, line in lines)
        sample = [(number, cells.unwrap(line)) for number, line in sample]
    texts = [line for _, line in sample]
    rows = [
        parts for _, parts in _records(opening, texts, iter(sample)) if "".join(parts).strip("-:")
    ]
    columns = Columns(opening.header, [row for row in rows if opening.header or any(row[1:])])
    guesses = [Skipped(start, GUESS, guess) for guess in columns.guesses]
    if not {"scramble", *TIMES} & set(columns.names):
        return iter(guesses) if opening.header and guesses else None
    return chain(guesses, _entries(columns, opening, _records(opening, texts, lines), title))


def _entries(
    found: Columns, opening: Opening, records: cells.Records, title: str
) -> Iterator[Entry | Skipped]:
    columns, counts = found.names, Counter[tuple[str, str]]()
    needed = max(at for at, name in enumerate(columns) if name in ("scramble", *TIMES))
    # The cell that a timer writes after the scramble shows that the row was not cut short.
    needed += "scramble" in columns and columns[needed + 1 : needed + 2] in (["penalty"], ["date"])
    has_headings = "finished" in columns  # DCTimer writes a session's number above its solves
    heading = title.strip(cells.EMPTY) if has_headings else ""
    if opening.header is None and "penalty" not in columns:
        columns = [*columns, "penalty"]  # Twisty Timer adds a cell to a DNF, however late it comes
    is_timed = bool(set(TIMES) & set(columns))
    splits = [at for at, name in enumerate(columns) if name == "split"]
    for line, parts in records:
        if not "".join(parts).strip("-:"):  # an empty row, or the rule under a Markdown header
            continue
        if has_headings and parts[0].isdecimal() and not any(parts[1:]):
            heading = parts[0]
            continue
        row = dict(zip(columns, parts, strict=False))
        puzzle = row.get("puzzle", "")
        session = puzzles.session_name(cells.unguarded(row.get("session", heading)), puzzle)
        try:
            if len(parts) <= needed or any(parts[len(columns) :]):
                raise InputError(f"the row needs {len(columns)} cells, and has {len(parts)}")
            counts[session, puzzle] += 1
            phases = [parts[at] for at in splits if at < len(parts) and parts[at]]
            solve = _solve(row, found, session, counts[session, puzzle], phases)
        except InputError as error:
            yield Skipped(line, BAD_ROW, str(error), session)
        else:
            yield Entry(line, row.get("scramble"), solve, puzzle, is_solve=is_timed)


def _solve(
    row: dict[str, str], found: Columns, session: str, count: int, phases: list[str]
) -> Solve:
    penalty = times.read_penalty(row.get("penalty", ""))
    if ("dnf" in row and times.read_flag(row["dnf"])) or row.get("finished") == "0":
        penalty = DNF
    elif any(times.read_flag(row[name]) for name in _LATE if name in row):
        penalty = penalty or PLUS_TWO
    seconds, mark, millis = None, "", row.get("millis", "")
    time = row.get("seconds", millis)
    if time in ("-1", "-1.0"):  # CubeDesk's and the WCA's DNF
        penalty = DNF
    elif millis not in (*times.NO_TIME, DNF):
        seconds = times.read_millis(millis)
    else:
        seconds, mark = times.read_time(time)
        penalty = DNF if mark == DNF else penalty or mark
    outcome = row.get("result", "").upper()  # Block Keeper's: its +2 is not in the time
    late = times.penalty_in(outcome)
    penalty = DNF if outcome.startswith("DN") else late or penalty
    if "+" in outcome and not late and times.TIME.fullmatch(outcome):
        seconds, penalty = times.read_time(outcome)
    elif (found.is_raw or late) and seconds and not mark:
        seconds = round(seconds + added_by(penalty), 3)
    number = times.read_whole(row.get("number", "")) or count
    date, splits = (
        found.dates.read(" ".join(row[name] for name in DATES if name in row and "date" in row)),
        times.read_splits(phases),
    )
    moves = _timed(row, "moves", "stamps") or _timed(row, "raw moves", "raw stamps")
    moves = moves or row.get("moves", "")
    source = SMART if re.search(r"[@\[]\d", moves) else ""
    comment = cells.unguarded(row.get("comment", ""))
    solve = Solve(session, number, date, "", seconds, 0, False, comment, splits, moves, source)
    return solve.marked(penalty)


def _timed(row: dict[str, str], moves: str, stamps: str) -> str:
    """Timed notation, from acubemy's columns of moves and of their milliseconds."""
    if not row.get(stamps):
        return ""
    words, millis = row.get(moves, "").split(), re.findall(r"(\d+)(?:\.\d*)?", row[stamps])
    if len(words) != len(millis):
        return ""
    return " ".join(f"{word}@{at}" for word, at in zip(words, millis, strict=True))
