"""Plain lists: one scramble or state a line, perhaps after a time as in csTimer's statistics."""

import re
from collections.abc import Iterable, Iterator

from ..errors import InputError, quote
from ..geometry.colors import STANDARD
from ..geometry.stickers import SOLVED, play_plain
from ..moves import MAX_ROW
from ..reading.labels import DATE, NUMBERING, RESULT
from ..reading.notation import is_link, parse
from ..reading.text import MAX_TEXT, clean
from ..starts import Start, looks_like_state
from . import puzzles, times
from .rows import BAD_ROW, BAD_SCRAMBLE, TITLE, Entry, Row, Skipped, Solve

_COMMENT = re.compile(r"(?:#|(?:^|\s)//).*")
_QUOTED = re.compile(r'(?<![^\s;,])"([^"]*)"(?![^\s;,])')
_RULE = re.compile(r"[-=_*~]{3,}")
_SUMMARY = re.compile(
    r"(?:time list|solves/total|single|(?:mean|avg) of \d+|best|worst|current|average|mean)"
    r"(?::[\d\s.,:/()=+σ-]*(?:DNF.*)?)?",
    re.IGNORECASE,
)
# A row of statistics whose comment is left open, or whose scramble is multi-blind or Megaminx.
_GOES_ON = re.compile(r"\d+\. \(?(?:DNF|\d)[^\s\[]*(?:(?P<comment>\[)|\s+(?:1\) |R[+-]{2}))")
_MORE_SCRAMBLE = re.compile(r"\s*(?:\d+\) |[RD][+-]{2}|@\d)")
_TALLEST = 200  # lines in one row of statistics


def read_list(lines: Iterable[str], strict: bool) -> Iterator[Entry | Row | Skipped]:
    """The cubes of a list. Blank lines and comments yield nothing.

    A scramble with a time, and any if `strict`, is left as an entry to be sorted out.
    """
    may_be_title, in_summary = True, False
    for number, line in _joined(lines):
        if len(line) <= 2 * MAX_ROW and (position := play_plain(SOLVED, plain := line.strip())):
            yield Entry(number, plain) if strict else Row(number, Start(position, STANDARD, plain))
            may_be_title = in_summary = False
            continue
        if row := _read_result(number, line):
            yield row
            may_be_title = in_summary = False
            continue
        try:
            if (start := _read_line(line)) is None:
                continue
            is_entry = strict and start.scramble is not None
            yield Entry(number, _bare(line)) if is_entry else Row(number, start)
            in_summary = False
        except InputError as error:
            # Only csTimer's name is the same in each language of its statistics.
            in_summary = in_summary or "csTimer" in line
            if re.match(r"\(?(?:DNF|[\d:]+\.\d+)\S*(?:, |\s*$)", line):
                yield Skipped(number, BAD_ROW, "times alone cannot stand among scrambles")
            elif _SUMMARY.fullmatch(line.strip('";, \t')) or (in_summary and len(line) < 200):
                pass
            elif may_be_title and _is_title(line):
                yield Skipped(number, TITLE, quote(line.strip()))
            elif strict and (reason := puzzles.of_text(line)):
                yield Skipped(number, reason, quote(line.strip()))
            else:
                yield Skipped(number, BAD_SCRAMBLE, str(error))
        may_be_title = False


def _joined(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    """Numbered lines, where a row of csTimer's statistics takes its further lines along."""
    start, held = 0, list[str]()
    for number, line in enumerate(lines, 1):
        if held:
            text = "\n".join(held)
            is_more = _MORE_SCRAMBLE.match(line) or (_is_open(text) and not RESULT.match(line))
            if is_more and len(held) < _TALLEST:
                held.append(line)
                continue
            yield start, text
            held = []
        if (
            line[:1].isdigit()
            and (found := _GOES_ON.match(line))
            and (not found["comment"] or _is_open(line))
        ):
            start, held = number, [line]
        else:
            yield number, line
    if held:
        yield start, "\n".join(held)


def _is_open(row: str) -> bool:
    """Whether a row's comment has yet to end."""
    return row.count("[") > row.count("]") and not re.search(r"\]\S{0,99}\s\s", row)


def _read_result(number: int, line: str) -> Entry | Skipped | None:
    """A line that starts with a time."""
    text = _unquoted(line) if len(line) <= MAX_TEXT else ""
    if not (found := RESULT.match(text)) or not (found["number"] or text[found.end() :].strip()):
        return None
    rest = text[found.end() :]
    date = DATE.search(rest)
    scramble = _COMMENT.sub("", DATE.sub("", rest)).strip(" \t;,")
    if _state_in(scramble):
        return None
    try:
        seconds, penalty = times.read_time(found["time"])
    except InputError as error:
        return Skipped(number, BAD_ROW, str(error))
    splits = times.read_splits((found["splits"] or found["late_splits"] or "=")[1:].split("+"))
    own_number = times.read_whole(re.sub(r"\D", "", found["number"] or ""))
    when, comment = date[1].strip() if date else "", found["comment"] or ""
    solve = Solve("", own_number, when, seconds=seconds, comment=comment, splits=splits)
    return Entry(number, scramble or None, solve.marked(penalty))


def _unquoted(line: str) -> str:
    text = clean(line).strip().rstrip("\t;, ")
    return text[1:-1] if len(text) > 1 and text[0] == text[-1] == '"' else text


def starts_with_move(text: str) -> bool:
    """Whether the first word of a text is one move."""
    return _count_moves(text.partition(" ")[0]) == 1


def holds_cube(line: str) -> bool:
    """Whether a line is a good one for a list."""
    try:
        return _read_line(line) is not None
    except InputError:
        return False


def _bare(line: str) -> str:
    """A line without its comment, or the quotes and empty cells of a spreadsheet."""
    text = clean(line).strip()
    if re.match(r"#\d", text) and _count_moves(_COMMENT.sub("", text[1:])):
        text = text[1:]  # "#3 R U" is numbered, and "#3 was my best" a comment
    text = _QUOTED.sub(r"\1", _COMMENT.sub("", text)).strip(" \t;,")
    return "" if _RULE.fullmatch(text) else text


def _state_in(text: str) -> str | None:
    numbering = NUMBERING.match(text)
    unnumbered = text[numbering.end() :] if numbering else text
    # A state in digits may itself begin with what looks like a number.
    both = (text, unnumbered) if numbering and len(numbering[0]) in (3, 9) else (unnumbered, text)
    return next((one for one in both if looks_like_state(one)), None)


def _read_line(line: str) -> Start | None:
    if len(line) > MAX_TEXT:
        raise InputError(f"the line is too long: the limit is {MAX_TEXT:,} characters")
    text = _bare(line)
    if not text:
        return None
    if state := _state_in(text):
        return Start.from_state(state)
    turns = parse(text, MAX_ROW)
    if not turns:
        raise InputError(f"{quote(text)} holds no moves")
    return Start.from_codes(b"".join(turn.codes for turn in turns))


def _is_title(line: str) -> bool:
    text = _bare(line[:500])
    if len(line) > 500 or is_link(text) or _state_in(text) or not re.search(r"[^\W\d]{2}", text):
        return False
    # A prime or a 2 after a face letter marks glued moves with a slip in them.
    words = re.split(r"[\s;,]+", text)
    return not any(_count_moves(w) == 1 or re.match(r"[(\[]?[URFDLB]+w?['2]", w) for w in words)


def _count_moves(text: str) -> int:
    try:
        return len(parse(text, MAX_ROW))
    except InputError:
        return 0
