"""What mends a weakness: a step of the course where something must be learned, or else a drill."""

from collections import Counter
from collections.abc import Sequence

from ...cases.catalog import case_set
from ...cases.stages import AGAINST_PAUSES, LEARN, METRONOME, RECOGNIZE, stage_of
from ..analysis.advice import Weakness
from ..analysis.habits import AUFS, LONG, SLIPS, TWO_LOOK, UNKNOWN
from ..analysis.profiles import SPLITS, TIMED, Profile
from ..analysis.typical import MOVES, PAUSE, typical
from ..history.attempts import Attempt
from .course import STEPS
from .pauses import FASTEST, SLOWEST
from .practices import Practice

# The mean moves above which a stage is not yet solved as the course teaches it; and with two looks.
_UNTAUGHT = {"cross": 10, "f2l": 45, "oll": 22, "pll": 29}
_TWO_LOOKS = {"oll": 15, "pll": 21}
_SEARCHING = 30  # seconds; a slower solver has yet to find pairs, before looking ahead to them
_STEADY = 0.65  # of the pace of their F2L with its pauses, for the first metronome
_BLIND = 5  # the step of the ladder


def case_list(stage: str, cases: Sequence[str]) -> str:
    """As `--cases` takes them."""
    return ",".join(case.removeprefix(case_set(stage).prefix) for case in cases)


def remedy(weakness: Weakness, profile: Profile, attempts: Sequence[Attempt]) -> Practice:
    (stage, kind, case, _), habit = weakness
    drill, moves = stage_of(stage).drills[0], profile.stages[stage].moves
    name, cases = (habit.name, habit.cases) if habit else ("", ())
    if case:
        return Practice(drill, LEARN if name == UNKNOWN else None, case_list(stage, [case]))
    if kind == MOVES and moves > _UNTAUGHT[stage]:
        return STEPS[f"two-look-{stage}" if stage in _TWO_LOOKS else stage].practice
    if stage == "cross":
        return Practice() if kind == MOVES or not moves else Practice(ladder=_BLIND)
    if kind == MOVES and name in (LONG, SLIPS, UNKNOWN) and cases:
        return Practice(drill, None if name == SLIPS else LEARN, case_list(stage, cases))
    if stage == "f2l":
        return _for_pairs(kind, name, profile, attempts)
    takes_two = moves > _TWO_LOOKS[stage] or (not moves and profile.seconds > _SEARCHING)
    if kind == MOVES and name != AUFS and (takes_two or name == TWO_LOOK):
        return STEPS[stage].practice
    drill = f"two-look-{stage}" if takes_two else stage
    if kind == MOVES:
        return Practice(drill, RECOGNIZE if name == AUFS else LEARN)
    return Practice(drill, RECOGNIZE if kind == PAUSE else None)


def _for_pairs(kind: str, habit: str, profile: Profile, attempts: Sequence[Attempt]) -> Practice:
    if kind == MOVES:
        return Practice("pair", RECOGNIZE if habit == AUFS else LEARN)
    if kind != PAUSE and profile.source != SPLITS:
        return Practice("pair", cases="all")
    if profile.seconds > _SEARCHING:
        return Practice("pair", is_own=profile.source == TIMED)
    done = Counter(one.kind for one in attempts[-200:])
    if any(one.kind == METRONOME for one in attempts):
        return Practice("pair", min(AGAINST_PAUSES, key=done.__getitem__))
    own = profile.stages["f2l"]
    pace = 60 * (own.moves or typical(profile.seconds)["f2l"].moves) / max(1, own.seconds)
    return Practice(
        "pair", METRONOME, tempo=min(FASTEST, max(SLOWEST, 10 * round(_STEADY * pace / 10)))
    )
