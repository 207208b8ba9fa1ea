"""Reading cubes from samples and from photos. $SCANS has `scans.jsonl` and `photos/`."""

import json
import os
import sys
import time
from collections import Counter
from pathlib import Path
from random import Random

from measure import ROOT, report

from rubik import Cube, InputError
from rubik.cli.actions.photos import face_in
from rubik.cube import scanned_cube
from rubik.scanning.arranging import read_faces

sys.path.append(str(ROOT / "tests/support"))
from pictures import in_bad_light, photos_of

_MADE_UP = 25  # cubes of each kind


def from_photos(paths):
    return scanned_cube(*read_faces(list(map(face_in, map(str, paths))))[0][:3])


def tally(name, read, cases, target="", each=1):
    counts, began = Counter(), time.perf_counter()
    for given, facelets in cases:
        try:
            cube = read(given)
            counts["right" if cube.facelets == facelets else "wrong", bool(cube.doubts)] += 1
        except InputError:
            counts["refused", True] += 1
    millis = (time.perf_counter() - began) / len(cases) / each * 1e3
    right = counts["right", False] + counts["right", True]
    report(name, f"{right} of {len(cases)}; {millis:.0f} ms each", target)
    print(
        f"   in doubt: {counts['right', True]} right and {counts['wrong', True]} wrong;",
        f"wrong and not in doubt {counts['wrong', False]}, refused {counts['refused', True]}",
    )


def lines(path):
    return list(map(json.loads, path.read_text().splitlines()))


def run(scratch):
    rng = Random(0)
    if folder := os.environ.get("SCANS"):
        scans = [(row["rgb"], row["facelets"]) for row in lines(Path(folder, "scans.jsonl"))]
        tally("real scans", Cube.from_samples, scans, "50 of 52; 50 ms")
        spoiled = [(in_bad_light(samples, rng), right) for samples, right in scans * 5]
        tally("  five times each in bad light, with a logo", Cube.from_samples, spoiled, "220")
        photos = [
            (
                [Path(folder, f"photos/{row['cube']}-{face}.jpg") for face in "URFDLB"],
                row["facelets"],
            )
            for row in lines(Path(folder, "photos/answers.jsonl"))
        ]
        tally("real photos", from_photos, photos, "all; 300 ms a photo", 6)
    kinds = {"stickerless": (True, False), "held": (False, True), "both": (True, True)}
    for name, (is_stickerless, is_held) in kinds.items():
        cases = []
        for cube in map(Cube.random, range(100, 100 + _MADE_UP)):
            paths = [scratch / f"{len(cases)}-{face}.jpg" for face in "URFDLB"]
            made = photos_of(cube, rng, is_stickerless=is_stickerless, is_held=is_held)
            for path, photo in zip(paths, made, strict=True):
                photo.save(path)
            cases.append((paths, cube.facelets))
        tally(f"made-up photos: {name}", from_photos, cases, each=6)
