"""What a stage cost. There is a finding only where other moves can be shown that are better."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from rubik.algorithm import codes_of
from rubik.geometry.stickers import inverse
from rubik.moves import cancel, length, spell

from ...cases.pair_ways import KEYHOLE, SlotWays
from ...cases.pairs import slots_used
from ...cases.sets import OwnAlgorithms, effect_of
from ...hands.model import Hands
from ...hands.next_pairs import NextPair
from ...methods.method import Split
from ...methods.played_cross import PAR, PlayedCross, cross_distance
from ...methods.replay import Replay
from ...slots import SLOTS, solved_slots
from ..breakdown.waste import spins, waste
from .better import is_easier, pair_options, saving, stretch
from .crosses import is_fair_with_pairs

_ROTATION = 2  # moves that a rotation is worth
_FREE_PAIR = 4  # moves
_BESIDES = ("aufs", "rotations", "passed-over")  # findings that leave the other moves unjudged


@dataclass(frozen=True)
class Finding:
    """One thing that cost moves or time; notes/json.md lists the kinds."""

    kind: str
    stage: int
    """Its place among the stages."""
    moves: int
    detail: str | None = None
    seconds: float | None = None


class Verdict(NamedTuple):
    """A better way, the position from which the stage went astray, and its findings."""

    better: str | None = None
    astray: int | None = None
    findings: tuple[Finding, ...] = ()


class Comparison:
    """One stage of a solve, to hold other ways against."""

    def __init__(
        self, replay: Replay, stages: Sequence[Split], number: int, own: OwnAlgorithms
    ) -> None:
        self.replay, self.number, self.hands, self.own = replay, number, Hands(), own
        self.split, self.later = stages[number], stages[number + 1 :]
        self.stretch = stretch(replay, stages[number:])
        self.waste = waste(replay, self.split)
        self.count = self.split.moves
        self._ways: Sequence[bytes] = ()
        tidy = Replay(replay.cube, self.waste.turns) if self.waste.top and number else None
        # What the wasted turns added to the count is a finding of its own.
        self.wasted = self.count - tidy.length(0, len(tidy.turns)) if tidy else 0

    def saves(self, way: bytes) -> int:
        """The moves that a way saves in this stage, and has not given back after the next."""
        whole = saving(self.replay, self.stretch, way, self.hands)
        return min(self.count - length(way), whole) - self.wasted

    def verdict(
        self, kind: str, moves: int, way: str, astray: int | None, detail: str | None = None
    ) -> Verdict:
        return Verdict(
            spell(cancel(codes_of(way))), astray, (Finding(kind, self.number, moves, detail),)
        )

    def with_waste(self, verdict: Verdict, ways: Sequence[bytes] = ()) -> Verdict:
        """A verdict, with the turns that could simply have been left out."""
        (_, top, rotations, start), findings = self.waste, list(verdict.findings)
        if top:
            findings.append(Finding("aufs", self.number, top))
        if rotations and all(found.kind != "rotations" for found in findings):
            findings.append(
                Finding("rotations", self.number, _ROTATION * rotations, str(rotations))
            )
        self._ways = ways
        if verdict.better or start is None:
            return verdict._replace(findings=tuple(findings))
        return Verdict(spell(self._good_way()), start, tuple(findings))

    def with_cancelling(self, verdict: Verdict) -> Verdict:
        """Turns that undo each other are a fault in any stage, if nothing else has named them."""
        saved = self.count - self.wasted - length(self.tidied)
        if not self.replay.stands(self.split.end):
            return verdict
        if saved <= PAR or any(found.kind not in _BESIDES for found in verdict.findings):
            return verdict
        way = self._good_way()
        found = Finding("long", self.number, self.count - self.wasted - length(way))
        return Verdict(spell(way), verdict.astray, (found, *verdict.findings))

    @property
    def tidied(self) -> bytes:
        return cancel(b"".join(turn.codes for turn in self.waste.turns))

    def _good_way(self) -> bytes:
        """A known way, or else the cuber's own where that is as good as any."""
        tidied = self.tidied
        most = max(length(tidied), min(length(tidied) + 1, self.count - self.wasted - PAR))
        return next((way for way in map(cancel, self._ways) if length(way) <= most), tidied)


def judge_cross(played: Comparison, cross: PlayedCross, verdict: Verdict, over: int) -> Verdict:
    """`verdict` has the better cross, if any. One within par of the optimum cost nothing."""
    if not verdict.better or cross.end is None:
        return verdict
    way = codes_of(verdict.better)
    if cross.swapped:
        mended = played.replay.crosses()[0]
        moves = played.replay.length(cross.swapped[-1], mended)
        return played.verdict("swapped", moves, verdict.better, None)
    plain = cross_distance(played.replay, 0)
    is_long = over > PAR and not is_fair_with_pairs(played.count, plain, len(cross.slots))
    if is_long and (saved := played.saves(way)) >= PAR:
        return played.verdict("long", saved, verdict.better, verdict.astray)
    return verdict


def judge_pair(played: Comparison) -> Verdict:
    """A stage that adds one pair to a standing cross is held to that pair's usual ways.

    A listed algorithm is right, and nothing is long that takes no more moves than the first.
    """
    replay, split = played.replay, played.split
    options = pair_options(replay, split.start, played.hands, played.own)
    new, verdict = split.after - split.before, Verdict()
    ways: list[bytes] = []
    if len(new) == 1 and split.before <= split.after and (slot := options.get(min(new))):
        slot = slot._replace(ways=[way for way in slot.ways if "B" not in spell(way.turns)])
        if not slot.is_listed(b"".join(turn.codes for turn in played.waste.turns)):
            ways = [] if slot.is_listed(played.tidied) else [way.turns for way in slot.ways]
            is_usual = slot.usual and played.count - played.wasted <= length(slot.usual.turns)
            shorter = None if is_usual else _shorter(played, slot)
            verdict = shorter or _without_rotation(played, slot.ways) or Verdict()
        verdict = verdict._replace(findings=verdict.findings + _passed_over(played, options))
    return played.with_waste(verdict, ways)


def _shorter(played: Comparison, slot: SlotWays) -> Verdict | None:
    replay, split = played.replay, played.split
    easier = [way for way in slot.ways if is_easier(replay, split, way, played.hands)]
    fewest = min((length(way.turns) for way in easier), default=played.count)
    for way in (*slot.keyholes(under=fewest), *easier):
        if (saved := played.saves(way.turns)) <= PAR:
            continue
        points = [
            split.start,
            *(at for at in replay.crosses() if split.start < at < split.end),
        ]
        for before, at in pairwise(points):
            if broken := split.before - replay.pairs(at):
                return played.verdict("broken", saved, spell(way.turns), before, min(broken))
        astray = _astray(played, points, way)
        return played.verdict("long", saved, spell(way.turns), astray, _idea(way))
    return None


def _idea(way: NextPair) -> str | None:
    """What a shorter way does that an algorithm for the last slot cannot."""
    if way.way.how == KEYHOLE:
        return KEYHOLE
    kept = solved_slots(inverse(effect_of(way.way.turns))[:54])
    return "an open slot" if set(SLOTS) - set(kept) - slots_used(way.state, way.slot) else None


def _astray(played: Comparison, points: Sequence[int], best: NextPair) -> int:
    """The start of the first trigger after which the pair could no longer be about as short."""
    replay, split = played.replay, played.split
    for before, at in pairwise(points):
        options = pair_options(replay, at, played.hands, played.own)
        slot = options.get(min(split.after - split.before))
        rest = min(length(one.turns) for one in slot.ways) if slot else 0
        if replay.length(split.start, at) + rest > length(best.turns) + 1:
            return before
    return points[-1]


def _without_rotation(played: Comparison, ways: Sequence[NextPair]) -> Verdict | None:
    """F, a wide turn or a slice is no easier than a rotation, so they make none needless."""
    made = spins(played.waste.turns)
    for way in ways:
        needless = made - len(way.rotation.codes)
        is_plain = set(spell(way.turns)).isdisjoint("FwMES")
        if needless > 0 and is_plain and played.saves(way.turns) >= 0:
            needless += played.waste.rotations
            cost, start = _ROTATION * needless, played.split.start
            return played.verdict("rotations", cost, spell(way.turns), start, str(needless))
    return None


def _passed_over(played: Comparison, options: dict[str, SlotWays]) -> tuple[Finding, ...]:
    """A pair that was ready to insert, and that then took many moves as the next one."""
    stages = played.stretch[:2]
    if len(stages) < 2 or len(new := stages[1].after - stages[1].before) != 1:
        return ()
    replay, slot = played.replay, min(new)
    for way in options[slot].ways[:1] if slot in options else ():
        lost = replay.length(stages[1].start, stages[1].end) - length(way.turns)
        if length(way.turns) <= _FREE_PAIR and lost > PAR:
            whole = stretch(replay, played.later)
            saved = saving(replay, [played.split, *whole], way.turns, played.hands)
            if min(saved, lost) > PAR:
                detail = f"{slot}: {spell(way.turns)}"
                return (Finding("passed-over", played.number, min(saved, lost), detail),)
    return ()
