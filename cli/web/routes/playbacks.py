"""Solutions and reviews as playbacks for the page to play: a cube, and scenes of turns."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, takewhile
from typing import NamedTuple, TypeVar

from rubik import Cube
from rubik.cube import color_map
from rubik.geometry.stickers import TURNS
from rubik.moves import MOVE_CODES, WEIGHTS, Turn, readable
from rubik.nodes import EDGES, NODE_AT, PLACES
from rubik.reading.notation import parse
from rubik.solver import Next, Solution, Step
from rubik.solver.coach.review.reviews import Review
from rubik.solver.cross.explanation import Explanation
from rubik.solver.cross.following import EDGES as EVERY_EDGE
from rubik.solver.edge_by_edge import edge_colors
from rubik.solver.holds import cross_holds, hold_words
from rubik.solver.methods.layers import Taught, teach
from rubik.solver.methods.pieces import Pieces, stage_pieces
from rubik.solver.reports.review_words import stage_name, stage_notes
from rubik.solver.reports.titles import stage_title
from rubik.solver.wording import counted, sentence

from ...actions.payloads import Payload, letters
from ...words.solutions import lesson_title, node_label
from ...words.what_next import next_title, slot_words, way_aside
from .turns import turns_payload

T = TypeVar("T")


class Scene(NamedTuple):
    """Moves with a purpose. `pieces` are those in question; none stands for all."""

    title: str
    moves: str
    text: str = ""
    pieces: Pieces | None = None
    step: Step | None = None
    is_faulted: bool = False
    follows: Pieces | None = None  # those that get an arrow, the main one first


def lit(cube: Cube, pieces: Pieces | None) -> list[int] | None:
    """The places of some pieces' stickers, and of the centers."""
    centers = [{name} for name in color_map(cube).values()]
    return sorted(chain(*_stickers(cube, [*pieces, *centers]))) if pieces else None


def _stickers(cube: Cube, pieces: Pieces) -> list[list[int]]:
    """The places of each piece's stickers."""
    names, colors = color_map(cube), cube.colors
    nodes = [({names[colors[at]] for at in places}, list(places)) for places in PLACES.values()]
    return [places for piece in pieces for own, places in nodes if own == piece]


def playback(cube: Cube, scenes: Iterable[Scene]) -> Payload:
    """A scene's `lit` and `follows` name stickers by their places at the start of the playback."""
    return {
        "colors": letters(cube),
        "scenes": [
            {
                "title": scene.title[0].upper() + scene.title[1:],
                "text": scene.text,
                "turns": turns_payload(parse(readable(scene.moves))),
                "lit": lit(cube, scene.pieces),
                "follows": _stickers(cube, scene.follows or []),
                "is_faulted": scene.is_faulted,
                "walk": scene.step and _walk(scene.step),
            }
            for scene in scenes
        ],
    }


def _walk(step: Step) -> Payload:
    """The nodes that the edge and each locked edge are at, before the step and after each move."""

    def route(edge: int) -> list[int]:
        places = [PLACES[EDGES[edge]][0]]
        for move in step.path:
            places.append(TURNS[MOVE_CODES[move]][places[-1]])
        return [EDGES.index(NODE_AT[place]) for place in places]

    return {"route": route(step.start), "locked": list(map(route, step.locked))}


def taught_pieces(step: Taught | None) -> Pieces | None:
    """The pieces that a lesson's step is about."""
    return [set(name.split("-")) for name in step.pieces] if step and step.pieces else None


def cross_scenes(
    cube: Cube, cross: str, moves: str, slots: Sequence[str] = (), edges: Sequence[int] = EVERY_EDGE
) -> Iterator[Scene]:
    """The rotations that a cross opens with, and then its parts, each with its words."""
    turns = parse(moves)
    opening = " ".join(map(str, takewhile(lambda turn: not WEIGHTS[turn.layer], turns)))
    held, pairs = cube.copy().apply(opening), stage_pieces(cube, cross, "f2l", slots) or []
    parts = Explanation(held, cross, turns[len(opening.split()) :], edges).parts()
    if opening:
        named = [set(edge.split("-")) for part in parts for edge in part.edges]
        yield Scene(
            "Hold", opening, f"Turn the whole cube to have {hold_words(held)}.", named + pairs
        )
    for number, part in enumerate(parts, 1):
        named = [set(edge.split("-")) for edge in part.edges]
        yield Scene(f"Part {number}", part.moves, part.text, named + pairs, follows=named)


def solution_scenes(cube: Cube, solution: Solution) -> Iterator[Scene]:
    """The rotation, then each step, stage or part of a stage."""
    cross, held = solution.cross, cube.copy().apply(solution.rotation)
    if cross and not solution.steps and not solution.stages:
        yield from cross_scenes(cube, cross, str(solution), solution.slots)
        return
    if solution.rotation:
        yield Scene("Hold", solution.rotation, f"Turn the whole cube to have {hold_words(held)}.")
    if cross is None:
        yield Scene("Solution", solution.moves, "")
    elif solution.steps:
        yield from (_step_scene(held, step) for step in solution.steps)
    elif solution.stages[0].name == "daisy":
        _, taught = teach(cube, cross_holds(cube, cross)[0])
        for stage in solution.stages:
            for title, step in _numbered(lesson_title(stage, cross), taught[stage.name]):
                yield Scene(title, step.moves, step.text, taught_pieces(step))
    else:
        for stage in solution.stages:
            pieces = stage_pieces(cube, cross, stage.name, stage.slots)
            if not stage.parts:
                yield Scene(
                    stage_title(stage, cross), stage.moves, sentence(stage.how or ""), pieces
                )
            for title, part in _numbered(lesson_title(stage, cross), stage.parts):
                yield Scene(title, part.moves, part.text, pieces)


def _numbered(title: str, parts: Sequence[T]) -> Iterator[tuple[str, T]]:
    for number, part in enumerate(parts, 1):
        yield f"{title}, {number} of {len(parts)}" if len(parts) > 1 else title, part


def way_playback(cube: Cube, label: str, scenes: Iterable[Scene]) -> Payload:
    """One way to do a stage, under a label for the button that plays it."""
    listed = list(scenes)
    moves = readable(" ".join(scene.moves for scene in listed).strip())
    return {"label": label, "moves": moves, **playback(cube, listed)}


def ways_of(cube: Cube, advice: Next) -> list[Payload]:
    """The ways on, the best first."""
    listed = [(way, slot_words(slot)) for slot in advice.slots for way in slot.ways[:2]]
    ways = []
    for way, where in listed or [(way, "") for way in advice.ways]:
        title = next_title(advice)
        title = f"{way.slots[0]} pair" if advice.slots else title
        text = f"{sentence(way_aside(way, advice))}. {where}".strip()
        pieces = stage_pieces(cube, way.cross, advice.stage, way.slots)
        scenes = [Scene(title, way.moves, text, pieces)]
        if advice.stage == "cross":
            scenes = list(cross_scenes(cube, way.cross, way.moves, way.slots))
        ways.append(way_playback(cube, sentence(title), scenes))
    return ways


def _step_scene(held: Cube, step: Step) -> Scene:
    start, home = node_label(step.start), node_label(step.edge)
    text = f"From node {start}{' (flipped)' if start == home else ''} to node {home}."
    if step.locked:
        text += f" {counted(len(step.locked), 'locked edge')} must be home again at the end."
    pieces = [set(edge_colors(held, edge).split("-")) for edge in (step.edge, *step.locked)]
    moves = " ".join(map(str, step.path))
    return Scene(f"{edge_colors(held, step.edge)} edge", moves, text, pieces, step)


def review_playback(cube: Cube, review: Review, turns: Sequence[Turn]) -> Payload:
    """The stages that the cuber played, whatever of `turns` came after them, and their `times`."""
    scenes = []
    for stage in review.stages:
        stopped = f", stopped for {stage.stopped:.2f}" if stage.stopped else ""
        took = [] if stage.seconds is None else [f"{stage.seconds:.2f} s{stopped}"]
        text = sentence(
            "; ".join([counted(stage.length, "move"), *took, *stage_notes(stage, review)])
        )
        pieces = stage_pieces(cube, review.cross, stage.name, stage.slots)
        scenes.append(
            Scene(
                stage_name(stage, review),
                stage.moves,
                text,
                pieces,
                is_faulted=bool(stage.findings),
            )
        )
    if review.parts and len(scenes) == 1:
        scenes = list(cross_scenes(cube, review.cross, review.stages[0].moves, review.slots))
    staged = parse(" ".join(stage.moves for stage in review.stages))
    shown, times = 0, []
    while staged:  # a turn that two stages share stands once among `turns`
        parts = 1 if staged[0].quarters == turns[shown].quarters else 2
        times += [turns[shown].millis] * parts
        staged, shown = staged[parts:], shown + 1
    if turns[shown:]:
        scenes.append(Scene("Afterward", " ".join(map(str, turns[shown:]))))
        times += [turn.millis for turn in turns[shown:]]
    return {**playback(cube, scenes), "times": times if review.tps and None not in times else None}
