"""What the scanner asks for. A picture comes as its pixels, and is not kept."""

from rubik import InputError, StateError
from rubik.cube import cube_at
from rubik.scanning.arranging import as_seen, read_faces, repeated
from rubik.scanning.grid import SIDE, Pixels, colors_in, find_face
from rubik.scanning.samples import checked_samples
from rubik.scanning.shades import Rgb, is_same_face

from ...actions.payloads import Payload
from ...words.scans import REARRANGED, doubt_line
from .fields import Fields

GUIDE = 0.7  # of the picture's shorter side


def _faces(fields: Fields, name: str) -> list[list[Rgb]]:
    return [checked_samples(face, 9) for face in fields.listed(name)[:7]]


def post_face(request: object) -> Payload:
    """The nine colors in a picture, and which of some `known` faces they are.

    If none are found, they are null; or those within the guide square, if the user `insists`.
    """
    fields = Fields(request, "pixels", "width", "known", "insists")
    pixels, width = fields.data("pixels"), fields.whole("width", SIDE)
    if not width or len(pixels) % (3 * width) or not 0 < len(pixels) <= 3 * width * SIDE:
        raise InputError(f"a picture has three bytes for each pixel, and sides of up to {SIDE}")
    colors = find_face(picture := Pixels(pixels, width))
    if not colors and fields.flag("insists"):
        middle, half = complex(width, picture.height) / 2, GUIDE * min(width, picture.height) / 2
        colors = colors_in(
            picture, tuple(middle + half * one for one in (-1 - 1j, 1 - 1j, 1j - 1, 1 + 1j))
        )
    known = enumerate(_faces(fields, "known") if colors else [])
    return {"colors": colors, "same": [at for at, one in known if is_same_face(colors or [], one)]}


def post_scan(request: object) -> Payload:
    """The cube of six `faces`, with the stickers in doubt; or their colors just `as_seen`."""
    fields = Fields(request, "faces", "as_seen")
    if len(faces := _faces(fields, "faces")) != 6:
        raise InputError("a cube has six faces")
    if fields.flag("as_seen"):
        return {"colors": as_seen(faces), "doubts": [], "note": ""}
    try:
        scan, is_rearranged = read_faces(faces)
    except StateError as error:
        if two := repeated(faces, error):
            same = "two of these show the same face, so one face is missing"
            raise StateError(same, [9 * face + 4 for face in two]) from None
        raise
    said = doubt_line(len(scan.doubts)) if scan.doubts else "Scanned. Check it against your cube."
    return {
        "colors": cube_at(scan.position, scan.scheme).colors,
        "doubts": scan.doubts,
        "note": f"{REARRANGED} {said}" if is_rearranged else said,
    }


ROUTES = {"face": post_face, "scan": post_scan}
