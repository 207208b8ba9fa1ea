"""What the Review tab asks for."""

from collections.abc import Iterator

from rubik import Cube
from rubik.algorithm import codes_of
from rubik.moves import WEIGHTS, cancel, spell
from rubik.solver.coach.breakdown.breakdowns import recognized
from rubik.solver.coach.drills.options import Practice
from rubik.solver.coach.practice.sitting import Sitting, stage_position
from rubik.solver.coach.review.inputs import read_replay
from rubik.solver.coach.review.reviews import Review, review_replay
from rubik.solver.engine.deadline import TIMEOUT, Deadline
from rubik.solver.methods.known import framed
from rubik.solver.methods.replay import Replay
from rubik.solver.reports.review_words import (
    about_cross,
    is_graded,
    is_whole,
    needed_at_start,
    opening,
)
from rubik.solver.wording import sentence
from rubik.starts import looks_like_state

from ...actions.own import kept_algorithms
from ...actions.payloads import Payload, json_data
from ...words.inputs import joined_line
from .api import REVIEW_FIELDS, review_texts
from .fields import Fields
from .playbacks import cross_scenes, review_playback, way_playback


def post_review(request: object) -> Payload:
    fields = Fields(request, *REVIEW_FIELDS, "source", "by")
    scramble, solution = review_texts(fields)
    pasted = isinstance(scramble, str) and looks_like_state(scramble)
    cube = Cube.from_state(str(scramble)) if pasted else scramble
    replay = read_replay(cube, solution, fields.text("source", ""))
    shown = shown_review(
        replay,
        review_replay(
            replay,
            fields.text("cross", "any"),
            Deadline(TIMEOUT),
            kept_algorithms(),
            fields.text("by", "") or "cfop",
        ),
    )
    shown["notes"] += filter(None, [sentence(joined_line(fields.text("scramble", "")))])
    return shown


def _turns(moves: str) -> tuple[str, bytes]:
    """What two ways share that differ only in their times, or in how a rotation is written."""
    codes = cancel(codes_of(moves))
    return Cube().apply(spell(codes)).colors, bytes(code for code in codes if WEIGHTS[code // 3])


def _again(played: Replay, result: Review) -> Iterator[Payload]:
    """The pairs that had a fault, each as a drill of that very moment."""
    if not (is_graded(result) and any(stage.findings for stage in result.stages[1:])):
        return
    method, replay = recognized(played, [result.cross])
    for split, stage in zip(method.split(replay), result.stages, strict=False):
        if split.name == "f2l" and stage.findings and stage.slots and replay.stands(split.start):
            step = Practice(
                "pair", left=1, is_chosen=True, positions=stage_position(replay, *split[1:3])
            )
            drill = {"sitting": Sitting((step,), result.cross).text(), "start": "1"}
            yield {"label": f"Solve the {stage.slots[0]} pair again", "drill": drill}


def shown_review(played: Replay, result: Review, with_grade: bool = True) -> Payload:
    """A review in words, as a playback and as a chart, and other ways to watch."""
    replay = played.on(result.cross).upright()
    if result.method in framed():
        replay = recognized(replay, [result.cross], result.method)[1]
    rotated = replay.written.count(0) - 1  # the rotation that a smart cube's solve was given
    shown = [] if is_whole(result) else [result.stages[0].moves]
    crosses = {
        "My cross": result.stages[0].moves if result.parts and is_whole(result) else None,
        "A better cross": result.better,
        "The shortest cross": result.grade and result.best,
    }
    titles: dict[str, str] = {}  # the first for each way
    for title, moves in crosses.items():
        if moves and _turns(moves) not in map(_turns, (*titles, *shown)):
            titles[moves] = title
    charted = () if result.method in framed() else result.moves
    first, *notes = *opening(result), *about_cross(result, with_grade)
    return {
        "headline": first,
        "notes": notes,
        "ways": [
            way_playback(
                replay.cube, title, cross_scenes(replay.cube, result.cross, moves, result.slots)
            )
            for moves, title in titles.items()
        ],
        "again": list(_again(replay, result)),
        "needed": needed_at_start(result),
        "moves": [json_data(move) | {"turns": move.turns + rotated} for move in charted],
        **review_playback(replay.cube, result, replay.turns),
    }
