"""What went wrong in a pair or in the last layer, and what it cost."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import NamedTuple

from rubik.moves import LAYERS, WEIGHTS, cancel, length, spell
from rubik.nodes import sticker

from ..hands.model import Hands
from ..hands.next_pairs import NextPair
from ..methods.last_layer import last_layer
from ..slots import SLOTS, solved_slots
from ..solution import SKIP
from .better import CLEARLY, better_pair, pair_options
from .crosses import PAR
from .replay import Replay
from .splits import Split, is_setup, standing_pairs

_ROTATION = 2  # moves that a rotation is worth
_LONGEST_ALGORITHM = 24  # moves, with its AUFs
_TOP_EDGES = [sticker("U" + side) for side in "FRBL"]
_SUNES = ("OLL 26", "OLL 27")
_EDGES_ONLY, _CORNERS_ONLY = ("Ua", "Ub", "H", "Z"), ("Aa", "Ab", "E")


@dataclass(frozen=True)
class Finding:
    """One thing that cost moves or time; notes/coach-data.md lists the kinds."""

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


def _wasted_aufs(replay: Replay, color: str, split: Split) -> Iterator[tuple[int, int]]:
    """Each run of turns of the top that went further round than needed: its start, and how far."""
    positions = range(split.start + 1, split.end + 1)
    for is_top, group in groupby(positions, lambda at: is_setup(replay, color, at)):
        run = [at for at in group if WEIGHTS[replay.turns[at - 1].layer]]
        quarters = [replay.turns[at - 1].quarters for at in run]
        if is_top and (waste := sum(map(abs, quarters)) - (0, 1, 2, 1)[sum(quarters) % 4]):
            yield run[0] - 1, waste


def _rotations(replay: Replay, split: Split) -> int:
    turns = replay.turns[split.start : split.end]
    return sum(abs(turn.quarters) for turn in turns if LAYERS[turn.layer] == "y")


def judge_pair(replay: Replay, color: str, split: Split, number: int, hands: Hands) -> Verdict:
    start, end, count = split.start, split.end, replay.length(split.start, split.end)
    inner = [at for at in replay.crosses(color) if start < at <= end]
    findings, better, astray = [], None, None
    for at in inner:
        if broken := split.before - standing_pairs(replay, color, at):
            findings.append(Finding("broken", number, max(PAR, count // 2), min(broken)))
            astray = max([start, *(one for one in inner if one < at)])
            break
    options, new = pair_options(replay, color, start, hands), split.after - split.before
    if len(new) == 1 and split.before <= split.after and (ways := options.get(slot := min(new))):
        best = ways[0]
        if better := better_pair(replay, start, end, best, hands):
            astray = (
                _pair_astray(replay, color, split, slot, best, hands) if astray is None else astray
            )
            findings = findings or [Finding("long", number, max(1, count - length(best.turns)))]
        other, (easiest, *_) = next(iter(options.items()))
        saved = min(count, length(best.turns)) - length(easiest.turns)
        if best.price - easiest.price >= CLEARLY["f2l"] and saved > PAR + 1:
            findings.append(
                Finding("passed-over", number, saved // 2, f"{other}: {spell(easiest.turns)}")
            )
        # Turning F is no easier than a rotation, so only ways without it make one needless.
        is_direct = any(
            not one.rotation.codes and "F" not in spell(one.turns) and length(one.turns) <= count
            for one in ways
        )
        if (needless := _rotations(replay, split) - (0 if is_direct else 1)) > 0:
            findings.append(Finding("rotations", number, _ROTATION * needless, str(needless)))
    if waste := sum(count for _, count in _wasted_aufs(replay, color, split)):
        findings.append(Finding("aufs", number, waste))
    return Verdict(better, astray, tuple(findings))


def _pair_astray(
    replay: Replay, color: str, split: Split, slot: str, best: NextPair, hands: Hands
) -> int:
    """The start of the first trigger after which the pair could no longer be about as short."""
    points = [split.start, *(at for at in replay.crosses(color) if split.start < at < split.end)]
    for before, at in pairwise(points):
        ways = pair_options(replay, color, at, hands).get(slot, [])
        rest = min((length(one.turns) for one in ways), default=0)
        if replay.length(split.start, at) + rest > length(best.turns) + 1:
            return before
    return points[-1]


def _looks(replay: Replay, color: str, split: Split) -> list[tuple[int, int]]:
    """Each algorithm: a stretch from two whole layers to two whole layers, without its AUFs."""
    inner = (at for at in replay.crosses(color) if split.start < at <= split.end)
    points = [split.start, *(at for at in inner if solved_slots(replay.state(at, color)) == SLOTS)]
    if split.name == "pll":  # a Y perm passes through two whole layers halfway
        whole = [at for at in points if max(replay.state(at, color)[:9]) < 9]
        short = [(a, b) for a, b in pairwise(whole) if replay.length(a, b) <= _LONGEST_ALGORITHM]
        points = [at for at in points if not any(a < at < b for a, b in short)]
    return [(a, b) for a, b in pairwise(points) if _algorithm(replay, color, a, b)]


def _algorithm(replay: Replay, color: str, start: int, end: int) -> bytes:
    """A stretch's turns, without the AUFs around them and without those that undo each other."""
    inner = [at for at in range(start, end) if not is_setup(replay, color, at + 1)]
    turns = replay.turns[inner[0] : inner[-1] + 1] if inner else []
    return cancel(b"".join(turn.codes for turn in turns))


def _is_a_step(before: bytes, after: bytes, stage: str) -> bool:
    """Whether an algorithm that did not finish a stage did a part of it, as a first look does."""
    was, now = (last_layer().case(state).name for state in (before, after))
    if stage == "pll":
        return (
            any(now in kind and was not in kind for kind in (_EDGES_ONLY, _CORNERS_ONLY))
            and was not in _EDGES_ONLY
        )
    had, has = (sum(state[home] < 9 for home in _TOP_EDGES) for state in (before, after))
    return has > had or (has == len(_TOP_EDGES) and now in _SUNES and was not in _SUNES)


def judge_last_layer(replay: Replay, color: str, split: Split, number: int) -> Verdict:
    findings, better, astray = [], None, None
    wasted, looks = list(_wasted_aufs(replay, color, split)), _looks(replay, color, split)
    waste, count = sum(count for _, count in wasted), replay.length(split.start, split.end)
    if looks and split.case != SKIP:
        ways = last_layer().ways(replay.state(split.start, color))
        one_look = spell(replay.hold(split.start, color).rotation.codes + ways[0].codes)
        if (
            count - waste > min(max(way.length for way in ways), ways[0].length + PAR) + PAR
            or len(looks) > 1
            or not split.finished
        ):
            kind, detail, astray, better = "long", None, looks[0][0], one_look
            if len(looks) > 1 and split.finished:
                kind, detail = "two-look", str(len(looks))
            done = [_algorithm(replay, color, *look) for look in looks]
            for look, (start, end) in enumerate(looks[: -1 if split.finished else None]):
                before, after = (replay.state(at, color) for at in (start, end))
                is_repeated = done[look] in done[look + 1 : look + 2]  # as beginners are taught
                if not (is_repeated or _is_a_step(before, after, split.name)):
                    kind, detail, astray = "wrong", last_layer().case(after).name, start
                    break
            findings.append(Finding(kind, number, max(1, count - waste - ways[0].length), detail))
    if waste:
        findings.append(Finding("aufs", number, waste))
        astray = wasted[0][0] if astray is None else astray
    if (needless := _rotations(replay, split) - 1) > 0:
        findings.append(Finding("rotations", number, _ROTATION * needless, str(needless)))
    return Verdict(better, astray, tuple(findings))
