"""Tell a puzzle by its name, or by the turns that its scramble uses."""

import re
import unicodedata
from functools import lru_cache

from ..moves import LAYERS, WEIGHTS
from ..reading.parser import OTHER_PUZZLES
from .events import MULTI, ON_THE_CUBE, THREE, bare, event_named
from .rows import MULTI_BLIND, ONE_STEP, OTHER_PUZZLE

CUBE = "3x3x3"
_FEET = rf"{THREE}?(?:ft|wf|(?:with)?feet)"
_OTHERS = (
    r"([24-9])(?:\1\1|x\1|bld).*|.*(?:minx|mirror|relay|magic).*|other"
    r"|(?:pyr|mega|mgm|kilo|skewb|skb|sq1|square|(?:rubiks)?clock|clk|fto|redi).*"
    r"|(?:gear|ivy|dino|floppy|void|helicopter|curvy).*"
)
# csTimer's scramble types for the 3x3x3: those for whole solves, and those for single steps.
_WHOLE_TYPES = r"333(?!custom|drud).*|easyx?c|input|remote.*|blank|"
_STEP_TYPES = (
    r"(?:z[zb]|[coep]|c[om]|2g|ls|tt)?ll|lsll2|lse(?:mu)?|[23]gen.*|edges|corners|f2l|roux|RrU"
    r"|(?:zb|w?v|eo)ls|half|eoline|eocross|sbrx|mt.*|333(?:custom|drud)|nocache_333.*"
)
_FOREIGN = re.compile(
    "|".join(
        [
            *OTHER_PUZZLES.values(),
            r"(?<!\S)[3-9](?:[RLFBUD]w|[rlfbud])",  # the inner layers of a big cube
            r"(?<!\S)(?:[BDUF][RL]|DB[RL]|flip)['2]*(?!\S)",  # faces that a cube does not have
            r"^\s*+(?:[\^<>v]\d?\s*+){4}",  # a sliding puzzle
        ]
    )
)
_SEVERAL = re.compile(r"\||\n\s*\d+\)")
_WIDE = frozenset(layer for layer, name in enumerate(LAYERS) if name.endswith("w"))
_LONGEST_FULL = 30  # moves; a 4x4x4 scramble has about 45
_LONGEST_NAME = 1000  # characters; normalization can take quadratic time
_BLIND_WIDE = 3  # wide turns; a blindfolded scramble ends with up to two


@lru_cache(maxsize=256)
def named(name: str) -> str | None:
    """CUBE, or why rows of this puzzle or event are skipped. None for a name that says nothing."""
    if (event := event_named(name)) in ON_THE_CUBE or re.fullmatch(_FEET, bare(name)):
        return CUBE
    if event == MULTI:
        return MULTI_BLIND
    return OTHER_PUZZLE if event or re.fullmatch(_OTHERS, bare(name)) else None


@lru_cache(maxsize=256)
def of_setting(setting: str) -> str:
    """CUBE, or why most solves of one of csTimer's scramble types are skipped."""
    if re.fullmatch(_WHOLE_TYPES, setting):
        return CUBE
    if re.fullmatch(_STEP_TYPES, setting):
        return ONE_STEP
    return MULTI_BLIND if named(setting) == MULTI_BLIND else OTHER_PUZZLE


def of_text(scramble: str) -> str | None:
    """Why a scramble is skipped, if its notation shows that it is not of one 3x3x3."""
    if _FOREIGN.search(scramble):
        return OTHER_PUZZLE
    if len(parts := _SEVERAL.split(scramble)) > 1:
        is_relay = any(part.count("w") > _BLIND_WIDE or "D" not in part for part in parts)
        return OTHER_PUZZLE if is_relay else MULTI_BLIND
    return None


def faces_turned(codes: bytes) -> set[str]:
    """The letters of the faces and slices that turn."""
    return {LAYERS[code // 3][0] for code in set(codes) if WEIGHTS[code // 3]}


def of_turns(codes: bytes, scramble: str) -> str | None:
    """Why a scramble in valid notation is skipped, if its turns are not a whole 3x3x3's."""
    used = {code for code in set(codes) if WEIGHTS[code // 3]}
    layers = {code // 3 for code in used}
    faces = faces_turned(codes)
    has_half_turns = any(code % 3 == 1 for code in used)
    if layers & _WIDE and len(codes) > _LONGEST_FULL and len(faces) > 3:
        return OTHER_PUZZLE if sum(code // 3 in _WIDE for code in codes) > _BLIND_WIDE else None
    is_small_cube = faces == {"R", "U", "F"} and not layers & _WIDE
    turns_corners = len(faces) <= 4 and not has_half_turns  # Pyraminx, Skewb and their kin
    slides = faces <= set("URDL") and not re.search("['’]", scramble)
    if is_small_cube or turns_corners or slides:
        return OTHER_PUZZLE
    quarter_axes = {code // 6 for code in used if code % 3 != 1}
    return ONE_STEP if len(faces) <= 3 or len(quarter_axes) <= 1 else None


@lru_cache(maxsize=256)
def session_name(session: str, puzzle: str = "") -> str:
    """A name that keeps the events of one session apart, since their times do not compare."""
    session, puzzle = (
        unicodedata.normalize("NFC", session[:_LONGEST_NAME]),
        re.sub(r"[.,]0+$", "", puzzle),
    )
    is_side_event = named(puzzle) and not re.fullmatch(THREE, puzzle.lower())
    if session and is_side_event and session != puzzle:
        return f"{session} ({puzzle})"
    return session or puzzle
