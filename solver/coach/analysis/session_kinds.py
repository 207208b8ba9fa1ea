"""A session's event and method, and whether the coach's advice is for it."""

import re
from typing import NamedTuple

from ...methods.known import CFOP, methods

# By the WCA's ids, as sessions are named for them.
EVENTS = {
    "333": ("3x3x3", ""),
    "333oh": ("one-handed", r"\b(?:3+|3x3(?:x3)? ?)?oh\b|one.?hand"),
    "333bf": ("blindfolded", r"blind|bld\b|333bf|333ni"),
    "333fm": ("fewest moves", r"fewest|\bfmc\b|333fm"),
}
_COACHED = ("333", "333oh")


class SessionKind(NamedTuple):
    """As the cuber has chosen it, either may be empty."""

    event: str = ""
    method: str = ""

    @property
    def is_coached(self) -> bool:
        return self.event in _COACHED and self.method == CFOP.name

    @property
    def is_for_speed(self) -> bool:
        return self.event in _COACHED


def kind_of(name: str, by_moves: str | None, chosen: SessionKind, usual: str) -> SessionKind:
    """The cuber's choice for it comes first, then its moves, its name, and their `usual` method."""
    words = re.sub(r"\blbl\b|layer.by.layer", "layers", name.casefold())
    event = next(
        (event for event, (_, said) in EVENTS.items() if said and re.search(said, words)), "333"
    )
    named = next((method for method in methods() if re.search(rf"\b{method}\b", words)), usual)
    method = chosen.method if chosen.method in methods() else by_moves or named
    return SessionKind(chosen.event or event, method)
