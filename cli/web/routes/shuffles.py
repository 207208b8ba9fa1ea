"""Scrambles, for the Timer and for Play."""

from contextlib import suppress
from random import Random

from rubik.games.shuffles import random_turns
from rubik.solver.errors import KernelMissingError
from rubik.solver.scrambles import random_start
from rubik.starts import Start

from ...actions.payloads import Payload, letters
from .fields import Fields

_WITHOUT_KERNEL = 25  # random turns that stand in for a random-state scramble


def post_shuffle(request: object) -> Payload:
    """Some shuffles of so many random turns; with no `length`, random-state scrambles."""
    fields, rng = Fields(request, "length", "count"), Random()
    starts = [
        _shuffled(fields.whole("length", 100), rng) for _ in range(fields.whole("count", 50, 1))
    ]
    return {"shuffles": [{"scramble": one.scramble, "colors": letters(one.cube)} for one in starts]}


def _shuffled(length: int, rng: Random) -> Start:
    if not length:
        with suppress(KernelMissingError):
            return random_start(rng)
    return Start.from_codes(random_turns(length or _WITHOUT_KERNEL, rng))
