"""The screens' states, in Node.js: the tests themselves are in states.test.mjs."""

import json
import os
import subprocess
from pathlib import Path
from random import Random

from rubik import Cube
from rubik.cli.web.routes.geometry import geometry


def test_the_states_without_a_browser(node_modules, tmp_path):
    known, rng = geometry(), Random(1)
    games = [rng.choices(list(known["turns"]), k=30) for _ in range(40)]
    replayed = [[moves, Cube().apply(" ".join(moves)).colors] for moves in games]
    (file := tmp_path / "given.json").write_text(json.dumps({"geometry": known, "games": replayed}))
    result = subprocess.run(
        ["node", "--test", Path(__file__).with_name("states.test.mjs")],
        env=os.environ | {"GIVEN": str(file)},
        capture_output=True,
        text=True,
        check=False,
    )
    assert result.returncode == 0, result.stdout
