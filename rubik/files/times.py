"""Times and dates, as timers write them and spreadsheets write them back."""

import re
from collections.abc import Sequence
from datetime import UTC, datetime

from ..errors import InputError, quote
from ..reading.text import clean
from .rows import DNF, LONGEST_TIME, PLUS_TWO

_CLOCK = r"(?:(?:(\d{1,2}):)?(\d{1,4}):)?(\d{1,5}(?:[.,]\d*)?|[.,]\d+)"
TIME = re.compile(rf"\(?(?:(?:(DNF) ?\(?)?{_CLOCK}(?: ?s)?(\+2?)?\)?|(DN[FS]))\)?", re.IGNORECASE)
# The page has this one too, to refuse a slip before Python has started.
TYPED = r"^(?=.*[1-9])(\d{1,2}:[0-5]\d|\d{1,6})([.,]\d{1,3})?\+?$|^DNF(\([\d:.,]+\))?$"
NO_TIME = ("", "--", "-")  # Twisty Timer writes a time of 0 as --
_LONGEST_NUMBER = 18
_UNUSUAL = re.compile(r"\d[eE '][+-]?\d|[^\0-\x7f]")
_HOUR = 3600  # a bare whole number beyond this is no count of seconds
_WHOLE = re.compile(r"(\d{1,3}(?:[.,]\d{3})+|\d+)(?:[.,]0{1,2})?")
_PENALTIES = {"": "", "0": "", "ok": "", "1": PLUS_TWO}
_PENALTIES |= {"2": DNF, "dnf": DNF, "dns": DNF, "+": PLUS_TWO, "none": "", "no": "", "-": ""}
_PENALTIES |= {"yes": PLUS_TWO, "y": PLUS_TWO, "true": PLUS_TWO, "n": "", "false": ""}
_FLAGS = dict.fromkeys(("", "-", "0", "0.0", "false", "no", "n", "none", "ok"), False)
_FLAGS |= dict.fromkeys(("1", "1.0", "true", "yes", "y", "x", "dnf", "+2"), True)


def tidied(cell: str) -> str:
    """A number or a DNF in its usual form, where a spreadsheet or a keyboard gave it another."""
    if len(cell) > _LONGEST_NUMBER or not _UNUSUAL.search(cell):
        return cell
    text = clean(cell)
    if re.fullmatch(r"\d(?:\.\d+)?[eE][+-]?\d\d?", text):
        return f"{float(text):f}".rstrip("0").removesuffix(".")
    if re.fullmatch(r"\d{1,3}(?:[ ']\d{3})+", text):
        return re.sub(r"\D", "", text)
    return text if TIME.fullmatch(text) else cell


def checked(time: float, per_second: int = 1) -> float:
    """A time in seconds. Raises InputError for one that no solve takes."""
    if not 0 <= time <= LONGEST_TIME * per_second:
        raise InputError("the time is not between 0 and 24 hours")
    return time / per_second


def read_time(text: str) -> tuple[float | None, str]:
    """Seconds and penalty of `12.34`, `1:02,34`, `14.34+` or `DNF(12.34)`. Raises InputError."""
    if text in NO_TIME:
        return None, ""
    found = TIME.fullmatch(text)
    if not found:
        raise InputError(
            f"{quote(text)} is not a time such as 12.34, 1:02.34, 14.34+ or DNF(12.34)"
        )
    dnf, hours, minutes, seconds, plus, bare = found.groups()
    if bare:
        return None, DNF
    if not minutes and re.fullmatch(r"0?[.,]0\d{4,}", seconds):
        raise InputError(f"{quote(text)} is a spreadsheet's fraction of a day; format it as a time")
    total = int(hours or 0) * 3600 + int(minutes or 0) * 60 + float(seconds.replace(",", "."))
    if total >= _HOUR and not minutes and total.is_integer():
        raise InputError(f"{quote(text)} looks like milliseconds, among times in seconds")
    return checked(round(total, 3)), DNF if dnf else PLUS_TWO if plus else ""


def read_typed(text: str) -> tuple[float | None, str]:
    """A solve's time at the timer. As in csTimer, 1234 is 12.34 and 10234 is 1:02.34."""
    if not re.fullmatch(TYPED, text := tidied(text.strip()), re.IGNORECASE):
        raise InputError(f"{quote(text)} is not a time such as 1234, 1:02.34, 14.34+ or DNF")
    if digits := re.fullmatch(r"(\d{0,2}?)(\d\d?)(\d\d)(\+?)", text):
        text = f"{digits[1] or 0}:{digits[2]}.{digits[3]}{digits[4]}"
    return read_time(text)


def typed_seconds(text: str) -> float:
    """A time with no penalty, as a goal is. Raises InputError."""
    if not re.fullmatch(rf"{_CLOCK}(?: ?s)?", text := tidied(text.strip())):
        raise InputError(f"{quote(text)} is not a time such as 15, 12.5 or 1:20")
    return read_time(text)[0] or 0.0


def read_whole(text: str) -> int | None:
    """A whole number, with or without thousands separators; None if the text is not one."""
    found = _WHOLE.fullmatch(text) if len(text) < 25 else None
    return int(re.sub(r"\D", "", found[1])) if found else None


def read_millis(text: str) -> float:
    """The seconds in a count of milliseconds. Raises InputError."""
    if re.fullmatch(r"\d{4,9}[.,]\d+", text):
        return checked(round(float(text.replace(",", "."))), 1000)
    if (millis := read_whole(text)) is None:
        raise InputError(f"{quote(text)} is not a time in whole milliseconds")
    return checked(millis, 1000)


def penalty_in(text: str) -> str:
    """`+2` for such as `+2s`, `plus2` and `PLUS_TWO`, likewise `+4` and more; or else nothing."""
    found = re.fullmatch(r"(?:\+|plus)[ _]?(1?[2468]|10|two) ?s?", text.lower())
    return "+" + found[1].replace("two", "2") if found else ""


def read_penalty(text: str) -> str:
    """A penalty by Twisty Timer's number, or in words. Raises InputError."""
    number = read_whole(text)
    try:
        return penalty_in(text) or _PENALTIES[text.lower() if number is None else str(number)]
    except KeyError:
        raise InputError(f"{quote(text)} is not a penalty: 0, 1 (+2) or 2 (DNF)") from None


def read_splits(phases: Sequence[str]) -> tuple[float, ...]:
    """The seconds of a solve's phases. Nothing if there is only one, or if any is damaged."""
    try:
        return tuple(read_time(one)[0] or 0.0 for one in phases) if len(phases) > 1 else ()
    except InputError:
        return ()


def read_flag(value: object) -> bool:
    """Whether a column such as `dnf` says yes. Raises InputError."""
    try:
        return _FLAGS[str(value).lower()]
    except KeyError:
        raise InputError(f"{quote(str(value))} is neither true nor false") from None


def unix_date(stamp: object) -> str:
    """A Unix time in seconds or milliseconds in ISO form, or nothing if it is none."""
    if isinstance(stamp, int | float) and 0 < stamp < 2**33 * 1000:
        seconds = stamp if stamp < 2**33 else stamp / 1000
        return datetime.fromtimestamp(int(seconds), UTC).isoformat()
    return ""
