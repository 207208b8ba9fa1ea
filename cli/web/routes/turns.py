"""Turns as the page gets them."""

from collections.abc import Iterable
from math import fmod

from rubik.moves import Turn, length

from ...actions.payloads import Payload
from ...words.turns import turn_words

MAX_GAME = 5000  # moves


def turns_payload(turns: Iterable[Turn]) -> list[Payload]:
    """Turns for the page to animate. R6 is shown as R2, and R3 as it is written."""
    return [
        {
            "name": str(turn),
            "layer": turn.layer,
            "quarters": int(fmod(turn.quarters, 4)),
            "count": length(turn.codes),
            "weight": turn.quarter_turns,
            "millis": turn.millis,
            "words": turn_words(turn),
        }
        for turn in turns
    ]
