from xml.etree import ElementTree

import pytest
from helpers import notation
from hypothesis import given

from rubik import Algorithm, Cube, InputError
from rubik.solver import last_layer_case, standard_algorithms


def test_turn_by_turn():
    algorithm = Algorithm("R M2 x U'")
    assert [str(turn) for turn in algorithm] == ["R", "M2", "x", "U'"]
    assert [str(one) for one in (algorithm[-1], algorithm[1:3], *reversed(algorithm))][:3] == [
        "U'",
        "M2 x",
        "U'",
    ]
    assert Algorithm(list(algorithm)) == algorithm
    assert (algorithm * 2, -1 * algorithm) == (algorithm + algorithm, algorithm.inverse())
    assert [algorithm.length(metric) for metric in ("htm", "QTM", "stm")] == [4, 6, 3]
    with pytest.raises(InputError, match="metric"):
        algorithm.length("etm")


@pytest.mark.parametrize(
    ("text", "order"), [("", 1), ("R U", 105), ("[R, U]", 6), ("R U2 D' B D'", 1260), ("R y", 1260)]
)
def test_published_orders(text, order):
    assert Algorithm(text).order() == order


@given(notation())
def test_a_mirror_mirrors_the_stickers(text):
    def flipped(colors):
        rows = [colors[at : at + 3][::-1] for at in range(0, 54, 3)]
        rows[3:6], rows[12:15] = rows[12:15], rows[3:6]
        return "".join(rows).translate(str.maketrans("RO", "OR"))

    assert Cube().apply(Algorithm(text).mirror()).colors == flipped(Cube().apply(text).colors)


def test_each_standard_algorithm_solves_its_case_in_any_hold():
    assert len(standard_algorithms()) == 78
    for name, algorithms in standard_algorithms().items():
        for algorithm in algorithms:
            assert last_layer_case(Cube().apply(algorithm.inverse()).apply("U z")) == name
    assert (last_layer_case(Cube.from_scramble("U")), last_layer_case(Cube.random(1))) == (
        "skip",
        None,
    )


@pytest.mark.parametrize(
    ("view", "gray", "counts"),
    [("top", "", (21, 0)), ("top", "UF ufr", (21, 5)), ("net", "red,DB", (54, 11))],
)
def test_pictures(view, gray, counts):
    boxes = ElementTree.fromstring(Cube.from_scramble("U").svg(view, gray)).findall("{*}rect")
    assert (len(boxes), sum(box.get("fill") == "#8a8f98" for box in boxes)) == counts
