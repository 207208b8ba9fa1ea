"""Which solves of a file are here already.

Timers and spreadsheets cut times to hundredths, drop a date's seconds or its zone, and may keep no
scramble. A cuber may have corrected a time. So a key settles only the plain cases.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from itertools import combinations

from rubik.files.dates import moment

from .rows import MINUTE, RUN, StoredSolve, have_one_result, precision

Twins = dict[str, StoredSolve]  # the rows here, by the keys of the file's
_Pair = tuple[StoredSolve, StoredSolve]
ZONE_STEP, _MOST_SHIFT = 900, 26 * 3600  # seconds by which time zones differ
_SAMPLED = 1000  # pairs, to find the zones by
_TRIED = 32  # of the rows that look alike


class _Side:
    """Sessions' rows in one list, and the places of those that have no twin yet."""

    def __init__(self, sessions: Iterable[Sequence[StoredSolve]]) -> None:
        self.rows = [row for rows in sessions for row in rows]
        self.free = dict.fromkeys(range(len(self.rows)))

    def beside(self, at: int, step: int) -> StoredSolve | None:
        """A row near another, in the same session."""
        is_near = 0 <= at + step < len(self.rows)
        is_near = is_near and self.rows[at + step].session == self.rows[at].session
        return self.rows[at + step] if is_near else None

    def run(self, at: int) -> tuple[int, ...]:
        """The hundredths of a row and the next ones, as far as its session has a RUN."""
        rows = filter(None, (self.beside(at, step) for step in range(RUN)))
        return tuple(map(_hundredths, rows))

    def openings(self) -> Iterator[tuple[tuple[int, ...], tuple[int, ...]]]:
        """The hundredths and places of each session's first two, and of any three of its first."""
        for at in self.free:
            if not self.beside(at, -1) and len(head := range(at, at + len(self.run(at)))) > 1:
                for places in (tuple(head[:2]), *combinations(head, 3)):
                    run = tuple(_hundredths(self.rows[place]) for place in places)
                    if min(run) > 0 and any(time % 100 for time in run):
                        yield run, places


def twins_of(new: Iterable[Sequence[StoredSolve]], own: Iterable[Sequence[StoredSolve]]) -> Twins:
    """Both are sessions, oldest first. No row has two twins."""
    match = _Match(_Side(new), _Side(own))
    match.by(lambda side, at: side.rows[at].key, lambda *_: True)
    match.by(_result, _is_same_solve)
    match.by_moment()
    match.by_scramble()
    match.by(_long_run, _is_alike)
    match.by_opening()
    match.spread()
    pairs = [(match.new.rows[at], match.own.rows[to]) for at, to in match.pairs]
    return {row.key: twin for row, twin in _not_by_chance(pairs)}


def _not_by_chance(pairs: Sequence[_Pair]) -> Iterator[_Pair]:
    """Where most times differ and no minute ties them, the scrambles were only solved again."""
    support = Counter[tuple[str, str]]()
    for row, twin in pairs:
        if row.millis and twin.millis:
            support[row.session, twin.session] += 1 if have_one_result(row, twin) else -1
    for row, twin in pairs:
        if (
            support[row.session, twin.session] >= 0
            or row.key == twin.key
            or _have_minutes(row, twin)
        ):
            yield row, twin


class _Match:
    def __init__(self, new: _Side, own: _Side) -> None:
        self.new, self.own = new, own
        self.pairs: list[tuple[int, int]] = []

    def _pair(self, at: int, to: int) -> None:
        del self.new.free[at], self.own.free[to]
        self.pairs.append((at, to))

    def by(
        self,
        look: Callable[[_Side, int], Hashable],
        fits: Callable[[StoredSolve, StoredSolve], bool],
    ) -> None:
        """Pair rows that have the same `look`, unless that is None, and that `fit`."""
        if not (self.new.free and self.own.free):
            return
        alike = defaultdict[Hashable, list[int]](list)
        for to in reversed(self.own.free):
            alike[look(self.own, to)].append(to)
        alike.pop(None, None)
        for at in list(self.new.free):
            places = alike.get(look(self.new, at), [])
            for back in range(1, min(len(places), _TRIED) + 1):
                if fits(self.new.rows[at], self.own.rows[places[-back]]):
                    self._pair(at, places.pop(-back))
                    break

    def by_moment(self) -> None:
        """Nobody makes two solves in one second, whatever their times are said to be."""
        if not (self.new.free and self.own.free):
            return
        counts = {side: Counter(map(_second, side.rows)) for side in (self.new, self.own)}

        def alone(side: _Side, at: int) -> int | None:
            return second if counts[side][second := _second(side.rows[at])] == 1 else None

        self.by(alone, lambda row, other: row.scramble == other.scramble or _is_alike(row, other))

    def by_scramble(self) -> None:
        """A corrected time keeps its scramble and its minute, in a zone that other pairs show."""
        if not (self.new.free and self.own.free):
            return
        counts = {side: Counter(row.scramble for row in side.rows) for side in (self.new, self.own)}
        pairs = self.pairs[:: 1 + len(self.pairs) // _SAMPLED]
        shifts = {0, *(_shift(self.new.rows[at], self.own.rows[to]) or 0 for at, to in pairs)}

        def alone(side: _Side, at: int) -> str | None:
            scramble = side.rows[at].scramble
            return scramble if scramble and counts[side][scramble] == 1 else None

        self.by(
            alone, lambda row, other: _have_minutes(row, other) and _shift(row, other) in shifts
        )

    def by_opening(self) -> None:
        """A list with no run in common, being short or edited, is known by how it begins."""
        known = dict(self.own.openings())
        for run, places in list(self.new.openings()):
            pairs = list(zip(places, known.get(run, ()), strict=False))
            if all(_is_alike(self.new.rows[at], self.own.rows[to]) for at, to in pairs):
                for at, to in pairs:
                    if at in self.new.free and to in self.own.free:
                        self._pair(at, to)

    def spread(self) -> None:
        """Go on from each pair to the rows beside it, past one that was deleted or corrected."""
        for at, to in self.pairs:  # which grows meanwhile
            if self.new.free and self.own.free:
                for found in filter(None, (self._next(at, to, way) for way in (1, -1))):
                    self._pair(*found)

    def _next(self, at: int, to: int, way: int) -> tuple[int, int] | None:
        for step, other_step in ((way, way), (way, 2 * way), (2 * way, way)):
            if at + step not in self.new.free or to + other_step not in self.own.free:
                continue
            row, other = self.new.beside(at, step), self.own.beside(to, other_step)
            if not (row and other) or _shift(row, other) is None:
                continue
            # A scramble that was solved twice in a row tells nothing.
            is_known = row.scramble == other.scramble not in ("", self.new.rows[at].scramble)
            is_framed = step == other_step and self._go_on_alike(at, to, way)
            if is_known or _is_alike(row, other) or (is_framed and _may_share_scramble(row, other)):
                return at + step, to + other_step
        return None

    def _go_on_alike(self, at: int, to: int, way: int) -> bool:
        row, other = self.new.beside(at, 2 * way), self.own.beside(to, 2 * way)
        return bool(row and other and _is_alike(row, other))


def _hundredths(row: StoredSolve) -> int:
    return -1 if row.millis is None else row.millis // 10


def _result(side: _Side, at: int) -> Hashable:
    return side.rows[at].scramble, _hundredths(side.rows[at])


def _long_run(side: _Side, at: int) -> Hashable:
    return run if len(run := side.run(at)) == RUN and len(set(run)) > 2 else None


def _second(row: StoredSolve) -> int | None:
    when = moment(row.date)
    return int(when.timestamp()) if when and precision(row.date) == 1 else None


def _is_same_solve(row: StoredSolve, other: StoredSolve) -> bool:
    """Of two with one scramble and one time. With no scramble, that needs their minute too."""
    if row.scramble:
        return _shift(row, other) is not None
    return _have_minutes(row, other) and _shift(row, other) == 0


def _have_minutes(row: StoredSolve, other: StoredSolve) -> bool:
    return max(precision(row.date), precision(other.date)) <= MINUTE


def _is_alike(row: StoredSolve, other: StoredSolve) -> bool:
    """Whether nothing speaks against two rows being one solve."""
    agree = _may_share_scramble(row, other) and have_one_result(row, other)
    return agree and _shift(row, other) is not None


def _may_share_scramble(row: StoredSolve, other: StoredSolve) -> bool:
    return row.scramble == other.scramble or not (row.scramble and other.scramble)


def _shift(row: StoredSolve, other: StoredSolve) -> int | None:
    """The seconds between two zones in which the rows have one date; None if there are none."""
    when, other_when = moment(row.date), moment(other.date)
    if not (when and other_when):
        return 0
    slack = max(precision(row.date), precision(other.date))
    for first, second in _readings(when, other_when):
        gap = int(first.timestamp()) - int(second.timestamp())
        if abs(gap) < slack:
            return 0
        shift = round(gap / ZONE_STEP) * ZONE_STEP
        if not (when.tzinfo and other_when.tzinfo) and abs(shift) <= _MOST_SHIFT:
            return shift if abs(gap - shift) < slack else None
    return None


def _readings(when: datetime, other: datetime) -> Iterator[tuple[datetime, datetime]]:
    """A spreadsheet's 1/2/24 may have been read the wrong way round."""
    yield when, other
    with suppress(ValueError):
        if not when.tzinfo:
            yield when.replace(month=when.day, day=when.month), other
        elif not other.tzinfo:
            yield when, other.replace(month=other.day, day=other.month)
