"""Times alone, one a line or between commas, as ChaoTimer, ZYX Timer and csTimer copy them."""

import re
from collections.abc import Iterator, Sequence
from itertools import count, pairwise

from ..errors import InputError, quote
from . import puzzles, times
from .cells import EMPTY, Lines, unwrap
from .columns import is_clock
from .rows import BAD_ROW, Entry, Skipped, Solve

# A comma between two digits is a decimal one, unless a decimal point came before it.
_ITEM = re.compile(
    r"(?P<time>DNF \(\S+\)|[^\s,;\[.]*+,\d\d\d?(?![\d.:])[^\s,;\[]*+|[^\s,;\[]++)"
    r"(?:\[(?P<comment>[^\]]*+)\]\)?)?"
)
_LABEL = re.compile(r"[^\W\d][^:]{0,40}:(?=\s|$)")
_LOOKED_AT = 2000  # characters of a line


def _items(line: str) -> list[re.Match[str]]:
    """A label such as `Times:` is passed over, and so is a line such as `Best: 9.50`."""
    text = unwrap(line).strip(EMPTY)
    label = _LABEL.match(text)
    items = list(_ITEM.finditer(text, label.end() if label else 0))
    return [] if label and (len(items) < 2 or "time" not in label[0].lower()) else items


def _times_in(line: str) -> int:
    """How many times a line lists; 0 if it holds other things."""
    words = [times.tidied(item["time"]) for item in _items(line[:_LOOKED_AT])]
    count = sum(map(is_clock, words))
    return count if 4 * count > 3 * len(words) else 0


def lists_times(first: str, *others: str) -> bool:
    """Whether lines are a list of times. Rows that each have a few are a table's."""
    if not (count := _times_in(first)):
        return False
    is_table = count > 1 and ", " not in first and count in map(_times_in, others[:1])
    return not is_table


def read_times(lines: Lines, titles: Sequence[str]) -> Iterator[Entry | Skipped]:
    """The solves of the lines. One of the `titles` above them may name their puzzle."""
    names = [title.strip(EMPTY) for title in titles]
    puzzle = next((name for name in names if len(name) > 2 and puzzles.named(name)), "")
    numbers, session = count(1), puzzles.session_name("", puzzle)
    for at, line in lines:
        for group in _groups(_items(line)):
            for solve in _solves(group):
                if isinstance(solve, str):
                    yield Skipped(at, BAD_ROW, solve, session)
                else:
                    numbered = solve._replace(session=session, number=next(numbers))
                    yield Entry(at, None, numbered, puzzle)


def _groups(items: list[re.Match[str]]) -> Iterator[list[re.Match[str]]]:
    """Those that only spaces stand between."""
    start = 0
    for at, (item, following) in enumerate(pairwise(items), 1):
        if item.string[item.end() : following.start()].strip():
            yield items[start:at]
            start = at
    if items:
        yield items[start:]


def _solves(group: list[re.Match[str]]) -> Iterator[Solve | str]:
    """Or what is wrong. Words after a time are its comment. A number after a word is no time."""
    words = [times.tidied(item["time"]) for item in group]
    end = next((at for at, word in enumerate(words) if _is_word(word)), len(words))
    rest = group[0].string[group[end].start() : group[-1].end()] if words[end:] else ""
    if rest and not (end and any(map(is_clock, words[:end]))):
        yield f"{quote(group[0].string[group[0].start() : group[-1].end()])} is no time"
        return
    listed: list[tuple[str, str]] = []
    for word, item in zip(words[:end], group, strict=False):
        mark, comment = word.strip("()").upper(), item["comment"] or ""
        if listed and mark in ("+", "+2"):
            listed[-1] = listed[-1][0].rstrip(")") + "+", listed[-1][1] or comment
        elif listed and mark == "DNF" and end == 2 and not listed[0][0].upper().startswith("DN"):
            listed[0] = f"DNF({listed[0][0].strip('()')})", listed[0][1] or comment
        else:
            listed.append((word, comment))
    if rest and not rest.startswith("="):  # which is an average
        if any(map(is_clock, words[end:])):
            yield f"{quote(rest)} was read as a comment"
        listed[-1] = listed[-1][0], f"{listed[-1][1]} {rest}".strip()
    for word, comment in listed:
        try:
            seconds, mark = times.read_time(word)
        except InputError as error:
            yield str(error)
        else:
            yield Solve(seconds=seconds, comment=comment).marked(mark)


def _is_word(text: str) -> bool:
    return bool(re.match(r"\(?[^\W\d]|=", text)) and not times.TIME.fullmatch(text)
