"""Take the other events' scrambles and pictures from npm's `cubing`, for a wheel or the site.

Like the C compiler, npm is optional. setup.py runs this file, so it imports nothing of ours.
"""

import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).parent
FOLDER = ROOT / "cli/web/static/cubing"  # in a checkout
_PACKAGE = json.loads((ROOT / "package.json").read_text(encoding="utf-8"))
_ENTRIES = ("scramble", "puzzles", "puzzle-geometry")
_RANDOM = "random-uint-below"
_IMPORT = re.compile(r'"(?:\.\./chunks|\.)/([\w-]+\.js)"')
_UNUSED = re.compile("fto|kilominx|tetraminx|unofficial|twisty")  # for no event of the WCA
_NOTICE = f"""cubing {_PACKAGE["dependencies"]["cubing"]}, from https://github.com/cubing/cubing.js
Its files are under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Only the paths of their imports were changed. Some end in the licenses of what they bundle.

{_RANDOM} {_PACKAGE["dependencies"][_RANDOM]}:
"""


def _modules(installed: Path) -> dict[str, str]:
    """Those that the entries need, by their names in one flat folder."""
    library, found = installed / "cubing/dist/lib/cubing", dict[str, str]()
    waiting = [(f"{name}.js", library / name / "index.js") for name in _ENTRIES]
    waiting.append((f"{_RANDOM}.js", installed / _RANDOM / "dist/esm/index.js"))
    for name, path in waiting:  # which grows meanwhile
        if name not in found and not _UNUSED.search(name):
            text = path.read_text(encoding="utf-8").partition("//# sourceMappingURL")[0]
            waiting += [(one, library / "chunks" / one) for one in _IMPORT.findall(text)]
            text = re.sub(r'"\.\./([\w-]+)/index\.js"', r'"./\1.js"', text)
            found[name] = _IMPORT.sub(r'"./\1"', text).replace(f'"{_RANDOM}"', f'"./{_RANDOM}.js"')
    return found


def copy_cubing(folder: Path) -> bool:
    """Whether the folder has them now."""
    notice = folder / "LICENSE.txt"
    if notice.exists() and notice.read_text(encoding="utf-8").startswith(_NOTICE):
        return True
    with tempfile.TemporaryDirectory() as work:
        Path(work, "package.json").write_text(
            json.dumps({"dependencies": _PACKAGE["dependencies"]})
        )
        options = ("--silent", "--no-audit", "--no-fund", "--ignore-scripts", "--fetch-retries=1")
        try:
            command = [shutil.which("npm") or "npm", "install", *options]
            subprocess.run(command, cwd=work, check=True, timeout=300)
        except (OSError, subprocess.SubprocessError):
            return False
        installed = Path(work, "node_modules")
        files = _modules(installed)
        files[notice.name] = _NOTICE + (installed / _RANDOM / "LICENSE.md").read_text("utf-8")
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
    return True


if __name__ == "__main__":  # for a build in a container that has no npm
    sys.exit(0 if copy_cubing(FOLDER) else "npm could not install cubing")
