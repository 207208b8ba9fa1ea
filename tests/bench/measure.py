"""Timing helpers. Rivals take turns within one run, and each is given its median round."""

import json
import os
import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path
from random import Random

from rubik.games.shuffles import random_turns
from rubik.moves import spell

RUBIK = str(Path(sys.executable).with_name("rubik"))
ROOT = Path(__file__).parents[2]


def random_scrambles(count, seed=0):
    rng = Random(seed)
    return [spell(random_turns(25, rng)) for _ in range(count)]


def scrambles():
    """The list that $SCRAMBLES names, or 1,000 seeded 25-move scrambles."""
    path = os.environ.get("SCRAMBLES")
    return Path(path).read_text().splitlines() if path else random_scrambles(1000)


def per_call(jobs, rounds):
    """Median seconds a call for each `name: (function, inputs)`, after one warm-up call."""
    times = {name: [] for name in jobs}
    for function, inputs in jobs.values():
        function(inputs[0])
    for _ in range(rounds):
        for name, (function, inputs) in jobs.items():
            start = time.perf_counter()
            for one in inputs:
                function(one)
            times[name].append((time.perf_counter() - start) / len(inputs))
    return {name: statistics.median(values) for name, values in times.items()}


def call(command):
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True, cwd=Path(sys.prefix))


def against_click(*arguments):
    """A whole `rubik` process: its seconds, and its ratio to `python -c "import click"`."""
    jobs = {
        "ours": (call, [[RUBIK, *arguments]]),
        "click": (call, [[sys.executable, "-c", "import click"]]),
    }
    times = per_call(jobs, 41)
    return times["ours"], times["ours"] / times["click"]


_WATCHER = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def process(*arguments):
    """Seconds and peak megabytes of one run, from a small parent: a child inherits its peak."""
    output = subprocess.check_output([sys.executable, "-c", _WATCHER, RUBIK, *arguments])
    seconds, peak = map(float, output.split())
    return seconds, peak / (1e6 if sys.platform == "darwin" else 1e3)


def npm_peer(name, inputs):
    """Seconds and moves a solve for a peer from npm; None where it is not installed."""
    modules = Path(sys.prefix, "peers", "node_modules")
    if not shutil.which("node") or not (modules / name).exists():
        return None
    output = subprocess.check_output(
        ["node", str(Path(__file__).with_name("peers.js")), name],
        input=json.dumps(inputs).encode(),
        env={**os.environ, "NODE_PATH": str(modules)},
    )
    return json.loads(output)


def report(work, figure, target=""):
    print(f"{work:<46}{figure:<34}{target and 'target: ' + target}".rstrip(), flush=True)
