import json
import re
from random import Random

import pytest
from helpers import SCRAMBLE, needs_native, run, terminal
from person import HOLD, Person
from slipping import held

from rubik import Cube
from rubik.cli.actions.lessons import Lesson
from rubik.cli.terminal.learn.screens import step_screen
from rubik.cli.web.routes.index import ROUTES
from rubik.cli.words.lessons import sticker_question
from rubik.cli.words.paintings import doubt
from rubik.solver.methods.solve import METHODS

CUBE = Cube.from_scramble(SCRAMBLE)


def faces(colors):
    """The six lines to type, in the order in which they are asked for."""
    return [colors[at * 9 :][:9] for at in (2, 1, 5, 4, 0, 3)]


def learn(*lines, given=()):
    result = run("learn", *given, stdin="".join(f"{line}\n" for line in lines))
    assert result.exit_code == 0, result.output
    return result.output.split("> \n")


def fits(screen):
    lines = screen.rstrip("\n").split("\n")
    return len(lines) < 24 and max(map(len, lines)) <= 80


@pytest.mark.parametrize("first", range(0, 1000, 250))
@pytest.mark.slow
def test_whoever_follows_the_words_ends_solved(first):
    for seed in range(first, first + 250):
        cube = Cube.random(seed)
        lesson, person = Lesson(cube), Person(cube.colors)
        for at, step in enumerate(lesson.steps):
            screen = "\n".join(step_screen(lesson, at))
            assert fits(screen), screen
            assert person.holds(screen.partition("Now:")[2])
            person.follow(screen)
            assert not step.taught or person.holds(step.taught.text)
        assert person.cube.is_done()
        assert step_screen(lesson, len(lesson.steps))[0] == "Solved"


@needs_native
@pytest.mark.parametrize("method", [*METHODS, "optimal", "graph"])
def test_the_pages_words_and_holds_are_true_in_every_method(method):
    wide = Cube.from_scramble("F2 U' B2 L2 D R2 U' F2 D2 L' B' R D' F L2 U B' R2 F' U2")
    for cube in [wide, *map(Cube.random, range(25))]:
        playback = ROUTES["/page/solve"]({"state": cube.colors, "method": method})
        person, model, count = Person(cube.colors), cube.copy(), 0
        for scene in playback["scenes"]:
            text = scene["text"]
            assert not text.startswith("Start with") or person.holds(text)
            for turn in scene["turns"]:
                assert "Keep " not in text or person.holds(text)
                person.turn(turn["words"])
                assert person.colors == model.apply(turn["name"]).colors
                count += min(turn["count"], 1 if method in ("roux", "zz") else 2)
            assert text.startswith("Start with") or not HOLD.search(text) or person.holds(text)
        assert f": {count} moves" in playback["headline"]
        assert method not in METHODS or person.cube.is_done()


def test_from_faces_to_solved_with_a_slip_and_a_break():
    screens = learn(*faces(CUBE.colors), *[""] * 12)
    assert all(map(fits, screens))
    assert "the red center toward you and the white center on top" in " ".join(screens[1].split())
    assert "Your place is saved" in screens[-1]
    person = Person(CUBE.colors)
    for screen in screens[6:18]:
        person.follow(screen)
    assert "Lefty" in screens[17]
    for words in ["left side up", "top to the right", "left side down", "top to the left"]:
        person.turn(words)  # Lefty, once too often

    question, again, asking, *_ = learn("", "x", "q")
    assert "still your cube" in question
    assert again == screens[18]
    answers, hold = [], Lesson(CUBE).cube_before(13)
    while "what color" in asking:
        assert fits(asking)
        assert asking.count("?") == 2
        place = next(at for at in range(54) if sticker_question(at) in asking)
        answers.append(held(Cube.from_state(person.colors), hold).colors[place])
        asking = learn("", "x", "w", "u", *answers, "q")[4 + len(answers)]
    assert "In step 12, Lefty was done twice" in asking
    rest = learn("", "x", *answers, "y", *[""] * 60)[3 + len(answers) :]
    assert "Undo the slip" in rest[0]
    for screen in rest:
        person.follow(screen)
    assert person.cube.is_done()
    assert rest[-2].startswith("Solved")
    course, again, *_ = learn("n", "q")
    assert ">  1. The letters for turns" in course
    assert again.startswith("Face 1 of 6")


def test_slips_upon_slips_still_end_solved():
    rng = Random(1)
    for seed in range(20):
        lesson, person, at = Lesson(Cube.random(seed)), Person(Cube.random(seed).colors), 0
        while at < len(lesson.steps):
            if rng.random() < 0.15:
                choice = rng.choice(list(slips := lesson.numbered_slips(at)))
                person = Person(Cube.from_state(person.colors).apply(slips[choice].moves).colors)
                lesson = Lesson(lesson.cube, slips=lesson.after_slip(at, choice))
            else:
                screen = "\n".join(step_screen(lesson, at))
                assert fits(screen)
                person.follow(screen)
            at += 1
        assert person.cube.is_done()


def test_the_cube_can_be_taken_again():
    other = Cube.from_scramble("z2 R U R' U'")
    screens = learn("", "x", "y", "n", *faces(other.colors), "b", given=[SCRAMBLE])
    assert "the green center toward you and the yellow center on top" in screens[4].replace(
        "\n", " "
    )
    assert screens[-2].startswith("Step 1 of") and "bottom corners" in screens[-2]


def test_a_face_that_was_typed_wrong_costs_no_other():
    screens = learn("x", "n", 2, faces(CUBE.colors)[1], given=[SCRAMBLE])
    assert (screens[3][:11], screens[4]) == ("Face 2 of 6", screens[0])


def test_a_lesson_builds_on_any_cross_that_stands():
    assert learn(given=["U"])[0].startswith("Step 1 of 1:")
    assert not learn(given=["U", "--cross", "white"])[0].startswith("Step 1 of 1:")


def test_each_face_is_checked_and_can_be_typed_again():
    front, right, *rest = faces(CUBE.colors)
    wrong = "G" + front[1:]  # it is red
    by_name = "red yellow yellow, red green yellow, orange white blue"
    screens = learn(
        "RYX", "RYYR", right, wrong, right[:3], right[3:6], right[6:], *rest, 1, by_name
    )
    assert all(map(fits, screens))
    for screen, words in zip(screens[1:], ['"X" is not', "4 colors", "you gave red"], strict=False):
        assert words in screen
    assert "front face, top left: red, not green?" in screens[11]
    assert not re.search(r"sticker \d", screens[11])
    assert screens[13].startswith("Step 1 of")
    assert "front face, middle right (white)" in learn("n", "WWWWGWWWW", "YYYYRYYYY")[3]


def test_a_half_typed_cube_is_kept_and_another_color_scheme_is_taken():
    lines = faces(CUBE.colors.translate(str.maketrans("BY", "YB")))
    learn(*lines[:2])
    screens = learn("", lines[2], *lines[2:])
    assert "type the same line again" in screens[2].replace("\n", " ")
    assert "blue on top" in screens[-2].replace("\n", " ")


@pytest.mark.parametrize("seed", range(20))
def test_upside_down_faces_and_three_wrong_stickers_are_pointed_at(seed):
    rng, right = Random(seed), Cube.random(seed).colors
    turned = rng.sample(range(6), 2)
    read = "".join(right[at * 9 :][:9][:: -1 if at in turned else 1] for at in range(6))
    found = doubt(read)
    assert {place // 9 for place in found.places} == set(turned)
    assert found.text.count("upside down") == 2

    slips = rng.sample([place for place in range(54) if place % 9 != 4], 3)
    others = ["WYGBRO".replace(color, "") for color in right]
    found = doubt("".join(rng.choice(others[p]) if p in slips else right[p] for p in range(54)))
    assert set(slips) & set(found.places)
    assert not re.search(r"\d", found.text)


def test_a_solved_cube_is_told_so_and_nothing_else():
    for arguments in (["learn", "x"], ["solve", "--method", "layers", "x"]):
        assert run(*arguments).output == "The cube is already solved.\n"


@pytest.mark.parametrize("text", ["", "[]", "{}", '{"painting": 5}', '{"painting": "WWW"}', "\xff"])
def test_a_damaged_place_starts_a_new_lesson(data_folder, text):
    data_folder.mkdir()
    (data_folder / "lesson.json").write_text(text)
    assert re.search("cannot be read.*Face 1", learn()[0], re.DOTALL)


def test_a_place_that_no_longer_fits_goes_on_from_its_cube(data_folder):
    learn("", "", given=[SCRAMBLE])
    place = json.loads((path := data_folder / "lesson.json").read_text())
    path.write_text(json.dumps(place | {"step": 3}))
    screen = learn("")[1]
    assert (
        screen.startswith("Step 1 of")
        and step_screen(Lesson(Cube.from_state(place["now"])), 0)[4] in screen
    )


def test_at_a_terminal():
    with terminal("learn", SCRAMBLE) as child:
        for step, key in ((1, ""), (2, "b"), (1, "q")):
            child.expect(f"Step {step} of")
            child.expect("> ")
            child.sendline(key)
        child.expect("Your place is saved")


def test_where_to_start():
    assert run().output == run("help").output
    assert all(words in run().stdout for words in ("rubik learn", "rubik train", "import Cube"))
    assert run("help", "learn").output == run("learn", "--help").output
    assert run("help", "nothing").exit_code == 2
    assert "random cube" in run("solve", "--method", "layers").stdout
