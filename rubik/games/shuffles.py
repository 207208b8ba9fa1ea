"""Scrambles made of random moves."""

from random import Random

from ..moves import FACE_TURNS, cancel


def random_turns(count: int, rng: Random) -> bytes:
    """The codes of `count` random face turns, of which none cancel."""
    codes = bytearray()
    while len(codes) < count:
        tail = bytes([*codes[-2:], rng.choice(FACE_TURNS)])
        if cancel(tail) == tail:
            codes.append(tail[-1])
    return bytes(codes)
