"""Find the half turns in which one stage's last move and the next one's first were merged."""

from rubik.geometry.stickers import SOLVED, play

from ..cases.last_layer import OLL
from ..slots import SLOTS, has_cross, solved_slots
from .replay import Replay

_ORIENTED = 6  # the progress of a cube that needs only PLL


def progress(state: bytes) -> int:
    """0 without the cross; then one more for it, for each pair, for OLL and for PLL."""
    if not has_cross(state):
        return 0
    pairs = len(solved_slots(state))
    return 1 + pairs + (pairs == len(SLOTS) and OLL.is_done(state)) + (state == SOLVED)


def _progress(state: bytes) -> int:
    return min(progress(state), _ORIENTED)


def split_merges(replay: Replay) -> Replay:
    """The same solve, with a half turn in two parts wherever a stage stands halfway through it.

    The solve has to go on from there to a further stage; otherwise the turn merely went too far.
    """
    reached = {at: _progress(replay.state(at)) for at in (0, *replay.moved)}
    best, parts = reached[0], {}
    for at in replay.moved:
        if best >= _ORIENTED:
            break
        turn = replay.turns[at - 1]
        way = 1 if turn.quarters > 0 else -1
        # R2 may have been turned either way, and R3 passes through R.
        firsts = {2: (way, -way), 3: (way, 2 * way)}.get(abs(turn.quarters), ())
        for quarters in firsts:
            first = turn._replace(quarters=quarters)
            halfway = play(replay.positions[at - 1], first.codes)
            midway = _progress(replay.hold_of(halfway).state(halfway))
            is_new = midway > max(best, reached[at])
            later = [n for one, n in reached.items() if one > at] if is_new else []
            goes_on = bool(later) and later[0] < midway <= max(later)
            if is_new and goes_on and (max(later) > midway or replay.ends_solved):
                rest = quarters if abs(turn.quarters) == 2 else turn.quarters - quarters
                parts[at], best = (first, turn._replace(quarters=rest)), midway
                break
        best = max(best, reached[at])
    return replay.with_parts(parts) if parts else replay
