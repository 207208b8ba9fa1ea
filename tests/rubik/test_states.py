import pytest
from helpers import cases, notation
from hypothesis import assume, given, strategies

from rubik import Cube, StateError
from rubik.starts import looks_like_state

places = strategies.integers(0, 53)


@pytest.mark.parametrize("case", cases("states"))
def test_cases(case):
    if "error" in case:
        with pytest.raises(StateError) as error:
            Cube.from_state(case["text"])
        assert case["error"].lower() in str(error.value).lower()
    else:
        assert Cube.from_state(case["text"]).facelets == case["facelets"]


@given(notation(), notation())
def test_states_and_nets_round_trip(before, after):
    cube = Cube.from_scramble(before)
    for text in (cube.colors, str(cube), f"My cube:\n\n{cube}\n"):
        assert Cube.from_state(text).apply(after) == cube.copy().apply(after)


def test_typed_colors_are_kept_and_face_letters_are_standard():
    assert Cube.from_state("".join(s * 9 for s in "wrgboy")).apply("z2").colors[4] == "B"
    assert Cube.from_state("".join(s * 9 for s in "DLFURB")) == Cube.from_scramble("z2")
    assert len(set(Cube.from_state("".join(s * 9 for s in "bBJVRO")).colors)) == 6


@given(
    strategies.integers(0, 99),
    strategies.dictionaries(places, strategies.sampled_from("WYGBRO"), min_size=1, max_size=2),
)
def test_mistyped_stickers_are_suspected(seed, slips):
    right = Cube.random(seed).colors
    assume(all(right[place] != color for place, color in slips.items()))
    with pytest.raises(StateError) as error:
        Cube.from_state("".join(slips.get(place, color) for place, color in enumerate(right)))
    if "put together" not in str(error.value):
        assert set(slips) <= set(error.value.suspects)
        assert "Look again" in str(error.value)


def test_a_flip_has_no_suspects():
    stickers = list(Cube().colors)
    stickers[7], stickers[19] = stickers[19], stickers[7]
    with pytest.raises(StateError, match="flipped") as error:
        Cube.from_state("".join(stickers))
    assert error.value.suspects == ()


def test_a_short_face_or_row_is_named():
    with pytest.raises(StateError, match="face F has 8"):
        Cube.from_state(" ".join(s * (9 - (s == "F")) for s in "URFDLB"))
    with pytest.raises(StateError, match="row 4 of the net has 11"):
        Cube.from_state(str(Cube()).replace("O", "", 1))


def test_a_face_read_upside_down_is_named():
    colors = Cube.random(3).colors
    with pytest.raises(StateError, match=r"bottom face.*front face along its upper edge"):
        Cube.from_state(colors[:27] + colors[27:36][::-1] + colors[36:])


@pytest.mark.parametrize("joint", ["", " "])
def test_a_net_read_row_by_row(joint):
    cube = Cube.random(3)
    text = joint.join(line.replace(" ", "") for line in str(cube).splitlines())
    assert Cube.from_state(text) == cube
    assert looks_like_state(text)
    with pytest.raises(StateError, match="top face, top left"):
        Cube.from_state("WG"[text[0] == "W"] + text[1:])
