"""What can be asked of a cross, and the search that each choice makes."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from rubik import InputError
from rubik.errors import quote
from rubik.geometry.rotations import Rotation
from rubik.moves import FACE_TURNS, LAYERS, readable

from ..engine.goal import Goal, all_of, shifted
from ..engine.search import Query
from ..engine.turns import names_after, rotations_by
from ..errors import listed, whole_number
from ..goals import CrossGoal, cross_goals
from ..hands.comfort import prices_after
from ..holds import Y_ROTATIONS, CrossHold
from ..slots import SLOTS, cross_name, read_slots, slot_name
from ..solution import Solution
from .shortest import Shortest, Template

Slots: TypeAlias = str | Sequence[str] | None


class CrossOptions(NamedTuple):
    """The pairs to solve, the slots and layers to choose among, and the kind of cross."""

    pairs: int = 0
    slots: tuple[str, ...] = ()
    turns: bytes = FACE_TURNS
    eo: bool = False
    pseudo: bool = False

    @staticmethod
    def read(
        pairs: int = 0,
        slots: Slots = None,
        faces: str | None = None,
        eo: bool = False,
        pseudo: bool = False,
    ) -> "CrossOptions":
        """Raises InputError."""
        pairs = whole_number("pairs", pairs, 0, len(SLOTS))
        names = () if slots is None else read_slots(slots)
        if slots is not None and not pairs:
            raise InputError(
                "a slot is for a cross with pairs: ask for those too", advice=" (--pairs 1)"
            )
        if slots is not None and pairs > len(names):
            raise InputError(f"list at least as many slots as pairs ({pairs})")
        turns = FACE_TURNS if faces is None else _read_faces(listed("faces", faces))
        return CrossOptions(pairs, names, turns, bool(eo), bool(pseudo))

    def fitting(self, holds: Sequence[CrossHold]) -> list[CrossHold]:
        """The holds that have enough of the slots. Raises InputError for a slot that none has."""
        if not self.slots:
            return list(holds)
        owned = {hold: [slot_name(slot, hold.colors) for slot in SLOTS] for hold in holds}
        for name in self.slots:
            if not any(name in own for own in owned.values()):
                raise InputError(
                    f"{name} does not fit: the {holds[0].color} cross has the slots "
                    f"{', '.join(owned[holds[0]])}"
                )
        fit = [hold for hold, own in owned.items() if len({*own} & {*self.slots}) >= self.pairs]
        if not fit:
            raise InputError(f"no one cross has {self.pairs} of the slots {', '.join(self.slots)}")
        return fit


def _read_faces(text: str) -> bytes:
    """All lower case means faces. Beside a capital, `r` is a wide turn, as `Rw` always is."""
    letters = re.sub(r"[\s,]", "", text)
    if not re.fullmatch("(?:[RLFBUDrlfbud][wW]?)+", letters):
        raise InputError(
            f"faces must be some of the letters RLFBUD, or wide turns such as Rw, not {quote(text)}"
        )
    layers = {
        word[0].upper() + ("w" if word[1:] or (word.islower() and not letters.islower()) else "")
        for word in re.findall(".[wW]?", letters)
    }
    return bytes(code for code in range(3 * len(LAYERS)) if LAYERS[code // 3] in layers)


@lru_cache(maxsize=256)
def cross_search(hold: CrossHold, options: CrossOptions) -> Shortest:
    """The search for one color's cross, in all four holds. Raises KernelMissingError."""
    names = [slot_name(slot, hold.colors) for slot in SLOTS]
    allowed = tuple(slot for slot in SLOTS if not options.slots or names[slot] in options.slots)
    crosses = list(cross_goals(options.pairs, allowed, options.pseudo))
    # Holds that have the same goal and turns share a query, with a row of prices for each.
    shared: dict[tuple[Goal, bytes], list[tuple[Rotation, CrossGoal]]] = {}
    for rotation in Y_ROTATIONS:
        turns = bytes(sorted(options.turns.translate(rotation.inverse.renaming)))
        for cross in crosses:
            for goal in _endings(cross.goal, rotation, options):
                shared.setdefault((goal, turns), []).append((rotation, cross))

    def template(rotation: Rotation, cross: CrossGoal) -> Template:
        slots, corners = (
            tuple(names[slot] for slot in one) for one in (cross.edges, cross.corners)
        )
        whole, corners = hold.rotation.then(rotation).name, corners if options.pseudo else ()
        template = Solution(hold.color, whole, "", 0, True, (), slots, (), corners, cross.finish)
        return Template(names_after(rotation), template)

    templates = {
        Query(goal, turns, tuple(prices_after(one) for one, _ in rows)): [
            template(*row) for row in rows
        ]
        for (goal, turns), rows in shared.items()
    }
    layers = readable(" ".join(dict.fromkeys(LAYERS[turn // 3] for turn in options.turns)))
    only = "" if options.turns == FACE_TURNS else f" turning only {layers}"
    return Shortest(
        templates,
        f"a {hold.color} {cross_name(options.pairs, options.eo, options.pseudo)}{only}",
        hold,
    )


def _endings(cross: Goal, rotation: Rotation, options: CrossOptions) -> Iterator[Goal]:
    """The goal for a cuber who makes this rotation first. Wide turns may bring another front."""
    for end in (one for one in rotations_by(options.turns) if one in Y_ROTATIONS):
        goal = shifted(cross, places=end.table) if end.name else cross
        if options.eo:
            held, ended = rotation.inverse.table, end.then(rotation).inverse.table
            goal = all_of(goal, shifted(Goal(orient="edges"), ended, held))
        yield goal
