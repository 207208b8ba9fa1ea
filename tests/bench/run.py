"""Time the speed targets beside the peers: `make bench`, or `make bench ARGS=cross`."""

import compileall
import os
import platform
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).parents[2]
SUITES = ("cross", "solve", "find", "hands", "coach", "advice", "slips", "scan", "site")


def processor():
    info = Path("/proc/cpuinfo")
    lines = info.read_text().splitlines() if info.exists() else []
    names = [line.partition(": ")[2] for line in lines if line.startswith("model name")]
    return names[0] if names else platform.processor()


def main():
    # An installed package has its bytecode; give the checkout the same.
    for folder in ("rubik", "solver", "cli"):
        compileall.compile_dir(ROOT / folder, quiet=1)
    os.environ.pop("PYTHONUNBUFFERED", None)
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["RUBIK_CACHE_DIR"] = f"{scratch}/cache"
        from rubik import kernel

        machine = f"{processor()}, {os.cpu_count()} cores"
        print(f"{machine}; Python {platform.python_version()}; {kernel.NAME} kernel")
        for suite in sys.argv[1:] or SUITES:
            print(f"\n== {suite}")
            __import__(f"bench_{suite}").run(Path(scratch))


if __name__ == "__main__":
    main()
