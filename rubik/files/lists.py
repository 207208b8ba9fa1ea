"""Plain lists: one scramble or state a line."""

import re
from collections.abc import Iterable, Iterator

from ..errors import InputError, quote
from ..notation import NUMBERING, is_link, parse
from ..plain import plain_codes
from ..starts import Start, looks_like_state
from ..text import MAX_TEXT, clean
from .rows import BAD_SCRAMBLE, TITLE, Row, Skipped

_COMMENT = re.compile(r"(?:#|(?:^|\s)//).*")
_QUOTED = re.compile(r'(?<![^\s;,])"([^"]*)"(?![^\s;,])')
_RULE = re.compile(r"[-=_*~]{3,}")


def read_list(lines: Iterable[str]) -> Iterator[Row | Skipped]:
    """The cubes of a list. Blank lines and comments yield nothing."""
    may_be_title = True
    for number, line in enumerate(lines, 1):
        try:
            codes = plain_codes(line)
            start = Start.from_codes(codes) if codes else _read_line(line)
            if start is None:
                continue
            yield Row(number, start)
        except InputError as error:
            if may_be_title and _is_title(line):
                yield Skipped(number, TITLE, quote(line.strip()))
            else:
                yield Skipped(number, BAD_SCRAMBLE, str(error))
        may_be_title = False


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
    turns = parse(text)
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
        return len(parse(text))
    except InputError:
        return 0
