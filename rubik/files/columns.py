"""What each column of a table holds: by its name, or else by its content."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise, zip_longest
from statistics import median

from ..errors import InputError, quote
from ..moves import MAX_ROW
from ..reading.notation import parse
from . import puzzles, times
from .dates import DATE, Dates, unix_time
from .layouts import layout_of

_NAMES = {
    **{name: name for name in ("penalty", "date", "dnf")},
    **dict.fromkeys(("scramble", "scrambles", "scrambler"), "scramble"),
    **dict.fromkeys(("time", "solvetime", "totaltime"), "time"),  # in a unit yet to be found
    **dict.fromkeys(("times", "timesec", "timesecs", "timeseconds", "seconds"), "seconds"),
    **dict.fromkeys(("timemillis", "timems", "timemilliseconds", "millis", "ms"), "millis"),
    "durationms": "millis",
    **dict.fromkeys(("puzzle", "eventid", "event", "cubetype"), "puzzle"),
    **dict.fromkeys(("no", "number"), "number"),
    **dict.fromkeys(("session", "category", "sessionname", "solvetype"), "session"),
    "section": "section",  # Cube Timer's session, beside a category that is the puzzle
    **dict.fromkeys(("comment", "description", "notes"), "comment"),
    # The timers that use these names have the two seconds in the time.
    **dict.fromkeys(("plustwo", "plus2", "2", "oneturnawaytwosecondpenalty"), "late"),
    **dict.fromkeys(("penalty2", "2penalty", "2s", "isplustwo"), "raw late"),
    **dict.fromkeys(("isdnf", "didnotfinish"), "dnf"),
    "haspenalty": "penalty",
    "inspectiontwosecondpenalty": "late start",
    "solution": "moves",
    "movetimes": "stamps",
    "rawsolution": "raw moves",
    "rawtimestamps": "raw stamps",
    **dict.fromkeys(("datemillis", "datetime", "timestamp", "dateandtime"), "date"),
}
# What a column of times may also be called, and what is derived from times or is another measure.
_OTHER_NAMES = ("result", "timertime", "solvingtime", "rawtime", "duration")
_NO_TIMES = re.compile(r"ao\d|mo\d|avg|average|mean|best|per|tps|min|step|inspection|p\d")
_OF_DAY = re.compile(r"(?:0?[1-9]|1\d|2[0-3]):\d\d:\d\d|.*[AP]M", re.IGNORECASE)
_PENALTY = re.compile(r"(?:DNF|\+2|OK|)\.?", re.IGNORECASE)
DATES = ("date", "time of day")
TIMES = ("time", "seconds", "millis")
_YES = {"yes", "y", "true", "1", "x", "+2"}
_FLAG = re.compile(r"true|false|yes|no|y|n", re.IGNORECASE)
# Whole numbers below the first are seconds, and from the second on milliseconds. Those between
# could be either, or the WCA's hundredths.
_MOST_SECONDS, _FEWEST_MILLIS, _MOST_MILLIS = 100, 3000, 3_600_000
_FEW_LINES = 600  # a list's numbering is unlikely to start beyond this

Cells = Sequence[str]


def _bare(name: str) -> str:
    return re.sub("[^a-z0-9]", "", name.lower())


def _column_named(title: str) -> str:
    if re.fullmatch(r"p\d+", name := _bare(title)):
        return "split"
    remark = r"\((?:[hms:.]{5,}|y(?:es)?(?:/| or )no?)\)"  # on how its cells are written
    return _NAMES.get(name) or _NAMES.get(_bare(re.sub(remark, "", title.lower())), "")


def named_columns(header: Cells) -> list[str] | None:
    """The columns that a line names, with "" for those of no use; None if it is no header."""
    names = list(map(_bare, header))
    columns = list(map(_column_named, header))
    has_times = set(TIMES) & set(columns) or set(_OTHER_NAMES) & set(names)
    is_named = has_times or ("scramble" in columns and sum(map(bool, names)) > 1)
    if not is_named or any(map(is_scramble, header)):
        return None
    if "scramble" not in columns and any(map(is_clock, header)):
        return None  # a line of a summary, as `Time,12.34`
    if "times" in names and "(" not in header[names.index("times")]:
        columns[names.index("times")] = "time"  # a plural, and not `Time (s)`
    for at, column in enumerate(columns):
        if column not in ("", "split") and column in columns[:at]:
            if names[at] in names[:at]:
                raise InputError(f"the header has two columns for the {column}")
            columns[at] = ""
    return columns


def is_scramble(cell: str) -> bool:
    """Whether a cell holds spaced moves, and not a word that could be read as some."""
    try:
        return len(parse(cell, MAX_ROW)) >= len(cell.split()) > 1
    except InputError:
        return False


def is_timer_cell(cell: str) -> bool:
    """Whether a cell beside a scramble is a time, a date or a puzzle, and not a list's number."""
    is_large = (times.read_whole(cell) or 0) >= _FEW_LINES
    return is_large or is_clock(cell) or _is_puzzle(cell) or bool(DATE.match(cell))


def is_clock(cell: str) -> bool:
    """Whether a cell is a time, and no bare whole number."""
    is_bare = cell.isdecimal() or re.fullmatch(r"\d+(?:\.|[.,]0)", cell)
    return _is_time(cell) and not is_bare


def _is_time(cell: str) -> bool:
    return cell == "--" or bool(times.TIME.fullmatch(cell))


def _is_puzzle(cell: str) -> bool:
    return 2 < len(cell) < 20 and puzzles.named(cell) is not None


def _holds_any_scramble(cell: str) -> bool:
    return is_scramble(cell) or (len(cell) > 20 and puzzles.of_text(cell) is not None)


class Columns:
    """The `names` of a table's columns, and the `guesses` that its user should be told of."""

    def __init__(self, header: Cells | None, rows: Sequence[Cells]) -> None:
        self._header = header
        self._cells = list(zip_longest(*rows, fillvalue=""))
        self.names = (named_columns(header) if header else None) or [""] * len(self._cells)
        self._cells += [()] * (len(self.names) - len(self._cells))
        self.guesses: list[str] = []
        self.is_raw = False  # whether a +2 has yet to be added to its time
        if header is None and (layout := layout_of(rows)):
            self.names[: len(layout)], self.is_raw = layout, True
            self._find_dates()
            return
        if "scramble" not in self.names:
            self._find_scramble()
        if header is None:
            self._claim("puzzle", _is_puzzle)
            self._find_order()
        self._find_section()
        self._claim("penalty", _PENALTY.fullmatch, 1)
        self._drop_time_of_day()
        if not set(TIMES) & set(self.names):
            self._find_time()
        for at, title in enumerate(header or ()):
            if _bare(title) in ("result", "status") and self.names[at] not in TIMES:
                self.names[at] = "result"
        if "time" in self.names:
            self._find_unit(self.names.index("time"))
        if header:
            self._find_order()
        elif set(TIMES) & set(self.names):
            self._find_the_rest()
        if header is None and "scramble" not in self.names:  # the scrambler may have been off
            for at in [at for at, cells in enumerate(self._cells) if not any(cells)][:1]:
                self.names[at] = "scramble"
        self._check_penalties()
        self._find_dates()

    def _find_dates(self) -> None:
        columns = [self._cells[self.names.index(name)] for name in DATES if name in self.names]
        cells = (
            [" ".join(one) for one in zip(*columns, strict=False)] if "date" in self.names else []
        )
        self.dates = Dates(cells)
        if self.dates.is_guess:
            self.guesses.append(
                f"the dates could be read two ways; the {self.dates.order} was taken to come first"
            )
        elif any(cells) and not any(unix_time(self.dates.read(cell)) for cell in cells):
            self.guesses.append(
                f"dates such as {quote(max(cells))} cannot be read; the oldest solve must be first"
            )

    def _free(self, test: Callable[[str], object], share: float = 0.6) -> list[int]:
        """The columns without a name in which more than this share of the cells pass a test."""
        return [
            at
            for at, (name, cells) in enumerate(zip(self.names, self._cells, strict=False))
            if not name and any(cells) and sum(map(bool, map(test, cells))) >= share * len(cells)
        ]

    def _claim(self, name: str, test: Callable[[str], object], share: float = 0.6) -> None:
        if name not in self.names and (found := self._free(test, share)):
            self.names[found[0]] = name

    def _title(self, at: int) -> str:
        return f"the column {quote(self._header[at])}" if self._header else f"column {at + 1}"

    def _wholes(self, at: int) -> list[int]:
        return [one for one in map(times.read_whole, self._cells[at]) if one is not None]

    def _find_scramble(self) -> None:
        self._claim("moves", re.compile(r"\S+(@\d+|\[\d+\]) ").match)
        found = [
            at
            for at in self._free(bool, 0)
            if 2 * sum(map(_holds_any_scramble, self._cells[at])) >= sum(map(bool, self._cells[at]))
        ]
        if found:
            self.names[found[0]] = "scramble"
        if len(found) > 1:
            self.guesses.append(f"several columns hold moves; {self._title(found[0])} was read")

    def _find_order(self) -> None:
        """The dates and the solves' numbers, whatever they are called."""
        self._claim("date", DATE.match)
        if "number" in self.names:
            return
        for at in self._free(lambda cell: times.read_whole(cell) is not None):
            numbers = self._wholes(at)
            steps = [abs(after - before) for before, after in pairwise(numbers)]
            counts = median(steps) == 1 if steps else 0 < numbers[0] < _FEWEST_MILLIS
            if (
                counts
                and len(set(numbers)) > len(numbers) / 2
                and (0 not in numbers or max(numbers) > 2)
            ):
                self.names[at] = "number"
                return

    def _drop_time_of_day(self) -> None:
        for at, name in enumerate(self.names):
            cells = self._cells[at]
            if name in ("", "time") and sum(map(bool, map(_OF_DAY.fullmatch, cells))) * 2 > len(
                cells
            ):
                self.names[at] = "time of day"

    def _find_section(self) -> None:
        if "section" in self.names:
            if "session" in self.names:
                self.names[self.names.index("session")] = "" if "puzzle" in self.names else "puzzle"
            self.names[self.names.index("section")] = "session"

    def _check_penalties(self) -> None:
        """Say how a penalty was read, wherever no timer's habit settles it."""
        for at, name in enumerate(self.names):
            title, cells = self._title(at), {cell.lower() for cell in self._cells[at]}
            heading = self._header[at].lower() if self._header and at < len(self._header) else ""
            if name == "raw late" or (name == "penalty" and cells & {"yes", "y", "true"}):
                self.is_raw = True
                if "yes or no" not in heading and cells & _YES:
                    self.guesses.append(f"two seconds were added to each time that {title} marks")
            elif name == "late" and _bare(heading) in ("2", "plus2") and cells & _YES:
                self.guesses.append(f"each time that {title} marks was taken to include its +2")
            elif name == "penalty" and "seconds" in self.names and 2 in self._wholes(at):
                # Twisty Timer's 2 is a DNF. In another table it may as well be two seconds.
                self.guesses.append(f"a 2 in {title} was read as DNF; for seconds write +2")

    def _find_time(self) -> None:
        def is_millis(cell: str) -> bool:
            return _FEWEST_MILLIS <= (times.read_whole(cell) or 0) <= _MOST_MILLIS

        numbers = self._free(lambda cell: _is_time(cell) or is_millis(cell))
        found = [at for at in numbers if any(map(is_clock, self._cells[at]))]
        if self._header is None:
            found = sorted({*found, *self._free(is_millis)})
            doubtful = (
                []
                if "puzzle" in self.names
                else [at for at in numbers if max(self._wholes(at), default=0) > 2]
            )
        else:
            named = {at: _bare(self._header[at]) for at in numbers}
            for at in (at for at in numbers if named[at] in _OTHER_NAMES):
                self.names[at], self.is_raw = "time", named[at] == "rawtime"
                return
            doubtful = [at for at in numbers if named[at].startswith("time")]
            found = [at for at in found if not _NO_TIMES.search(named[at])]
        if not found:
            self.guesses += map(self._unclear, doubtful[:1])
            return
        marked = [at for at in found if any(re.search(r"\+|DNF", one) for one in self._cells[at])]
        chosen = marked[0] if marked else self._total(found)
        if self._header or chosen is None:
            chosen = found[0] if chosen is None else chosen
            self.guesses.append(f"no column is named Time, so {self._title(chosen)} was taken")
        self.names[chosen] = "time"

    def _total(self, found: list[int]) -> int | None:
        """The only column, or the sum of the others, as a solve's time is of its phases."""

        def seconds(cell: str) -> float:
            try:
                return times.read_whole(cell) or times.read_time(cell)[0] or 0
            except InputError:
                return 0

        rows = list(zip(*(map(seconds, self._cells[at]) for at in found), strict=True))
        for number, at in enumerate(found):
            if len(found) == 1 or all(abs(2 * row[number] - sum(row)) < 0.1 for row in rows):
                return at
        return None

    def _unclear(self, at: int) -> str:
        return (
            f"the unit of {self._title(at)} is unclear, so no times were read; name it "
            '"Time (s)" or "Time (ms)" in a header'
        )

    def _find_unit(self, at: int) -> None:
        # 12.340 is the same time in seconds as in milliseconds with a thousands separator.
        plain = [cell for cell in self._cells[at] if re.fullmatch(r"\d{1,12}([.,]\d\d?)?", cell)]
        timed = [cell for cell in self._cells[at] if times.TIME.fullmatch(cell)]
        numbers = [float(cell.replace(",", ".")) for cell in plain]
        usual = median(numbers) if len(numbers) * 2 > len(timed) else 0
        has_fractions = not all(number.is_integer() for number in numbers)
        from_timer = "moves" in self.names or {"puzzle", "date"} <= set(self.names)
        if usual < _MOST_SECONDS or (has_fractions and usual < _FEWEST_MILLIS):
            self.names[at] = "seconds"
        elif usual >= _FEWEST_MILLIS or (from_timer and self._header is None):
            self.names[at] = "millis"
            if not from_timer:
                self.guesses.append(
                    f"{self._title(at)} names no unit, and was read as milliseconds"
                )
        else:
            self.names[at] = ""
            self.guesses.append(self._unclear(at))

    def _find_the_rest(self) -> None:
        """The columns of Twisty Timer's and csTimer's files, which have times."""
        codes = self._free(lambda cell: times.read_whole(cell) in (0, 1, 2), 0.9)
        if "millis" in self.names and "penalty" not in self.names and len(codes) == 1:
            self.names[codes[0]] = "penalty"
            codes = []
        flags = self._free(_FLAG.fullmatch)
        for at in (*codes, *flags):
            if any(self._wholes(at)) or {"true", "yes", "y"} & set(map(str.lower, self._cells[at])):
                self.guesses.append(f"{self._title(at)} may hold penalties, but has no name")
            self.names[at] = "flag"
        for at in self._free(re.compile(r".*?[^\W\d]").match, 1):
            cells = self._cells[at]
            is_category = "millis" in self.names and at < self.names.index("millis")
            if "session" not in self.names and (is_category or len(set(cells)) * 3 <= len(cells)):
                self.names[at] = "session"
        self._claim("comment", lambda cell: not times.TIME.fullmatch(cell))
