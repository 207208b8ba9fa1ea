"""Made-up samples and photos of cubes."""

import numpy
from PIL import Image, ImageDraw, ImageFilter

STICKERED = {"W": (225, 228, 232), "Y": (228, 208, 30), "G": (15, 150, 75)}
STICKERED |= {"B": (15, 65, 175), "R": (180, 22, 30), "O": (240, 105, 20)}
STICKERLESS = {"W": (235, 235, 228), "Y": (228, 235, 60), "G": (65, 205, 80)}
STICKERLESS |= {"B": (35, 130, 230), "R": (230, 48, 52), "O": (250, 130, 45)}
_LOGO, _SKIN, _SIDE = (25, 70, 170), (205, 150, 120), 300


def samples_of(cube, rng, paints=STICKERED, noise=5):
    return [
        tuple(min(255, max(0, one + rng.gauss(0, noise))) for one in paints[letter])
        for letter in cube.colors
    ]


def in_bad_light(samples, rng):
    """Each face at 75% to 110% and slightly tinted, and a blue logo on the palest center."""
    white = max(range(4, 54, 9), key=lambda at: min(samples[at]))
    share, lit = rng.uniform(0.4, 0.9), []
    marked = [share * a + (1 - share) * b for a, b in zip(_LOGO, samples[white], strict=True)]
    samples = [*samples[:white], marked, *samples[white + 1 :]]
    for start in range(0, 54, 9):
        gain = rng.uniform(0.75, 1.1)
        gains = [gain * rng.uniform(0.94, 1.06) for _ in range(3)]
        lit += [
            tuple(min(255, a * b) for a, b in zip(one, gains, strict=True))
            for one in samples[start : start + 9]
        ]
    return lit


def background(rng, size=(480, 360)):
    """Boxes, blots and lines."""
    picture = Image.new("RGB", size, tuple(rng.randrange(60, 200) for _ in range(3)))
    draw = ImageDraw.Draw(picture)
    for _ in range(60):
        x, y, gray = rng.randrange(size[0]), rng.randrange(size[1]), rng.randrange(30, 200)
        box = [x, y, x + rng.randrange(10, 140), y + rng.randrange(10, 140)]
        paint = tuple(gray + rng.randrange(-30, 50) for _ in range(3))
        rng.choice([draw.rectangle, draw.ellipse, draw.line])(box, fill=paint)
    return picture


def _flat(letters, is_stickerless):
    """A stickerless face has only thin shadows between its pieces."""
    paints, gap = (STICKERLESS, 1) if is_stickerless else (STICKERED, 7)
    face = Image.new("RGB", (_SIDE, _SIDE), (45, 42, 40) if is_stickerless else (14, 14, 16))
    draw = ImageDraw.Draw(face)
    for at, letter in enumerate(letters):
        x, y = 100 * (at % 3), 100 * (at // 3)
        box = [x + gap, y + gap, x + 99 - gap, y + 99 - gap]
        draw.rounded_rectangle(box, 28 if is_stickerless and at == 4 else 10, paints[letter])
    if letters[4] == "W":
        draw.regular_polygon((150, 150, 24), 6, fill=_LOGO)
    return face


def photo(letters, rng, is_stickerless=False, is_held=False):
    """A face. One that is held is tilted, with glare, a shadow and fingers."""
    picture, half = background(rng), rng.uniform(85, 125)
    tilt, skew = (rng.uniform(-0.3, 0.3), 0.09) if is_held else (rng.uniform(-0.05, 0.05), 0.01)
    middle = complex(240 + rng.uniform(-50, 50), 180 + rng.uniform(-15, 15))
    corners = [
        middle
        + half
        * numpy.exp(1j * tilt)
        * (one + skew * complex(rng.uniform(-1, 1), rng.uniform(-1, 1)))
        for one in (-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j)
    ]
    rows, flat = [], [(0, 0), (_SIDE, 0), (_SIDE, _SIDE), (0, _SIDE)]
    for corner, (u, v) in zip(corners, flat, strict=True):
        x, y = corner.real, corner.imag
        rows += [[x, y, 1, 0, 0, 0, -u * x, -u * y], [0, 0, 0, x, y, 1, -v * x, -v * y]]
    shape = numpy.linalg.solve(rows, numpy.ravel(flat))
    face = _flat(letters, is_stickerless).convert("RGBA")
    face = face.transform(
        picture.size, Image.Transform.PERSPECTIVE, shape, Image.Resampling.BILINEAR
    )
    picture.paste(face, mask=face)
    for side in (0, 1, 1) * is_held:
        left, right = (corners[0], corners[3]) if side else (corners[1], corners[2])
        tip = middle + (left + rng.uniform(0.15, 0.85) * (right - left) - middle) * 1.22
        ImageDraw.Draw(picture).ellipse(
            [tip.real - 34, tip.imag - 22, tip.real + 34, tip.imag + 22], _SKIN
        )
    pixels = numpy.asarray(picture.filter(ImageFilter.GaussianBlur(0.8)), float)
    pixels *= rng.uniform(0.75, 1.1) * numpy.array([rng.uniform(0.95, 1.05) for _ in range(3)])
    if is_held:
        y, x = numpy.indices(pixels.shape[:2])
        spot = middle + half * complex(rng.uniform(-1, 1), rng.uniform(-1, 1))
        along = ((x + 1j * y - spot) * numpy.exp(1j * rng.uniform(0, 6.3))).real
        pixels *= (0.85 + 0.15 * numpy.tanh(along / 25))[..., None]
        spot = middle + half * complex(rng.uniform(-1, 1), rng.uniform(-1, 1))
        pixels += (255 - pixels) * (0.6 * numpy.exp(-((abs(x + 1j * y - spot) / 22) ** 2)))[
            ..., None
        ]
    pixels += numpy.random.default_rng(rng.randrange(10**6)).normal(0, 3, pixels.shape)
    return Image.fromarray(pixels.clip(0, 255).astype("uint8"))


def photos_of(cube, rng, **how):
    return [photo(cube.colors[at : at + 9], rng, **how) for at in range(0, 54, 9)]
