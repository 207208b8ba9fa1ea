import json
from random import Random

import pytest
from helpers import run, run_json
from pictures import STICKERED, background, photos_of
from PIL import Image, ImageDraw
from pillow_heif import register_heif_opener

from rubik import Cube
from rubik.cli.words.scans import turned_line
from rubik.scanning.arranging import turnable

CUBE = Cube.random(5)


@pytest.fixture(scope="module")
def paths(tmp_path_factory):
    folder = tmp_path_factory.mktemp("photos")
    for face, photo in zip("URFDLB", photos_of(CUBE, Random(0), is_held=True), strict=True):
        photo.save(folder / f"{face}.jpg")
    return [folder / f"{face}.jpg" for face in "URFDLB"]


def test_the_state_that_is_printed_is_the_cubes(paths):
    assert run("scan", *paths).stdout.split()[-2:] == ["--state", CUBE.colors]
    assert run_json("scan", *paths) == run_json("show", "--state", CUBE.colors) | {"doubts": []}


@pytest.mark.parametrize("number", ["01", "10", "17"])
def test_real_photos(number, data):
    answers = map(json.loads, (data / "photos/answers.jsonl").read_text().splitlines())
    result = run_json("scan", *(data / f"photos/{number}-{face}.jpg" for face in "URFDLB"))
    assert result["facelets"] == next(one for one in answers if one["cube"] == number)["facelets"]


def test_a_photos_orientation_is_honored_and_others_are_sorted_out(paths, tmp_path):
    exif, sideways = Image.Exif(), Image.open(paths[2]).rotate(90, expand=True)
    exif[0x0112] = 6
    for tags, is_noted in ((exif, False), (Image.Exif(), True)):
        sideways.resize((1440, 1920)).save(path := tmp_path / "F.jpg", exif=tags)
        result = run("scan", *paths[:2], path, *paths[3:])
        assert (CUBE.colors in result.stdout, "turned" in result.stderr) == (True, is_noted)


def drawn(folder, letters, plastic="black"):
    for face in range(6):
        draw = ImageDraw.Draw(picture := Image.new("RGB", (400, 400)))
        draw.rectangle([45, 45, 353, 353], plastic)
        for cell, letter in enumerate(letters[9 * face :][:9]):
            x, y = 55 + 100 * (cell % 3), 55 + 100 * (cell // 3)
            draw.rectangle([x, y, x + 88, y + 88], STICKERED[letter])
        picture.save(folder / f"{face}.png")
    return sorted(folder.glob("*.png"))


def test_what_is_in_doubt_is_marked(tmp_path):
    text = run("scan", *drawn(tmp_path, CUBE.colors.replace("R", "O", 1))).stdout
    assert ("R?" in text, "red?" in text, CUBE.colors in text) == (True, True, True)


def test_a_cube_of_white_plastic(tmp_path):
    assert CUBE.colors in run("scan", *drawn(tmp_path, CUBE.colors, (205, 208, 205))).stdout


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda path, first: background(Random(1)).save(path, "PNG"), "found no face"),
        (lambda path, first: Image.new("L", (1, 900)).save(path, "PNG"), "found no face"),
        (lambda path, first: Image.open(first).rotate(180).save(path, "PNG"), "the same face"),
        (lambda path, first: path.write_text("R U R'"), "not a picture"),
        (lambda path, first: path.write_bytes(first.read_bytes()[:3000]), "damaged"),
        (lambda path, first: Image.new("1", (12000, 12000)).save(path, "PNG"), "too large"),
        (lambda path, first: None, "No such file"),
        (lambda path, first: path.mkdir(), "directory"),
    ],
)
def test_a_bad_file_is_named_with_its_cause(make, words, paths, tmp_path):
    make(path := tmp_path / "last", paths[0])
    result = run("scan", *paths[:5], path)
    assert (result.exit_code, words in result.stderr, "last" in result.stderr) == (2, True, True)


def test_heic(paths, tmp_path):
    register_heif_opener()
    Image.open(paths[0]).save(heic := tmp_path / "top.heic")
    assert run_json("scan", heic, *paths[1:]) == run_json("scan", *paths)


def test_a_face_that_fits_turned_too_is_named():
    assert turnable(CUBE.colors) == {}
    nearly = Cube.from_scramble("U M2 U2").colors
    assert "Did you show the top face with green on top" in turned_line(nearly, turnable(nearly))
