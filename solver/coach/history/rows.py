"""A solve as a row of the history: its key, its place, and what two copies tell each other."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import UTC
from hashlib import blake2b
from typing import Any, NamedTuple

from rubik import InputError
from rubik.files.dates import moment, unix_time
from rubik.files.events import ON_THE_CUBE, USUAL
from rubik.files.rows import LONGEST_TIME, Solve
from rubik.geometry.stickers import SOLVED, play_plain

from .tables import EDITED, Table

MOST_PENALTY = 100  # seconds
RUN = 5  # times in a row, which no two lists share by chance
MINUTE, DAY = 60, 86_400
IN_ORDER = "rank, position, key"
NEWEST_FIRST = "rank DESC, position DESC, key DESC"
_SPLITS = re.compile("(?:[0-9]{1,9} ?){0,200}+")


class StoredSolve(NamedTuple):
    """A row of the table, whose columns say more."""

    key: str
    session: str
    rank: int
    position: int
    number: int | None
    date: str
    scramble: str
    millis: int | None
    penalty: int
    dnf: int
    comment: str
    splits: str
    moves: str
    source: str
    deleted: int = 0
    session_at: int = 0
    penalty_at: int = 0
    comment_at: int = 0
    deleted_at: int = 0
    time_at: int = 0

    @property
    def solve(self) -> Solve:
        """Without its event, which is its session's."""
        return self.of_event(USUAL)

    def of_event(self, event: str) -> Solve:
        seconds = None if self.millis is None else (self.millis + 1000 * self.penalty) / 1000
        splits = tuple([int(split) / 1000 for split in self.splits.split()])
        return Solve(
            *(self.session, self.number, self.date, self.scramble, seconds, self.penalty),
            *(bool(self.dnf), self.comment, splits, self.moves, self.source, event),
        )

    @property
    def place(self) -> tuple[int, int, str]:
        """What a session is sorted by."""
        return self.rank, self.position, self.key

    @property
    def is_imported(self) -> bool:
        """Whether its time came from an export, and was not taken on one of the cuber's devices."""
        return self.time_at > 0

    def bad_column(self) -> str | None:
        if column := SOLVES.bad_column(self):
            return column
        if not 0 <= (self.millis or 0) <= 1000 * LONGEST_TIME:
            return "time"
        if not 0 <= self.penalty <= MOST_PENALTY:
            return "penalty"
        if not _SPLITS.fullmatch(self.splits):
            return "splits"
        return None

    def suits(self, event: str) -> bool:
        """Whether its scramble can be read, if it is of an event whose scrambles we read."""
        try:
            if event in ON_THE_CUBE and not play_plain(SOLVED, self.scramble):
                _ = Solve(scramble=self.scramble).cube
        except InputError:
            return False
        return True


SOLVES = Table(
    "solves",
    StoredSolve,
    {
        "time_at": ("millis",),
        "penalty_at": ("dnf", "penalty"),
        "comment_at": ("comment",),
        "session_at": ("session",),
        "deleted_at": ("deleted",),
    },
)


def _digest(text: str) -> str:
    return blake2b(text.encode(errors="replace"), digest_size=10).hexdigest()


def identity(solve: Solve) -> str:
    """What its key begins with. It is the same in every time zone."""
    when = moment(solve.date)
    seconds = when.replace(tzinfo=when.tzinfo or UTC).timestamp() if when else 0
    return _digest(f"{int(seconds)} {solve.millis} {solve.scramble}")


def keys_of(solves: Sequence[Solve], counts: Counter[str]) -> Iterator[str]:
    """Those of a session's solves. `counts` tells apart the solves of a file that are alike.

    A solve with no time of day is known only by the times around it.
    """
    chain = str([solve.millis for solve in solves[:RUN]])
    for solve in solves:
        name = identity(solve)
        if precision(solve.date) > MINUTE:
            name = chain = _digest(chain + name)
        counts[name] += 1
        yield f"{name}-{counts[name]}"


def precision(date: str) -> float:
    """The seconds within which a date is known. A spreadsheet may have cut some off."""
    if not (when := moment(date)):
        return float("inf")
    return 1 if when.second or when.tzinfo else MINUTE if when.minute or when.hour else DAY


def rank_of(date: str) -> int:
    return int(1000 * (unix_time(date) or 0))


def storable(text: str) -> str:
    """SQLite cannot hold half a character, as JSON can."""
    return text.encode(errors="replace").decode()


def stored(solve: Solve, key: str, rank: int, position: int, at: int = 0) -> StoredSolve:
    """A new row, with values as of `at`. That it has no comment may be its format's doing."""
    session, date, scramble, comment, moves = map(
        storable, (solve.session, solve.date, solve.scramble, solve.comment, solve.moves)
    )
    millis, number = solve.millis, min(solve.number or position, 2**62)
    splits = " ".join([str(max(0, round(1000 * split))) for split in solve.splits[:200]])
    return StoredSolve(
        *(key, session, rank, position, number, date, scramble, millis and max(0, millis)),
        *(min(solve.penalty, MOST_PENALTY), int(solve.dnf), comment, splits, moves, solve.source),
        *(0, at, at, at if comment else 0, 0, at),
    )


def _are_one_time(millis: int | None, other: int | None) -> bool:
    """One of them may be cut or rounded to hundredths, or missing as a DNF's often is."""
    if millis is None or other is None:
        return True
    return millis == other or (abs(millis - other) < 10 and 0 in (millis % 10, other % 10))


def _hides_penalty(row: StoredSolve, other: StoredSolve) -> bool:
    """Whether a time is the other's with its +2 added and not marked, as some formats have it."""
    if row.penalty or not (row.millis and other.millis):
        return False
    had_one = other.penalty or other.penalty_at >= EDITED
    return bool(had_one) and _are_one_time(row.millis - 1000 * (other.penalty or 2), other.millis)


def have_one_result(row: StoredSolve, other: StoredSolve) -> bool:
    """Whether two rows have the same time, as far as their formats can say."""
    if row.millis is None or other.millis is None:
        return row.dnf == other.dnf
    is_hidden = _hides_penalty(row, other) or _hides_penalty(other, row)
    return is_hidden or _are_one_time(row.millis, other.millis)


def _date_detail(date: str) -> tuple[bool, float, bool]:
    when = moment(date)
    return bool(when and when.tzinfo), -precision(date), bool(date)


def _splits_detail(splits: str) -> tuple[bool, bool]:
    return bool(splits), any(split[-1] != "0" for split in splits.split())


# What no edit changes, and how to tell which of two values says more.
FACTS: dict[str, Any] = {"date": _date_detail, "splits": _splits_detail}
FACTS |= dict.fromkeys(("number", "scramble", "moves", "source"), bool)


def refined(row: StoredSolve, other: StoredSolve) -> StoredSolve:
    """A row with whatever another copy of its solve knows more exactly."""
    values = {
        name: theirs
        for name, detail in FACTS.items()
        if (theirs := getattr(other, name)) != (ours := getattr(row, name))
        and detail(theirs) > detail(ours)
    }
    if _hides_penalty(row, other):
        values |= {"millis": other.millis, "penalty": other.penalty or 2}
    elif row.millis is None or (row.millis % 10 == 0 and _are_one_time(row.millis, other.millis)):
        values["millis"] = other.millis or row.millis
    if row.dnf and other.dnf:  # few formats keep a DNF's +2
        values["penalty"] = max(row.penalty, other.penalty)
    return row._replace(**values)
