"""All that the page knows of a cube, derived from the node graph.

Vectors have x to the right, y up and z to the front.
"""

from pathlib import Path

from rubik import Cube
from rubik.drawing.svg import PAINTS
from rubik.files.events import EVENTS, ON_THE_CUBE, TITLES
from rubik.files.lines import MAX_FILE
from rubik.files.times import TYPED
from rubik.games.keys import KEYS
from rubik.geometry.stickers import SOLVED, TURNS
from rubik.moves import AXES, LAYERS, NAMES, readable
from rubik.nodes import BORDERS, EDGES, FACE_WORDS, FACES, LINKS, NODE_AT, PLACES, place_words
from rubik.reading.notation import parse
from rubik.scanning.grid import SIDE
from rubik.solver.cases.catalog import SET_TITLES
from rubik.solver.coach.drills.kinds import drills
from rubik.solver.coach.drills.kinds.idea import Idea
from rubik.solver.coach.drills.kinds.searched import OPENINGS
from rubik.solver.coach.drills.ladder import LADDER
from rubik.solver.coach.drills.options import Practice
from rubik.solver.holds import cross_holds
from rubik.solver.methods.known import drill_stages, framed, methods
from rubik.solver.scrambles import most_moves
from rubik.solver.slots import SLOT_PLACES, SLOTS, slot_name
from rubik.solver.wording import sentence

from ...actions.payloads import Payload
from ...words.paintings import TOUR
from .scanning import GUIDE
from .turns import MAX_GAME, turns_payload

_AXIS_OF = (0, 2, 1)  # from the numbering of AXES to x, y and z


def _vector(faces: str) -> list[int]:
    return [(plus in faces) - (minus in faces) for plus, minus in ("RL", "UD", "FB")]


def _layer(number: int) -> Payload:
    """A clockwise quarter turn: where each sticker goes, about which axis, and at which depths."""
    table, axis = TURNS[number * 3], _AXIS_OF[AXES[number]]
    moved = [place for place in SOLVED if table[place] != place]
    before, after = (_vector(NODE_AT[place]) for place in (moved[0], table[moved[0]]))
    one, two = (axis + 1) % 3, (axis + 2) % 3
    sign = 1 if before[one] * after[two] < before[two] * after[one] else -1
    return {
        "name": LAYERS[number],
        "permutation": list(table[:54]),
        "axis": [sign * (at == axis) for at in range(3)],
        "depths": sorted({sign * _vector(NODE_AT[place])[axis] for place in moved}),
    }


def _kinds(practice: Practice) -> list[tuple[str, str]]:
    """Those that the page offers for a stage or a set, with their labels."""
    offered = (drill for drill in drills() if drill.is_option and drill.is_for(practice.stage))
    fitting = (drill for drill in offered if drill.has_cases == practice.has_cases)
    return [(kind, sentence(label)) for drill in fitting for kind, label in drill.kinds.items()]


def geometry() -> Payload:
    """The faces, nodes, links and layers, and the paints, keys and rules."""
    every = " ".join(NAMES)
    return {
        "solved": Cube().colors,
        "faces": [
            {
                "name": face,
                "word": FACE_WORDS[face],
                "way": TOUR[face],
                "normal": _vector(face),
                "above": FACES.index(BORDERS[face][0]),
            }
            for face in FACES
        ],
        "nodes": [
            {"name": name, "position": _vector(name), "places": list(places)}
            for name, places in PLACES.items()
        ],
        "edges": EDGES,
        "links": [
            {"from": EDGES.index(source), "to": number, "face": move.face}
            for number, name in enumerate(EDGES)
            for move, (source, _) in LINKS[name].items()
            if move % 2 == 0
        ],
        "layers": [_layer(number) for number in range(len(LAYERS))],
        "colors": {
            name[0].upper(): {"name": name, "paint": paint} for name, paint in PAINTS.items()
        },
        "turns": {
            turn["name"]: turn for turn in turns_payload(parse(f"{every} {readable(every)}"))
        },
        "keys": KEYS,
        "holds": {
            hold.color: Cube().apply(hold.rotation.name).colors
            for hold in cross_holds(Cube(), "any")
        },
        "levels": {  # by the number of colors, and then of pairs
            name: [most_moves(colors, pairs) for pairs in range(3)]
            for name, colors in (("one", 1), ("two", 2), ("any", len(PAINTS)))
        },
        "ladder": [rung.label for rung in LADDER],
        "ideas": Idea.kinds,
        "kinds": {goal: _kinds(Practice.named(goal)) for goal in (*drill_stages(), *SET_TITLES)},
        "events": [
            {"id": one, "title": event.title, "attempts": event.attempts}
            | {"is_blind": event.is_blind, "is_cube": one in ON_THE_CUBE}
            for one, event in EVENTS.items()
        ],
        "other_events": TITLES,
        "has_cubing": (Path(__file__).parents[1] / "static/cubing").is_dir(),
        "methods": {name: sentence(method.title) for name, method in methods().items()},
        "drills": {  # of the methods that have their own, with the longest that can be asked for
            name: [
                [stage.drill, stage.heading, OPENINGS.get(stage.drill, 0)]
                for stage in method.stages
                if stage.steps
            ]
            for name, method in framed().items()
        },
        "typed_time": TYPED,
        "longest_game": MAX_GAME,
        "slots": {
            hold.color: [slot_name(slot, hold.colors) for slot in SLOTS]
            for hold in cross_holds(Cube(), "any")
        },
        "sets": SET_TITLES,
        "places": {place: place_words(place) for place in SLOT_PLACES},
        "scanning": {"side": SIDE, "guide": GUIDE},
        "largest_file": MAX_FILE,
    }
