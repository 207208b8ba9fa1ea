"""A smart cube's turns, which are named with white on top and green in front."""

from rubik import Cube, InputError
from rubik.algorithm import codes_of
from rubik.cube import position_of
from rubik.geometry.rotations import rotation_of
from rubik.moves import spell
from rubik.reading.notation import parse

from ...holds import CrossHold
from ...methods.replay import Replay

MOST_TURNS = 300


class SmartTurns:
    """Timed turns on a scrambled cube, in the hold that its scramble leaves. Raises InputError."""

    def __init__(self, cube: Cube, moves: str) -> None:
        turns, held = parse(moves, MOST_TURNS), rotation_of(position_of(cube))
        if any(turn.millis is None or turn.layer > 5 for turn in turns):
            raise InputError("a smart cube's drill has only timed turns of faces")
        renamed = [turn._replace(layer=held.renaming[3 * turn.layer] // 3) for turn in turns]
        self.replay = Replay(cube, renamed)
        self.times = (self.replay.times or [0.0, 0.0])[1:]

    def in_hold(self, hold: CrossHold) -> str:
        """With the rotation to that hold before them."""
        codes = self.replay.codes(0, len(self.replay.turns))
        return spell(hold.rotation.codes + codes.translate(hold.rotation.renaming))


def without_rotation(scramble: str) -> str:
    return " ".join(word for word in scramble.split() if word[0] not in "xyz")


def smart_setup(scramble: str) -> str:
    """A scramble's turns, as they are named before its rotation."""
    back = rotation_of(position_of(Cube.from_scramble(scramble))).inverse
    return spell(codes_of(without_rotation(scramble)).translate(back.renaming))
