"""A face's colors from a photo's file."""

from PIL import Image, ImageOps, UnidentifiedImageError
from pillow_heif import register_heif_opener

from rubik import InputError
from rubik.errors import printable
from rubik.scanning.grid import SIDE, Pixels, find_face
from rubik.scanning.shades import Rgb

MOST_PIXELS = 120_000_000
_KINDS = ("JPEG", "PNG", "WEBP", "BMP", "TIFF", "GIF", "HEIF")
_TOO_LARGE = f"it is too large: the limit is {MOST_PIXELS // 10**6} megapixels"


def face_in(path: str) -> list[Rgb]:
    """Raises InputError."""
    try:
        if face := find_face(_small(path)):
            return face
        cause = (
            "found no face of a cube in it; show all nine stickers, large and from straight ahead"
        )
    except UnidentifiedImageError:
        cause = "it is not a picture of a known kind; use JPEG, HEIC, PNG or WebP"
    except Image.DecompressionBombError:
        cause = _TOO_LARGE
    except (
        OSError,
        EOFError,
        RuntimeError,
        ValueError,
        SyntaxError,
    ) as error:  # all for a broken one
        cause = getattr(error, "strerror", None) or f"the picture is damaged ({error})"
    raise InputError(printable(f"{path}: {cause}"))


def _small(path: str) -> Pixels:
    register_heif_opener()
    Image.MAX_IMAGE_PIXELS = None  # ours is checked below, without a warning
    with Image.open(path, formats=_KINDS) as photo:
        if photo.width * photo.height > MOST_PIXELS:
            raise Image.DecompressionBombError
        photo.draft("RGB", (2 * SIDE, 2 * SIDE))
        small = ImageOps.exif_transpose(photo).convert("RGB")
    wide, high = (max(1, round(side * SIDE / max(small.size))) for side in small.size)
    small = small.resize((wide, high), Image.Resampling.BOX)
    return Pixels(small.tobytes(), small.width)
