import pytest
from helpers import cases, run, run_json

from rubik import Cube


@pytest.mark.parametrize("case", cases("notation"))
def test_notation(case):
    if "error" in case:
        result = run("show", case["text"])
        assert (result.exit_code, result.stdout) == (2, "")
        assert case["error"].lower() in result.stderr.lower()
    else:
        assert run_json("show", case["text"])["colors"] == case["colors"]


@pytest.mark.parametrize("case", cases("states"))
def test_states(case):
    if "error" in case:
        result = run("show", "--state", case["text"])
        assert (result.exit_code, result.stdout) == (2, "")
        assert case["error"].lower() in result.stderr.lower()
    else:
        assert run_json("show", "--state", case["text"])["facelets"] == case["facelets"]


def test_its_own_output_can_be_pasted_back_and_turned():
    shown = run("show", "R", "U").stdout
    result = run("show", "--state", "-", "--json", "F", stdin=shown)
    assert Cube.from_scramble("R U F").colors in result.stdout


def test_svg(tmp_path):
    assert run("show", "R", "--svg", tmp_path / "cube.svg").exit_code == 0
    assert (tmp_path / "cube.svg").read_text() == Cube.from_scramble("R").svg()
    assert run("show", "--svg", tmp_path / "no" / "cube.svg").exit_code == 2


def test_lower_case_gets_a_hint():
    assert "wide turns" in run("show", "r u r'").stderr
    assert not run("show", "r U r'").stderr
