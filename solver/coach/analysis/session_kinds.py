"""A session's event and method, and whether the coach's advice is for it."""

import re
from typing import NamedTuple

from rubik.files.events import ON_THE_CUBE, USUAL

from ...methods.known import CFOP, methods

_COACHED = (USUAL, "333oh")


class SessionKind(NamedTuple):
    event: str = USUAL
    method: str = ""

    @property
    def is_coached(self) -> bool:
        return self.event in _COACHED and self.method == CFOP.name

    @property
    def is_for_speed(self) -> bool:
        return self.event in _COACHED


def kind_of(name: str, event: str, told: str | None, usual: str) -> SessionKind:
    """The method that the cuber or the moves `told` comes first, then the name's, the usual."""
    if event not in ON_THE_CUBE:
        return SessionKind(event)
    words = re.sub(r"\blbl\b|layer.by.layer", "layers", name.casefold())
    named = next((method for method in methods() if re.search(rf"\b{method}\b", words)), usual)
    return SessionKind(event, told or named)
