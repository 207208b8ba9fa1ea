"""A person with a cube of their own (magiccube's), who reads words and never letters."""

import re

import magiccube

_FACES = {"top": "U", "bottom": "D", "right": "R", "left": "L", "front": "F", "back": "B"}
# For each direction on the front: the face that turns that way clockwise, and the turn of it all.
_WAYS = {
    "up": ("R", "X"),
    "down": ("L", "X'"),
    "to the left": ("U", "Y"),
    "to the right": ("D", "Y'"),
    "clockwise": ("F", "Z"),
    "counterclockwise": ("B", "Z'"),
}
_SLICES = {
    "middle column": ("M", "L"),
    "middle row": ("E", "D"),
    "layer behind the front": ("S", "F"),
}
_WHAT = "|".join([*_SLICES, "whole cube", *(rf"{side}(?: side| two layers)?" for side in _FACES)])
_ASIDE = "(?:, away from you|, toward you|, as seen from the front)?"
TURN = re.compile(rf"({_WHAT}) ({'|'.join(_WAYS)}){_ASIDE}(, twice)?")
HOLD = re.compile(r"(\w+) on top(?:,| and) (\w+) in front")


class Person:
    def __init__(self, colors):
        faces = dict(zip("URFDLB", re.findall("." * 9, colors), strict=True))
        self.cube = magiccube.Cube(3, "".join(faces[face] for face in "ULFRBD"), hist=False)

    @property
    def colors(self):
        faces = dict(zip("ULFRBD", re.findall("." * 9, self.cube.get()), strict=True))
        return "".join(faces[face] for face in "URFDLB")

    def holds(self, text):
        """Whether the first hold that a text names is theirs."""
        top, front = HOLD.search(text).groups()
        return (top[0] + front[0]).upper() == self.colors[4:23:18]

    def turn(self, words):
        what, way, twice = TURN.fullmatch(words).groups()
        clockwise, move = _WAYS[way]
        if what != "whole cube":
            move, like = _SLICES.get(what) or [_FACES[what.split()[0]]] * 2
            assert {like, clockwise} <= next(
                set(axis) for axis in ("RL", "UD", "FB") if like in axis
            )
            move += ("w" if "two" in what else "") + ("" if like == clockwise else "'")
        self.cube.rotate(" ".join([move] * (2 if twice else 1)))

    def follow(self, screen):
        """Make the turns of one of the terminal's screens, as often as each heading says."""
        runs = []
        for line in screen.partition("\n\n")[2].splitlines():
            left = line[:40].strip()
            if left.endswith(":"):
                times = {"twice:": 2, "three times:": 3, "four times:": 4}
                runs.append((times.get(left.partition(", ")[2], 1), []))
            elif runs and (found := TURN.search(left)):
                runs[-1][1].append(found[0])
        for times, turns in runs:
            for words in turns * times:
                self.turn(words)
