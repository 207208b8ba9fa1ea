"""What the Review tab asks for."""

from rubik import Cube
from rubik.solver.coach.inputs import read_replay
from rubik.solver.coach.reviews import Review, review
from rubik.starts import looks_like_state

from ...actions.payloads import Payload, json_data
from ...words.reviews import costs, ending, needed_at_start, remarks, verdict
from .api import REVIEW_FIELDS, review_texts
from .fields import Fields
from .films import review_film, way_film


def post_review(request: object) -> Payload:
    fields = Fields(request, *REVIEW_FIELDS)
    scramble, solution = review_texts(fields)
    pasted = isinstance(scramble, str) and looks_like_state(scramble)
    cube = Cube.from_state(str(scramble)) if pasted else scramble
    return shown_review(cube, solution, review(cube, solution, fields.text("cross", "any")))


def shown_review(scramble: Cube | str, solution: str, result: Review) -> Payload:
    """A review in words, as a film and as a chart, and other ways to watch."""
    replay = read_replay(scramble, solution).upright(result.cross)
    opening = replay.written.count(0) - 1  # the rotation that a smart cube's solve was given
    crosses = {"A better way": result.better, "The shortest": result.best if result.grade else None}
    pace = f" {result.stages[-1].end:.2f} s, {result.tps:.1f} turns a second." if result.tps else ""
    whole = [ending(result) + pace, *costs(result)] if len(result.stages) > 1 else []
    return {
        "headline": verdict(result),
        "notes": [*whole, *remarks(result)],
        "ways": [
            way_film(replay.cube, title, moves, result.cross, result.slots)
            for title, moves in crosses.items()
            if moves
        ],
        "needed": needed_at_start(result),
        "moves": [json_data(move) | {"turns": move.turns + opening} for move in result.moves],
        **review_film(replay.cube, result, replay.turns),
    }


ROUTES = {"review": post_review}
