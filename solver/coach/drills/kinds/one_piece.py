"""One pair's moves are given, and the cuber follows only the next pair's corner."""

from typing import ClassVar

from ...history.attempts import ONE_PIECE
from .look_ahead import LookAhead


class OnePiece(LookAhead):
    kinds: ClassVar = {ONE_PIECE: "follow one piece"}
    followed = ("corner",)


DRILL = OnePiece
