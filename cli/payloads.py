"""The JSON that the commands print. Its fields are a promise to users."""

import json
from collections.abc import Sequence
from typing import Any

from rubik import Cube
from rubik.solver import Solution
from rubik.starts import Start

Payload = dict[str, Any]
to_json = json.JSONEncoder(check_circular=False).encode


def cube_payload(cube: Cube) -> Payload:
    """A cube's stickers."""
    return {"colors": cube.colors, "facelets": cube.facelets}


def solution_payload(
    start: Start,
    solution: Solution,
    rivals: Sequence[Solution] = (),
    solutions: Sequence[Solution] | None = None,
) -> Payload:
    """A solution, with each color's result (`rivals`) and the list that --all asks for."""
    payload: Payload = {
        "scramble": start.scramble,
        "facelets": start.cube.facelets,
        "cross": solution.cross,
        "rotation": solution.rotation,
        "moves": solution.moves,
        "length": solution.length,
        "optimal": solution.optimal,
    }
    if not solution.optimal:
        payload["steps"] = [
            {"edge": step.edge, "start": step.start, "path": step.path, "locked": step.locked}
            for step in solution.steps
        ]
    if len(rivals) > 1:
        payload["lengths"] = {rival.cross: rival.length for rival in rivals}
    if solutions is not None:
        payload["solutions"] = [
            {"rotation": one.rotation, "moves": one.moves, "length": one.length}
            for one in solutions
        ]
    return payload
