"""Dates in whatever form a timer or a spreadsheet wrote them, and the order of solves."""

import re
from collections.abc import Sequence
from datetime import datetime
from itertools import pairwise, product

from . import times

DATE = re.compile(
    r"\d{1,4}[-/.]\w{1,3}[-/.]\d{1,4}|1\d{9}(?:\d{3})?(?:\.0)?$"
    r"|(?:[A-Za-z]{3,9},? )?(?:[A-Za-z]{3,9}\.? \d\d?|\d\d? [A-Za-z]{3,9}\.?),? \d{4}"
)
_DAYS = [
    f"{day} {year}"
    for year in ("%Y", "%y")
    for day in ("%b %d", "%d %b", "%B %d", "%d %B", "%d %m", "%m %d", "%a %b %d", "%a %d %b")
] + ["%Y %m %d"]
_CLOCKS = (" %H:%M:%S", " %H:%M", " %I:%M:%S %p", " %I:%M %p", "")
_ZONE = re.compile(
    r"(?: ?(?:GMT|UTC)|(?<=\d)Z|(?<=:\d\d) ?(?=[+-]\d\d:?\d\d))"
    r"(?:(?P<sign>[+-])(?P<hours>\d\d?):?(?P<minutes>\d\d)?)?(?: \(.*\))?$"
)
_TRIED = 3  # cells that a form must fit, before it is tried on the others


def _with_zone(cell: str) -> tuple[str, str]:
    """A date without its zone, and that zone in ISO form; `GMT+0900` is `+09:00`."""
    if not (zone := _ZONE.search(cell := cell[:99].strip())):
        return cell, ""
    offset = f"{zone['sign'] or '+'}{int(zone['hours'] or 0):02}:{zone['minutes'] or '00'}"
    return cell[: zone.start()], offset


def _parsed(cell: str, form: str) -> datetime | None:
    try:
        cell = re.sub(r"(?<=:\d\d)[.,]\d+", "", _with_zone(cell)[0])
        return datetime.strptime(re.sub(r"[\s,./-]+", " ", cell).strip(), form)
    except ValueError:
        return None


def _iso(cell: str) -> str | None:
    """The date of a cell that needs no form."""
    if (stamp := times.read_whole(cell) or 0) > 10**8:
        return times.unix_date(stamp)
    cell = "".join(_with_zone(cell))
    return cell if not cell or (cell[4:5] == "-" and unix_time(cell) is not None) else None


class Dates:
    """The form that fits a column's cells. Of 1/2/24's two, it is that which keeps them closest."""

    def __init__(self, cells: Sequence[str]) -> None:
        cells = [cell for cell in cells if _iso(cell) is None]
        forms = (day + clock for day, clock in product(_DAYS, _CLOCKS))
        readings = {
            form: [date for cell in cells if (date := _parsed(cell, form))]
            for form in forms
            if any(_parsed(cell, form) for cell in cells[:_TRIED])
        }
        ranks = {form: (-len(dates), max(dates) - min(dates)) for form, dates in readings.items()}
        best = min(ranks, key=ranks.__getitem__, default="")
        self._day = re.sub(" %[HI].*", "", best)
        self._forms = [best, *(self._day + clock for clock in _CLOCKS)] if best else []
        self.is_guess = any(
            len(dates) == len(readings[best]) and dates != readings[best]
            for dates in readings.values()
        )

    @property
    def order(self) -> str:
        """Which of a date's numbers comes first."""
        return "day" if self._day.startswith("%d") else "month"

    def read(self, cell: str) -> str:
        """In ISO form, or as it stands if it cannot be read."""
        if (iso := _iso(cell)) is not None:
            return iso
        date = next(filter(None, (_parsed(cell, form) for form in self._forms)), None)
        return date.isoformat(" ") + _with_zone(cell)[1] if date else cell


def moment(date: str) -> datetime | None:
    """A date in ISO form, with its zone if it names one."""
    try:
        when = datetime.fromisoformat(date)
    except ValueError:
        return None
    return when if 1970 < when.year < 3000 else None  # what every system's clock can convert


def unix_time(date: str) -> float | None:
    """The seconds of a date in ISO form. One without a zone is in this device's."""
    when = moment(date)
    return when.timestamp() if when else None


def oldest_first(dates: Sequence[float | None], numbers: Sequence[int]) -> list[int]:
    """The places of a session's solves. They stay, unless their dates or numbers say otherwise."""
    order, known = list(range(len(dates))), [date for date in dates if date is not None]
    if _falls(known) or _falls(numbers):
        order.reverse()
    if len(known) == len(dates):
        backward = sum(known[a] > known[b] for a, b in pairwise(order))
        if 10 * backward > len(dates):
            order.sort(key=known.__getitem__)
    return order


def _falls(values: Sequence[float]) -> bool:
    return sum((a > b) - (a < b) for a, b in pairwise(values)) > 0
