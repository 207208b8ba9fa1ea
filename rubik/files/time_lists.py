"""Times alone, one a line or between commas, as ChaoTimer, ZYX Timer and csTimer copy them."""

import re
from collections.abc import Iterator, Sequence
from itertools import count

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
        items = _items(line)
        if not any(times.TIME.fullmatch(times.tidied(item["time"])) for item in items):
            if items:
                yield Skipped(at, BAD_ROW, f"{quote(line)} holds no times", session)
            continue
        for item in items:
            try:
                seconds, mark = times.read_time(times.tidied(item["time"]))
            except InputError as error:
                yield Skipped(at, BAD_ROW, str(error), session)
            else:
                solve = Solve(
                    session, next(numbers), seconds=seconds, comment=item["comment"] or ""
                )
                yield Entry(at, None, solve.marked(mark), puzzle)
