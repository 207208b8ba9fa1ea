"""What several test files share. The checks here read stickers, and use nothing of the solvers."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import strategies

from rubik.cli.app import rubik
from rubik.solver import kernel

ROOT = Path(__file__).parents[2]
RUBIK = str(Path(sys.executable).with_name("rubik"))
SCRAMBLE = "D2 F' L U2 B R' D F2 L' B2 U R2 F D' L2 B' U' R F2 D"
COLORS = ("white", "yellow", "green", "blue", "red", "orange")

needs_native = pytest.mark.skipif(kernel.NAME != "native", reason="the C kernel is not built")


def notation(layers=(*"URFDLBMESxyz", "Uw", "Rw", "Fw", "Dw", "Lw", "Bw"), max_size=25):
    names = [layer + suffix for layer in layers for suffix in ("", "'", "2")]
    return strategies.lists(strategies.sampled_from(names), max_size=max_size).map(" ".join)


def cases(name):
    lines = (ROOT / "tests" / "cases" / f"{name}.jsonl").read_text().splitlines()
    return [pytest.param(case, id=case["kind"]) for case in map(json.loads, lines)]


def run(*arguments, stdin=None):
    """The command, in this process."""
    return CliRunner().invoke(rubik, list(map(str, arguments)), stdin, catch_exceptions=False)


def run_json(*arguments):
    result = run(*arguments, "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def spawn(*arguments, **options):
    """The command, as a process."""
    return subprocess.run(
        [RUBIK, *map(str, arguments)], capture_output=True, text=True, timeout=120, **options
    )


def has_cross(cube, color="white"):
    """Whether this color's cross is solved on the bottom."""
    stickers = cube.facelets
    edges = "".join(stickers[place] for place in (28, 30, 32, 34, 16, 25, 43, 52))
    return cube.colors[31] == color[0].upper() and edges == "DDDDRFLB"
