"""What the scanner asks for. A picture comes as its pixels, and is not kept."""

from rubik import InputError, StateError
from rubik.cube import cube_at
from rubik.geometry.colors import STANDARD
from rubik.scanning.arranging import as_seen, each_alone, read_faces, repeated, turnable
from rubik.scanning.grid import SIDE, Pixels, colors_in, find_face
from rubik.scanning.samples import checked_samples
from rubik.scanning.shades import Rgb, is_same_face

from ...actions.payloads import Payload
from ...words.paintings import BLANK
from ...words.scans import REARRANGED, doubt_line, turned_line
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


def _begun(faces: list[object]) -> Payload:
    """A painting of some faces. The centers are taken to be as the tour asked for them."""
    colors = ""
    for face, center in zip(faces, STANDARD, strict=True):
        letters = BLANK * 9 if face is None else each_alone(checked_samples(face, 9))
        colors += letters[:4] + center + letters[5:]
    return {"colors": colors, "doubts": [], "note": "Check the scanned faces, and paint the rest."}


def post_scan(request: object) -> Payload:
    """The cube of six `faces`, with the stickers in doubt; or their colors just `as_seen`."""
    fields = Fields(request, "faces", "as_seen")
    if None in (given := fields.listed("faces")) and len(given) == 6:
        return _begun(given)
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
    turned = turnable(colors := cube_at(scan.position, scan.scheme).colors)
    said = [
        REARRANGED * is_rearranged,
        turned_line(colors, turned),
        doubt_line(len(scan.doubts)) * bool(scan.doubts),
    ]
    return {
        "colors": colors,
        "doubts": sorted(
            {*scan.doubts, *(place for places in turned.values() for place in places)}
        ),
        "note": " ".join(filter(None, said)) or "Scanned. Check it against your cube.",
    }
