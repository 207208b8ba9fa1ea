"""The ideas that make a cross short: which of them a cross uses, and which a cuber missed."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise

from ..wording import counted, listing
from .explanation import Explanation
from .following import Followed, is_flipped


def _moments(followed: Followed) -> range:
    return range(1, len(followed.beats) + 1)


def _relative(followed: Followed) -> list[int]:
    """An edge goes in beside others, away from its center."""
    return [
        at
        for at in _moments(followed)
        if followed.arriving(at) and followed.placed(at - 1) and not followed.is_lined_up(at)
    ]


def _two_edges(followed: Followed) -> list[int]:
    return [at for at in _moments(followed) if len(followed.helped(at)) > 1]


def _flipped(followed: Followed) -> list[int]:
    return [
        at
        for at in _moments(followed)
        if any(followed.is_made_good(edge, at) for edge in followed.carried(at))
    ]


def _aside(followed: Followed) -> list[int]:
    return [at for at in _moments(followed) if {*followed.aside(at)} - {*followed.aside(at - 1)}]


# For each idea, the moments at which a cross has just used it.
IDEAS: dict[str, Callable[[Followed], list[int]]] = {
    "relative": _relative,
    "two-edges": _two_edges,
    "flipped": _flipped,
    "aside": _aside,
}


@dataclass(frozen=True)
class MissedIdea:
    """What a shorter cross does that the cuber's did not; notes/json.md lists the names."""

    name: str
    text: str


def missed_idea(own: Explanation, best: Explanation) -> MissedIdea | None:
    """The plainest difference between a finished cross and a shorter one.

    Both start from the same cube in the same hold, so that they number the edges alike.
    """
    return next(_differences(own, best), None)


def _centers_each(followed: Followed) -> bool:
    """Whether each edge was at its center before the next went in."""
    moments = [*sorted(set(followed.arrivals.values()) - {0}), len(followed.beats) + 1]
    return all(any(map(followed.is_lined_up, range(*span))) for span in pairwise(moments))


def _differences(own: Explanation, best: Explanation) -> Iterator[MissedIdea]:
    mine, other = own.followed, best.followed
    spins, fewer = (sum(beat.turns_cross for beat in one.beats) for one in (mine, other))
    if _centers_each(mine) and _relative(other) and not _centers_each(other) and spins > fewer:
        yield MissedIdea(
            "relative",
            "You placed each edge at its center before the next went in, which cost "
            f"{counted(spins, 'turn')} of D where {fewer} would do. The shortest cross places them "
            "relative to each other, and lines them up later.",
        )
    for at in _moments(mine):
        move = mine.beats[at - 1].name
        for edge in mine.carried(at):
            was_good = not is_flipped(mine.places[at - 1][edge])
            stays_good = not any(is_flipped(places[edge]) for places in other.places)
            if was_good and stays_good and is_flipped(mine.places[at][edge]):
                yield MissedIdea(
                    "flipped",
                    f"The {own.colors[edge]} edge was good until your {move} flipped it. The "
                    "shortest cross keeps it good.",
                )
    if len(idle := mine.idle()) > len(other.idle()):
        yield MissedIdea("idle", f"Your {idle[0].name} did nothing for the cross.")
    if len(_two_edges(other)) > len(_two_edges(mine)):
        at = _two_edges(other)[0]
        edges = listing([best.colors[edge] for edge in other.helped(at)])
        yield MissedIdea(
            "two-edges",
            "The shortest cross has more moves that serve two edges at once. Its "
            f"{other.beats[at - 1].name} serves {edges}.",
        )
    if len(_aside(mine)) > len(_aside(other)):
        times = counted(len(_aside(mine)), "time").replace("1 time", "once")
        yield MissedIdea(
            "aside",
            f"You moved an edge aside and back {times}. The shortest cross "
            f"needs {'less' if _aside(other) else 'none'} of that.",
        )
    orders = [one.placed(len(one.beats)) for one in (mine, other)]
    if all(orders) and orders[0] != orders[1]:
        first, better = (", ".join(own.colors[edge] for edge in order) for order in orders)
        yield MissedIdea(
            "order", f"Your edges went in as {first}. In the shortest cross they go in as {better}."
        )
    for edge in mine.edges:
        made, needed = (_journey(one, edge) for one in (mine, other))
        if made > needed:
            yield MissedIdea(
                "route",
                f"You moved the {own.colors[edge]} edge {counted(made, 'time')}, and the shortest "
                f"cross moves it {counted(needed, 'time')}.".replace(" 1 time", " once"),
            )


def _journey(followed: Followed, edge: int) -> int:
    return sum(not followed.beats[at - 1].is_rotation for at in followed.moved[edge])
