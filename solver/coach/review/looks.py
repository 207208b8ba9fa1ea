"""Whether a standard algorithm is better than the OLL or the PLL that was turned."""

from rubik.geometry.stickers import IDENTITY, play
from rubik.moves import WEIGHTS, length, spell
from rubik.nodes import CORNERS, EDGES, PLACES, sticker

from ...cases.last_layer import last_layer, next_case
from ...cases.sets import AUFS, Execution
from ...methods.played_cross import PAR
from ...solution import SKIP
from ..breakdown.looks import Look, looks_of, turns_of_look
from .findings import Comparison, Verdict

_TOP_EDGES = [sticker("U" + side) for side in "FRBL"]
_PIECES = [[list(PLACES[name]) for name in kind if "U" in name] for kind in (EDGES, CORNERS)]
_SUNES = ("OLL 26", "OLL 27")
_EDGES_ONLY, _CORNERS_ONLY = ("Ua", "Ub", "H", "Z"), ("Aa", "Ab", "E")


def judge_last_layer(played: Comparison) -> Verdict:
    """What takes no more moves than some standard algorithm is right, however it was made up."""
    replay, split = played.replay, played.split
    looks = looks_of(replay, split)
    if not looks or split.case == SKIP:
        return played.with_waste(Verdict())
    ways = last_layer(played.own).ways(replay.state(split.start))
    held = replay.hold(split.start).rotation.codes
    count, slices = _count(played, looks)
    # The only algorithm, or one that also does PLL, may well have been chosen for what it leaves.
    is_whole = split.name == "oll" and any(one.case == SKIP for one in played.later)
    kind, astray, detail = _fault(played, looks)
    if is_whole and kind == "wrong":  # the last algorithm may have run on into PLL's
        kind, detail = "two-look", str(len(looks))
    is_chosen = split.finished and (kind == "long" or is_whole)
    if is_chosen:
        is_right = count - slices <= max(way.length for way in ways) + PAR
    else:
        is_right = _is_standard(played, ways, count)
    least = 2 * PAR if is_whole else PAR if is_chosen else 0  # to be saved in all
    for way in () if is_right else ways[:1] if is_chosen else ways:
        own = min(count - way.length, count - slices - length(way.codes, "stm"))
        saved = min(own, played.saves(held + way.codes)) if split.finished else own
        if own > PAR and saved > least:
            found = played.verdict(kind, saved, spell(held + way.codes), astray, detail)
            return played.with_waste(found)
    turned = turns_of_look(replay, split.start, split.end)
    is_other = split.finished and not is_whole and not any(turned in way.codes for way in ways)
    return played.with_waste(Verdict(), [held + way.codes for way in ways if is_other])


def _count(played: Comparison, looks: list[Look]) -> tuple[int, int]:
    """The stage's moves, with those that it would still take to finish; and its slices."""
    replay, split = played.replay, played.split
    end = split.end if split.finished else looks[-1][1]
    rest = 0 if split.finished else next_case(replay.state(end)).length
    slices = sum(WEIGHTS[turn.layer] == 2 for turn in replay.turns[split.start : end])
    return replay.length(split.start, end) - played.wasted + rest, slices


def _is_standard(played: Comparison, ways: list[Execution], count: int) -> bool:
    """Some standard algorithms are two short ones in a row."""
    replay, split = played.replay, played.split
    turns = turns_of_look(replay, split.start, split.end)
    return any(turns in way.codes and count <= way.length + PAR for way in ways)


def _fault(played: Comparison, looks: list[Look]) -> tuple[str, int, str | None]:
    """The kind of finding, where it began, and its detail."""
    replay, split = played.replay, played.split
    done = [turns_of_look(replay, *look) for look in looks]
    for at, (start, end) in enumerate(looks[: -1 if split.finished else None]):
        before, after = (replay.state(one) for one in (start, end))
        is_repeated = done[at] in done[at + 1 : at + 2]  # as beginners are taught
        left = next_case(after).case
        if not (is_repeated or left == SKIP or _is_a_step(before, after, split.name)):
            # Two algorithms with no turn of the top between them may have been learned as one.
            is_one = split.finished and len(looks) == at + 2 and looks[-1][0] == end
            is_one = is_one and not replay.is_setup(end + 1)
            if is_one and at:
                return "two-look", looks[0][0], str(at + 1)
            return ("long", start, None) if is_one else ("wrong", start, left)
    count = len(looks) + (not split.finished)
    return ("two-look", looks[0][0], str(count)) if count > 1 else ("long", looks[0][0], None)


def _is_a_step(before: bytes, after: bytes, stage: str) -> bool:
    """Whether an algorithm that did not finish a stage did a part of it, as a first look does."""
    was, now = (next_case(state).case for state in (before, after))
    if stage == "pll":
        is_halfway = any(now in kind and was not in kind for kind in (_EDGES_ONLY, _CORNERS_ONLY))
        return is_halfway and was not in _EDGES_ONLY
    had, has = (sum(state[home] < 9 for home in _TOP_EDGES) for state in (before, after))
    if had == has == len(_TOP_EDGES):
        is_placing = any(_are_placed(after, kind) > _are_placed(before, kind) for kind in _PIECES)
        return is_placing or (now in _SUNES and was not in _SUNES)
    return has > had


def _are_placed(state: bytes, pieces: list[list[int]]) -> bool:
    """Whether the top's edges, or its corners, are in their order, as in solving by layers."""
    turned = (state.translate(play(IDENTITY, auf)) for auf in AUFS)
    return any(all(seen[places[0]] in places for places in pieces) for seen in turned)
