"""What the layer-by-layer lesson says. `{down}` and `{up}` are the colors of bottom and top."""

from typing import NamedTuple


class Instruction(NamedTuple):
    """One step in words, around the sentence on how to hold the cube."""

    look: str
    do: str
    why: str
    see: str


# Each is put before the first step that uses its word, and may use only the words above it.
TERMS = {
    "center": "A center is the middle square of a side, and gives that side its color.",
    "edge": "An edge is a piece with two colors.",
    "corner": "A corner is a piece with three colors.",
    "layer": "The cube is three layers high.",
    "petal": "A petal is an edge on top with {down} facing up; four make a daisy.",
    "home": "A piece's home is between the centers of its colors.",
    "Righty": "Righty is four turns to remember.",
    "Lefty": "Lefty is four turns to remember, with the left hand.",
    "Flipper": "Flipper is six turns to remember.",
    "Swapper": "Swapper is seven turns to remember.",
    "Carousel": "Carousel is eight turns to remember.",
    "Twister": "Twister is four turns to remember.",
}

_CLEAR = "If a petal is at the front, turn the top to move it away. Then turn the front."
LIFT = Instruction(
    "Find the {piece} edge {where}.",
    _CLEAR,
    "The turn lifts the edge into the free place, so no petal is lost.",
    "You should see {count} around the {up} center.",
)
SIDEWAYS = Instruction(
    "Find the {piece} edge {where}.",
    _CLEAR,
    "No single turn brings {down} up from there. From the middle layer, one does.",
    "You should see the edge in the middle layer.",
)
DROP = Instruction(
    "Find the {piece} petal.",
    "Turn the top until its {front} side is above the {front} center; then turn the front twice.",
    "That carries the edge straight down to its home.",
    "You should see {front} just below the {front} center, with {down} under it.",
)
CORNER = Instruction(
    "Find the {piece} corner in the top layer.",
    "Turn the top until the corner is above its home, at the front {hand}. Its {down} then faces "
    "{facing}, which calls for {sequence}.",
    "That lifts the home, turns the corner into it, and brings the bottom edge back.",
    "You should see the corner at home, with {down} underneath.",
)
CORNER_OUT = Instruction(
    "The {piece} corner is in the bottom layer, but not at home with {down} underneath.",
    "With that corner at the front right, do {sequence}.",
    "That exchanges it with the corner above it.",
    "You should see it in the top layer.",
)
PAIR_UP = Instruction(
    "Find the {piece} edge in the top layer; {front} is on its side.",
    "Its home is at the front {hand}. Turn the top until the edge is on the {other}, away from "
    "there, and do {sequence}.",
    "That lifts the corner from under the edge's home, so that the two can go in together.",
    "You should see that {down} corner in the top layer.",
)
EDGE_OUT = Instruction(
    "The {piece} edge is in the middle layer, but not at home the right way round.",
    "With that edge at the front right, do {sequence}.",
    "That lifts the corner under it; putting the corner back will push the edge out.",
    "You should see that {down} corner in the top layer.",
)
PUT_BACK = Instruction(
    "Find the {piece} corner that you just lifted.",
    "With the corner at the front {hand}, above its home, do {sequence}.",
    "The corner goes home, and takes an edge from the top with it.",
    "You should see the bottom layer whole again, and the {edge} edge {where}.",
)
FLIP = Instruction(
    "Look at the {up} on top, leaving out the corners: it makes {shape}.",
    "{how} do {sequence}.",
    "That flips two top edges, and puts back all that is below.",
    "You should see {after}.",
)
SHAPES = {
    "dot": ("a dot", "With the top as it is,", "an L of {up} on top"),
    "L": ("an L", "Turn the top until its arms point back and left, and", "a line of {up} on top"),
    "line": (
        "a line",
        "Turn the top until the line runs from left to right, and",
        "a {up} cross on top",
    ),
}
SWAP = Instruction(
    "Compare the sides of the top edges with the centers below them: at best two can match.",
    "Turn the top until two match. With those at the {pair}, do {sequence}.",
    "That moves three top edges round, and keeps {up} on top of them.",
    "You should see that a turn of the top could match {after}.",
)
MATCH = Instruction(
    "Look at the sides of the top edges.",
    "Turn the top until they match the centers below them.",
    "They are in the right order, so one turn places all four.",
    "You should see {after}.",
)
CYCLE = Instruction(
    "Look for a top corner that is at its home, even if {up} is not on top of it: {found}.",
    "{how}, repeat Carousel until {after} at home: this time, {times}.",
    "That keeps the front right corner, and moves the other three round.",
    "You should see that {after} at home, twisted or not.",
)
TWIST = Instruction(
    "Find a top corner whose {up} does not face up. The layers below will look mixed for now.",
    "With that corner at the front right, repeat Twister, always to its last turn, until {up} is "
    "on top: this time, {times}.",
    "That twists the corner. The last corner puts the layers below back.",
    "You should see {up} on top of that corner{after}.",
)
KEEP_HOLD = ". From now on turn only the top to bring a corner there, never the whole cube"
