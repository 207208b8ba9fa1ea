"""What the page asks for a smart cube, which names its faces with white on top, green in front."""

from rubik import Cube
from rubik.cube import position_of
from rubik.geometry.stickers import PADDING, inverse
from rubik.moves import spell
from rubik.solver.coach.review.inputs import read_replay
from rubik.solver.coach.review.reviews import review_replay
from rubik.solver.engine.deadline import TIMEOUT, Deadline
from rubik.solver.methods.known import stage_of
from rubik.solver.methods.two_phase import solve_two_phase
from rubik.solver.reports.review_words import costliest_line

from ...actions.own import kept_algorithms
from ...actions.payloads import Payload
from .fields import Fields

_SHORT, _TRIES = 12, 60  # moves that are worth some first phases to reach


def post_route(request: object) -> Payload:
    """Moves `from` some colors `to` others."""
    fields = Fields(request, "from", "to")
    start, end = (position_of(Cube.from_state(fields.text(name))) for name in ("from", "to"))
    between = inverse(end + PADDING)[:54].translate(start + PADDING)
    return {"moves": spell(solve_two_phase(between, _SHORT, tries=_TRIES))}


def post_recap(request: object) -> Payload:
    """A solve's splits and its costliest moment."""
    fields = Fields(request, "scramble", "solution")
    replay = read_replay(fields.text("scramble"), fields.text("solution"))
    result = review_replay(replay, "any", Deadline(TIMEOUT), kept_algorithms())
    seconds: dict[str, float] = {}
    for stage in result.stages:
        seconds[stage.name] = seconds.get(stage.name, 0) + (stage.seconds or 0)
    splits = ", ".join(f"{stage_of(name).heading} {time:.2f}" for name, time in seconds.items())
    return {"splits": splits, "costliest": costliest_line(result)}
