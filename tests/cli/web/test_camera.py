import json
from random import Random

import numpy
import pytest
from helpers import SCRAMBLE, needs_native
from pages import PHONE, address, button, follow, press, says
from pictures import photos_of
from PIL import Image, ImageOps
from playwright.sync_api import expect

from rubik import Cube
from rubik.cli.actions.lessons import Lesson

pytestmark = needs_native
# Each stream that the camera has given is kept, to see that it is stopped.
_WATCH = """() => {
    const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
    window.streams = [];
    navigator.mediaDevices.getUserMedia = async (wanted) => {
        streams.push(await open(wanted));
        return streams.at(-1);
    };
}"""
_TO_YUV = numpy.array([[65.481, 128.553, 24.966], [-37.797, -74.203, 112], [112, -93.786, -18.214]])


def film(path, photos):
    """The faces in the order of the tour, three seconds each."""
    with open(path, "wb") as file:
        file.write(b"YUV4MPEG2 W480 H360 F2:1 Ip A1:1 C420jpeg\n")
        for face in "FRBLUD":
            pixels = numpy.asarray(ImageOps.pad(photos["URFDLB".index(face)], (480, 360))) / 255
            y, u, v = (pixels @ _TO_YUV.T + (16, 128, 128)).astype("uint8").transpose(2, 0, 1)
            file.write(
                (b"FRAME\n" + y.tobytes() + u[::2, ::2].tobytes() + v[::2, ::2].tobytes()) * 6
            )


@pytest.fixture
def launch(tmp_path):
    fakes = ("fake-device-for-media-stream", "fake-ui-for-media-stream")
    video = f"--use-file-for-fake-video-capture={tmp_path / 'faces.y4m'}"
    return {"args": [video, *(f"--use-{one}" for one in fakes)]}


def files(folder, cube):
    photos = dict(zip("URFDLB", photos_of(cube, Random(0)), strict=True))
    for face, photo in photos.items():
        photo.save(folder / f"{face}.png")
    return [folder / f"{face}.png" for face in "FRBLUD"]


def choose(page, paths):
    with page.expect_file_chooser() as chooser:
        press(page, "Photos")
    chooser.value.set_files(paths)


def test_six_real_faces_end_in_a_lesson_for_that_cube(visit, data, tmp_path):
    film(tmp_path / "faces.y4m", [Image.open(data / f"photos/03-{face}.jpg") for face in "URFDLB"])
    answer = json.loads((data / "photos/answers.jsonl").read_text().splitlines()[2])
    page = visit("#learn", **PHONE)
    page.evaluate(_WATCH)
    press(page, "Scan it with the camera")
    expect(page.locator("video.mirrored")).to_be_visible()
    says(page, "#scanned", "your cube")
    assert page.evaluate("streams.map((one) => one.active)") == [False]
    press(page, "Start the lesson")
    says(page, "#title", "Step 1 of")
    state = page.evaluate("new URLSearchParams(location.hash.split('?')[1]).get('state')")
    assert Cube.from_state(state).facelets == answer["facelets"]


def test_a_face_is_taken_again_and_the_camera_is_off_when_the_screen_is_left(visit, tmp_path):
    film(tmp_path / "faces.y4m", photos_of(Cube.random(1), Random(0), is_stickerless=True))
    page = visit("#learn", **PHONE)
    page.evaluate(_WATCH)
    press(page, "Scan it with the camera")
    press(page, "Take the front again")
    expect(button(page, "Take the front again")).to_be_visible()
    follow(page, "Timer")
    page.wait_for_function("() => streams.length && streams.every((one) => !one.active)")


@pytest.mark.parametrize("launch", [{}])
@pytest.mark.parametrize("end", ["server", "site"])
def test_without_a_camera_photos_lead_on_from_the_stage_reached(visit, tmp_path):
    start = Cube.from_scramble(SCRAMBLE)
    lesson = Lesson(start)
    cube = lesson.cube_before(20).apply("U")
    page = visit(address("learn", state=start.colors, step=3, lost=1), **PHONE)
    press(page, "Scan my cube")
    says(page, "#trouble", "Choose a photo")
    paths = files(tmp_path, cube)
    choose(page, [paths[0], paths[0]])
    expect(button(page, "Take the right again")).to_be_visible()
    page.reload()
    press(page, "Paint")
    says(page, "#scanned", "paint the rest")
    press(page, "Scan again")
    choose(page, paths[:1:-1])
    says(page, ".error", "the same face")
    press(page, "Take the right again")
    choose(page, paths[1:2])
    says(page, "#scanned", "out of order")
    page.reload()
    says(page, "#scanned", "out of order")
    press(page, "Go on")
    says(page, "#title", "Step 1 of")
    state = page.evaluate("new URLSearchParams(location.hash.split('?')[1]).get('state')")
    holds = (f"{a} {b}" for a in ("", "x", "x2", "x'", "z", "z'") for b in ("", "y", "y2", "y'"))
    assert state in [cube.copy().apply(hold).colors for hold in holds]
    assert len(Lesson(Cube.from_state(state)).steps) < len(lesson.steps) - 15
