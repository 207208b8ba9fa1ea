"""One color's crosses for hands, as solutions."""

from collections.abc import Mapping

from rubik.geometry.rotations import Rotation, rotation_of
from rubik.geometry.stickers import play
from rubik.moves import CODES, length, spell
from rubik.nodes import FACES

from ..engine.deadline import Deadline
from ..hands.model import Hands
from ..holds import CrossHold
from ..slots import SLOTS, slot_name, solved_slots
from ..solution import Solution
from .beam import INSPECTION, BeamCross, Sight, beam_crosses

_TOP = bytes(CODES[name] for name in ("U", "U2", "U'"))


def colors_after(
    colors: Mapping[str, str], rotation: Rotation, turns: bytes = b""
) -> dict[str, str]:
    """Each face's color after a rotation and some turns."""
    whole = rotation_of(play(rotation.table, turns))
    return {face: colors[whole.source(face)] for face in FACES}


def as_solution(hold: CrossHold, cross: BeamCross) -> Solution:
    colors, moves = colors_after(hold.colors, cross.rotation, cross.turns), length(cross.turns)
    slots = tuple(slot_name(slot, colors) for slot in solved_slots(cross.state))
    rotation, least = hold.rotation.then(cross.rotation).name, cross.least
    return Solution(
        hold.color,
        rotation,
        spell(cross.turns),
        moves,
        moves == least,
        slots=slots,
        optimal_length=least,
    )


def _without_padding(crosses: list[BeamCross]) -> list[BeamCross]:
    """Of those that differ only by turns of the top, the shortest; in the order of the best."""
    alike: dict[tuple[Rotation, bytes], list[BeamCross]] = {}
    for cross in crosses:
        alike.setdefault((cross.rotation, cross.turns.translate(None, _TOP)), []).append(cross)
    return [min(group, key=lambda one: len(one.turns)) for group in alike.values()]


def human_crosses(
    hands: Hands,
    hold: CrossHold,
    position: bytes,
    deadline: Deadline,
    pairs: int = 0,
    slots: tuple[str, ...] = (),
    *,
    sight: Sight = INSPECTION,
    has_begun: bool = False,
    most: int = 1,
) -> list[tuple[int, Solution]]:
    """The best few that differ by more than their hold or turns of the top, each with its score.

    Raises TimeoutError.
    """
    state = hold.state(position)
    allowed = tuple(slot for slot in SLOTS if not slots or slot_name(slot, hold.colors) in slots)
    held = hold.rotation.inverse if has_begun else None
    best: dict[bytes, BeamCross] = {}
    crosses = beam_crosses(hands, state, deadline, pairs, allowed, sight=sight, held=held)
    for cross in _without_padding(crosses) if most > 1 else crosses:
        if len(best) < most:
            end = play(state.translate(cross.rotation.table), cross.turns)
            best.setdefault(end.translate(rotation_of(end).inverse.table), cross)
    return [(cross.score, as_solution(hold, cross)) for cross in best.values()]
