"""A timer's export into the history. It has no stamps, so its solves must say how old it is."""

from collections import Counter
from collections.abc import Container, Iterator, Mapping, Sequence

from rubik.files import Solve
from rubik.files.events import USUAL

from .matching import ZONE_STEP, Twins
from .merging import Merge
from .rows import SOLVES, StoredSolve, keys_of, rank_of, refined, storable, stored
from .sessions import (
    SESSIONS,
    are_unrelated,
    free_name,
    hand_over,
    has_solves,
    is_of_another,
    most_used,
    names_in,
    open_session,
    session_row,
    with_event,
)
from .solves import last_place
from .tables import CLEARLY_LATER, EDITED

_MORE = 3  # solves at a session's end; fewer may have been deleted from a later export
_UNDATED = 1  # as a stamp


def merge_export(merge: Merge, solves: Mapping[str, Sequence[Solve]]) -> str | None:
    """Returns the session that its cuber was last timing the 3x3x3 in, or else anything."""
    counts = Counter[str]()
    sessions = {storable(name): _rows(session, counts) for name, session in solves.items()}
    twins, homes = merge.match(sessions), dict[str, str]()
    events = {storable(name): storable(session[-1].event) for name, session in solves.items()}
    exported = {name: _Session(merge, rows, twins, events[name]) for name, rows in sessions.items()}
    for session in exported.values():
        session.update()
    # A session that is here already has the first claim to its name.
    for name, session in sorted(exported.items(), key=lambda named: named[1].claim):
        homes[name] = session.home([*sessions, *homes.values()], homes.values())
        session.give_event(homes[name])
    for name, session in exported.items():
        if rows := list(session.new_rows(homes[name])):
            open_session(merge, homes[name])
            merge.add(rows)
    merge.claim()
    usual = [rows for name, rows in sessions.items() if events[name] == USUAL]
    latest = most_used(row for rows in usual or sessions.values() for row in rows)
    return None if latest is None else homes[latest]


def _rows(solves: Sequence[Solve], counts: Counter[str]) -> list[StoredSolve]:
    ranks = [rank_of(solve.date) for solve in solves]
    at = min(max(_UNDATED, max(ranks) // 1000), EDITED - 2 * CLEARLY_LATER)
    listed = zip(solves, keys_of(solves, counts), ranks, strict=True)
    return [
        stored(solve, key, rank, position, at)
        for position, (solve, key, rank) in enumerate(listed, 1)
    ]


def _goes_on(last: StoredSolve, further: Sequence[StoredSolve]) -> bool:
    """Whether solves after the last that both have are more than a cuber would delete."""
    gap = further[-1].rank - last.rank if further and last.rank else 0
    return len(further) >= _MORE or gap > 1000 * CLEARLY_LATER


def _ahead(row: StoredSolve, twin: StoredSolve) -> int:
    """The milliseconds by which the file's dates run ahead of the order here, for their zone."""
    return ZONE_STEP * 1000 * round((row.rank - twin.rank) / (ZONE_STEP * 1000)) if twin.rank else 0


class _Session:
    """One session of the export. It `is_later` or `is_earlier` than those before, or neither."""

    def __init__(self, merge: Merge, rows: list[StoredSolve], twins: Twins, event: str) -> None:
        self.merge, self.rows, self.at, self.event = merge, rows, rows[0].time_at, event
        self.twins = {row.key: twins[row.key] for row in rows if row.key in twins}
        self.has_comments = any(row.comment for row in rows)
        self.is_later = self.is_earlier = False
        if self.twins:
            end = max(at for at, row in enumerate(rows) if row.key in twins)
            last = twins[rows[end].key]
            beyond = [row for row in merge.own[last.session] if row.place > last.place]
            is_ahead = _goes_on(rows[end], rows[end + 1 :])
            is_behind = _goes_on(last, [row for row in beyond if row.is_imported])
            self.is_later, self.is_earlier = is_ahead > is_behind, is_behind > is_ahead

    @property
    def claim(self) -> tuple[bool, int]:
        """The lower, the better its right to the session that has its solves."""
        return most_used(self.twins.values()) != self.rows[0].session, -len(self.twins)

    def update(self) -> None:
        """Give the solves that are here what their timer has changed since."""
        for row in self.rows:
            if old := self.twins.get(row.key):
                ours, theirs = refined(old, row), refined(row, old)
                if not self.has_comments:  # its format may have none
                    theirs = theirs._replace(comment=ours.comment)
                new = ours
                for stamp in ("time_at", "penalty_at", "comment_at"):
                    values = SOLVES.values(theirs, stamp)
                    if values != SOLVES.values(ours, stamp) and self._wins(ours, stamp, values):
                        new = SOLVES.changed(new, self.at, **values)
                self.merge.update(old, new, (ours, theirs))

    def _wins(self, ours: StoredSolve, stamp: str, values: Mapping[str, object]) -> bool:
        at = getattr(ours, stamp)
        if at >= EDITED or (self.is_earlier and (at > self.at or at >= self.at == _UNDATED)):
            return False
        return self.is_later or any(values.values())

    def home(self, claimed: Sequence[str], taken: Container[str]) -> str:
        """Where its solves go: to those that are here already, or to one that it continues."""
        merge, name = self.merge, self.rows[0].session
        names, home = names_in(merge.database), most_used(self.twins.values())
        is_named_here = any(row.session_at >= EDITED for row in self.twins.values())
        is_split_off = home in taken and not is_named_here and self.rows[-1].key not in self.twins
        if home is None or is_split_off:
            is_apart = is_of_another(merge.database, name, self.event) or (
                name in names and are_unrelated(merge.own.get(name, []), self.rows)
            )
            home = self._free(name, [*names, *claimed]) if is_apart else name
            for twin in self.twins.values():
                if row := SOLVES.get(merge.database, twin.key):
                    merge.put(SOLVES, row, SOLVES.changed(row, self.at, session=home))
            return home
        if not name or name == home or is_named_here or home not in names:
            return home
        # A CSV's session has no name, and a later export may have a new one.
        if home == "" or (self.is_later and name not in names and home not in claimed):
            is_taken = name in names or is_of_another(merge.database, name, self.event)
            new_name = self._free(name, [*names, *claimed]) if is_taken else name
            hand_over(merge, home, new_name, self.at)
            return new_name
        return home

    def _free(self, name: str, taken: list[str]) -> str:
        while is_of_another(self.merge.database, free := free_name(name, taken), self.event):
            taken.append(free)
        return free

    def give_event(self, home: str) -> None:
        """To a session that has none yet. A new one keeps it after an undo, for later solves."""
        old = session_row(database := self.merge.database, home)
        if not (old.event or has_solves(database, home)):
            SESSIONS.write(database, [SESSIONS.changed(old, 1, event=self.event)])
        elif not old.event and self.event != USUAL:
            self.merge.put(SESSIONS, old, with_event(old, self.event, self.at))

    def new_rows(self, home: str) -> Iterator[StoredSolve]:
        """Each with its place: by its date, but between the solves that are around it there."""
        last_rank, last_position = last_place(self.merge.database, home)
        known = [
            (at, self.twins[row.key]) for at, row in enumerate(self.rows) if row.key in self.twins
        ]
        last_position = max([last_position, *(twin.position for _, twin in known)])
        rank, upcoming = 0, iter(known)
        end, following = next(upcoming, (0, None))
        ahead = _ahead(self.rows[end], following) if following else 0
        for at, row in enumerate(self.rows):
            if following and at == end:
                rank, ahead = following.rank, _ahead(row, following)
                end, following = next(upcoming, (0, None))
                continue
            own_rank = row.rank and row.rank - ahead
            if following:
                rank = min(max(rank, own_rank or following.rank), following.rank)
                position = following.position - (end - at)
            else:
                rank, last_position = max(rank, own_rank or last_rank), last_position + 1
                position = last_position
            yield row._replace(session=home, rank=rank, position=position)
