"""What several test files share. The checks here read stickers, and use nothing of the solvers."""

import io
import json
import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import strategies

from rubik import Algorithm, kernel, simplify
from rubik.cli.app import rubik
from rubik.files import read_rows

ROOT = Path(__file__).parents[2]
DATA = ROOT.parent / "shared" / "data"
RUBIK = str(Path(sys.executable).with_name("rubik"))
EXPORTS = ROOT / "tests" / "cases" / "exports"
SCRAMBLE = "D2 F' L U2 B R' D F2 L' B2 U R2 F D' L2 B' U' R F2 D"
COLORS = ("white", "yellow", "green", "blue", "red", "orange")

needs_native = pytest.mark.skipif(kernel.NAME != "native", reason="the C kernel is not built")


def notation(layers=(*"URFDLBMESxyz", "Uw", "Rw", "Fw", "Dw", "Lw", "Bw"), max_size=25):
    names = [layer + suffix for layer in layers for suffix in ("", "'", "2")]
    return strategies.lists(strategies.sampled_from(names), max_size=max_size).map(" ".join)


def cases(name):
    lines = (ROOT / "tests" / "cases" / f"{name}.jsonl").read_text().splitlines()
    return [pytest.param(case, id=case["kind"]) for case in map(json.loads, lines)]


def read_file(data, size=1 << 16, strict=False):
    """The rows of a file that arrives in pieces of this size."""
    stream = io.BytesIO(data.encode() if isinstance(data, str) else data)
    return list(read_rows(lambda: stream.read(size), strict))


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


@contextmanager
def terminal(*arguments, program=RUBIK):
    """The command, on a pseudo-terminal."""
    import pexpect

    env = {**os.environ, "TERM": "xterm", "NO_COLOR": ""}
    child = pexpect.spawn(program, list(arguments), env=env, encoding="utf-8", timeout=60)
    try:
        yield child
    finally:
        child.close(force=True)


def has_cross(cube, color="white"):
    """Whether this color's cross is solved on the bottom."""
    stickers = cube.facelets
    edges = "".join(stickers[place] for place in (28, 30, 32, 34, 16, 25, 43, 52))
    return cube.colors[31] == color[0].upper() and edges == "DDDDRFLB"


def solved_pairs(cube):
    """The slots of the bottom layer whose pairs are solved, by their side colors."""
    stickers, names = cube.facelets, {color[0].upper(): color for color in COLORS}
    slots = ((29, 26, 15, 23, 12), (27, 24, 44, 21, 41), (35, 51, 17, 48, 14), (33, 53, 42, 50, 39))
    return {
        "-".join(sorted((names[cube.colors[place]] for place in slot[3:]), key=COLORS.index))
        for slot in slots
        if all(stickers[place] == "URFDLB"[place // 9] for place in slot)
    }


def check_solve(cube, solution):
    """Replay a whole solve: it ends solved, and each stage reaches its goal."""
    assert cube.copy().apply(solution.rotation).apply(solution.moves).is_solved()
    assert len(Algorithm(solution.moves)) == solution.length
    if solution.cross is None:
        assert (solution.rotation, solution.stages) == ("", ())
        assert solution.length <= 21
        return
    assert solution.moves == str(simplify(" ".join(stage.moves for stage in solution.stages)))
    if solution.stages[0].name == "daisy":
        return  # test_layers.py has these stages' goals
    first = len(solution.stages[0].slots)
    names = [stage.name for stage in solution.stages]
    assert names == ["cross", *["f2l"] * (4 - first), "oll", "pll"]
    cube, pairs = cube.copy().apply(solution.rotation), set()
    for stage in solution.stages:
        cube.apply(stage.moves)
        pairs |= set(stage.slots)
        assert has_cross(cube, solution.cross)
        assert pairs <= solved_pairs(cube)
        assert stage.name != "oll" or (len(pairs), cube.facelets[:9]) == (4, "U" * 9)
    assert cube.is_solved()
