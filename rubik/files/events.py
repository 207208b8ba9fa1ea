"""The WCA's events: their formats, and how to tell one by its name or by its scramble.

Any other puzzle is an event too, whose id is the name that its timer gave it.
"""

import re
from functools import lru_cache
from typing import NamedTuple

from ..errors import InputError, quote

THREE = "(?:333|3x3x3|3x3|3)"
_BLIND = "(?:bf|bld?|blind(?:folded)?)"


class Event(NamedTuple):
    """`cstimer` is its scramble type there, and `names` a pattern for what timers call it."""

    title: str
    cstimer: str
    names: str = ""
    attempts: int = 5  # in a round
    is_blind: bool = False  # so it has no inspection, and the best attempt wins a round


def _big(size: int, attempts: int = 5) -> Event:
    names = f"{size}(?:{size}{size}|x{size}|x{size}x{size})(?:cube|wca|si|yj|[mps])?"
    return Event(f"{size}x{size}x{size}", f"{size}{size}{size}wca", names, attempts)


EVENTS = {
    "333": Event("3x3x3", "333", f"(?:{THREE}|rubiks)(?:cube|o)?"),
    "222": Event("2x2x2", "222so", "2(?:22|x2|x2x2)(?:cube|so|o|3)?"),
    "444": _big(4),
    "555": _big(5),
    "666": _big(6, 3),
    "777": _big(7, 3),
    "333oh": Event("One-handed", "333oh", f"{THREE}?(?:oh|onehand(?:ed)?)"),
    "333bf": Event("Blindfolded", "333ni", f"{THREE}?(?:{_BLIND}|ni)", 5, True),
    "333fm": Event("Fewest moves", "333fm", f"{THREE}?(?:fmc?|fewestmoves)", 3),
    "clock": Event("Clock", "clkwca", "(?:rubiks)?clock|clk(?:wcab?|nf|[oce])?"),
    "minx": Event("Megaminx", "mgmp", "mega(?:minx)?|minx|mgm(?:[pco]|so)?"),
    "pyram": Event("Pyraminx", "pyrso", "pyr(?:am?|aminx|s?o|m)?"),
    "skewb": Event("Skewb", "skbso", "skewb|skb(?:s?o)?"),
    "sq1": Event("Square-1", "sqrs", "sq1[ht]?|sqrs|square(?:1|one)"),
    "444bf": Event("4x4x4 blindfolded", "444bld", f"4(?:44|x4|x4x4)?{_BLIND}", 3, True),
    "555bf": Event("5x5x5 blindfolded", "555bld", f"5(?:55|x5|x5x5)?{_BLIND}", 3, True),
    "333mbf": Event("Multi-blind", "r3ni", f"r3ni|{THREE}?(?:mb[fo]|mbld|multi.*)", 1, True),
}
USUAL, FEWEST_MOVES, MULTI = "333", "333fm", "333mbf"
ON_THE_CUBE = (USUAL, "333oh", "333bf", FEWEST_MOVES)  # those of one 3x3x3
# What csTimer's scramble types for some other puzzles stand for.
TITLES = {"ftoso": "FTO", "klmso": "Kilominx", "mpyrso": "Master Pyraminx", "rediso": "Redi Cube"}
TITLES |= {
    "gearso": "Gear Cube",
    "ivyso": "Ivy Cube",
    "mrbl": "Mirror blocks",
    "333ft": "With feet",
}
ANY, UNKNOWN = "any", "unknown puzzle"
_IN_A_SESSIONS_NAME = {
    "333oh": r"\b(?:3+|3x3(?:x3)? ?)?oh\b|one.?hand",
    "333bf": r"blind|bld\b|333bf|333ni",
    FEWEST_MOVES: r"fewest|\bfmc\b|333fm",
}
_NOTATIONS = {
    "minx": r"R[+-]{2} D[+-]{2}",
    "clock": r"ALL\d[+-]",
    "sq1": r"\d ?\)\s*/\s*\( ?-?\d",
    "pyram": r"^(?:[URLB]'? )+[urlb]'?(?: [urlb]'?)*$",
}
_LONGEST = {"444": 52, "555": 66, "666": 88, "777": 110}  # scrambles, in moves


def bare(name: str) -> str:
    """A puzzle's name without its capitals and signs."""
    return re.sub(r"[.,]0+$|[^a-z0-9]", "", name[:40].strip().lower().replace("×", "x"))


@lru_cache(maxsize=256)
def event_named(name: str) -> str | None:
    """The id of a WCA event, by what a timer calls it."""
    word = bare(name)
    return next((one for one, event in EVENTS.items() if re.fullmatch(event.names, word)), None)


def read_event(name: object) -> str:
    """The id for what a user gave. Raises InputError."""
    if not isinstance(name, str | int) or not (text := str(name).strip()):
        raise InputError(f"name an event, such as 444 or pyram, not {quote(str(name))}")
    return event_named(text) or text[:40]


def event_of(event: str) -> Event:
    return EVENTS.get(event) or Event(TITLES.get(event, event), event)


@lru_cache(maxsize=256)
def event_of_session(name: str) -> str:
    """That of a session on the 3x3x3, where nothing but its name tells."""
    said = _IN_A_SESSIONS_NAME.items()
    return next((event for event, words in said if re.search(words, name.casefold())), USUAL)


def are_one_puzzle(event: str, other: str) -> bool:
    return event == other or {event, other} <= set(ON_THE_CUBE)


def events_of_scramble(text: str) -> tuple[str, ...]:
    """Those that the scramble of another puzzle can be for, the likeliest first."""
    moves = text.split()
    plain = " ".join(moves)
    if known := tuple(one for one, marks in _NOTATIONS.items() if re.search(marks, plain)):
        return known
    if re.fullmatch(r"(?:[RUF]['2]? )+|(?:[RUFL]['2]? ){,12}", f"{plain} ") and "F" in plain:
        return ("222",)
    if re.fullmatch(r"(?:[URLB]'? )+", f"{plain} "):
        return "skewb", "pyram"  # whose scramble seldom turns no tip
    if not re.fullmatch(r"(?:(?:3?[URFDLB]w?|3?[urfdlbxyz])['2]? ){30,}", f"{plain} "):
        return ()
    deep = sum(move[0] == "3" for move in moves)  # a blindfolded scramble ends with up to two
    sizes = ("666", "777") if deep > 2 else ("444", "555")
    size = next((one for one in sizes if len(moves) <= _LONGEST[one]), None)
    if size is None or deep > 2:
        return (size,) if size else ()
    is_turned = deep or moves[-1][0] in "xyz"
    return (f"{size}bf",) if is_turned else (size, f"{size}bf")
