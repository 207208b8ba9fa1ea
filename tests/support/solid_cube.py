"""A cube of cubies in space, which shares nothing with the project's. Tests replay moves on it."""

import re

FACES = {"R": (1, 0, 0), "L": (-1, 0, 0), "U": (0, 1, 0), "D": (0, -1, 0)}
FACES |= {"F": (0, 0, 1), "B": (0, 0, -1)}
WORDS = dict(zip(("right", "left", "top", "bottom", "front", "back"), FACES.values(), strict=True))
COLORS = dict(
    zip(FACES.values(), ("red", "orange", "white", "yellow", "green", "blue"), strict=True)
)
_OTHERS = {"M": ("L", {0}), "E": ("D", {0}), "S": ("F", {0})}
_OTHERS |= {axis: (face, {-1, 0, 1}) for axis, face in zip("xyz", "RUF", strict=True)}


def dot(a, b):
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def added(vectors):
    return tuple(map(sum, zip(*vectors, strict=True)))


def spot(words):
    """`top front` or `UF` as a position."""
    return (
        added(FACES[one] for one in words)
        if words.isupper()
        else added(WORDS[one] for one in words.split())
    )


def spun(vector, axis, quarters=1):
    """Clockwise, as one looks at the face that `axis` points to."""
    for _ in range(quarters % 4):
        (x, y, z), (a, b, c), along = vector, axis, dot(vector, axis)
        vector = (y * c - z * b + along * a, z * a - x * c + along * b, x * b - y * a + along * c)
    return vector


class SolidCube:
    """`pieces` has, for each set of colors, the way that each of its stickers faces."""

    def __init__(self, moves=""):
        sides = [[None, *(face for face in COLORS if face[axis])] for axis in range(3)]
        cubies = ([*filter(None, (x, y, z))] for x in sides[0] for y in sides[1] for z in sides[2])
        stickers = ({COLORS[face]: face for face in faces} for faces in cubies if faces)
        self.pieces = {frozenset(one): one for one in stickers}
        self.pieces = self.after(moves).pieces if moves else self.pieces

    def after(self, moves):
        cube = object.__new__(SolidCube)
        cube.pieces = dict(self.pieces)
        for move in moves.split():
            letter, wide, amount, prime = re.fullmatch(r"(\w)(w?)(\d?)('?)", move).groups()
            depths = {0, 1} if wide or letter.islower() else {1}
            face, depths = _OTHERS.get(letter, (letter.upper(), depths))
            axis, quarters = FACES[face], int(amount or 1) * (-1 if prime else 1)
            for colors, piece in cube.pieces.items():
                if sum(dot(way, axis) for way in piece.values()) in depths:
                    turned = {color: spun(way, axis, quarters) for color, way in piece.items()}
                    cube.pieces[colors] = turned
        return cube

    def piece(self, *colors):
        return self.pieces[frozenset(colors)]

    def center(self, color):
        return self.piece(color)[color]

    def where(self, *colors):
        return added(self.piece(*colors).values())

    def is_home(self, *colors):
        return all(way == self.center(color) for color, way in self.piece(*colors).items())

    def color(self, place, face):
        """The sticker that shows on a face of a place such as `UFR`."""
        piece = next(one for one in self.pieces.values() if added(one.values()) == spot(place))
        return next(color for color, way in piece.items() if way == FACES[face])

    def is_solved(self, keep=lambda colors: True):
        return all(self.is_home(*colors) for colors in self.pieces if keep(colors))
