"""The exercises of a check-up. The attempts in the history say how far it has come."""

from datetime import UTC, datetime
from random import Random

from rubik.algorithm import codes_of
from rubik.moves import invert, spell

from ...cases.catalog import case_set, solving_hold
from ...cases.stages import CHECKS, GIVEN, KNOWN
from ...scrambles import Drill, StageDrill
from ..analysis.check_ups import ITEMS, LENGTHS, is_open, runs
from ..history.attempts import Attempt
from ..history.database import History
from .exercises import Exercise
from .schedule import case_exercise

# Moves that one who solves with two looks knows, or soon has by heart.
_GIVEN = {
    "cross": "D R' F D2 L' D'",
    "pair": "U' R U R' U2 R U' R'",
    "oll": "R U R' U R U' R' U R U2 R'",
    "pll": "R U R' U' R' F R2 U' R' U' R U R' F'",
}


def begun(history: History) -> list[Attempt]:
    """The attempts of the check-up that is under way."""
    found = runs(history.attempts(kind=list(CHECKS)))
    return found[-1] if found and is_open(found[-1], datetime.now(UTC)) else []


def check_up_exercise(history: History, cross: str, rng: Random) -> Exercise:
    done = begun(history)
    (stage, kind), hold = ITEMS[len(done)], solving_hold(cross)
    color = hold.color
    if kind == KNOWN:
        last = done[-1]
        return Exercise(last.scramble, last.color, stage=stage, case=last.case_name, kind=kind)
    if kind == GIVEN:
        undone = spell(hold.rotation.codes + invert(codes_of(_GIVEN[stage])))
        return Exercise(undone, color, stage=stage, kind=kind)
    if stage == "cross":
        return Exercise(
            str(Drill(color).scramble(LENGTHS[stage][0], rng).scramble), color, kind=kind
        )
    drill, seen = StageDrill(stage, color), {one.case_name for one in done}
    if drill.cases:  # one that takes a single look either way would hide a second
        seen |= set(case_set(f"two-look-{stage}").listed) | {"T", "Y"}
    while True:
        if drill.cases:
            one = case_exercise(drill, rng.choice(sorted(set(drill.cases) - seen)), rng)
        else:
            one = Exercise(str(drill.scramble(None, rng)[0].scramble), color, stage=stage)
        if one.level() in LENGTHS[stage]:
            return one._replace(kind=kind)


def place_of(history: History) -> tuple[int, int]:
    """The number of the check-up's next exercise, and how many it has."""
    return len(begun(history)) + 1, len(ITEMS)
