"""The screens' states and the drivers of smart cubes, in Node.js. The tests are in *.test.mjs."""

import json
import os
import subprocess
from pathlib import Path
from random import Random

from helpers import DATA

from rubik import Cube
from rubik.cli.web.routes.geometry import geometry


def node_test(name, environment):
    result = subprocess.run(
        ["node", "--test", Path(__file__).with_name(name)],
        env=os.environ | environment,
        capture_output=True,
        text=True,
        check=False,
    )
    assert result.returncode == 0, result.stdout


def test_the_states_without_a_browser(node_modules, tmp_path):
    known, rng = geometry(), Random(1)
    games = [rng.choices(list(known["turns"]), k=30) for _ in range(40)]
    replayed = [[moves, Cube().apply(" ".join(moves)).colors] for moves in games]
    (file := tmp_path / "given.json").write_text(json.dumps({"geometry": known, "games": replayed}))
    node_test("states.test.mjs", {"GIVEN": str(file)})


def test_the_drivers_of_smart_cubes(node_modules):
    recordings = {"RECORDINGS": str(DATA / "bluetooth")} if DATA.exists() else {}
    node_test("bluetooth.test.mjs", recordings)


def test_the_drivers_of_timers(node_modules):
    node_test("timers.test.mjs", {})
