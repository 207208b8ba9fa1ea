"""Check an installed copy from outside its checkout: its kernel, its command and its whole page.

It needs nothing but the `web` extra, since cibuildwheel runs it on every system.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
from urllib.request import ProxyHandler, build_opener


def main(folder):
    rubik = [sys.executable, "-I", "-m", "rubik.cli"]
    os.environ.update(RUBIK_DATA_DIR=f"{folder}/data", RUBIK_CACHE_DIR=f"{folder}/cache")
    assert "native" in subprocess.check_output([*rubik, "--version"], text=True)
    assert "Total" in subprocess.check_output([*rubik, "solve", "R U F2 D' L B"], text=True)
    command, opener = [*rubik, "web", "--port", "0", "--no-browser"], build_opener(ProxyHandler({}))
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            root, token = re.search(
                r"(http://\S+/)\?token=(\w+)", server.stdout.readline()
            ).groups()
            opener.addheaders = [("Authorization", f"token {token}")]
            for path in ("", "static/timer/timer.js", "static/cubing/scramble.js"):
                assert opener.open(root + path).read()
            assert json.load(opener.open(root + "static/geometry.json"))["has_cubing"]
            assert json.load(opener.open(root + "page/session", b"{}"))["count"] == 0
        finally:
            server.kill()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        main(scratch)
